"""Lines as people type them mean what their tidy forms do, and a released line what it did."""

import json
import random
from itertools import product

import pytest

from app.casino.rules.layout import DEFAULT_LAYOUT
from app.text.routines import reading
from app.text.routines.grammar import Parse
from app.text.routines.lines import Reader, grammar
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_calls, read_routine
from tests.casino.routines.any_routine import CALLS, CONDITIONS, filled
from tests.casino.tables import house
from tests.storage.samples import FIXTURES
from tests.text.routines import released

SPELLINGS = json.loads((FIXTURES / "spellings.json").read_bytes())
RELEASED = json.loads((FIXTURES / "readings-1.2.json").read_bytes())["lines"]


def meant(text, layout=DEFAULT_LAYOUT):
    routine = read_routine(text, layout)
    return routine.lines, reading.of_routine(routine, layout)


@pytest.mark.parametrize("case", SPELLINGS["lines"] + SPELLINGS["calls"], ids=lambda c: c["typed"])
def test_two_spellings_have_one_meaning_and_one_reading(case):
    assert meant(case["typed"]) == meant(case["tidy"])
    if case in SPELLINGS["calls"]:
        assert read_calls(case["typed"], DEFAULT_LAYOUT) == read_calls(case["tidy"], DEFAULT_LAYOUT)


def test_every_line_of_the_sample_that_version_1_2_took_is_read_as_it_was():
    assert len(RELEASED) == 600
    for text, game, when, made in RELEASED:
        (line,) = read_routine(text, house(game=game)).lines
        assert line[1:] == released.line(when, made), text


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("field wins: press it", "field wins: press field"),
        ("hard 8 loses and it is $2: double it", "hard 8 loses and hard 8 is $2: press hard 8"),
        ("6 loses: $12 on it", "6 loses: $12 on 6"),
        ("buy 4 wins: press it", "buy 4 wins: press buy 4"),
        ("after the 6 hits: press it", "6 wins: press 6"),
        ("hit the 6: press it", "6 wins: press 6"),
        ("hit on 6: press it", "6 wins: press 6"),
        ("after the 7 rolls: $5 field", "roll is 7: $5 field"),
        ("take down line odds", "take down pass odds and don't pass odds"),
        ("$20 each outside", "$20 on 4 and 5 and 9 and 10"),
        ("$1 each c and e", "$1 any craps and eleven"),
    ],
)
def test_a_corrected_line_means_what_was_meant(typed, tidy):
    assert meant(typed) == meant(tidy)


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        (
            "when place 6 reaches $90 drop it back to $18",
            "place 6 is $90 or more: make it $18 on 6",
        ),
        ("If we go five rolls without an 8, place it for $30", "5 rolls without 8: $30 on 8"),
        ("press the 6 and 8 when they hit", "6 wins or 8 wins: press it"),
        ("take down the 4 and 10 once either one hits", "4 or 10 wins: take down 4 and 10"),
        ("one more unit on the ten", "press 10 1 unit"),
        ("After the point wins, add 1 unit to my pass bet", "point made: press pass 1 unit"),
        ("5,6,8,9 for 2 units each", "2 units on 5, 6, 8 and 9"),
        ("take down 4, 6 and 8 for $12", "take down 4, $12 on 6 and 8"),
        ("if the hard 6 loses put another $5 on the hard 6", "hard 6 loses: $5 hard 6"),
        ("another $5 on the hard 6", "press hard 6 by $5"),
        ("$22 inside each new shooter", "new shooter: $22 inside"),
        ("Rule 4 - inside $22 each after 2 hits", "after 2 hits: $22 each inside"),
        ("$64 across except for the point", "$64 across except the point"),
        ("hit: leave my bets", "hit: same bet"),
        ("if I hit an 8, press it", "8 wins: press 8"),
        ("if the point is 6, take it down", "point is 6: take down 6"),
        ("take down numbers", "take down across"),
        ("press inside by $22 each", "press 5, 6, 8 and 9 by $22"),
        ("when the 6 hits, press the 8", "6 wins: press 8"),
        ("on a hit, drop the 6", "hit: take down 6"),
        ("point: place 6 $20", "point on: $20 on 6"),
        ("$12 horn after boxcars", "roll is 12: $12 horn"),
        ("stop loss $300, win goal $200", "down $300 or up $200: cash out"),
    ],
)
def test_a_sentence_that_could_be_misread_is_not(typed, tidy):
    assert meant(typed) == meant(tidy)


