"""The well-known routines that the lab offers, to run as they are or to edit."""

from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import STRATEGIES
from app.text.table.wording import HOW_IT_PLAYS

FIRST, SYSTEMS, NUMBERS, PROGRESSIONS = (
    "The simplest",
    "Line and Come bets",
    "On the numbers",
    "Progressions",
)


class NamedRoutine(NamedTuple):
    group: str
    name: str
    note: str
    text: str


def _written(group: str, name: str, note: str, *lines: str) -> NamedRoutine:
    return NamedRoutine(group, name, note, "\n".join([f"# {name}", *lines]))


def _computers(group: str, key: str) -> NamedRoutine:
    name, routine = STRATEGIES[key]
    assert isinstance(routine, Routine)
    return NamedRoutine(group, name, HOW_IT_PLAYS[key], routine.text)


_PASS = "come-out: $10 pass"

# Group by group, with the simplest first.
WELL_KNOWN = {
    "pass": _written(FIRST, "Pass", "$10 on Pass, and nothing else.", _PASS),
    "single-odds": _written(
        FIRST,
        "Pass, single odds",
        "$10 on Pass, with as much again behind it.",
        f"{_PASS} with 1x odds",
    ),
    "double-odds": _written(
        FIRST,
        "Pass, double odds",
        "$10 on Pass, with twice that behind it.",
        f"{_PASS} with 2x odds",
    ),
    "pass-odds": _computers(FIRST, "pass-odds"),
    "six-eight": _computers(FIRST, "six-eight"),
    "dont-odds": _computers(SYSTEMS, "dont-odds"),
    "molly": _computers(SYSTEMS, "molly"),
    "dont-comes": _written(
        SYSTEMS,
        "Don't and Don't Come",
        "Bets against the shooter, on three numbers.",
        "come-out: $10 don't pass with 2x odds",
        "point on and fewer than 2 don't come bets: $10 don't come with 2x odds",
    ),
    "iron-cross": _computers(NUMBERS, "iron-cross"),
    "hit-and-run": _written(
        NUMBERS,
        "Two hits and down",
        "Covers every number, and is gone after two wins.",
        "first point: $64 across",
        "hit 2: take down everything",
    ),
    "press-regress": _written(
        NUMBERS,
        "Press and regress",
        "Doubles the first number to hit, and then bets small.",
        "point on: $66 inside",
        "hit 1: press it",
        "hit 2: regress to $22 inside",
        "up $200: cash out",
    ),
    "squeeze": _written(
        NUMBERS,
        "Squeeze play",
        "Starts inside, spreads out, and pulls back on the third hit.",
        "point on: $66 inside",
        "point on and after 1 hit: $10 on 4 and 10",
        "hit 2: press inside 1 unit",
        "hit 3: make it $64 across",
        "up $200: cash out",
        "down $300: cash out",
    ),
    "martingale": _written(
        PROGRESSIONS,
        "Martingale",
        "Doubles the Pass bet after every loss.",
        _PASS,
        "pass loses: press pass",
        "pass wins: make it $10 pass",
    ),
    "dalembert": _written(
        PROGRESSIONS,
        "D'Alembert",
        "Bets $10 more after a loss, and $10 less after a win.",
        _PASS,
        "pass loses: press it by $10",
        "pass wins: lower it by $10",
    ),
    "paroli": _written(
        PROGRESSIONS,
        "Paroli",
        "Doubles after a win, and starts again after a loss or a third win.",
        "come-out: cycle 10-20-40 on pass",
        "pass wins: next step",
        "pass loses: start over",
    ),
    "1-3-2-6": _written(
        PROGRESSIONS,
        "1-3-2-6",
        "Bets 1, 3, 2 and 6 times $10 while it wins, and starts again after a loss.",
        "come-out: cycle 10-30-20-60 on pass",
        "pass wins: next step",
        "pass loses: start over",
    ),
    "fibonacci": _written(
        PROGRESSIONS,
        "Fibonacci",
        "Goes up its series after a loss, and back two steps after a win.",
        "come-out: series 10-10-20-30-50-80-130 on pass",
        "pass loses: next step",
        "pass wins: back 2 steps",
    ),
}
