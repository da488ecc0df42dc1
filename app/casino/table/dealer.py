"""Makes a person's calls at the table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from app.casino.routines.calling import Calling
from app.casino.routines.calls import Call, OddsCall, SameBets
from app.casino.rules.bet_limits import Limit, Reason
from app.casino.rules.spots import Bets, Spot
from app.casino.seats.seat import Seat, limit_broken
from app.casino.table.reminders import Reminders
from app.casino.table.table import Table
from app.game.bets import DOLLAR


@dataclass
class Called:
    before: Seat
    after: Seat
    asked: Bets  # what a call named, wherever the minimum or the odds limit has changed that
    short: Bets  # what full odds would have been, wherever the money ran out
    left_out: dict[str, tuple[int, Limit]]  # the bets that could not be put back, and why

    @property
    def changes(self) -> dict[str, int]:
        """Each new total, with 0 on a spot that has been emptied."""
        totals = dict.fromkeys(self.before.bets, 0) | self.after.bets
        return {name: totals[name] for name in totals if totals[name] != self.before.bets.get(name)}


def make_calls(
    calls: Iterable[Call],
    table: Table,
    index: int,
    seat: Seat | None = None,
    reminders: Reminders | None = None,
) -> Called:
    """`seat` is a copy of the one at `index`, with its unsent chips. Nothing given is changed.

    Every bet is made as "make it". Raises `BetsRefused`.
    """
    before = seat or table.seats[index]
    dealer = _Dealer(table, index, before, reminders or Reminders({}))
    for call in calls:
        dealer.make(call)
    after = replace(table.seats[index], mode=dealer.mode)
    after.set_bets(dict.fromkeys(after.bets, 0) | dealer.bets, table.layout, table.situation)
    return Called(before, after, dealer.asked, dealer.short, dealer.left_out)


class _Dealer(Calling):
    def __init__(self, table: Table, index: int, seat: Seat, reminders: Reminders) -> None:
        super().__init__(table.position(index))
        self.bets, self.mode = dict(seat.bets), seat.mode
        self.table, self.index, self.reminders = table, index, reminders
        self.short: dict[str, int] = {}
        self.left_out: dict[str, tuple[int, Limit]] = {}
        self.stops_at_the_rail = False

    def make(self, call: Call) -> None:
        """Full odds go as far as the money does. Any other bet is laid whole, or not at all."""
        self.stops_at_the_rail = isinstance(call, OddsCall) and not (call.cents or call.multiple)
        if isinstance(call, SameBets):
            self._put_back(self.reminders.same_bets(self.table, self.index, self.bets))
        else:
            call.make(self)

    def most(self, spot: Spot) -> int:
        limit, affordable = super().most(spot), self.bets.get(spot.name, 0) + self._rail
        if self.stops_at_the_rail and affordable < limit:
            self.short[spot.name] = limit
            return affordable
        return limit

    def _put_back(self, same: Bets) -> None:
        for name, stake in same.items():
            if name in self.bets:
                continue
            limit = limit_broken(self.spots[name], stake, self.table.situation, self.bets)
            if limit or stake > self._rail:
                self.left_out[name] = stake, limit or Limit(Reason.BANKROLL, self._rail)
            else:
                self.put(name, stake)

    @property
    def _rail(self) -> int:
        free = self.table.seats[self.index].bankroll - sum(self.bets.values())
        return max(free, 0) // DOLLAR * DOLLAR