@pytest.mark.parametrize("denial", ["except", "but not", "not", "unless", "without", "no", "never"])
@pytest.mark.parametrize("when", ["on the come out", "when down $100", "on the first hit"])
def test_a_denied_condition_is_refused_and_never_taken_for_the_condition(denial, when):
    with pytest.raises(Mistake):
        read_routine(f"$22 inside {denial} {when}", DEFAULT_LAYOUT)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("field wins: $10 buy it", "field wins: $10 field"),
        ("field wins and pass wins: press it", "field wins and pass wins: press field"),
        ("after 6 hits: press it", "6 wins: press it"),
        ("place 4 wins: bets off", "4 wins: bets off"),
        ("$20 odds on the line", "$20 odds"),
        ("$20 outside", "$20 each outside"),
    ],
)
def test_lines_that_differ_have_different_readings(one, other):
    assert meant(one)[1] != meant(other)[1]


@pytest.mark.parametrize("text", ["place on 6 8", "make it place 6 8"])
def test_a_line_that_is_now_refused_is_still_read_for_a_table_that_was_saved_with_it(text):
    with pytest.raises(Mistake, match="one bet or two"):
        read_routine(text, DEFAULT_LAYOUT)
    (call,) = read_routine(text, DEFAULT_LAYOUT, was_saved=True).lines[0].calls
    assert (call.cents, call.targets) == (6_00, ("place-8",))


def test_a_digit_is_a_one_roll_bet_only_where_the_table_has_no_such_box():
    assert meant("$5 on 11") == meant("$5 eleven")
    assert meant("$5 on 11", house(game="crapless"))[0][0].calls[0].targets == ("place-11",)


@pytest.mark.parametrize(("total", "taken_on"), [(52, [6, 8]), (54, [4, 5, 9, 10])])
def test_the_dealer_takes_a_total_without_the_point_only_where_it_comes_to_that(total, taken_on):
    for point in DEFAULT_LAYOUT.states:
        if point in taken_on:
            assert read_calls(f"{total} across", DEFAULT_LAYOUT, point)[0].units == 2
        else:
            with pytest.raises(Mistake, match="leaves out one number"):
                read_calls(f"{total} across", DEFAULT_LAYOUT, point)


def test_a_number_sign_starts_a_comment_unless_the_line_needs_what_follows():
    assert meant("hit #2: press #6 # or #8") == meant("hit 2: press")
    assert meant("point on: $12 on #6 # the best") == meant("point on: $12 on 6")
    with pytest.raises(Mistake):
        read_routine("hit # press it", DEFAULT_LAYOUT)


def alone(text):
    return Reader(DEFAULT_LAYOUT).read(text)


def readable(rows, shape):
    """A line for each row, with its blanks filled at random."""
    luck, reader = random.Random(1), Reader(DEFAULT_LAYOUT)
    for row in rows:
        tries = (filled(row, luck, DEFAULT_LAYOUT) for _ in range(200))
        yield next(text for text in tries if reader.can_read(shape.format(text)))


def test_the_grammar_has_no_silent_conflict_between_one_call_and_the_next():
    """Any two calls in a row are read as just those two, or else are refused as ambiguous."""
    calls = list(readable(CALLS, "{}"))
    for first, second, joiner in product(calls, calls, [", ", " and "]):
        try:
            found = alone(first + joiner + second).calls
        except Mistake as mistake:
            assert "could mean two things" in str(mistake)  # noqa: PT017
            assert joiner == " and "
        else:
            assert found == alone(first).calls + alone(second).calls, first + joiner + second


def test_the_grammar_has_no_silent_conflict_between_a_condition_and_a_call():
    calls = [call for call in readable(CALLS, "{}") if " it" not in call.replace("make it", "")]
    pairs = list(product(readable(CONDITIONS, "{}: bets off"), calls))
    for when, call in random.Random(1).sample(pairs, 250):
        whole = alone(f"{when}: {call}")
        assert whole.calls == alone(call).calls or "step" in call or "start over" in call
        for text in (f"{when} {call}", f"{call} when {when}"):
            if Reader(DEFAULT_LAYOUT).can_read(text):
                assert alone(text)[:2] == whole[:2], text


@pytest.mark.parametrize("layout", [DEFAULT_LAYOUT, house(game="crapless")])
def test_every_row_that_is_offered_is_read_by_its_own_template(layout):
    for name, rows in [("condition", CONDITIONS), ("call", CALLS)]:
        for row in rows:
            parse = Parse(row.example(layout), grammar(is_loose=True))
            whole = [way for way in parse.matches(name) if way.end == len(parse.words.pieces)]
            assert row in [way.value.row for way in whole]
