"""Views of charts, which templates/parts/charts.html draws.

All share one frame, 340 by 190, in which y grows downwards. Long labels widen it to the left.
"""

from collections.abc import Callable, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from app.game.bets import DOLLAR
from app.game.summary import TotalCount
from app.text.wording import money

LEFT, WIDTH = 52, 272
TOP, HEIGHT = 10, 150
DEPTH = 1000  # of a line's own units in HEIGHT: whole numbers make a short path
BAR_SPACING = 25
LABEL_END, CHARACTER = 47, 7.5  # where a level's label ends, and the most that a digit takes
DENSE = 100  # steps, beyond which a line is drawn thin


class Series(NamedTuple):
    name: str
    cents: Sequence[int]  # at `start`, and after each step from there; never empty
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.cents) - 1


class Level(NamedTuple):
    y: float
    label: str
    is_zero: bool


class Mark(NamedTuple):
    x: float
    label: str


class Curve(NamedTuple):
    name: str
    path: str
    end_x: float
    end_y: float


class Row(NamedTuple):
    label: str
    cells: list[str]


class LineChart(NamedTuple):
    description: str
    frame: str
    levels: list[Level]
    marks: list[Mark]
    view_box: str
    is_dense: bool
    lines: list[Curve]
    rows: list[Row]  # the same figures, for those who cannot see the lines


class Bar(NamedTuple):
    total: int
    rolled: str
    expected: str
    x: int
    rolled_y: float
    expected_y: float


class TotalsChart(NamedTuple):
    rolls: int
    frame: str
    levels: list[Level]
    bars: list[Bar]


class Axis:
    """A vertical scale of a few round numbers, which takes in all the values."""

    def __init__(self, values: Sequence[float], unit: int = 1) -> None:
        low, high = min(values), max(values)
        step = _round_step(high - low, unit, steps=4)
        bottom, top = int(low // step), -int(-high // step)
        self.ticks = range(bottom * step, max(top, bottom + 1) * step + 1, step)

    def depth(self, value: float) -> int:
        """How far below the top of the plot a value lies, out of DEPTH."""
        return round(DEPTH * (self.ticks[-1] - value) / (self.ticks[-1] - self.ticks[0]))

    def y(self, value: float) -> float:
        return round(TOP + HEIGHT * self.depth(value) / DEPTH, 1)

    def money(self, cents: int) -> str:
        """A tick's label. Where all are whole thousands they are as "$5k", to fit."""
        in_thousands = cents and self.ticks.step % (1000 * DOLLAR) == 0
        return money(cents // 1000) + "k" if in_thousands else money(cents)

    def levels(self, label: Callable[[int], str]) -> list[Level]:
        return [Level(self.y(tick), label(tick), tick == 0) for tick in self.ticks]


def line_chart(series: Sequence[Series]) -> LineChart:
    """Amounts of money, step by step: one to six lines, each from its own start."""
    axis = Axis([cents for one in series for cents in one.cents], DOLLAR)
    steps = max(1, *(one.end for one in series))

    def x(step: int) -> float:
        return round(LEFT + WIDTH * step / steps, 1)

    levels = axis.levels(axis.money)
    return LineChart(
        description=" ".join(_describe(one) for one in series),
        frame=frame(levels),
        levels=levels,
        marks=[Mark(x(step), f"{step:,}") for step in landmarks(steps, most=5)],
        view_box=f"0 0 {steps} {DEPTH}",
        is_dense=steps > DENSE,
        lines=[
            Curve(one.name, _path(one, axis), x(one.end), axis.y(one.cents[-1])) for one in series
        ],
        rows=[_row(step, series) for step in landmarks(steps, most=20)[1:]],
    )


def totals_chart(counts: Sequence[TotalCount]) -> TotalsChart:
    axis = Axis([0, *(max(one.rolled, one.expected) for one in counts)])
    bars = [
        Bar(
            total=one.total,
            rolled=f"{one.rolled:,}",
            expected=f"{one.expected:,.1f}",
            x=LEFT + 15 + BAR_SPACING * place,
            rolled_y=axis.y(one.rolled),
            expected_y=axis.y(one.expected),
        )
        for place, one in enumerate(counts)
    ]
    levels = axis.levels("{:,}".format)
    return TotalsChart(sum(one.rolled for one in counts), frame(levels), levels, bars)


def frame(levels: Sequence[Level]) -> str:
    """The SVG's view box, with room for the longest label."""
    extra = max(0, round(CHARACTER * max(len(level.label) for level in levels)) - LABEL_END)
    return f"{-extra} 0 {340 + extra} 190"


def _describe(series: Series) -> str:
    low, high, last = money(min(series.cents)), money(max(series.cents)), money(series.cents[-1])
    return f"{series.name}: between {low} and {high}, ending at {last}."


def _path(series: Series, axis: Axis) -> str:
    """An SVG line, one unit across per step. Relative steps compress well."""
    depths = [axis.depth(cents) for cents in series.cents]
    return f"M{series.start} {depths[0]}" + "".join(f"l1 {b - a}" for a, b in pairwise(depths))


def _row(step: int, series: Sequence[Series]) -> Row:
    cells = [
        money(one.cents[step - one.start]) if one.start <= step <= one.end else "–"
        for one in series
    ]
    return Row(f"{step:,}", cells)


def landmarks(last: int, most: int) -> list[int]:
    """About `most` evenly spaced round numbers, from 0 to the last."""
    step = _round_step(last, 1, most)
    return [n for n in range(0, last, step) if n == 0 or last - n > step / 2] + [last]


def _round_step(span: float, unit: int, steps: int) -> int:
    """The least of 1, 2, 5, 10, 20, ... units that covers `span` in so many steps."""
    sizes = (unit * digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(size for size in sizes if size * steps >= span))
