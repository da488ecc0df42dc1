"""Measures things in turns, so that a change in the machine's pace falls on all alike."""

from collections.abc import Callable, Sequence
from statistics import median, quantiles
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    found: str
    holds: bool


def in_turns(
    *measures: Callable[[], float], turns: int, average: Callable[[Sequence[float]], float] = median
) -> list[float]:
    """The average of each measure, after one turn to warm up."""
    samples = [[measure() for measure in measures] for _ in range(turns + 1)][1:]
    return [average(column) for column in zip(*samples, strict=True)]


def at_most(name: str, seconds: float, baseline: float, bar: float) -> Figure:
    ratio = seconds / baseline
    found = f"{seconds * 1000:.2f} ms against {baseline * 1000:.2f} ms"
    return Figure(name, f"{found}: {ratio:.2f}x (at most {bar}x)", ratio <= bar)


def percentiles(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100)
    return f"p50 {cuts[49] * 1000:,.0f} ms, p99 {cuts[98] * 1000:,.0f} ms"
