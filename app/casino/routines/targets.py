"""The spots that a call or a condition names."""

import math
from enum import StrEnum
from typing import NamedTuple

from app.casino.rules.layout import Layout
from app.game.states import POINTS

GROUPS = {"inside": (5, 6, 8, 9), "outside": (4, 5, 9, 10), "across": POINTS}
COME_BOXES = ("come", "dont-come")


class Box(StrEnum):
    """A number that is known only when the call is made."""

    IT = "it"  # the number just rolled
    POINT = "point"


class MovingSpot(NamedTuple):
    kind: str  # such as "place" or "come-odds"
    box: Box


Target = str | MovingSpot  # a `str` is a spot's name


class GroupBet(NamedTuple):
    units: int  # on each number
    total: int


def place_bets(group: str) -> tuple[str, ...]:
    return tuple(f"place-{number}" for number in GROUPS[group])


def group_bet(group: str, units: int, layout: Layout) -> GroupBet:
    return GroupBet(units, units * sum(layout.spots[name].unit for name in place_bets(group)))


def smallest_group_bet(group: str, layout: Layout) -> GroupBet:
    """The fewest units that meet the table's minimum on every number of the group."""
    spots = [layout.spots[name] for name in place_bets(group)]
    return group_bet(group, max(math.ceil(spot.minimum / spot.unit) for spot in spots), layout)
