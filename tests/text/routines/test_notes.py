"""Notes on lines that probably do not do what their writer wanted."""

import random

import pytest

from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.casino.simulation.simulation import Simulation
from app.game.dice import SeededDice
from app.text.routines.notes import notes_on, review
from app.text.routines.parser import read_routine
from app.text.routines.well_known import WELL_KNOWN
from tests.casino.routines.any_routine import any_layout, any_text
from tests.casino.routines.test_routines import NEW_CASES
from tests.casino.tables import rules_of


def notes(text, layout=DEFAULT_LAYOUT, tables=0, hands=10):
    routine = read_routine(text, layout)
    run = Simulation([Strategy.of(routine)], layout, hands, 1000_00, SeededDice(1))
    for _ in range(tables):
        run.play_table()
    return notes_on(routine, layout, hands, 1000_00, run.tallies[0] if tables else None)


def kinds(found):
    return [[note.line, note.kind] for note in found]


@pytest.mark.parametrize("case", NEW_CASES["notes"], ids=lambda case: case["routine"])
def test_the_worked_notes_are_given_and_each_rewrite_ends_its_note(case):
    layout = layout_for(rules_of(case))
    found = notes(case["routine"], layout, tables=200)
    assert kinds(found) == case["notes"]
    for note in found:
        assert len(note.rewrites) == (note.kind != "changed")
        assert all(not notes(rewrite.text, layout) for rewrite in note.rewrites)


@pytest.mark.parametrize(
    ("text", "rewritten"),
    [
        ("$12 on 6\nafter 2 hits: press 6 # bold", "$12 on 6\nhit 2: press 6 # bold"),
        ("point set: $12 on 6\npress 6", "point set: $12 on 6\n6 wins: press 6"),
        (
            "point on: $22 inside\nafter 2 hits and point on: press inside",
            "point on: $22 inside\nhit 2 and point on: press inside",
        ),
        (
            "first point: $12 on 6\nhit: wait for the next shooter, take down 6",
            "first point: $12 on 6\nhit: take down 6, wait for the next shooter",
        ),
        ("$12 on 6, #8", "$12 on 6, 8"),
        ("$12 on 6\nhit 1: $1 yo", "$12 on 6\neleven wins: take down eleven\nhit 1: $1 yo"),
        (
            "$5 field\nroll is 6 and roll is 8: $1 hard 4",
            "$5 field\nroll is 6 or roll is 8: $1 hard 4",
        ),
        ("$5 field\nif the field wins, field $10", "$5 field\nfield wins: make it $10 on field"),
    ],
)
def test_a_rewrite_changes_only_what_it_must(text, rewritten):
    assert [rewrite.text for note in notes(text) for rewrite in note.rewrites] == [rewritten]


@pytest.mark.parametrize("known", WELL_KNOWN.values(), ids=WELL_KNOWN)
def test_a_well_known_routine_gets_no_note(known):
    assert notes(known.text, tables=200) == []


def test_a_moment_is_said_never_to_have_come_only_after_200_tables():
    text = "$10 pass\nup $9,000: cash out"
    assert notes(text, tables=199, hands=1) == []
    (note,) = notes(text, tables=200, hands=1)
    assert (note.line, "never came in 200 evenings" in note.text) == (2, True)


@pytest.mark.parametrize(
    ("when", "contradicts"),
    [
        ("come-out and point on", True),
        ("hit 1 and hit 2", True),
        ("new shooter and point on", True),
        ("6 wins and 8 wins", True),
        ("seven out and hit", True),
        ("hit 9 and after 8 hits", False),
        ("up $9,000 and down $20 this shooter", False),
        ("fire wins and come-out", False),
    ],
)
def test_conditions_that_contradict_each_other_need_no_run(when, contradicts):
    found = notes(f"$5 pass\n{when}: cash out")
    assert ["cannot hold together" in note.text for note in found] == [True] * contradicts


@pytest.mark.parametrize(
    "text",
    [
        "$10 pass\npoint on and up $200 and down $300: cash out",
        "come-out: series 10-20-40-80 on pass\ndown $20: next step",
    ],
)
def test_no_rewrite_is_offered_where_the_writers_aim_is_unknown(text):
    assert [(note.line, note.rewrites) for note in notes(text)] == [(2, ())]


def test_a_list_that_is_all_comments_says_why_it_is_empty_and_offers_its_line():
    found = review("#1 come-out: $10 pass", DEFAULT_LAYOUT, 10, 1000_00)
    assert "starts a comment" in str(found.mistakes[0])
    assert found.lines[0].notes[0].rewrites[0].text == "come-out: $10 pass"


def test_a_line_that_a_limit_always_refuses_says_which():
    (note,) = notes("come-out: $10 come")
    assert "only while a point is on" in note.text


@pytest.mark.parametrize("seed", range(8))
def test_any_rewrite_that_is_offered_can_be_read_and_no_longer_gets_its_note(seed):
    luck = random.Random(seed)
    layout = any_layout(luck)
    text = any_text(luck, layout)
    for note in notes(text, layout):
        for rewrite in note.rewrites:
            line = note.line + ("above it" in rewrite.label)
            assert [line, note.kind] not in kinds(notes(rewrite.text, layout))


def test_a_text_with_mistakes_still_has_the_reading_of_its_other_lines():
    found = review("hit: pres it\n$10 pass\n$5 feild", DEFAULT_LAYOUT, 10, 1000_00)
    assert [mistake.line for mistake in found.mistakes] == [1, 3]
    assert [(line.number, "$10 on Pass" in line.reading) for line in found.lines] == [(2, True)]
    assert found.mistakes[1].rewrites[0].text == "hit: pres it\n$10 pass\n$5 field"
