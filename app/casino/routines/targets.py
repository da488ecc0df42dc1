"""The spots that a call or a condition names."""

import math
from enum import StrEnum
from typing import NamedTuple

from app.casino.rules.layout import Layout
from app.game.states import POINTS

GROUPS = {
    "inside": (5, 6, 8, 9),
    "outside": (4, 5, 9, 10),
    "across": POINTS,
    "uptown": (8, 9, 10),
    "downtown": (4, 5, 6),
    "even-numbers": (4, 6, 8, 10),
}
# Each stands for several one-roll bets, and has the shares into which an amount is split.
COMPOUNDS = {
    **{f"horn-high-{high}": {"horn": 4, high: 1} for high in ("two", "three", "eleven", "twelve")},
    "hi-lo": {"two": 1, "twelve": 1},
    "hi-lo-yo": {"two": 1, "twelve": 1, "eleven": 1},
    "three-way-craps": {"two": 1, "three": 1, "twelve": 1},
    "hop-the-sevens": {"hop-1-6": 1, "hop-2-5": 1, "hop-3-4": 1},
}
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


def with_come_numbers(targets: tuple[Target, ...], layout: Layout) -> tuple[Target, ...]:
    """A Come bet is still that bet once it has moved to its number."""
    boxes = [box for box in COME_BOXES if box in targets]
    return (*targets, *(f"{box}-{point}" for box in boxes for point in layout.points))


def group_bet(group: str, units: int, layout: Layout) -> GroupBet:
    return GroupBet(units, units * sum(layout.spots[name].unit for name in place_bets(group)))


def units_in(total: int, group: str, layout: Layout) -> tuple[int, bool]:
    """The units on each number that come to that total, and whether that leaves out one number.

    They are 0 if no count of units does, or if two do.
    """
    whole = group_bet(group, 1, layout).total
    if total % whole == 0:
        return total // whole, False
    without_one = {whole - layout.spots[name].unit for name in place_bets(group)}
    fitting = [total // part for part in without_one if total % part == 0]
    return (fitting[0] if len(fitting) == 1 else 0), True


def smallest_group_bet(group: str, layout: Layout) -> GroupBet:
    """The fewest units that meet the table's minimum on every number of the group."""
    spots = [layout.spots[name] for name in place_bets(group)]
    return group_bet(group, max(math.ceil(spot.minimum / spot.unit) for spot in spots), layout)
