"""Two of the dealer's buttons, which add chips as far as the rules and the rail allow."""

from contextlib import suppress
from dataclasses import replace

from app.casino.calls import odds_spots
from app.casino.limits import BetsRefused
from app.casino.seat import Seat
from app.casino.spots import Bets
from app.casino.table import Table
from app.game.bets import DOLLAR


def same_bets(seat: Seat, lost: Bets, table: Table) -> Bets:
    """The seat's bets, with what was lost put back on each spot that is empty."""
    return _topped_up(seat, {name: lost[name] for name in lost if name not in seat.bets}, table)


def full_odds(seat: Seat, table: Table) -> Bets:
    return _topped_up(seat, {odds.name: seat.bankroll for odds in odds_spots(table.layout)}, table)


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
