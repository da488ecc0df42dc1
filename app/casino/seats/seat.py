"""A seat: a bankroll, and the bets that it has on the layout. All money is integer cents."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from app.casino.rules.bet_limits import BetsRefused, Limit, Reason
from app.casino.rules.layout import Layout
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode, Spot
from app.casino.seats.history import Settlement
from app.casino.seats.memory import Counter, LastRoll, Memory
from app.game.bets import DOLLAR, MIN_WAGER
from app.game.dice import ROLLS, Roll


class Departure(NamedTuple):
    """How far the table had got when a seat cashed out or went broke."""

    rolls: int
    hands: int  # with the one in play, once it has had a roll
    # False where the moment was not saved, so that this is only the earliest that it can have been.
    is_exact: bool = True


@dataclass
class Seat:
    """Saved field by field, so its field names are part of the saved format."""

    name: str
    bankroll: int  # the buy-in plus all won and lost, so it includes the bets
    strategy: str | None = None  # None for a person
    phrase: str = ""
    bets: dict[str, int] = field(default_factory=dict)  # empty spots are left out
    mode: BetsMode = BetsMode.ON
    cashed_out: bool = False
    left: Departure | None = None
    memory: Memory = field(default_factory=Memory)

    def settle(
        self, roll: Roll, layout: Layout, situation: DiceSituation, counters: Iterable[Counter] = ()
    ) -> Settlement:
        """Pay, take and move the bets. `counters` are those of the seat's routine."""
        nets, left = layout.settle(self.bets, self.mode, situation, roll)
        settlement, self.bets = Settlement(self.mode, self.bets, nets), left
        self.bankroll += settlement.net
        outcome, _ = situation.puck.handle(roll)
        last = LastRoll.of(roll.total, outcome, settlement, layout)
        self.memory = self.memory.after(last, counters)
        return settlement

    def preview(self, layout: Layout, situation: DiceSituation) -> dict[Roll, int]:
        """The net that each of the 36 rolls would bring."""
        settled = {roll: layout.settle(self.bets, self.mode, situation, roll) for roll in ROLLS}
        return {roll: sum(nets.values()) for roll, (nets, _) in settled.items()}

    # Questions

    @property
    def is_person(self) -> bool:
        return self.strategy is None

    @property
    def is_broke(self) -> bool:
        return self.bankroll < MIN_WAGER

    @property
    def is_in(self) -> bool:
        return not (self.cashed_out or self.is_broke)

    @property
    def on_layout(self) -> int:
        return sum(self.bets.values())

    @property
    def rail(self) -> int:
        """The money that is free to bet."""
        return self.bankroll - self.on_layout

    # Moves

    def set_bets(self, wanted: Bets, layout: Layout, situation: DiceSituation) -> None:
        """Make each spot in `wanted` hold that total. Raises `BetsRefused`, and changes none."""
        changes = {spot: total for spot, total in wanted.items() if total != self.bets.get(spot, 0)}
        if not changes:
            return
        bets = self.bets | changes
        refusals = {}
        for spot in changes:
            if limit := self._limit_broken(spot, bets, layout, situation):
                refusals[spot] = limit
        # A bet that is over its own limit must not get the others blamed for the bankroll.
        if not refusals and sum(bets.values()) > self.bankroll:
            raised = [spot for spot, total in changes.items() if total > self.bets.get(spot, 0)]
            refusals = dict.fromkeys(raised, Limit(Reason.BANKROLL, self.bankroll))
        if refusals:
            raise BetsRefused(refusals)
        self.bets = {spot: total for spot, total in bets.items() if total}

    def take_down(self, layout: Layout, situation: DiceSituation) -> None:
        """Take down everything but the contract bets."""
        self.bets = {
            name: stake
            for name, stake in self.bets.items()
            if is_contract_bet(layout.spots[name], stake, situation)
        }

    def _limit_broken(
        self, name: str, wanted: dict[str, int], layout: Layout, situation: DiceSituation
    ) -> Limit | None:
        if name not in layout.spots:
            return Limit(Reason.NO_SUCH_SPOT, 0)
        # The other spots count as wanted, so that a Don't bet can come down with its odds.
        bets = wanted | {name: self.bets.get(name, 0)}
        return limit_broken(layout.spots[name], wanted[name], situation, bets)


def is_contract_bet(spot: Spot, stake: int, situation: DiceSituation) -> bool:
    """Whether it must stay until it is decided, even with no odds behind it."""
    return spot.limits(situation, {spot.name: stake}).low.cents > 0


def limit_broken(spot: Spot, total: int, situation: DiceSituation, bets: Bets) -> Limit | None:
    """Why a seat that has `bets` may not change that spot to `total`, its bankroll aside."""
    low, high = spot.limits(situation, bets)
    if total < low.cents:
        return low
    if total > high.cents:
        return high
    if total % DOLLAR:
        return Limit(Reason.WHOLE_DOLLARS, DOLLAR)
    return Limit(Reason.MINIMUM, spot.minimum) if 0 < total < spot.minimum else None
