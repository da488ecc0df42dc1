"""The dealer's part: working out a person's calls, and remembering which bets to put back."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace

from app.casino.routines.calling import Calling
from app.casino.routines.calls import Call, OddsCall, SameBets, SetMode
from app.casino.rules.bet_limits import Limit, Reason
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Bets, BetsMode, Family, Spot
from app.casino.seats.history import TableThrow
from app.casino.seats.memory import HIT_FAMILIES
from app.casino.seats.seat import Seat, limit_broken
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.states import Outcome


@dataclass
class Called:
    before: Seat
    after: Seat
    totals: Bets  # of every spot that a call acted on, with 0 on one that it emptied
    mode: BetsMode | None  # None unless a call named it
    asked: Bets  # what a call named, wherever the minimum or the odds limit has changed that
    short: Bets  # what full odds would have been, wherever the money ran out
    left_out: dict[str, tuple[int, Limit]]  # the bets that could not be put back, and why

    @property
    def changes(self) -> dict[str, int]:
        before = self.before.bets
        return {name: total for name, total in self.totals.items() if total != before.get(name, 0)}


def make_calls(
    calls: Iterable[Call],
    table: Table,
    index: int,
    offered: Bets,
    same_bets: Bets,
    lowers_nothing: bool = False,
) -> Called:
    """Every bet is made as "make it". The table is not changed. Raises `BetsRefused`."""
    dealer, mode = _Dealer(table, index, offered, lowers_nothing), None
    for call in calls:
        # Full odds go as far as the money does. Any other bet is laid whole, or not at all.
        dealer.stops_at_the_rail = isinstance(call, OddsCall) and not (call.cents or call.multiple)
        if isinstance(call, SameBets):
            dealer.put_back(same_bets)
        elif isinstance(call, SetMode):
            mode = call.mode
        else:
            call.make(dealer)
    before = replace(table.seats[index])
    after = replace(before, mode=mode or before.mode)
    after.set_bets(dealer.totals, table.layout, table.situation)
    return Called(before, after, dealer.totals, mode, dealer.asked, dealer.short, dealer.left_out)


class _Dealer(Calling):
    def __init__(self, table: Table, index: int, offered: Bets, lowers_nothing: bool) -> None:
        super().__init__(table.position(index))
        self.bets |= {name: total for name, total in offered.items() if total}
        self.table, self.seat, self.lowers_nothing = table, table.seats[index], lowers_nothing
        self.totals: dict[str, int] = {}
        self.short: dict[str, int] = {}
        self.left_out: dict[str, tuple[int, Limit]] = {}
        self.stops_at_the_rail = False

    def put(self, name: str, total: int, asked: int = 0) -> None:
        if not (self.lowers_nothing and total < self.bets.get(name, 0)):
            super().put(name, total, asked)
            self.totals[name] = total

    def most(self, spot: Spot) -> int:
        limit, affordable = super().most(spot), self._staked.get(spot.name, 0) + self._rail
        if self.stops_at_the_rail and affordable < limit:
            self.short[spot.name] = limit
            return affordable
        return limit

    def put_back(self, same: Bets) -> None:
        for name, stake in same.items():
            if name in self.bets:
                continue
            limit = limit_broken(self.spots[name], stake, self.table.situation, self.bets)
            if limit or stake > self._rail:
                self.left_out[name] = stake, limit or Limit(Reason.BANKROLL, self._rail)
            else:
                self.put(name, stake)

    @property
    def _staked(self) -> Bets:
        """Without the offers that no call has taken."""
        return self.seat.bets | self.totals

    @property
    def _rail(self) -> int:
        free = self.seat.bankroll - sum(self._staked.values())
        return max(free, 0) // DOLLAR * DOLLAR


# These are made for the moment, so they come back only if the 7 took them, and no larger.
_ONE_OFF = (Family.FIELD, Family.PROPOSITION, Family.HOP, Family.LAY, Family.COME, Family.DONT_COME)


@dataclass
class Reminders:
    """Saved field by field."""

    # Each bet of the last roll, at its first stake in this hand since its spot was last empty.
    first_made: dict[str, int] = field(default_factory=dict)
    last_hand: dict[str, int] = field(default_factory=dict)  # the same, while it is still on offer

    def forget(self, taken_down: Container[str]) -> None:
        """A bet that came down and was made again between two rolls counts as a new one."""
        self.first_made = {n: stake for n, stake in self.first_made.items() if n not in taken_down}

    def watch(self, throw: TableThrow, seat: int, layout: Layout) -> None:
        bets, nets = throw.seats[seat].bets, throw.seats[seat].nets
        self.first_made = {name: self.first_made.get(name, stake) for name, stake in bets.items()}
        still_on_offer = {} if _has_a_number(bets, layout) else self.last_hand
        self.last_hand = {name: stake for name, stake in still_on_offer.items() if name not in bets}
        if throw.outcome is Outcome.SEVEN_OUT:
            self.last_hand = {}
            for name, stake in self.first_made.items():
                if layout.spots[name].family not in _ONE_OFF:
                    self.last_hand[name] = stake
                elif nets.get(name, 0) < 0:
                    self.last_hand[name] = min(stake, bets[name])
            self.first_made = {}

    def same_bets(self, table: Table, index: int, bets: Bets) -> dict[str, int]:
        """What the last roll took and, until `bets` has a number, the last hand's opening bets."""
        last, spots = table.seats[index].memory.last, table.layout.spots
        same = {} if _has_a_number(bets, table.layout) else dict(self.last_hand)
        if table.situation.hand_rolls:  # what a seven out took is in `last_hand`, before any press
            same |= {name: last.lost(name) for name in last.nets if last.lost(name)}
        # Only the dice bring a Come bet to a number, and its odds go with it.
        on_numbers = [odds for odds in table.layout.odds_spots if odds.number]
        moved = {spot.name for odds in on_numbers for spot in (odds, odds.behind)}
        return {name: same[name] for name in spots if name in same and name not in moved}


def _has_a_number(bets: Bets, layout: Layout) -> bool:
    return any(layout.spots[name].family in HIT_FAMILIES for name in bets)
