"""What a match's form is read as, or why it is refused."""

import pytest

from app.game.bets import Bet
from app.game.context import Action, Game
from app.game.dice import ScriptedDice
from app.web.forms import Refused
from app.web.match.forms import read_move

ALL_WRONG = {"action": "cheat", "odds": "x", "wager": "0", "line": "field", "phrase": "a" * 101}


def game_after(*rolls):
    game = Game(rounds_planned=5)
    if rolls:
        game.play(Bet(1000), Action.ROLL, ScriptedDice(rolls=rolls, wagers=[20]))
    return game


@pytest.mark.parametrize(
    ("rolls", "refused"),
    [
        ([], ["action", "odds", "wager", "line", "phrase"]),
        ([(2, 2)], ["action", "odds"]),
        ([(3, 4), (3, 4)], ["action", "odds", "wager", "line"]),
    ],
)
def test_every_wrong_field_that_the_position_uses_is_named_at_once(rolls, refused):
    with pytest.raises(Refused) as refusal:
        read_move(ALL_WRONG, game_after(*rolls))
    assert list(refusal.value.reasons) == refused


def test_a_phrase_may_have_100_characters():
    assert read_move({"wager": "10", "phrase": "é" * 100}, game_after()).phrase == "é" * 100
