"""The money to bring, and what a routine costs when it has that money."""

import random

import pytest

from app.casino.routines.strategies import STRATEGIES, Strategy
from app.casino.rules.house import MAX_BUY_IN
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.simulation.expectation import rolls_a_hand
from app.casino.simulation.length import Length
from app.casino.simulation.simulation import Simulation
from app.game.bets import DOLLAR
from app.game.dice import SeededDice
from tests.casino.routines.any_routine import any_layout, any_routine
from tests.casino.simulation.test_simulation import simulated, totals

FULL_ODDS = "come-out: $15 pass\nfull odds"


@pytest.mark.parametrize(
    ("text", "rolled", "dollars"),
    [
        ("come-out: $10 pass\nfull odds", [2, 4, 4, 5, 5, 6, 7], 50),  # $10 behind, and $40 staked
        ("come-out: $20 pass", [2, 2, 4, 4, 4, 7], 60),
        ("$96 across, take down across", [4, 7], 96),
        ("new shooter: $100 pass", [4, 7], 101),  # with $100 it would end broke
        ("down $30: cash out\ncome-out: $20 pass", [2, 2, 2, 2, 4, 7], 41),
        ("cash out", [4, 7], 10),  # the least buy-in
    ],
)
@pytest.mark.parametrize("buy_in", [10_00, 45_00, 1000_00])
def test_it_covers_the_losses_and_the_stakes_whatever_the_buy_in(text, rolled, dollars, buy_in):
    assert simulated(text, totals(*rolled), buy_in=buy_in).figures().bring_cents == dollars * DOLLAR


@pytest.mark.parametrize("seed", range(25))
def test_for_any_routine_it_is_the_least_buy_in_that_runs_short_at_one_table_in_twenty(seed):
    luck = random.Random(seed)
    layout = any_layout(luck)
    routine = Strategy.of(any_routine(luck, layout))

    def figures(buy_in):
        run = Simulation(
            [STRATEGIES["six-eight"], routine], layout, Length(2), buy_in, SeededDice(seed)
        )
        for _ in range(20):
            run.play_table()
        return run.tallies[1].figures()

    bring = figures(100_00).bring_cents
    enough = figures(bring)
    assert (enough.bring_cents, enough.ran_short <= 0.05) == (bring, True)
    if bring > max(10_00, layout.rules.minimum):
        assert figures(bring - DOLLAR).ran_short > 0.05


@pytest.mark.parametrize("text", [FULL_ODDS, "$66 inside\nhit: press it\nup $200: cash out"])
def test_on_other_dice_it_runs_short_on_about_one_session_in_twenty(text):
    bring = simulated(text, SeededDice(1), 1000, 5, 100_00).figures().bring_cents
    assert 0.02 < simulated(text, SeededDice(2), 1000, 5, bring).figures().ran_short < 0.08


def test_up_and_down_count_from_the_same_place_after_it_has_run_short():
    text = "up $20: cash out\ndown $90: cash out\n$30 field"
    poor, rich = (simulated(text, SeededDice(1), 100, 3, cents) for cents in (40_00, MAX_BUY_IN))
    assert poor.rates() == rich.rates()


def test_the_rival_has_none():
    run = Simulation([STRATEGIES["rival"]], DEFAULT_LAYOUT, Length(1), 10_00, SeededDice(1))
    run.play_table()
    assert run.tallies[0].figures().bring_cents is None


@pytest.mark.parametrize("buy_in", [20_00, MAX_BUY_IN])
@pytest.mark.parametrize("stop", ["", "\nup $50: cash out"])
def test_neither_running_short_nor_leaving_changes_the_cost_of_a_roll_or_a_dollar(buy_in, stop):
    a_roll, a_cent = simulated(FULL_ODDS + stop, SeededDice(1), 400, 10, buy_in).rates()
    # A Pass bet loses 7/495 of itself in 557/165 rolls. With its odds it is 34/9 times as much.
    assert a_roll.value == pytest.approx(-15_00 * 7 / 495 / (557 / 165), abs=3 * a_roll.error)
    assert a_cent.value == pytest.approx(-7 / 495 * 9 / 34, abs=3 * a_cent.error)
    assert a_roll.error < -a_roll.value / 30


def test_the_rolls_before_it_runs_short_are_counted():
    assert simulated("$10 pass", totals(7, 2, 2, 2, 4, 7), buy_in=25_00).short_after() == 4


def test_a_hand_has_about_eight_and_a_half_rolls():
    assert rolls_a_hand(DEFAULT_LAYOUT.come_out) == pytest.approx(1671 / 196)
