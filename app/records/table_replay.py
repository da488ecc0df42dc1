"""Checks a table's record, by playing its bets again on the dice that its seed gives."""

from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.layout import layout_for
from app.casino.rules.spots import BetsMode
from app.casino.rules.terms import Term, impossible_term
from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.context import IllegalMove
from app.game.dice import Dice
from app.game.states import Outcome
from app.records.replay import DoesNotHold, committed_dice, expect
from app.records.table_record import RollRecord, SeatRecord, TableRecord, roll_record
from app.text.table.wording import refusal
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
    rules = record.house_rules
    hands, seats, buy_in = record.hands_planned, len(record.seats), record.buy_in_cents
    if term := impossible_term(hands, seats, buy_in, rules):
        terms = {
            Term.HANDS: count(hands, "hand"),
            Term.SEATS: count(seats, "seat"),
            Term.BUY_IN: f"a buy-in of {money(buy_in)}",
        }
        raise DoesNotHold(f"no table has {terms[term]}")
    return Table(hands, buy_in, layout_for(rules))


def _seat_newcomers(table: Table, seats: list[SeatRecord]) -> None:
    # A computer's bets are taken from the record, so that its strategy may change between versions.
    for newcomer in seats[len(table.seats) :]:
        table.seats.append(Seat(newcomer.name, table.buy_in))
        table.set_phrase(len(table.seats) - 1, newcomer.phrase)


def _replay(table: Table, claimed: RollRecord, dice: Dice) -> TableThrow:
    """Make the claimed bets, and throw."""
    for number, (seat, said) in enumerate(zip(table.seats, claimed.seats, strict=True), 1):
        seat.mode = BetsMode.of(said.working, said.off)
        try:
            seat.set_bets(
                dict.fromkeys(seat.bets, 0) | said.bets_cents, table.layout, table.situation
            )
        except BetsRefused as error:
            reason = refusal(*error.refusals.popitem()).removesuffix(".")
            raise DoesNotHold(f"seat {number}'s bets were not allowed. {reason}") from None
    return table.throw(dice)


def _compare(claimed: RollRecord, replayed: RollRecord) -> None:
    expect("the roll", claimed.dice, replayed.dice)
    expect("the point", claimed.point, replayed.point)
    expect("the shooter", claimed.shooter, replayed.shooter)
    for number, (said, due) in enumerate(zip(claimed.seats, replayed.seats, strict=True), 1):
        if said.working and said.off:
            raise DoesNotHold(f"seat {number}'s bets are both working and off")
        expect(f"seat {number}'s bets_cents", said.bets_cents, due.bets_cents)
        for spot in due.net_cents | said.net_cents:
            what = f"seat {number}'s net_cents on {spot}"
            expect(what, said.net_cents.get(spot), due.net_cents.get(spot))
