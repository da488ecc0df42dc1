"""What is said back of a line."""

import random

import pytest

from app.casino.rules.layout import DEFAULT_LAYOUT
from app.text.routines import reading
from app.text.routines.parser import read_calls, read_routine
from tests.casino.routines.any_routine import any_layout, any_routine
from tests.casino.tables import house


def said(text, **rules):
    layout = house(**rules)
    return reading.of_routine(read_routine(text, layout), layout)[1]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            "point on: $66 inside",
            "While a point is on, bet $15 on Place 5 and 9 and $18 on Place 6 and 8, $66 in all, "
            "if they aren't up yet.",
        ),
        ("hit 6: press it", "On the sixth hit of a hand, double the number just rolled."),
        ("after 2 hits: press 6", "Before every roll, once a hand has had 2 hits, double the 6."),
        ("hard 8 wins: parlay it", "When Hard 8 has just won, add what it just won to Hard 8."),
        (
            "8 wins: press it 2 units",
            "When the 8 has just won, add $12 to the 8, or $10 to a Buy bet.",
        ),
    ],
)
def test_a_line_is_said_back_in_a_plain_sentence(text, sentence):
    assert said(text) == sentence


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("$4 hardways", {}, "$4 on Hard 4, 6, 8 and 10, $16 in all"),
        ("$10 pass", {"minimum": 15}, "$15 (raised to the table's minimum) on Pass"),
        ("10x odds", {}, "3-4-5× odds, the limit"),
        ("4x odds", {}, "4× odds, or the limit if that is less"),
        ("4x odds", {"odds": 5}, "put 4× odds behind"),
        ("point on: $52 across", {}, "except on the point, $52 to $54 in all"),
        ("$52 across", {}, "$52 to $64 in all"),
        ("point is 6: $52 across", {}, "except on the point, $52 in all"),
        ("take down across", {"game": "crapless"}, "the 4, 5, 6, 8, 9 and 10."),
        ("take down all the numbers", {"game": "crapless"}, "2, 3, 4, 5, 6, 8, 9, 10, 11 and 12"),
        ("series 1-3 units on 6", {"minimum": 10}, "$12, $18 (raised to the table's minimum)"),
        ("come loses: $5 field", {}, "Come (in its box or on a number) has just lost"),
    ],
)
def test_every_amount_and_number_is_worked_out_for_the_table(text, rules, words):
    assert words in said(text, **rules)


def test_the_dealer_says_nothing_of_empty_spots_since_he_makes_every_bet():
    calls = read_calls("buy the 4 for a quarter", DEFAULT_LAYOUT)
    assert reading.of_calls(calls, DEFAULT_LAYOUT) == "Bet $25 on Buy 4."


def test_any_line_is_said_back_as_a_sentence():
    luck = random.Random(1)
    for _ in range(25):
        layout = any_layout(luck)
        routine = any_routine(luck, layout)
        sentences = reading.of_routine(routine, layout)
        assert list(sentences) == [line.number for line in routine.lines]
        assert all(one[0].isupper() and one.endswith(".") for one in sentences.values())
