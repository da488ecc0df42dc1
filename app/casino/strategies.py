"""How the computers bet. docs/computers.md shows how to add a strategy.

A strategy is a pure function from a `Position` to the totals that it wants on its spots.
"""

from collections.abc import Callable
from typing import NamedTuple

from app.casino.position import Position
from app.casino.rival import rival
from app.casino.spots import Bets
from app.game.bets import DOLLAR

COME_ODDS = {f"come-{n}": f"come-odds-{n}" for n in range(2, 13)}


class Strategy(NamedTuple):
    name: str  # of a seat that plays it
    bets: Callable[[Position], Bets]


def pass_odds(position: Position) -> Bets:
    return _line_with_full_odds(position, "pass", "pass-odds")


def dont_odds(position: Position) -> Bets:
    return _line_with_full_odds(position, "dont-pass", "dont-pass-odds")


def molly(position: Position) -> Bets:
    point_is_on = position.puck.is_on
    come_odds = [odds for number, odds in COME_ODDS.items() if number in position.bets]
    wanted = {}
    if not point_is_on:
        wanted["pass"] = 10 * DOLLAR
    elif "pass" in position.bets:
        wanted["pass-odds"] = 20 * DOLLAR
    for odds in come_odds:
        wanted[odds] = 20 * DOLLAR
    if point_is_on and len(come_odds) < 2:
        wanted["come"] = 10 * DOLLAR
    return affordable(position, wanted)


def six_eight(position: Position) -> Bets:
    if not position.puck.is_on:
        return {}
    return affordable(position, {"place-6": 12 * DOLLAR, "place-8": 12 * DOLLAR})


def iron_cross(position: Position) -> Bets:
    if not position.puck.is_on:
        return {"field": 0}
    places = {"place-5": 10 * DOLLAR, "place-6": 12 * DOLLAR, "place-8": 12 * DOLLAR}
    return affordable(position, places | {"field": 5 * DOLLAR})


def affordable(position: Position, wanted: Bets) -> Bets:
    """The bets still to be made, in order, without any that the bankroll cannot cover."""
    rail = position.bankroll - sum(position.bets.values())
    covered = {}
    for spot, total in wanted.items():
        found = position.layout.spots[spot]
        total = min(
            found.raised_to_minimum(total) if total else 0,
            found.limits(position.situation, position.bets).high.cents,
        )
        cost = total - position.bets.get(spot, 0)
        if cost and cost <= rail:
            covered[spot] = total
            rail -= cost
    return covered


def _line_with_full_odds(position: Position, line: str, odds: str) -> Bets:
    if not position.puck.is_on:
        return affordable(position, {line: 10 * DOLLAR})
    most = position.layout.spots[odds].limits(position.situation, position.bets).high
    return affordable(position, {odds: most.cents})


STRATEGIES = {
    "pass-odds": Strategy("Pass Odds", pass_odds),
    "dont-odds": Strategy("Don't Odds", dont_odds),
    "molly": Strategy("Molly", molly),
    "six-eight": Strategy("Six and Eight", six_eight),
    "iron-cross": Strategy("Iron Cross", iron_cross),
    "rival": Strategy("Rival", rival),
}
