"""Reads an untrusted file as the record of a game that is over, and checks it.

A check plays the record's bets again on the dice that its seed gives, and raises `DoesNotHold` at
the first thing that differs.
"""

import json
import re
from collections import Counter
from itertools import zip_longest
from typing import IO, Any

import msgspec

from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.house import MAX_SEATS, impossible_term
from app.casino.rules.layout import layout_for
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import TableThrow
from app.casino.seats.names import MAX_NAME, is_too_long
from app.casino.seats.seat import Seat
from app.casino.table.table import Table
from app.game.bets import Bet
from app.game.context import MAX_ROUNDS, Action, Game, IllegalMove
from app.game.dice import MAX_PHRASE, ROLLS, Dice, FairDice, Roll, ScriptedDice, commitment
from app.game.rounds import Round, Shooter
from app.game.states import Outcome
from app.records import formats
from app.records.formats import Fairness, MatchRecord, RollRecord, RoundRecord, TableRecord
from app.text.table.wording import refusal
from app.text.wording import count, money

Record = MatchRecord | TableRecord

FORMATS: dict[int, type[Record]] = {1: MatchRecord, 2: TableRecord, 3: TableRecord}
MAX_BYTES = 10_000_000
# A file's size alone does not bound its memory: "[]," is 3 bytes, and takes about 60 once read.
# A long table of six seats on every spot has about 14,000 containers and 400,000 values.
MAX_CONTAINERS = 100_000
MAX_VALUES = 500_000


class CannotCheck(Exception):
    """The file is not the record of a game that is over."""


def read_record(file: IO[bytes]) -> Record:
    data = _parse(file.read(MAX_BYTES + 1))
    found = data.get("format") if isinstance(data, dict) else None
    if type(found) is not int or found < 1:
        raise CannotCheck('it is JSON, but not a craps record: no "format" holds a whole number')
    if found not in FORMATS:
        raise CannotCheck(f"it is in format {found}, newer than this version of craps reads")
    _check_rules(data)
    try:
        record = msgspec.convert(data, FORMATS[found])
        record.fairness.phrase.encode()
    except ValueError as error:
        raise CannotCheck(f"it is not a whole craps record ({error})") from None

    if record.status == "playing":
        raise CannotCheck("the game is still in play; end it first")
    if not record.has_own_dice:
        if not re.fullmatch("[0-9a-fA-F]{64}", record.fairness.seed or ""):
            raise CannotCheck("its seed is not 64 hex digits")
        if record.fairness.commitment is None:
            raise CannotCheck("it has no commitment")
    _check_lengths(record)
    return record


def _parse(content: bytes) -> Any:
    if len(content) > MAX_BYTES:
        raise CannotCheck("it is over 10 MB, and no record is that large as it is downloaded")
    containers = content.count(b"[") + content.count(b"{")
    if containers > MAX_CONTAINERS or content.count(b",") > MAX_VALUES:
        raise CannotCheck("it is nested too deeply or holds too many values to be a record")
    try:
        # Given bytes, json works out UTF-8, -16 or -32 for itself, with or without a BOM.
        return json.loads(content, object_pairs_hook=_without_duplicates, parse_float=_number)
    except RecursionError:
        raise CannotCheck("it is nested too deeply to be a record") from None
    except UnicodeDecodeError:
        raise CannotCheck("it is not UTF-8 text: save it as UTF-8, or download it again") from None
    except ValueError as error:
        raise CannotCheck(f"it is not JSON, so not a record ({error})") from None


