"""The words that a routine may use, as they are listed beside its field."""

from functools import lru_cache
from typing import NamedTuple

from app.casino.routines.targets import GROUPS
from app.casino.rules.layout import Layout
from app.text.table.wording import is_odds, spot_name
from app.text.wording import listed


class Entry(NamedTuple):
    examples: tuple[str, ...]
    meaning: str


class WordList(NamedTuple):
    conditions: list[Entry]
    calls: list[Entry]
    spots: list[Entry]


CONDITIONS = [
    Entry(("come-out", "point on"), "While there is no point, and while there is one."),
    Entry(("point is 6 or 8",), "The point is one of those."),
    Entry(("point set", "first point"), "The last roll set a point, or this hand's first."),
    Entry(("new shooter",), "This hand has had no roll yet."),
    Entry(("hit", "hit 2"), "Your Place or Buy bet just won. “hit 2” is the hand's second hit."),
    Entry(("after 2 hits", "after 5 rolls"), "This hand has had at least that many."),
    Entry(("pass wins", "field loses"), "The last roll did that to your bet."),
    Entry(("it is $24", "pass is $80 or more"), "That was your bet there for the last roll."),
    Entry(("up $200", "down $300"), "You are at least that far from your buy-in."),
    Entry(("fewer than 2 come bets",), "Counts the Come bets that stand on numbers."),
    Entry(("point on and after 1 hit",), "Both must be true."),
]
CALLS = [
    Entry(("$15 pass", "$12 on 6 and 8"), "Bets that on each, unless a bet is there already."),
    Entry(("2 units on 9",), "A unit is $6 on the 6 and the 8, and $5 elsewhere."),
    Entry(("$66 inside", "$96 across"), "Splits the total over those numbers."),
    Entry(("full odds", "2x odds", "$20 odds"), "Puts odds behind each line and Come bet."),
    Entry(("make it $22 inside",), "Changes bets that are there already."),
    Entry(("press 6", "press it 1 unit"), "Doubles the bet, or adds that much."),
    Entry(("take down field", "take down everything"), "Takes the bets back."),
    Entry(
        ("bets off", "bets working", "bets on"),
        "Turns bets off for every roll, for none, or for the come-out only.",
    ),
    Entry(("3 units across except the point",), "Leaves that number out."),
    Entry(("$5 field, $1 yo",), "A comma joins two calls."),
    Entry(("cash out",), "Leaves the table for the evening."),
]


@lru_cache(maxsize=32)
def word_list(layout: Layout) -> WordList:
    """The spots are the table's own, so a crapless table lists no Don't Pass."""
    named = [
        spot_name(name).lower()
        for name, spot in layout.spots.items()
        if not (spot.number or is_odds(name) or name.startswith("hop-"))
    ]
    spots = [
        Entry(tuple(named), "Each goes by its name on the felt."),
        Entry(tuple(map(str, layout.points)), "A number alone is its Place bet."),
        Entry(("buy 4", "lay 10", "hard 8", "hop 3 4"), "Other bets on a number."),
        Entry(("it", "the point"), "The number just rolled, and the point's number."),
        *(Entry((group,), f"The {listed(numbers, 'and')}.") for group, numbers in GROUPS.items()),
        Entry(("hardways",), "All four, with the amount on each."),
    ]
    return WordList(CONDITIONS, CALLS, spots)
