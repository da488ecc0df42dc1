"""When each seat went out, and so which rolls the dealer threw.

By the rules a shooter who is out keeps the hand, and the record names that seat. In an account
of the table, those rolls are the dealer's.
"""

from collections.abc import Sequence

from app.casino.rules.situation import DiceSituation
from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Departure, Seat, is_contract_bet
from app.casino.table.table import Table
from app.game.states import Outcome

Departures = dict[int, Departure]  # by seat, of those that are out


def departures(table: Table, history: Sequence[TableThrow]) -> Departures:
    return {
        index: seat.left or _earliest_departure(table, history, index)
        for index, seat in enumerate(table.seats)
        if not seat.is_in
    }


def is_dealers(left: Departures, number: int, throw: TableThrow) -> bool:
    """Whether roll `number` was thrown for a shooter who was out by then."""
    return throw.shooter in left and left[throw.shooter].rolls < number


def is_estimated(seat: Seat) -> bool:
    """Version 1.1 did not note when a seat cashed out, so only the earliest moment is known."""
    return seat.cashed_out and seat.left is None


def is_in_doubt(table: Table, left: Departures, number: int, throw: TableThrow) -> bool:
    """Whether roll `number` may have been either its shooter's or the dealer's."""
    return is_dealers(left, number, throw) and is_estimated(table.seats[throw.shooter])


def last_decided(history: Sequence[TableThrow], seat: int) -> int:
    """The number of the last roll that decided one of the seat's bets, or 0."""
    return max((n for n, throw in enumerate(history, 1) if throw.nets_of(seat)), default=0)


def _earliest_departure(table: Table, history: Sequence[TableThrow], seat: int) -> Departure:
    """For a table from version 1.1. It is exact for a seat that went broke."""
    if table.seats[seat].cashed_out:
        rolls = max(
            (n for n, throw in enumerate(history, 1) if _had_yet_to_leave(table, throw, seat)),
            default=0,
        )
    else:
        rolls = last_decided(history, seat)
    seven_outs = sum(throw.outcome is Outcome.SEVEN_OUT for throw in history[: max(rolls - 1, 0)])
    return Departure(rolls, seven_outs + 1 if rolls else 0)


def _had_yet_to_leave(table: Table, throw: TableThrow, seat: int) -> bool:
    """The seat was not yet taken, or it had a bet that cashing out would have taken down."""
    settlement = throw.settlement_of(seat)
    return settlement is None or any(
        not is_contract_bet(table.layout.spots[spot], stake, DiceSituation(throw.puck))
        for spot, stake in settlement.bets.items()
    )