def _number(text: str) -> int | float:
    """Some programs write 12 as 12.0 when they save JSON."""
    whole = re.fullmatch(r"(-?[0-9]+)\.0+", text)
    return int(whole[1]) if whole else float(text)


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a reader could see one value while the other is checked."""
    found = dict(pairs)
    if len(found) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise CannotCheck(f"it has a duplicate key, so it can be read in two ways: {key!r}")
    return found


def _check_rules(data: dict[str, Any]) -> None:
    try:
        if data["format"] == formats.TABLE_FORMAT and "rules" in data:
            msgspec.convert(data["rules"], formats.RulesRecord)
    except ValueError as error:
        raise CannotCheck(f"this version of craps does not know its rules ({error})") from None


def _check_lengths(record: Record) -> None:
    if isinstance(record, MatchRecord):
        _at_most(MAX_PHRASE, "its phrase", record.fairness.phrase)
        return
    _at_most(MAX_SEATS * (MAX_PHRASE + len("\n")), "its phrase", record.fairness.phrase)
    for seat in record.seats:
        _at_most(MAX_PHRASE, "a seat's phrase", seat.phrase)
        if is_too_long(seat.name):
            raise CannotCheck(
                f"a seat's name is over {MAX_NAME} characters long, which no game accepts"
            )


def _at_most(characters: int, what: str, text: str) -> None:
    if len(text) > characters:
        raise CannotCheck(f"{what} is over {characters} characters long, which no game accepts")


class DoesNotHold(Exception):
    """The record is not what its seed, its phrase and the rules give."""


def _committed_dice(fairness: Fairness) -> FairDice:
    """The dice of the revealed seed, if that is the seed which was committed to."""
    seed = bytes.fromhex(fairness.seed or "")
    if commitment(seed) != (fairness.commitment or "").lower():
        raise DoesNotHold(f"the commitment is not that of the seed, which is {commitment(seed)}")
    return FairDice(seed, fairness.phrase)


def _chosen_dice(record: TableRecord) -> Dice:
    """They are taken as recorded, if they are dice at all."""
    if record.fairness.commitment or record.fairness.seed:
        raise DoesNotHold("it has its own dice, and so can have no commitment and no seed")
    for number, roll in enumerate(record.rolls, 1):
        if roll.dice not in ROLLS:
            raise DoesNotHold(f"roll {number} differs: a die shows 1 to 6")
    return ScriptedDice([Roll._make(roll.dice) for roll in record.rolls], wagers=[])


def phrase_may_be_altered(record: Record) -> bool:
    """Whether the very first roll is wrong, with a phrase that an editor could have re-encoded."""
    if record.first_roll is None or record.has_own_dice or record.fairness.phrase.isascii():
        return False
    try:
        return _committed_dice(record.fairness).roll(0) != record.first_roll
    except DoesNotHold:
        return False


def _expect(what: str, said: object, due: object) -> None:
    if said != due:
        raise DoesNotHold(f"{what} is {json.dumps(said)}, but should be {json.dumps(due)}")


def check(record: Record) -> str:
    """Says how much was checked."""
    if isinstance(record, MatchRecord):
        check_match(record)
        return count(len(record.rounds), "round")
    check_table(record)
    return f"{count(record.hands_planned, 'hand')} at a table of {count(len(record.seats), 'seat')}"


def check_match(record: MatchRecord) -> None:
    dice = _committed_dice(record.fairness)
    if not 1 <= record.rounds_planned <= MAX_ROUNDS:
        raise DoesNotHold(f"no match has {count(record.rounds_planned, 'round')}")

    game = Game(record.rounds_planned)
    for number, claimed in enumerate(record.rounds, 1):
        try:
            _compare_round(claimed, formats.round_record(_replay_round(game, claimed, dice)))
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
        for key in formats.TurnRecord.__struct_fields__:
            _expect(f"the {shooter}'s {key}", getattr(said, key), getattr(due, key))
    _expect("the number of turns", len(claimed.turns), len(replayed.turns))


def check_table(record: TableRecord) -> None:
    dice = _chosen_dice(record) if record.has_own_dice else _committed_dice(record.fairness)
    table = _empty_table(record)
    dice_have_passed = False
    for number, claimed in enumerate(record.rolls, 1):
        try:
            _seat_newcomers(table, record.seats[: len(claimed.seats)])
            _expect("the number of seats", len(claimed.seats), len(table.seats))
            _expect("the table's phrase", record.fairness.phrase, table.phrase)
            if dice_have_passed and claimed.shooter in range(len(table.seats)):
                table.shooter = claimed.shooter  # a record does not say who had cashed out
            throw = _replay_roll(table, claimed, dice)
            _compare_roll(claimed, formats.roll_record(throw))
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
            "hands": count(hands, "hand"),
            "seats": count(seats, "seat"),
            "buy-in": f"a buy-in of {money(buy_in)}",
        }
        raise DoesNotHold(f"no table has {terms[term]}")
    return Table(hands, buy_in, layout_for(rules))


def _seat_newcomers(table: Table, seats: list[formats.SeatRecord]) -> None:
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
