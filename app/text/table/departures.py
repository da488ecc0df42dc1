"""Says when seats went out and that the dealer rolled on, for the result, log and transcript."""

from collections import defaultdict
from collections.abc import Sequence

from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Departure, Seat
from app.casino.table.summary import Departures, is_dealers, is_in_doubt
from app.casino.table.table import Table
from app.text.wording import count


def how_left(seat: Seat) -> str:
    return "cashed out" if seat.cashed_out else "went broke"


def when_left(seat: Seat, left: Departure) -> str:
    """Such as "after roll 4, in hand 1" or, for a seat that went broke, "on roll 30, in hand 3"."""
    roll = f"roll {left.rolls:,}, in hand {left.hands}"
    if not seat.cashed_out:
        return f"on {roll}"
    if not left.is_exact:
        return f"some time after roll {left.rolls:,}" if left.rolls else "with no bet made"
    return f"after {roll}" if left.rolls else "before the first roll"


def dealer_rolled_on(history: Sequence[TableThrow], left: Departures) -> str:
    """How much of the table the dealer threw. Blank if none of it."""
    rolls = sum(is_dealers(left, number, throw) for number, throw in enumerate(history, 1))
    if not rolls:
        return ""
    return (
        f"The dealer rolled on to finish the hands of those who were out: {count(rolls, 'roll')}."
    )


def notes(
    table: Table, history: Sequence[TableThrow], left: Departures, names: Sequence[str]
) -> dict[int, list[str]]:
    """Who went out and when the dealer took the dice, by the number of the roll just before."""
    found = defaultdict(list)
    for index, departure in left.items():
        doubt = "" if departure.is_exact else ", here or later"
        found[departure.rolls].append(f"{names[index]} {how_left(table.seats[index])}{doubt}.")
    was_dealers = False
    for number, throw in enumerate(history, 1):
        by_dealer = is_dealers(left, number, throw)
        if by_dealer and not was_dealers and not is_in_doubt(left, number, throw):
            found[number - 1].append("The dealer rolled on.")
        was_dealers = by_dealer
    return dict(found)
