"""crapssim, written by others, plays the same routines on the same dice."""

from functools import partial

import crapssim
import pytest
from crapssim.strategy.examples import Pass2Come, SqueezePlay

from app.game.dice import SeededDice
from benchmarks.routines import SQUEEZE_PLAY
from tests.casino.routines.test_routines import playing

PASS_AND_TWO_COMES = "come-out: $10 pass\npoint on and fewer than 2 come bets: $10 come"


@pytest.mark.parametrize(
    ("text", "strategy"),
    [(SQUEEZE_PLAY, SqueezePlay), (PASS_AND_TWO_COMES, partial(Pass2Come, 10))],
)
def test_crapssim_has_the_same_bankroll_after_every_roll(text, strategy):
    ours, dice = playing(text, hands_planned=300, buy_in=100_000_00), SeededDice(1)
    theirs = crapssim.Table()
    player = theirs.add_player(bankroll=100_000, strategy=strategy())
    while not ours.is_over:
        theirs.fixed_run([ours.throw(dice).dice])
        assert round(player.total_player_cash * 100) == ours.seats[0].bankroll, ours.rolls_thrown
    assert ours.rolls_thrown > 2000
