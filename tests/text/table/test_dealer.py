"""What the dealer says after a roll."""

import pytest

from app.casino.rules.spots import BetsMode
from app.text.table import dealer
from tests.casino.tables import Loaded, cents, house, seated, throw


def after(bets, totals, dice, mode=None):
    """The dealer's words for a last roll, with `bets` made just before it."""
    table = seated()
    throw(table, *totals)
    table.set_bets(0, cents(bets), mode)
    last = table.throw(Loaded(dice))
    return " ".join(dealer.what_happened(last, last.seats[0], table.layout))


@pytest.mark.parametrize(
    ("before", "dice", "call"),
    [
        ([], (3, 4), "Seven, a winner!"),
        ([], (6, 6), "Twelve craps, boxcars!"),
        ([], (4, 4), "Hard eight is the point."),
        ([9], (3, 3), "Six, the hard way!"),
        ([9], (2, 4), "Six, the easy way."),
        ([9], (6, 6), "Twelve, boxcars."),
        ([9], (4, 5), "Winner, nine!"),
        ([9], (3, 4), "Seven out!"),
    ],
)
def test_the_call_says_what_the_roll_means_where_it_was_made(before, dice, call):
    table = seated()
    throw(table, *before)
    assert dealer.stickman_call(table.throw(Loaded(dice))) == call


def test_in_crapless_a_12_is_called_as_a_point():
    table = seated(layout=house(game="crapless"))
    assert dealer.what_is_needed(table, 0) == "You are coming out: 7 wins on Pass."
    assert dealer.stickman_call(table.throw(Loaded((6, 6)))) == "Twelve is the point."


@pytest.mark.parametrize(
    ("bets", "totals", "dice", "words"),
    [
        ({"come": 10, "hard-6": 5}, [9], (3, 3), "Hard 6 pays $45. Your Come moves to the 6."),
        ({"hard-6": 5}, [9], (2, 4), "Hard 6 loses $5: it came easy."),
        ({"hard-6": 5}, [9], (3, 4), "Hard 6 loses $5."),
        ({"dont-pass": 5}, [], (6, 6), "Don't Pass neither wins nor loses."),
        ({"place-6": 6, "place-8": 6}, [], (2, 4), "Your Place 6 was off, and stays up."),
        ({"place-6": 6, "place-8": 6}, [], (3, 4), "2 bets were off, and stay up."),
        ({"place-6": 6, "place-8": 6, "field": 5}, [9], (3, 4), "The 7 takes $17 from 3 bets."),
    ],
)
def test_the_dealer_says_what_became_of_each_bet_and_why(bets, totals, dice, words):
    assert after(bets, totals, dice) == words


def test_odds_that_were_off_are_said_to_be_handed_back():
    table = seated()
    throw(table, 4)
    table.set_bets(0, cents({"come": 10}))
    throw(table, 5)
    table.set_bets(0, cents({"come-odds-5": 20}), BetsMode.OFF)
    (last,) = throw(table, 5)
    assert dealer.what_happened(last, last.seats[0], table.layout) == [
        "Come 5 pays $10.",
        "Your odds were off, and are handed back.",
    ]


def test_a_seat_that_is_out_is_not_said_to_shoot():
    table = seated(people=2)
    throw(table, 8)
    assert dealer.what_is_needed(table, 0) == "You need an 8 before a 7."
    table.cash_out(0)
    assert dealer.what_is_needed(table, 0) == "The dealer needs an 8 before a 7."


@pytest.mark.parametrize(
    ("chips", "bets", "warning"),
    [
        ("dollars", {"place-6": 7}, "Multiples of $6"),
        ("dollars", {"buy-5": 25}, "Multiples of $2"),
        ("dollars", {"place-6": 12, "buy-4": 25, "place-5": 0}, ""),
        ("cents", {"place-6": 7}, ""),
    ],
)
def test_only_a_stake_that_would_lose_its_cents_gets_a_warning(chips, bets, warning):
    said = dealer.lost_cents(cents(bets), seated(layout=house(chips=chips)))
    assert warning in said if warning else not said
