"""The well-known routines that the lab offers, to run as they are or to edit."""

from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import STRATEGIES
from app.text.table.wording import HOW_IT_PLAYS


class WellKnown(NamedTuple):
    name: str
    note: str
    text: str


def _written(name: str, note: str, *lines: str) -> WellKnown:
    return WellKnown(name, note, "\n".join([f"# {name}", *lines]))


WELL_KNOWN = {
    "squeeze": _written(
        "Squeeze play",
        "Starts inside, spreads out, and pulls back on the third hit.",
        "point on: $66 inside",
        "point on and after 1 hit: $10 on 4 and 10",
        "hit 2: press inside 1 unit",
        "hit 3: make it $64 across",
        "up $200: cash out",
        "down $300: cash out",
    ),
    "press-regress": _written(
        "Press and regress",
        "Doubles the first number to hit, and then bets small.",
        "point on: $66 inside",
        "hit 1: press it",
        "hit 2: regress to $22 inside",
        "up $200: cash out",
    ),
    "hit-and-run": _written(
        "Two hits and down",
        "Covers every number, and is gone after two wins.",
        "first point: $64 across",
        "hit 2: take down everything",
    ),
    "martingale": _written(
        "Martingale",
        "Doubles the Pass bet after every loss.",
        "come-out: $10 pass",
        "pass loses: press pass",
        "pass wins: make it $10 pass",
    ),
    "dont-comes": _written(
        "Don't and Don't Come",
        "Bets against the shooter, on three numbers.",
        "come-out: $10 don't pass",
        "point on and fewer than 2 don't come bets: $10 don't come",
        "2x odds",
    ),
    **{
        key: WellKnown(strategy.name, HOW_IT_PLAYS[key], strategy.bets.text)
        for key, strategy in STRATEGIES.items()
        if isinstance(strategy.bets, Routine)
    },
}
