import random

import pytest

from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.simulation.length import Length, hands_to_rehearse
from app.casino.simulation.replay import ListedRoll, replay
from app.casino.simulation.simulation import Simulation, sample_table
from app.game.dice import ScriptedDice, SeededDice
from app.text.routines.parser import read_routine
from tests.casino.routines.any_routine import any_layout, any_routine
from tests.casino.tables import faces


def played(text, dice, length, tables=1):
    routine = Strategy.of(read_routine(text, DEFAULT_LAYOUT))
    run = Simulation([routine], DEFAULT_LAYOUT, length, 1000_00, dice, keep_results=True)
    for _ in range(tables):
        run.play_table()
    return run


def test_when_time_is_up_the_odds_come_down_and_the_pass_bet_is_played_out():
    dice = ScriptedDice([faces(total) for total in (4, 6, 4, 5, 7)], [])
    run = played("come-out: $10 pass with full odds", dice, Length(rolls=2, cashes_out=True))
    (tally,) = run.tallies
    assert (list(tally.nets), tally.bands()[-1]) == ([10_00], [1010_00] * 3)
    assert tally.figures().left_ahead == 0  # which counts only a routine's own cashing out


def test_routines_that_are_simulated_apart_meet_the_same_dice():
    runs = [played(text, SeededDice(1), Length.of_hours(1), 20) for text in ("cash out", "$5 come")]
    assert runs[0].rolls == runs[1].rolls


def test_two_hours_cost_twice_what_an_hour_does():
    (tally,) = played("come-out: $10 pass", SeededDice(1), Length.of_hours(2), 20).tallies
    assert tally.figures().expected_net_cents == pytest.approx(200 * tally.rates()[0].value)


@pytest.mark.parametrize("seed", range(20))
def test_any_routine_ends_its_hour_or_its_rolls_as_at_a_real_table(seed):
    luck = random.Random(seed)
    layout = any_layout(luck)
    routine = any_routine(luck, layout)
    for length in (Length.of_hours(1), Length(rolls=100)):
        run = Simulation([Strategy.of(routine)], layout, length, 300_00, SeededDice(seed))
        run.play_table()
        *_, last = sample_table(routine, layout, length, 300_00, SeededDice(seed))
        assert list(run.tallies[0].nets) == [last.bankroll - 300_00], routine.text
    dice = SeededDice(seed)
    rolls = [ListedRoll(1, (dice.roll(n),)) for n in range(100)]
    assert replay(routine, layout, 300_00, rolls).bankrolls[-1] == last.bankroll


def test_a_rehearsal_has_12_hands_for_each_hour_up_to_50():
    assert list(map(hands_to_rehearse, [1, 4, 5])) == [12, 48, 50]
