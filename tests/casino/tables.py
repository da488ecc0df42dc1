"""Short ways to set up a table and throw chosen dice at it."""

import copy
import json
from dataclasses import dataclass
from pathlib import Path

import msgspec

from app.casino.rules.house import HouseRules
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.casino.table.betting import SinceRoll
from app.casino.table.hosted import Guest, HostedTable
from app.casino.table.readiness import Readiness
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll

SPOTS = DEFAULT_LAYOUT.spots
CASES = [
    case
    for name in ("table-cases.json", "house-cases.json")
    for case in json.loads((Path(__file__).parents[1] / "fixtures" / name).read_bytes())["cases"]
]


@dataclass
class Loaded:
    """Dice that always show the same faces."""

    faces: tuple

    def roll(self, n):
        return Roll(*self.faces)


def faces(total):
    """A way to roll that total: the easy way, where there is one."""
    return next(roll for roll in ROLLS if roll.total == total)


def cents(dollars):
    return {spot: amount * DOLLAR for spot, amount in dollars.items()}


def rules_of(case):
    rules = {key.removesuffix("_cents"): value for key, value in case.get("rules", {}).items()}
    return msgspec.convert(rules, HouseRules)


def house(**choices):
    """The layout for rules given as a form gives them."""
    return layout_for(HouseRules.chosen({k.replace("_", "-"): str(v) for k, v in choices.items()}))


def seated(people=1, computers=(), **terms):
    table = Table(**terms)
    for _ in range(people):
        table.sit()
    for strategy in computers:
        table.sit_computer(strategy)
    return table


def hosting(table):
    """The people at the table are known by their seats."""
    guests = {seat: Guest(seat, SinceRoll.first(table)) for seat in table.people_in}
    return HostedTable(Readiness(table), guests)


def copied(value, layout):
    """A deep copy that shares the layout, as tables do."""
    return copy.deepcopy(value, {id(layout): layout})


def throw(table, *totals):
    return [table.throw(Loaded(faces(total))) for total in totals]


def cover_the_layout(table, seat, dollars):
    """Bet on every empty spot that is open, as much as `dollars()` says or the spot takes."""
    player = table.seats[seat]
    for name, spot in table.layout.spots.items():
        most = min(spot.limits(table.situation, player.bets).high.cents, player.rail)
        if name not in player.bets and most >= spot.minimum:
            table.set_bets(seat, {name: max(spot.minimum, min(dollars(), most // DOLLAR) * DOLLAR)})
