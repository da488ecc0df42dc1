import random
from collections import Counter

import pytest

from app.casino.routines.routine import TOO_MANY_BETS
from app.casino.routines.strategies import STRATEGIES, Strategy
from app.casino.rules.bet_limits import BetsRefused, Reason
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.simulation import simulation
from app.casino.simulation.figures import TableResult, Tally, WithPlenty
from app.casino.simulation.length import Length
from app.casino.simulation.playbook import LineNotes
from app.casino.simulation.simulation import Simulation, sample_table
from app.casino.table.table import Table
from app.game.dice import ScriptedDice, SeededDice
from app.text.routines.parser import read_routine
from tests.casino.routines.any_routine import any_layout, any_routine
from tests.casino.routines.test_routines import LATEST_CASES, NEW_CASES, playing
from tests.casino.tables import Loaded, faces, house

BUSY = "$32 across, take down all, " * 100


def simulated(text, dice, tables=1, hands=1, buy_in=1000_00, layout=DEFAULT_LAYOUT):
    routine = Strategy.of(read_routine(text, layout))
    run = Simulation([routine], layout, Length(hands), buy_in, dice, keep_results=True)
    for _ in range(tables):
        run.play_table()
    return run.tallies[0]


def totals(*rolled):
    return ScriptedDice([faces(total) for total in rolled], [])


@pytest.mark.parametrize("case", LATEST_CASES["cases"], ids=lambda case: case["rule"])
def test_the_worked_cases_end_as_they_do_at_a_table(case):
    rolls = [tuple(step["dice"]) for step in case["steps"]]
    real = playing(case["routine"], hands_planned=50)
    for roll in rolls:
        real.throw(Loaded(roll))
    assert real.seats[0].bankroll == case["bankroll_cents"]
    while real.situation.hand_rolls:  # a simulated table plays whole hands
        rolls.append((3, 4) if real.state.is_on else (2, 2))
        real.throw(Loaded(rolls[-1]))
    tally = simulated(case["routine"], ScriptedDice(rolls, []), hands=real.hands_played)
    assert list(tally.nets) == [real.seats[0].bankroll - 1000_00]


def assert_plays_as_a_table_does(routine, layout, buy_in, seed, tables):
    """`Table` holds every bet to the rules, and raises `BetsRefused` for an illegal one."""
    run = Simulation([Strategy.of(routine)], layout, Length(4), buy_in, SeededDice(seed))
    dice, nets, notes = SeededDice(seed), [], Counter()
    for _ in range(tables):
        run.play_table()
        table = Table(4, buy_in, layout)
        seat = table.seats[table.sit_routine(routine)]
        while not table.is_over:
            notes.update(map(LineNotes.of, table.computers_plans().values()))
            table.throw(dice)
            assert seat.rail >= 0
        nets.append(seat.bankroll - buy_in)
    assert list(run.tallies[0].nets) == nets, routine.text
    for number, line in run.tallies[0].lines(routine).items():
        assert line.held == sum(n for one, n in notes.items() if number in one.held), routine.text
        acted = sum(n for one, n in notes.items() if number in dict(one.acted))
        assert line.acted == acted, routine.text


@pytest.mark.parametrize("seed", range(60))
def test_any_routine_bets_legally_under_any_rules_and_is_simulated_as_a_table_plays_it(seed):
    luck = random.Random(seed)
    layout = any_layout(luck)
    buy_in = luck.choice([100_00, 300_00, 100_000_00])
    assert_plays_as_a_table_does(any_routine(luck, layout), layout, buy_in, seed, tables=8)


@pytest.mark.parametrize(
    "text",
    [
        "first point: $5 field",
        "after 4 rolls: $5 field",
        "make it $6 on 6\nhit 2: $5 field\ntake down horn",
        "$6 on 6\nafter 2 hits: $5 field",
        "$1 all small",
        "$5 pass\nup $5: $1 horn\ndown $5: $1 world",
        "$60 field, $50 hard 6",
    ],
)
def test_positions_that_a_routine_can_tell_apart_are_kept_apart(text):
    routine = read_routine(text, DEFAULT_LAYOUT)
    assert_plays_as_a_table_does(routine, DEFAULT_LAYOUT, 100_00, seed=1, tables=40)


@pytest.mark.parametrize("room", [0, 2_000])
def test_how_many_positions_are_kept_changes_no_result(monkeypatch, room):
    before = simulated("$66 inside\nhit: press it", SeededDice(1), tables=30).figures()
    monkeypatch.setattr(simulation, "ROOM", room)
    assert simulated("$66 inside\nhit: press it", SeededDice(1), tables=30).figures() == before


