"""Checks a match's record, by playing its bets again on the dice that its seed gives."""

from itertools import zip_longest

from app.game.bets import Bet
from app.game.context import MAX_ROUNDS, Action, Game, IllegalMove
from app.game.dice import Dice
from app.game.rounds import Round, Shooter
from app.records.match_record import MatchRecord, RoundRecord, TurnRecord, round_record
from app.records.replay import DoesNotHold, committed_dice, expect
from app.text.wording import count, money


def check_match(record: MatchRecord) -> None:
    """Raise `DoesNotHold` at the first thing in the record that differs from a replay."""
    dice = committed_dice(record.fairness)
    if not 1 <= record.rounds_planned <= MAX_ROUNDS:
        raise DoesNotHold(f"no match has {count(record.rounds_planned, 'round')}")

    game = Game(record.rounds_planned)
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
            expect(f"the {shooter}'s roll {n}", said_roll, due_roll)
        for key in TurnRecord.__struct_fields__:
            expect(f"the {shooter}'s {key}", getattr(said, key), getattr(due, key))
    expect("the number of turns", len(claimed.turns), len(replayed.turns))
