"""Makes a person's calls at the table, and those of the dealer's buttons."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from app.casino.routines.calling import Calling
from app.casino.routines.calls import Call, OddsCall
from app.casino.rules.bet_limits import BetsRefused, Limit, Reason
from app.casino.rules.spots import Bets, BetsMode, Spot
from app.casino.seats.position import SeatPosition
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.bets import DOLLAR


class Called(NamedTuple):
    bets: dict[str, int]  # every total, with 0 on a spot that it empties, as `set_bets` takes them
    mode: BetsMode
    asked: dict[str, int]  # what a call named, wherever a limit has changed that


class _AtTheDealer(Calling):
    def __init__(self, position: SeatPosition) -> None:
        super().__init__(position)
        self.bankroll = position.bankroll // DOLLAR * DOLLAR
        self.stops_at_the_rail = False

    def make(self, call: Call) -> None:
        """Full odds go as far as the money does. An amount that is named is whole, or refused."""
        self.stops_at_the_rail = isinstance(call, OddsCall) and not (call.cents or call.multiple)
        call.make(self)

    def most(self, spot: Spot) -> int:
        rail = max(self.bankroll - sum(self.bets.values()), 0)
        limit, affordable = super().most(spot), self.bets.get(spot.name, 0) + rail
        return min(limit, affordable) if self.stops_at_the_rail else limit


def make_calls(
    calls: Iterable[Call],
    table: Table,
    seat: int,
    wanted: Bets | None = None,
    mode: BetsMode | None = None,
) -> Called:
    """The seat's bets after `wanted` and `mode`, and then the calls. The table is not changed.

    Every bet is made as "make it". Raises `BetsRefused`.
    """
    player, calling = table.seats[seat], _AtTheDealer(table.position(seat))
    calling.mode = mode or player.mode
    for spot, total in (wanted or {}).items():
        if total and spot not in calling.spots:
            raise BetsRefused({spot: Limit(Reason.NO_SUCH_SPOT, 0)})
        calling.put(spot, total)
    for call in calls:
        calling.make(call)
    bets = dict.fromkeys([*player.bets, *(wanted or {})], 0) | calling.bets
    replace(player).set_bets(bets, table.layout, table.situation)
    return Called(bets, calling.mode, calling.asked)


def same_bets(seat: Seat, lost: Bets, table: Table) -> Bets:
    """The seat's bets, with what was lost put back on each spot that is empty."""
    return _topped_up(seat, {name: lost[name] for name in lost if name not in seat.bets}, table)


def _topped_up(seat: Seat, totals: Bets, table: Table) -> Bets:
    seat = replace(seat)
    for name, spot in table.layout.spots.items():
        stake = seat.bets.get(name, 0)
        if totals.get(name, 0) > stake:
            limit = spot.limits(table.situation, seat.bets).high.cents
            total = min(totals[name], limit, (stake + seat.rail) // DOLLAR * DOLLAR)
            with suppress(BetsRefused):  # what is left on the rail may be under the minimum
                seat.set_bets({name: max(total, stake)}, table.layout, table.situation)
    return seat.bets
