"""The forms of a condition and of a call that "Add a line" offers, and the blanks in them."""

import re
from typing import NamedTuple

from app.casino.routines.targets import COME_BOXES, GROUPS
from app.casino.rules.layout import Layout
from app.text.routines.conditions import TOTALS
from app.text.table.wording import spot_name

CONDITIONS = {
    "every roll": "Before every roll",
    "come-out": "On the come-out",
    "point on": "While a point is on",
    "point is {points}": "The point is a certain number",
    "point set": "A point has just been set",
    "first point": "A hand's first point has just been set",
    "point made": "The point has just been made",
    "seven out": "After a seven out",
    "new shooter": "A new shooter has the dice",
    "hit": "A number of yours hits",
    "hit {count}": "A certain hit of a hand",
    "hit {count} or more": "From a certain hit of a hand onward",
    "hit {count} on {box}": "A certain hit on one number",
    "hit {count} or more on {box}": "From a certain hit on one number onward",
    "every {count} hits": "Every so many hits",
    "after {count} hits": "Once a hand has had so many hits",
    "after {count} rolls": "Once a hand has had so many rolls",
    "after {count} points": "Once a hand has made so many points",
    "point on for {count} rolls": "The point has been on for so many rolls",
    "{spot} wins": "A bet wins",
    "{spot} loses": "A bet loses",
    "{spot} wins {count} in a row": "A bet wins several in a row",
    "{spot} loses {count} in a row": "A bet loses several in a row",
    "roll is {totals}": "The last roll was a certain total",
    "{count} rolls without {totals}": "So many rolls without a total",
    "{spot} is {dollars}": "A bet was a certain amount",
    "{spot} is {dollars} or more": "A bet was at least an amount",
    "{spot} is {dollars} or less": "A bet was at most an amount",
    "up {dollars}": "You are up by an amount",
    "down {dollars}": "You are down by an amount",
    "up {dollars} this shooter": "You are up by an amount on this shooter",
    "down {dollars} this shooter": "You are down by an amount on this shooter",
    "fewer than {count} {come} bets": "You have fewer than so many Come bets",
}
CALLS = {
    "{amount} on {spots}": "Bet an amount",
    "{dollars} on {line} with {odds}": "Make a line or Come bet, with odds",
    "make it {amount} on {spots}": "Set a bet to an amount",
    "full odds": "Take full odds",
    "{count}x odds": "Take a multiple in odds",
    "{dollars} odds": "Take an amount in odds",
    "press {spots}": "Double a bet",
    "half press {spots}": "Press a bet by half",
    "press {spots} by {amount}": "Press a bet by an amount",
    "lower {spots} by {amount}": "Lower a bet by an amount",
    "parlay {spots}": "Add a win to its bet",
    "take down {spots}": "Take a bet down",
    "take down everything": "Take everything down",
    "take down everything except {spots}": "Take everything down except some bets",
    "series {steps} on {spots}": "Follow a series of amounts",
    "cycle {steps} on {spots}": "Go around a cycle of amounts",
    "next step": "Go to the next step of a series",
    "back {count} steps": "Go back in a series",
    "start over": "Start a series over",
    "bets off": "Turn bets off",
    "bets on": "Turn bets on",
    "bets working": "Have bets work on the come-out too",
    "same bet": "Collect, and change nothing",
    "wait for the next shooter": "Wait for the next shooter",
    "cash out": "Cash out",
}


class Blank(NamedTuple):
    label: str
    example: str
    choices: dict[str, str] | None = None  # labels, by what each adds to the line; None if typed


def blanks_in(form: str) -> list[str]:
    return re.findall(r"{(\w+)}", form)


def blanks(layout: Layout) -> dict[str, Blank]:
    """By their names in the forms."""

    def named(*names: str) -> dict[str, str]:
        return {spot_name(name).lower(): spot_name(name) for name in names if name in layout.spots}

    def as_they_are(*choices: object) -> dict[str, str]:
        return {str(choice): str(choice).capitalize() for choice in choices}

    pairs = [f"{low} or {14 - low}" for low in layout.points if low < 7]
    groups = ["6 and 8", "5 and 9", "4 and 10", *(name.replace("-", " ") for name in GROUPS)]
    moving = {"it": "The number or the bet just decided", "the point": "The point's number"}
    spots, numbers = named(*layout.spots), as_they_are(*layout.points)
    # "Two wins" could be a count.
    subjects = {{"two": "aces", "three": "ace deuce"}.get(key, key): spots[key] for key in spots}
    odds = as_they_are("full odds", "1x odds", "2x odds", "3x odds", "5x odds", "10x odds")
    return {
        "spots": Blank("Where", "6 and 8", as_they_are(*groups, "hardways") | moving | spots),
        "spot": Blank("Which bet", "pass", subjects | {"it": moving["it"]}),
        "line": Blank("Which bet", "come", named("pass", "dont-pass", *COME_BOXES)),
        "odds": Blank("How much in odds", "2x odds", odds),
        "box": Blank("Which number", "it", {"it": "The number that hit"} | numbers),
        "points": Blank("Which point", "6 or 8", as_they_are(*pairs) | numbers),
        "totals": Blank("Which total", "7", as_they_are(*TOTALS, *pairs)),
        "come": Blank("Which bets", "come", named(*COME_BOXES)),
        "count": Blank("How many", "2"),
        "dollars": Blank("How much", "$20"),
        "amount": Blank("How much", "$12"),
        "steps": Blank("The amounts, in order", "10-20-40"),
    }
