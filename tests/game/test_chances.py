from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.bets import Line, Result
from app.game.chances import chance, house_edge, prospects, rolls_per_turn
from app.game.context import Game
from app.game.dice import ROLLS, ScriptedDice
from app.game.states import STATES, ComeOut, Outcome, Point
from tests.player import faces


@pytest.mark.parametrize(
    ("found", "known"),
    [
        (chance(Result.WIN, Line.PASS, ComeOut()), "244/495"),
        (chance(Result.WIN, Line.DONT_PASS, ComeOut()), "949/1980"),
        (chance(Result.PUSH, Line.DONT_PASS, ComeOut()), "1/36"),
        (chance(Result.WIN, Line.PASS, Point(6)), "5/11"),
        (chance(Result.WIN, Line.DONT_PASS, Point(4)), "2/3"),
        (house_edge(Line.PASS), "7/495"),
        (house_edge(Line.DONT_PASS), "3/220"),
        (house_edge(Line.PASS, full_odds=True), "7/1870"),
        (house_edge(Line.DONT_PASS, full_odds=True), "3/1100"),
        (rolls_per_turn(), "557/165"),
    ],
)
def test_the_computed_chances_are_the_known_ones(found, known):
    assert found == Fraction(known)


def test_a_casino_hand_reaches_154_rolls_once_in_5_59_billion():
    # The figure is Ethier and Hoppe's, arXiv:0906.1545. Only a seven out ends such a hand.
    ways = Counter({ComeOut(): 1})
    for _ in range(153):
        before, ways = ways, Counter()
        for state, count in before.items():
            for outcome, next_state in map(state.handle, ROLLS):
                if outcome is not Outcome.SEVEN_OUT:
                    ways[next_state] += count
    assert round(36**153 / ways.total() / 1e9, 2) == 5.59


@given(st.sampled_from(list(STATES)), st.sampled_from(Line), st.integers(1, 10_000), st.data())
def test_the_preview_of_each_total_is_what_that_roll_then_pays(point, line, wager, data):
    share = data.draw(st.floats(0, 1))
    for roll in ROLLS:
        game, dice = Game(1), ScriptedDice([faces(point), roll] if point else [roll], [wager])
        game.place_bet(wager * 100, line, dice)
        turn = game.round.player
        if point:
            game.throw(dice)
            game.set_odds(int(turn.bet.odds_limit(game.state) // 100 * share) * 100)
        (promised,) = [p for p in prospects(game.state, turn.bet) if roll.total in p.totals]
        game.throw(dice)
        assert (promised.outcome, promised.payout) == (turn.throws[-1].outcome, turn.payout)
        assert game.tallies["player"] == (promised.payout.net if promised.payout else 0)
