"""A seat while it bets: all that a strategy, a call or a condition may see, and change."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.casino.routines.targets import Box, Target
from app.casino.rules.house import DEFAULT_BUY_IN
from app.casino.rules.layout import Layout
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode, Spot
from app.casino.seats.memory import Counter, Memory
from app.casino.seats.seat import is_contract_bet
from app.game.states import State


class SeatPosition(NamedTuple):
    """The dice and the others' bets are not in it."""

    bets: Bets  # its own
    layout: Layout
    situation: DiceSituation
    hands_left: int  # with the one in play
    bankrolls: Sequence[int]  # every seat's
    seat: int  # which of them is its own
    buy_in: int = DEFAULT_BUY_IN
    mode: BetsMode = BetsMode.ON
    memory: Memory = Memory()  # of its own bets only

    @property
    def puck(self) -> State:
        return self.situation.puck

    @property
    def bankroll(self) -> int:
        return self.bankrolls[self.seat]


class Calling:
    """For a person's calls. Each sees what the earlier ones did, and none is held to the rules.

    The past is known only through `last` and `count`, and the bankroll only through
    `net_reaches`. That is what lets the simulation use an answer twice.
    """

    def __init__(self, position: SeatPosition) -> None:
        self._position = position
        self.layout, self.spots = position.layout, position.layout.spots
        self.puck = position.situation.puck
        self.last, self.counts = position.memory.last, dict(position.memory.counts)
        self.standing = position.bets  # as the last roll left them
        self.bets, self.mode = dict(position.bets), position.mode
        self.asked: dict[str, int] = {}  # where the minimum or the odds limit changed an amount
        self.thresholds: list[int] = []  # the amounts that the bankroll was compared with
        self.cashes_out = False

    def count(self, counter: Counter) -> int:
        return self.counts.get(counter.name, 0)

    def net_reaches(self, cents: int) -> bool:
        """Whether the bankroll is at least the buy-in and that much more."""
        self.thresholds.append(self._position.buy_in + cents)
        return self._position.bankroll >= self._position.buy_in + cents

    def named(self, targets: Iterable[Target]) -> list[str]:
        """Each spot once, in order. A moving spot is left out when there is no such box."""
        names = []
        for target in targets:
            if not isinstance(target, str):
                number = self.last.total if target.box is Box.IT else self.puck.point
                target = f"{target.kind}-{number}"
            if target in self.spots and target not in names:
                names.append(target)
        return names

    def most(self, spot: Spot) -> int:
        return spot.limits(self._position.situation, self.bets).high.cents

    def may_come_down(self, name: str) -> bool:
        return not is_contract_bet(self.spots[name], self.bets[name], self._position.situation)

    def may_bet(self, name: str, make_it: bool) -> bool:
        return True

    def stake_to_change(self, name: str, lost: int) -> int:
        """Where a press starts from. `lost` is the stake that the last roll took."""
        return self.bets.get(name, 0)

    def put(self, name: str, total: int, asked: int = 0) -> None:
        """`asked` is what the call named, which the minimum or the odds limit may have changed."""
        self.asked.pop(name, None)
        if asked not in (0, total):
            self.asked[name] = asked
        if total:
            self.bets[name] = total
        else:
            self.bets.pop(name, None)

    def note(self, spot: str = "", step: int = 0) -> None:
        """The call has changed something other than a bet, such as the step of a spot's series."""
