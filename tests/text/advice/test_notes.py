"""Notes on lines that probably do not do what their writer wanted."""

import random

import pytest

from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.casino.simulation.length import Length
from app.casino.simulation.simulation import Simulation
from app.game.dice import SeededDice
from app.text.advice.notes import notes_on
from app.text.advice.well_known import WELL_KNOWN
from app.text.routines.parser import read_text
from app.web.shared.reviews import Swap
from tests.casino.routines.any_routine import any_layout, any_text
from tests.casino.routines.test_routines import NEW_CASES
from tests.casino.tables import rules_of


def notes(typed, layout=DEFAULT_LAYOUT, tables=0, hands=10):
    text = read_text(typed, layout)
    run = Simulation([Strategy.of(text.routine)], layout, Length(hands), 1000_00, SeededDice(1))
    for _ in range(tables):
        run.play_table()
    return notes_on(text, layout, run.tallies[0] if tables else None)


def rewritten(text, note):
    return [
        Swap(1, note.line, text.split("\n")[note.line - 1], new).applied_to(text)
        for _, new in note.rewrites
    ]


def kinds(found):
    return [[note.line, note.kind] for note in found]


# Conditions that contradict each other are now a mistake.
@pytest.mark.parametrize("case", NEW_CASES["notes"][:-1], ids=lambda case: case["routine"])
def test_the_worked_notes_are_given_and_each_rewrite_ends_its_note(case):
    text, layout = case["routine"], layout_for(rules_of(case))
    found = notes(text, layout, tables=200)
    assert kinds(found) == case["notes"]
    for note in found:
        assert len(note.rewrites) == (note.kind not in ("changed", "never"))
        assert all(not notes(fixed, layout) for fixed in rewritten(text, note))


@pytest.mark.parametrize("case", NEW_CASES["notes"][:-2], ids=lambda case: case["routine"])
def test_a_note_that_the_text_shows_needs_no_run(case):
    assert kinds(notes(case["routine"], layout_for(rules_of(case)))) == case["notes"]


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("$12 on 6\nafter 2 hits: press 6 # bold", "$12 on 6\nhit 2: press 6 # bold"),
        ("$12 on 6, #8", "$12 on 6, 8"),
        ("#1 come-out: $10 pass", "come-out: $10 pass"),
        ("come-out: $5 field\n$1 yo", "come-out: $5 field\npoint on: take down field\n$1 yo"),
    ],
)
def test_a_rewrite_changes_only_what_it_must(text, fixed):
    (note,) = notes(text)
    assert rewritten(text, note) == [fixed]


@pytest.mark.parametrize(
    ("text", "is_put_back"),
    [
        ("point on: make it $66 inside\nhit 2: lower inside 1 unit", True),
        ("point on: make it $66 inside\nhit 2: make it $22 inside", True),
        ("point on: $66 inside\nhit 2: make it $22 inside", False),
        ("point on: $22 inside\nhit 2: take down everything", True),
        ("point on: $22 inside\nafter 2 hits: take down inside", False),
        ("after 2 hits: take down inside\npoint on: $22 inside", True),
        ("point on: $22 inside\ncome-out: take down inside", False),
        ("point on: $66 inside\nhit 2: take down inside, $22 inside", False),
        ("point set: take down across\npoint on: $64 across except the point", False),
        ("$12 on 6 and 8 except the point\npoint is 6: take down 6", False),
        ("point on: make it $44 inside\nhit 3: make it $64 across", False),
        ("point on: $12 on 8\nhit 2 on 6: take it down", False),
        ("point on: $12 on 8\nhit 2 on 8: take it down", True),
        ("first point: $10 on 5\nhit 1: take down 5, $10 on 9", False),
    ],
)
def test_a_bet_is_put_back_only_where_a_steady_line_undoes_a_change(text, is_put_back):
    assert ("put-back" in [note.kind for note in notes(text)]) == is_put_back


def test_a_call_that_acts_hides_no_other_on_its_line():
    (note,) = notes("point on: $12 on 6\nhit: press it, press field", tables=200)
    assert (note.line, note.kind) == (2, "never")
    assert note.text.startswith("“press field” changed nothing")


def test_a_call_after_the_routine_has_stopped_is_never_made():
    (note,) = notes("first point: $12 on 6\nhit: wait for the next shooter, take down 6")
    assert note.text.startswith("“take down 6” is never made")


def test_only_a_run_shows_that_an_amount_meets_the_odds_limit():
    text = "come-out: $10 pass with $45 odds"
    assert (notes(text), kinds(notes(text, tables=5))) == ([], [[1, "changed"]])


@pytest.mark.parametrize("known", WELL_KNOWN.values(), ids=WELL_KNOWN)
def test_a_well_known_routine_gets_no_note(known):
    assert notes(known.text, tables=200) == []


def test_a_moment_is_said_never_to_have_come_only_after_200_tables():
    text = "$10 pass\nup $9,000: cash out"
    assert notes(text, tables=199, hands=1) == []
    (note,) = notes(text, tables=200, hands=1)
    assert (note.line, "never held in 200 sessions" in note.text) == (2, True)


def test_a_call_that_a_limit_always_refuses_says_which():
    (note,) = notes("$5 field, $2,000 on 6", tables=5)
    assert "“$2,000 on 6” changed nothing, because there is not enough money" in note.text


@pytest.mark.parametrize("seed", range(20))
def test_any_rewrite_that_is_offered_can_be_read(seed):
    luck = random.Random(seed)
    layout = any_layout(luck)
    text = any_text(luck, layout)
    fixed = [one for note in notes(text, layout) for one in rewritten(text, note)]
    assert [one for one in fixed if read_text(one, layout).mistakes] == []
