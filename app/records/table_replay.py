"""Checks a table's record, by playing its bets again on the dice that its seed gives."""

from app.casino.history import TableThrow
from app.casino.limits import BetsRefused
from app.casino.seat import Seat
from app.casino.table import MAX_BUY_IN, MAX_HANDS, MAX_SEATS, MIN_BUY_IN, Table
from app.game.bets import DOLLAR
from app.game.context import IllegalMove
from app.game.dice import Dice
from app.game.states import Outcome
from app.records.replay import DoesNotHold, committed_dice, expect
from app.records.table_record import RollRecord, SeatRecord, TableRecord, roll_record
from app.text.table_wording import refusal
from app.text.wording import count, money


def check_table(record: TableRecord) -> None:
    """Raise `DoesNotHold` at the first thing in the record that differs from a replay."""
    dice, table = committed_dice(record.fairness), _empty_table(record)
    dice_have_passed = False
    for number, claimed in enumerate(record.rolls, 1):
        try:
            _seat_newcomers(table, record.seats[: len(claimed.seats)])
            expect("the number of seats", len(claimed.seats), len(table.seats))
            expect("the table's phrase", record.fairness.phrase, table.phrase)
            if dice_have_passed and claimed.shooter in range(len(table.seats)):
                table.shooter = claimed.shooter  # a record does not say who had cashed out
            throw = _replay(table, claimed, dice)
            _compare(claimed, roll_record(throw))
        except (DoesNotHold, IllegalMove) as error:
            raise DoesNotHold(f"roll {number} differs: {error}") from None
        dice_have_passed = throw.outcome is Outcome.SEVEN_OUT

    if not table.is_over:
        raise DoesNotHold(
            f"hand {table.hands_played + 1} of {table.hands_planned} is missing or unfinished"
        )
    expect("the number of seats", len(record.seats), len(table.seats))
    for number, (said, due) in enumerate(zip(record.seats, table.seats, strict=True), 1):
        expect(f"seat {number}'s phrase", said.phrase, due.phrase)
        expect(f"seat {number}'s bankroll_cents", said.bankroll_cents, due.bankroll)
        expect(f"seat {number}'s bets_cents", said.bets_cents, due.bets)


def _empty_table(record: TableRecord) -> Table:
    if not 1 <= record.hands_planned <= MAX_HANDS:
        raise DoesNotHold(f"no table has {count(record.hands_planned, 'hand')}")
    if not 1 <= len(record.seats) <= MAX_SEATS:
        raise DoesNotHold(f"no table has {count(len(record.seats), 'seat')}")
    if not MIN_BUY_IN <= record.buy_in_cents <= MAX_BUY_IN or record.buy_in_cents % DOLLAR:
        raise DoesNotHold(f"no table has a buy-in of {money(record.buy_in_cents)}")
    return Table(record.hands_planned, record.buy_in_cents)


def _seat_newcomers(table: Table, seats: list[SeatRecord]) -> None:
    # Computers sit without their strategies, so that improving one spoils no old record.
    for newcomer in seats[len(table.seats) :]:
        table.seats.append(Seat(newcomer.name, table.buy_in))
        table.set_phrase(len(table.seats) - 1, newcomer.phrase)


def _replay(table: Table, claimed: RollRecord, dice: Dice) -> TableThrow:
    """Make the claimed bets, and throw."""
    for number, (seat, said) in enumerate(zip(table.seats, claimed.seats, strict=True), 1):
        seat.working = said.working
        try:
            seat.set_bets(dict.fromkeys(seat.bets, 0) | said.bets_cents, table.state)
        except BetsRefused as error:
            reason = refusal(*error.refusals.popitem()).removesuffix(".")
            raise DoesNotHold(f"seat {number}'s bets were not allowed. {reason}") from None
    return table.throw(dice)


def _compare(claimed: RollRecord, replayed: RollRecord) -> None:
    expect("the roll", claimed.dice, replayed.dice)
    expect("the point", claimed.point, replayed.point)
    expect("the shooter", claimed.shooter, replayed.shooter)
    for number, (said, due) in enumerate(zip(claimed.seats, replayed.seats, strict=True), 1):
        expect(f"seat {number}'s bets_cents", said.bets_cents, due.bets_cents)
        for spot in due.net_cents | said.net_cents:
            what = f"seat {number}'s net_cents on {spot}"
            expect(what, said.net_cents.get(spot), due.net_cents.get(spot))
