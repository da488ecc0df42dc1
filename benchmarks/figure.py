"""Measures things in turns, so that a change in the machine's pace falls on all alike."""

from collections.abc import Callable, Sequence
from statistics import median, quantiles
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    found: str
    holds: bool


def in_turns(
    *measures: Callable[[], float],
    turns: int,
    warm_up: int = 1,
    average: Callable[[Sequence[float]], float] = median,
) -> list[float]:
    """The average of each measure over `turns` turns, which follow `warm_up` uncounted ones."""
    samples = [[measure() for measure in measures] for _ in range(warm_up + turns)][warm_up:]
    return [average(column) for column in zip(*samples, strict=True)]


def at_most(name: str, seconds: float, baseline: float, bar: float) -> Figure:
    ratio = seconds / baseline
    found = f"{seconds * 1000:.2f} ms against {baseline * 1000:.2f} ms"
    return Figure(name, f"{found}: {ratio:.2f}x (at most {bar}x)", ratio <= bar)


def at_least(name: str, rate: float, baseline: float, bar: float) -> Figure:
    ratio = rate / baseline
    found = f"{rate:,.0f} against {baseline:,.0f}"
    return Figure(name, f"{found}: {ratio:.2f}x (at least {bar}x)", ratio >= bar)


def percentiles(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100)
    return f"p50 {cuts[49] * 1000:,.0f} ms, p99 {cuts[98] * 1000:,.0f} ms"
