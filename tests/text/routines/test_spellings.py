"""Lines as people type them play as their tidy forms do, or else are refused."""

import json
import logging
import random
import re

import pytest
from lark import Lark, logger

from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.table.dealer import make_calls
from app.game.dice import SeededDice
from app.text.advice.phrasebook import entries
from app.text.routines import grammar, reading
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import can_read, read_calls, read_routine
from app.text.routines.synonyms import SYNONYMS
from tests.casino.routines.any_routine import CALLS, any_text, filled
from tests.casino.routines.test_routines import playing
from tests.casino.tables import cents, house, seated, throw
from tests.storage.samples import FIXTURES

SPELLINGS = json.loads((FIXTURES / "spellings.json").read_bytes())
# Gives the lines that follow it something to act on.
OPENING = """\
come-out: $10 pass
first point: $10 on 4 and 5 and 9, $12 on 6, $2 hard 6, $5 field
point set: $10 come
"""


def meant(text, layout=DEFAULT_LAYOUT):
    return read_routine(text, layout).lines


def said(text):
    return reading.of_routine(read_routine(text, DEFAULT_LAYOUT), DEFAULT_LAYOUT)


def played(text):
    table, dice = playing(text, hands_planned=12), SeededDice(1)
    return [table.throw(dice).seats[0] for _ in range(60) if not table.is_over]


def refusal(text):
    with pytest.raises(Mistake) as raised:
        read_routine(text, DEFAULT_LAYOUT)
    return raised.value


@pytest.mark.parametrize("case", SPELLINGS["lines"] + SPELLINGS["calls"], ids=lambda c: c["typed"])
def test_two_spellings_play_alike(case):
    for opening in ("", OPENING):
        assert played(opening + case["typed"]) == played(opening + case["tidy"])


@pytest.mark.parametrize("case", SPELLINGS["calls"], ids=lambda c: c["typed"])
def test_two_spellings_are_one_call_at_the_table(case):
    table = seated()
    table.set_bets(0, cents({"pass": 10, "place-5": 10, "place-6": 12, "place-8": 12}))
    throw(table, 6)
    table.set_bets(0, cents({"come": 10}))
    throw(table, 9)
    table.set_bets(0, cents({"pass-odds": 10, "field": 5, "hard-6": 2}))

    def after(words):
        try:
            return make_calls(read_calls(words, table.layout, table.point), table, 0, {}, {}).after
        except BetsRefused as refused:
            return refused.args

    assert after(case["typed"]) == after(case["tidy"])


@pytest.mark.parametrize("case", SPELLINGS["refused"], ids=lambda c: c["typed"])
def test_a_line_that_would_need_a_guess_is_refused(case):
    assert refusal(case["typed"]).at.text in case["typed"]


@pytest.mark.parametrize("word", ["not", "before", "until", "unless", "once", "banana"])
def test_a_word_that_has_no_place_makes_any_line_refused_wherever_it_stands(word):
    luck = random.Random(word)
    lines = [case["typed"] for case in SPELLINGS["lines"] + SPELLINGS["calls"]]
    lines += [row for entry in entries() for row in entry.text.splitlines()]
    lines += [row for _ in range(15) for row in any_text(luck, DEFAULT_LAYOUT).split("\n")]
    for line in lines:
        assert can_read(line, DEFAULT_LAYOUT), line
        words = line.split()
        for at in range(len(words) + 1):
            spoiled = " ".join([*words[:at], word, *words[at:]])
            assert not can_read(spoiled, DEFAULT_LAYOUT), spoiled


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("field wins: press it", "field wins: press field"),
        ("hard 8 loses and it is $2: double it", "hard 8 loses and hard 8 is $2: press hard 8"),
        ("6 loses: $12 on it", "6 loses: $12 on 6"),
        ("pass wins: make it $10", "pass wins: make it $10 pass"),
        ("hardways win: parlay it", "hardways win: parlay hard it"),
        ("if the point is 6, take it down", "point is 6: take down 6"),
        ("if 5 rolls without 8, buy it for $30", "5 rolls without 8: $30 buy 8"),
        ("after the 6 hits: press it", "6 wins: press 6"),
        ("after the 7 hits: $5 field", "roll is 7: $5 field"),
        ("take down line odds", "take down pass odds and don't pass odds"),
        ("$20 each outside", "$20 on 4 and 5 and 9 and 10"),
        ("place 12 each on 6,8 and 5,9", "$12 on 6 and 8 and 5 and 9"),
        ("pass $10, field $5", "$10 pass; $5 field"),
        ("6 for 12 and 8 for 18", "$12 on 6; $18 on 8"),
        ("$5 field, buy 4 and 10 for $25", "$5 field; $25 buy 4 and 10"),
        ("press come 2 units", "press come by 2 units"),
        ("press hardways except 6", "press hardways except hard 6"),
        ("345 odds", "full odds"),
        ("hit #2: press it # or #8", "hit 2: press it"),
    ],
)
def test_a_line_means_what_it_says(typed, tidy):
    assert meant(typed) == meant(tidy)


