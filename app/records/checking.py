"""Checks a record, by playing its bets again on the dice that its seed gives.

A check raises `DoesNotHold` at the first thing in the record that differs from the replay.
"""

import json
from itertools import zip_longest

from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.layout import layout_for
from app.casino.rules.spots import BetsMode
from app.casino.rules.terms import Term, impossible_term
from app.casino.seats.history import TableThrow
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.bets import Bet
from app.game.context import MAX_ROUNDS, Action, Game, IllegalMove
from app.game.dice import Dice, FairDice, commitment
from app.game.rounds import Round, Shooter
from app.game.states import Outcome
from app.records.fairness import Fairness
from app.records.match_record import MatchRecord, RoundRecord, TurnRecord, round_record
from app.records.table_record import RollRecord, SeatRecord, TableRecord, roll_record
from app.text.table.wording import refusal
from app.text.wording import count, money


class DoesNotHold(Exception):
    """The record is not what its seed, its phrase and the rules give."""


def _committed_dice(fairness: Fairness) -> FairDice:
    """The dice of the revealed seed, if that is the seed which was committed to."""
    seed = bytes.fromhex(fairness.seed or "")
    if commitment(seed) != fairness.commitment.lower():
        raise DoesNotHold(f"the commitment is not that of the seed, which is {commitment(seed)}")
    return FairDice(seed, fairness.phrase)


def phrase_may_be_altered(fairness: Fairness, first_roll: tuple[int, int] | None) -> bool:
    """Whether the very first roll is wrong, with a phrase that an editor could have re-encoded."""
    if first_roll is None or fairness.phrase.isascii():
        return False
    try:
        return _committed_dice(fairness).roll(0) != first_roll
    except DoesNotHold:
        return False


def _expect(what: str, said: object, due: object) -> None:
    if said != due:
        raise DoesNotHold(f"{what} is {json.dumps(said)}, but should be {json.dumps(due)}")


def check_match(record: MatchRecord) -> None:
    dice = _committed_dice(record.fairness)
    if not 1 <= record.rounds_planned <= MAX_ROUNDS:
        raise DoesNotHold(f"no match has {count(record.rounds_planned, 'round')}")

    game = Game(record.rounds_planned)
    for number, claimed in enumerate(record.rounds, 1):
        try:
            _compare_round(claimed, round_record(_replay_round(game, claimed, dice)))
        except (DoesNotHold, IllegalMove) as error:
            raise DoesNotHold(f"round {number} differs: {error}") from None

    if record.status == "finished" and not game.is_over:
        raise DoesNotHold(
            f"round {game.rounds_played + 1} of {game.rounds_planned} is missing or unfinished"
        )
    if record.status == "abandoned" and game.is_over:
        raise DoesNotHold("it is marked abandoned, but every round was played")
    for shooter, due in game.tallies.items():
        said = getattr(record.winnings_cents, shooter)
        if said != due:
            raise DoesNotHold(f"the {shooter}'s tally is {money(said)}, but should be {money(due)}")


def _replay_round(game: Game, claimed: RoundRecord, dice: Dice) -> Round:
    """Make the player's claimed moves. Nothing else is taken from the record."""
    if not claimed.turns or not claimed.turns[0].rolls:
        raise DoesNotHold("it has no roll by the player")
    turn = claimed.turns[0]
    if not game.awaits_wager:
        raise IllegalMove("no wager is due")
    for number in range(1, len(turn.rolls) + 1):
        # Only the latest roll's odds are recorded.
        odds = turn.odds_cents if number == len(turn.rolls) and game.state.odds_open else 0
        if finished := game.play(Bet(turn.wager_cents, turn.line, odds), Action.ROLL, dice):
            return finished[0]
    assert game.round is not None
    return game.round


def _compare_round(claimed: RoundRecord, replayed: RoundRecord) -> None:
    for shooter, said, due in zip(Shooter, claimed.turns, replayed.turns, strict=False):
        for n, (said_roll, due_roll) in enumerate(zip_longest(said.rolls, due.rolls), 1):
            _expect(f"the {shooter}'s roll {n}", said_roll, due_roll)
        for key in TurnRecord.__struct_fields__:
            _expect(f"the {shooter}'s {key}", getattr(said, key), getattr(due, key))
    _expect("the number of turns", len(claimed.turns), len(replayed.turns))


def check_table(record: TableRecord) -> None:
    dice, table = _committed_dice(record.fairness), _empty_table(record)
    dice_have_passed = False
    for number, claimed in enumerate(record.rolls, 1):
        try:
            _seat_newcomers(table, record.seats[: len(claimed.seats)])
            _expect("the number of seats", len(claimed.seats), len(table.seats))
            _expect("the table's phrase", record.fairness.phrase, table.phrase)
            if dice_have_passed and claimed.shooter in range(len(table.seats)):
                table.shooter = claimed.shooter  # a record does not say who had cashed out
            throw = _replay_roll(table, claimed, dice)
            _compare_roll(claimed, roll_record(throw))
        except (DoesNotHold, IllegalMove) as error:
            raise DoesNotHold(f"roll {number} differs: {error}") from None
        dice_have_passed = throw.outcome is Outcome.SEVEN_OUT

    if not table.is_over:
        raise DoesNotHold(
            f"hand {table.hands_played + 1} of {table.hands_planned} is missing or unfinished"
        )
    _expect("the number of seats", len(record.seats), len(table.seats))
    for number, (said, due) in enumerate(zip(record.seats, table.seats, strict=True), 1):
        _expect(f"seat {number}'s phrase", said.phrase, due.phrase)
        _expect(f"seat {number}'s bankroll_cents", said.bankroll_cents, due.bankroll)
        _expect(f"seat {number}'s bets_cents", said.bets_cents, due.bets)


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


def _replay_roll(table: Table, claimed: RollRecord, dice: Dice) -> TableThrow:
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


def _compare_roll(claimed: RollRecord, replayed: RollRecord) -> None:
    _expect("the roll", claimed.dice, replayed.dice)
    _expect("the point", claimed.point, replayed.point)
    _expect("the shooter", claimed.shooter, replayed.shooter)
    for number, (said, due) in enumerate(zip(claimed.seats, replayed.seats, strict=True), 1):
        if said.working and said.off:
            raise DoesNotHold(f"seat {number}'s bets are both working and off")
        _expect(f"seat {number}'s bets_cents", said.bets_cents, due.bets_cents)
        for spot in due.net_cents | said.net_cents:
            what = f"seat {number}'s net_cents on {spot}"
            _expect(what, said.net_cents.get(spot), due.net_cents.get(spot))
