"""The if-chain on the page has the same rules as the states."""

import pytest

from app.casino.rules.house import Variant
from app.casino.rules.layout import STATES_OF
from app.game.dice import ROLLS
from app.web.pattern import if_chain


@pytest.mark.parametrize("game", Variant)
def test_the_if_chain_answers_every_roll_as_the_states_do(game):
    for point, state in STATES_OF[game].items():
        for roll in ROLLS:
            outcome, next_state = state.handle(roll)
            answer = if_chain.handle(point, roll.total, crapless=game is Variant.CRAPLESS)
            assert answer == (outcome, next_state.point), (state, roll.total)
