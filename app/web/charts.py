"""The arithmetic of the charts; templates/parts/charts.html draws them."""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

HEIGHT = 1000  # of a plot, in its own units


class Axis(NamedTuple):
    ticks: range

    def depth(self, value: float) -> int:
        """How far below the top of the plot a value lies."""
        return round(HEIGHT * (self.ticks[-1] - value) / (self.ticks[-1] - self.ticks[0]))

    def path(self, values: Sequence[int]) -> str:
        """An SVG line, one unit across per value. Relative steps compress well."""
        depths = [self.depth(value) for value in values]
        return f"M0 {depths[0]}" + "".join(f"l1 {b - a}" for a, b in pairwise(depths))


def axis(values: Sequence[float], unit: int = 1) -> Axis:
    """A scale of a few round numbers that takes in 0 and all the values."""
    low, high = min(0, *values), max(0, *values)
    step = _round_step(high - low, unit, steps=4)
    bottom, top = int(low // step), -int(-high // step)
    return Axis(range(bottom * step, max(top, bottom + 1) * step + 1, step))


def landmarks(rounds: int, most: int) -> list[int]:
    """About `most` evenly spaced round numbers, from 0 to the last."""
    step = _round_step(rounds, 1, most)
    return [n for n in range(0, rounds, step) if n == 0 or rounds - n > step / 2] + [rounds]


def _round_step(span: float, unit: int, steps: int) -> int:
    """The least of 1, 2, 5, 10, 20, ... units that covers `span` in so many steps."""
    sizes = (unit * digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(size for size in sizes if size * steps >= span))
