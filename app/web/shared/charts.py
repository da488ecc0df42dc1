"""The scales and lines of the charts, which templates/parts/charts.html draws.

All share one frame, 340 by 190, in which y grows downward. Long labels widen it to the left.
"""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

from app.game.bets import DOLLAR
from app.text.wording import money

LEFT, WIDTH = 52, 272
TOP, HEIGHT = 10, 150
DEPTH = 1000  # of a line's own units in HEIGHT: whole numbers make a short path
LABEL_END, CHARACTER = 47, 7.5  # where a tick's label ends, and the most that a digit takes
DENSE = 100  # steps, beyond which a line is drawn thin

Rows = dict[str, list[str]]  # a chart's figures as a table: the cells of each row, by its heading


class Axis:
    """A scale of a few round numbers, which takes in all the values."""

    def __init__(self, values: Sequence[float], unit: int = 1, suffix: str = "") -> None:
        low, high = min(values), max(values)
        step = _round_step(high - low, unit, steps=4)
        bottom, top = int(low // step), -int(-high // step)
        self.ticks = range(bottom * step, max(top, bottom + 1) * step + 1, step)
        self.suffix = suffix

    def label(self, tick: int) -> str:
        return f"{tick:,}{self.suffix}"

    def depth(self, value: float) -> int:
        """How far below the top of the plot a value lies, out of DEPTH."""
        return round(DEPTH * (self.ticks[-1] - value) / (self.ticks[-1] - self.ticks[0]))

    def y(self, value: float) -> float:
        return round(TOP + HEIGHT * self.depth(value) / DEPTH, 1)

    @property
    def frame(self) -> str:
        """The SVG's view box, with room for the longest label."""
        longest = max(len(self.label(tick)) for tick in self.ticks)
        extra = max(0, round(CHARACTER * longest) - LABEL_END)
        return f"{-extra} 0 {340 + extra} 190"


class MoneyAxis(Axis):
    def label(self, tick: int) -> str:
        """Where all the ticks are whole thousands, they are written as "$5k", to fit."""
        in_thousands = tick and self.ticks.step % (1000 * DOLLAR) == 0
        return money(tick // 1000) + "k" if in_thousands else money(tick)


class Curve(NamedTuple):
    name: str
    cents: Sequence[int]  # at `start`, and after each step from there; never empty
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.cents) - 1

    def at(self, step: int) -> str:
        return money(self.cents[step - self.start]) if self.start <= step <= self.end else "–"

    def __str__(self) -> str:
        low, high = money(min(self.cents)), money(max(self.cents))
        return f"{self.name}: between {low} and {high}, ending at {self.at(self.end)}."


class LineChart:
    """Amounts of money, step by step: one to six lines, each from its own start."""

    def __init__(
        self, lines: Sequence[Curve], axis: Axis | None = None, counts: Sequence[int] = ()
    ) -> None:
        """`counts` has the label of each step, where that is not its number."""
        self.axis = axis or MoneyAxis([cents for line in lines for cents in line.cents], DOLLAR)
        self.steps = max(1, *(line.end for line in lines))
        counts = counts or range(self.steps + 1)
        self.view_box = f"0 0 {self.steps} {DEPTH}"  # of the paths
        self.is_dense = self.steps > DENSE
        self.marks = {self.x(step): f"{counts[step]:,}" for step in _landmarks(self.steps, most=5)}
        listed = _landmarks(self.steps, most=20)[1:]
        self.rows: Rows = {f"{counts[n]:,}": [line.at(n) for line in lines] for n in listed}
        # A table's result is kept with its chart, so this keeps the drawing and not the amounts.
        self.description = " ".join(map(str, lines))
        self.paths = {line.name: self._path(line) for line in lines}
        self.ends = [(self.x(line.end), self.axis.y(line.cents[-1])) for line in lines]

    def x(self, step: int) -> float:
        return round(LEFT + WIDTH * step / self.steps, 1)

    def _path(self, line: Curve) -> str:
        """An SVG line, one unit across per step. Relative steps compress well."""
        depths = [self.axis.depth(cents) for cents in line.cents]
        return f"M{line.start} {depths[0]}" + "".join(f"l1 {b - a}" for a, b in pairwise(depths))


def _landmarks(last: int, most: int) -> list[int]:
    """About `most` evenly spaced round numbers, from 0 to the last."""
    step = _round_step(last, 1, most)
    return [n for n in range(0, last, step) if n == 0 or last - n > step / 2] + [last]


def _round_step(span: float, unit: int, steps: int) -> int:
    """The least of 1, 2, 5, 10, 20, ... units that covers `span` in so many steps."""
    sizes = (unit * digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(size for size in sizes if size * steps >= span))