@pytest.mark.parametrize(
    ("typed", "rewrites"),
    [
        ("hit the 6: press it", ["6 wins: press it"]),
        ("hit on 6: press it", ["6 wins: press it"]),
        ("6 hits: press it", ["6 wins: press it", "hit 6: press it"]),
        ("after the 7 rolls: $5 field", ["roll is 7: $5 field"]),
        ("after a hit: press it", ["hit: press it", "after 1 hit: press it"]),
        (
            "after 3 hits on it: press it",
            ["hit 3 or more on it: press it", "hit 3 on it: press it"],
        ),
        ("hit: full press", ["hit: press it", "hit: parlay it"]),
        ("power press the 8", ["press the 8", "parlay the 8"]),
        ("$1 each c and e", ["$1 on any craps and eleven", "$1 on c-and-e"]),
        ("double my odds", ["2x odds", "press my odds"]),
        ("$64 on all the numbers", ["$64 on all the numbers each", "$64 across"]),
        ("press 6 when it hits", ["press 6 when the 6 hits"]),
        ("point is 6: $12 on it", ["point is 6: $12 on the 6"]),
        (
            "hit and it is 6: press it",
            ["hit and it is $6: press it", "hit and roll is 6: press it"],
        ),
        ("$50 inside", ["$44 inside", "$66 inside"]),
        ("$10 feild # cheap", ["$10 field # cheap"]),
        ("new shoter: $5 fire", ["new shooter: $5 fire"]),
        ("come-out: $10 pass, full odds", ["come-out: $10 pass with full odds"]),
        ("come-out: full odds", ["point on: full odds"]),
        ("come-out: $15 come", ["point on: $15 come"]),
        ("come-out: $15 pass, $15 come", ["come-out: $15 pass\npoint on: $15 come"]),
        ("point on and up $50: $10 pass", ["come-out and up $50: $10 pass"]),
        ("up $200 and down $300: cash out", ["up $200 or down $300: cash out"]),
        (
            "come-out: $10 pass and $5 field, take 2x odds",
            ["come-out: $10 pass with 2x odds, $5 field"],
        ),
        ("up $100 and comeout: $10 come", ["up $100 and point on: $10 come"]),
        ("pass loses: $10 come", []),
        ("point on and up $200 and down $300: cash out", []),
        ("point is 4: $25 lay it", ["point is 4: $25 lay 4"]),
        (
            "hard 6 or 8 wins: parlay it",
            ["hard 6 or 8 wins: parlay hard 6", "hard 6 or 8 wins: parlay hard 8"],
        ),
        ("after 2 hits: $5 field and parlay it", ["after 2 hits: $5 field and parlay field"]),
        ("hit: press it, field $5", []),
        ("press 6 and 8, inside by $22", []),
        ("$20 odds on pass and come", []),
        ("take down don't pass and don't come odds", []),
        ("4 wins: take down 4 and buy it", []),
        ("press 6 and 8 and place 5 and 9", []),
        ("take down inside and hardways except 6", []),
        ("if inside reaches $88, take down inside", []),
        ("$10 not 4", []),
        ("$22 odd numbers", []),
        ("press 6 and 8 hardways", []),
        ("take down 5 and 9 odds", []),
        ("take down 5 and place the 9", []),
        ("$12 on 6 and 8 on the point", []),
        ("$5 on 5,6,100 field", []),
        ("1 come bet", []),
        ("make it $30", []),
        (
            "pass loses or field loses: press it",
            ["pass loses or field loses: press pass", "pass loses or field loses: press field"],
        ),
        ("take down odds except 6", []),
        ("$64 across except 6", []),
    ],
)
def test_a_known_mistake_gets_its_exact_rewrites_and_no_other_gets_any(typed, rewrites):
    assert [rewrite.text for rewrite in refusal(typed).rewrites] == rewrites


@pytest.mark.parametrize(
    ("when", "contradicts"),
    [
        ("come-out and point on", True),
        ("hit 1 and hit 2", True),
        ("hit 2 and after 3 hits", True),
        ("new shooter and point on", True),
        ("6 wins and 8 wins", True),
        ("pass wins and point on", True),
        ("seven out and hit", True),
        ("hit or roll is 6 and roll is 8", True),
        ("pass is $50 or more and pass is $20 or less", True),
        ("hit 9 and after 8 hits", False),
        ("hit 2 on it and hit 5 or more", False),
        ("up $9,000 and down $20 this shooter", False),
        ("fire wins and come-out", False),
        ("come wins and come-out", False),
    ],
)
def test_conditions_that_contradict_each_other_are_refused(when, contradicts):
    assert can_read(f"{when}: cash out", DEFAULT_LAYOUT) != contradicts


