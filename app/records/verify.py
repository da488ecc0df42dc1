"""Checks a record, by playing its bets again on the dice that its seed gives."""

import json
import re
from itertools import zip_longest
from typing import IO

import msgspec

from app.game.bets import Bet
from app.game.context import MAX_ROUNDS, Action, Game, IllegalMove
from app.game.dice import Dice, FairDice, commitment
from app.game.rounds import Round, Shooter
from app.records.match_record import FORMAT, MatchRecord, RoundRecord, TurnRecord, round_record
from app.text.wording import count, money

MAX_BYTES = 10_000_000


class CannotCheck(Exception):
    """The file is not the record of a game that is over."""


class DoesNotHold(Exception):
    """The record is not what its seed, its phrase and the rules give."""


def read_record(file: IO[bytes]) -> MatchRecord:
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise CannotCheck("it is over 10 MB, and no record is that large")
    try:
        # Given bytes, json works out UTF-8, -16 or -32 for itself, with or without a BOM.
        data = json.loads(content)
    except RecursionError:
        raise CannotCheck("it is nested too deeply to be a record") from None
    except ValueError as error:
        raise CannotCheck(f"it is not JSON, so not a record ({error})") from None

    found = data.get("format") if isinstance(data, dict) else None
    if type(found) is not int or found < 1:
        raise CannotCheck("it is JSON, but not a craps record: it has no format number")
    if found > FORMAT:
        raise CannotCheck(f"it is in format {found}, newer than this version of craps reads")
    try:
        record = msgspec.convert(data, MatchRecord)
        record.fairness.phrase.encode()
    except ValueError as error:
        raise CannotCheck(f"it is not a whole craps record ({error})") from None
    if record.status == "playing":
        raise CannotCheck("the game is still in play, so its seed is secret; finish it or give up")
    if not re.fullmatch("[0-9a-fA-F]{64}", record.fairness.seed or ""):
        raise CannotCheck("its seed is not 64 hex digits")
    return record


def check(record: MatchRecord) -> None:
    """Raise `DoesNotHold` at the first thing in the record that differs from a replay."""
    seed = bytes.fromhex(record.fairness.seed or "")
    if commitment(seed) != record.fairness.commitment.lower():
        raise DoesNotHold(f"the commitment is not that of the seed, which is {commitment(seed)}")
    if not 1 <= record.rounds_planned <= MAX_ROUNDS:
        raise DoesNotHold(f"no match has {count(record.rounds_planned, 'round')}")

    game, dice = Game(record.rounds_planned), FairDice(seed, record.fairness.phrase)
    for number, claimed in enumerate(record.rounds, 1):
        try:
            _compare(claimed, round_record(_replay(game, claimed, dice)))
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


def _replay(game: Game, claimed: RoundRecord, dice: Dice) -> Round:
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


def _compare(claimed: RoundRecord, replayed: RoundRecord) -> None:
    for shooter, said, due in zip(Shooter, claimed.turns, replayed.turns, strict=False):
        for n, (said_roll, due_roll) in enumerate(zip_longest(said.rolls, due.rolls), 1):
            _expect(f"the {shooter}'s roll {n}", said_roll, due_roll)
        for key in TurnRecord.__struct_fields__:
            _expect(f"the {shooter}'s {key}", getattr(said, key), getattr(due, key))
    _expect("the number of turns", len(claimed.turns), len(replayed.turns))


def _expect(what: str, said: object, due: object) -> None:
    if said != due:
        raise DoesNotHold(f"{what} is {json.dumps(said)}, but should be {json.dumps(due)}")