@pytest.mark.parametrize(
    ("text", "rolled", "rules", "expected"),
    [
        ("come-out: $10 pass\nfull odds", [7, 4, 7], {}, -2 * 10_00 * 7 / 495),
        ("$66 on 6", [7, 4, 6, 7], {}, -2 * 66_00 / 66),
        ("$5 on 6", [4, 7], {"chips": "dollars"}, (5 * 5_00 - 6 * 5_00) / 11),
        # On a point of 4, a Don't is expected to win a third of itself.
        ("$30 don't pass\npoint on: take down all", [4, 7], {}, -30_00 * (3 / 220 + 1 / 3)),
        ("$30 don't pass\npoint on: cash out", [4, 7], {}, -30_00 * (3 / 220 + 1 / 3)),
        ("$30 dont pass\npoint on: make it $12 dont pass", [4, 7], {}, -30_00 * 3 / 220 - 6_00),
        (
            "new shooter: $30 don't pass\npass is 0 and up $1: take down all",
            [2, 4, 7],
            {},
            -900 / 22,
        ),
    ],
)
def test_the_expected_result_is_the_edge_on_what_was_decided_or_given_up(
    text, rolled, rules, expected
):
    figures = simulated(text, totals(*rolled), layout=house(**rules)).figures()
    assert figures.expected_net_cents == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("$10 don't pass\npoint is 4, 5 or 6: take down don't pass", {}),
        ("point on: $10 don't come\nfull odds\ntake down don't come 4 and 10", {"odds": 1}),
        ("$4 on 5 and 6\n$3 buy 4\n$5 lay 9", {"chips": "dollars"}),
        ("$10 pass\nfewer than 1 come bet: $10 come\n$5 on 2 and 11", {"game": "crapless"}),
        ("$5 field\nfield loses: press field\nup $20: cash out", {"field_12": 2}),
    ],
)
def test_the_expected_result_agrees_with_the_mean_and_has_less_error(text, rules):
    found = simulated(text, SeededDice(1), 2000, 5, 200_00, house(**rules)).figures()
    errors = found.mean_net_error_cents + found.expected_net_error_cents
    assert abs(found.expected_net_cents - found.mean_net_cents) < 3 * errors
    assert found.expected_net_error_cents < found.mean_net_error_cents / 2


def test_the_figures_are_those_of_the_tables():
    tally = Tally(keep_results=True)
    for n in range(20):
        flags = {"broke": n == 0, "first": n > 14, "cashed_out": 8 < n < 14}
        rest = {
            "short_after": 7 + n if n < 2 else None,
            "with_plenty": WithPlenty(50 * n, -n, n, 4 * n),
        }
        tally.add(
            TableResult(
                (n - 10) * 100, -n, deepest_loss=10 * n, bankrolls=[1000, n], **flags, **rest
            )
        )
    # The nets are -$10 to $9, whose sample variance is 35 square dollars.
    error = (35 / 20) ** 0.5
    assert tally.figures() == pytest.approx(
        (-50, 100 * error, -10_00, -1_00, 8_00, 0.45, 0.05, 0.25, -9.5, error, 0.1, 0.15, 180, 900)
    )
    assert tally.bands() == [[1000, 1000, 1000], [0, 9, 18]]
    assert (tally.short_after(), tally.rates()) == (7, ((-1, 0), (-0.25, 0)))


def test_a_table_is_counted_by_its_low_its_hands_and_what_each_line_did():
    text = "come-out: $10 pass\n$5 come, $90 field\nhit: press it\nup $5: cash out"
    tally = simulated(text, totals(4, 7, 7, 7, 7, 7, 5, 7), hands=2, buy_in=50_00)
    found = tally.figures()
    assert (found.p95_low_cents, found.ran_short, found.left_ahead) == (5_00, 1, 1)
    assert tally.bands() == [[50_00] * 3, [45_00] * 3, [55_00] * 3]
    lines = tally.lines(read_routine(text, DEFAULT_LAYOUT))
    assert [(line.held, line.acted) for line in lines.values()] == [(3, 2), (4, 1), (0, 0), (1, 1)]
    assert lines[2].left_out == {Reason.POINT_ONLY: 3, Reason.BANKROLL: 4}


@pytest.mark.parametrize("case", NEW_CASES["cases"], ids=lambda case: case["rule"])
def test_the_worked_cases_are_simulated_as_a_table_plays_them(case):
    routine = read_routine(case["routine"], DEFAULT_LAYOUT)
    assert_plays_as_a_table_does(routine, DEFAULT_LAYOUT, 1000_00, seed=1, tables=25)


def test_fire_is_paid_by_its_marks_though_the_bets_and_the_puck_come_round_again():
    rolled = [total for point in (4, 5, 6, 8) for total in (point, point)]
    assert list(simulated("new shooter: $1 fire", totals(*rolled, 4, 7)).nets) == [24_00]


def test_a_seat_that_loses_its_last_dollar_has_run_short_though_no_bet_was_refused():
    found = simulated("new shooter: $10 pass", totals(4, 7), buy_in=10_00).figures()
    assert (found.broke, found.ran_short) == (1, 1)


def test_a_line_that_is_cut_short_is_counted_as_left_out_and_not_as_acting():
    text = f"{BUSY}\n$5 field"
    line = simulated(text, totals(4, 7)).lines(read_routine(text, DEFAULT_LAYOUT))[2]
    assert (line.acted, line.left_out) == (0, {TOO_MANY_BETS: 2})


def test_an_illegal_bet_by_a_function_is_not_simulated():
    cheat = Strategy("Cheat", lambda position: {"come": 10_00})
    with pytest.raises(BetsRefused):
        Simulation([cheat], DEFAULT_LAYOUT, Length(1), 100_00, SeededDice(1)).play_table()


def test_a_sample_table_gives_each_roll_with_the_line_behind_each_bet():
    rolls = sample_table(
        STRATEGIES["pass-odds"].bets, DEFAULT_LAYOUT, Length(2), 100_00, totals(4, 7, 6, 7)
    )
    assert [(r.hand, [c.line for c in r.plan.changes], r.bankroll) for r in rolls] == [
        (1, [2], 100_00),
        (1, [2], 60_00),
        (2, [2], 60_00),
        (2, [2], 0),
    ]