@pytest.mark.parametrize(
    ("line", "can_act"),
    [
        ("come-out: full come odds", True),
        ("come-out: $20 pass odds", False),
        ("seven out: 2x odds", False),
        ("point on: make it $5 don't pass", True),
        ("point on: make it $5 pass", False),
        ("point on: press pass", False),
        ("point on: press pass and 6", True),
        ("point on: $5 fire", False),
        ("$10 come 6", False),
        ("come-out: $10 on the point", False),
        ("point on: take down pass", False),
        ("point on: take down don't pass", True),
        ("$10 pass, full odds", True),
    ],
)
def test_a_call_on_a_spot_that_is_always_closed_then_is_refused(line, can_act):
    assert can_read(line, DEFAULT_LAYOUT) == can_act


def test_one_kind_of_bet_cannot_be_given_two_sizes_of_odds():
    text = "come-out: $10 pass with 2x odds\nup $50: make it $20 pass with {} odds"
    assert len(meant(text.format("double"))) == 2
    assert str(refusal(text.format("full"))).startswith("On line 2, line 1 gives")


def test_the_dealer_says_to_take_odds_once_there_is_a_point():
    with pytest.raises(Mistake, match="once there is a point"):
        read_calls("$10 pass with full odds", DEFAULT_LAYOUT)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("field wins: $10 buy it", "field wins: $10 field"),
        ("after 6 hits: press it", "6 wins: press it"),
        ("place 4 wins: bets off", "4 wins: bets off"),
        ("$20 odds on the line", "$20 odds"),
        ("$20 outside", "$20 each outside"),
        ("hit 3: press it", "hit 3 or more: press it"),
        ("make it $50 on 4", "make it $50 on place 4"),
        ("take down everything", "take down everything except 6"),
    ],
)
def test_lines_that_differ_have_different_readings(one, other):
    assert said(one) != said(other)


def test_a_digit_is_a_one_roll_bet_only_where_the_table_has_no_such_box():
    crapless = house(game="crapless")
    assert meant("$5 on 12") == meant("$5 on twelve", crapless) == meant("$5 boxcars")
    assert meant("$5 on 12", crapless)[0].calls[0].targets == ("place-12",)


@pytest.mark.parametrize(("total", "taken_on"), [(52, [6, 8]), (54, [4, 5, 9, 10])])
def test_the_dealer_takes_a_total_without_the_point_only_where_it_comes_to_that(total, taken_on):
    for point in DEFAULT_LAYOUT.states:
        if point in taken_on:
            assert read_calls(f"{total} across", DEFAULT_LAYOUT, point)[0].units == 2
        else:
            with pytest.raises(Mistake, match="leaves out one number"):
                read_calls(f"{total} across", DEFAULT_LAYOUT, point)


def test_a_synonym_is_the_very_words_that_it_stands_for():
    def words(text):
        return [(word.kind, word.value) for word in grammar.vocabulary().words(text)]

    for meaning, synonyms in SYNONYMS.items():
        assert not {"WORD", "MARK"} & {kind for kind, _ in words(meaning)}, meaning
        assert [words(one) for one in synonyms] == [words(meaning)] * len(synonyms), meaning


def test_the_grammars_only_conflicts_are_over_where_a_list_ends(caplog):
    """Lark goes on with the list. `grammar.py` has by then marked each word that must end it."""
    with caplog.at_level(logging.DEBUG, logger.name):
        Lark.open("grammar.lark", grammar.__file__, parser="lalr", debug=True)
    conflicts = re.findall(r"conflict for terminal (\w+).*?<(\w+) :", caplog.text, re.DOTALL)
    assert set(conflicts) == {
        *((word, rule) for word in ("COMMA", "AND", "PLUS") for rule in ("_spots", "_named_spots")),
        ("COMMA", "_totals"),
        ("OR", "_totals"),
    }


@pytest.mark.parametrize("joiner", [", ", " and ", "; ", " + "])
def test_any_two_calls_in_a_row_are_read_as_just_those_two(joiner):
    luck = random.Random(joiner)
    tries = (filled(form, luck, DEFAULT_LAYOUT) for form in CALLS for _ in range(4))
    calls = [call for call in tries if can_read(call, DEFAULT_LAYOUT) and " it" not in call[5:]]
    calls = [call for call in calls if not re.search("step|start over|series|cycle|with", call)]
    for _ in range(300):
        first, second = luck.sample(calls, 2)
        assert meant(first + joiner + second)[0].calls == (
            *meant(first)[0].calls,
            *meant(second)[0].calls,
        )
