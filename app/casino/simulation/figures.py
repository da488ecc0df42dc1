"""How one strategy fared over the tables of a simulation. All money is cents."""

import math
import statistics
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.casino.routines.routine import Routine, WhyLeftOut
from app.casino.simulation.playbook import LineNotes
from app.game.bets import DOLLAR

# Past this many distinct `LineNotes`, they are added to the lines' totals, to save memory.
_MOST_NOTES = 200


class WithPlenty(NamedTuple):
    """A routine's table as it would have gone with money for all of its bets."""

    needed: int  # the least buy-in for that
    expected: float
    rolls: int  # until the routine left
    cents_decided: int  # the stakes of the bets that were decided


class TableResult(NamedTuple):
    net: int
    expected: float
    deepest_loss: int
    broke: bool
    first: bool  # alone in first place
    short_after: int | None  # the rolls before it first ran short
    cashed_out: bool
    bankrolls: list[int]  # the buy-in, then after each hand or each step of rolls
    with_plenty: WithPlenty | None  # None unless the strategy is a routine


class Figures(NamedTuple):
    """The field names are keys that `craps compare --json` prints. docs/computers.md has each."""

    mean_net_cents: float
    mean_net_error_cents: float | None  # one table has no standard error
    p5_net_cents: int
    p50_net_cents: int
    p95_net_cents: int
    ahead: float
    broke: float
    first: float
    expected_net_cents: float
    expected_net_error_cents: float | None
    ran_short: float
    left_ahead: float
    p95_low_cents: int
    bring_cents: int | None


class Estimate(NamedTuple):
    value: float
    error: float | None  # the standard error; None after one table

    def times(self, factor: float) -> "Estimate":
        error = None if self.error is None else self.error * abs(factor)
        return Estimate(self.value * factor, error)


@dataclass
class LineFigures:
    """What a line did over all the tables. Each count is of rolls."""

    held: int = 0  # its conditions held
    acted: int = 0  # it changed something
    left_out: Counter[WhyLeftOut] = field(default_factory=Counter)
    # By their index in the line: the calls that acted, were left out, or met the odds limit.
    calls_acted: set[int] = field(default_factory=set)
    calls_left_out: dict[int | None, WhyLeftOut] = field(default_factory=dict)
    calls_lowered: set[int] = field(default_factory=set)


class Tally:
    def __init__(self, keep_results: bool = False) -> None:
        self.nets = array("q")  # each table's result against the buy-in
        self.notes: Counter[LineNotes] = Counter()  # since they were last added to the lines
        self._lines: defaultdict[int, LineFigures] = defaultdict(LineFigures)
        self._expected, self._lows, self._needs = array("d"), array("q"), array("q")
        self._broke = self._first = self._ran_short = self._left_ahead = 0
        self._keep_results = keep_results
        self._results: list[TableResult] = []

    def add(self, result: TableResult) -> None:
        self.nets.append(result.net)
        self._expected.append(result.expected)
        self._lows.append(result.deepest_loss)
        if result.with_plenty:
            self._needs.append(math.ceil(result.with_plenty.needed / DOLLAR) * DOLLAR)
        self._broke += result.broke
        self._first += result.first
        self._ran_short += result.short_after is not None
        self._left_ahead += result.cashed_out and result.net > 0
        if len(self.notes) > _MOST_NOTES:
            self._add_up_notes()
        if self._keep_results:
            self._results.append(result)

    def figures(self) -> Figures:
        tables = len(self.nets)
        p5, p50, p95 = percentiles(self.nets, [5, 50, 95])
        return Figures(
            mean_net_cents=statistics.fmean(self.nets),
            mean_net_error_cents=_standard_error(self.nets),
            p5_net_cents=p5,
            p50_net_cents=p50,
            p95_net_cents=p95,
            ahead=sum(net > 0 for net in self.nets) / tables,
            broke=self._broke / tables,
            first=self._first / tables,
            expected_net_cents=statistics.fmean(self._expected),
            expected_net_error_cents=_standard_error(self._expected),
            ran_short=self._ran_short / tables,
            left_ahead=self._left_ahead / tables,
            p95_low_cents=percentiles(self._lows, [95])[0],
            bring_cents=percentiles(self._needs, [95])[0] if self._needs else None,
        )

    def bands(self) -> list[list[int]]:
        """The 5th, 50th and 95th percentiles of the bankroll: at first, and at each step."""
        steps = zip(*(result.bankrolls for result in self._results), strict=True)
        return [percentiles(step, (5, 50, 95)) for step in steps]

    def short_after(self) -> int | None:
        """The median number of rolls before it ran short, at the tables where it did."""
        rolls = [one.short_after for one in self._results if one.short_after is not None]
        return percentiles(rolls, [50])[0] if rolls else None

    def rates(self) -> tuple[Estimate, Estimate]:
        """The expected result of a roll and of a cent that is bet, given money for every bet."""
        tables = [result.with_plenty for result in self._results if result.with_plenty]
        _, expected, rolls, decided = zip(*tables, strict=True)
        return _ratio(expected, rolls), _ratio(expected, decided)

    def lines(self, routine: Routine) -> dict[int, LineFigures]:
        """By the number of each line of the routine that was played."""
        self._add_up_notes()
        return {line.number: self._lines[line.number] for line in routine.lines}

    def _add_up_notes(self) -> None:
        for notes, rolls in self.notes.items():
            for number in notes.held:
                self._lines[number].held += rolls
            for number in {number for number, _ in notes.acted}:
                self._lines[number].acted += rolls
            for number, reason in {(number, reason) for number, _, reason in notes.left_out}:
                self._lines[number].left_out[reason] += rolls
            for number, index in notes.acted:
                self._lines[number].calls_acted.add(index)
            for number, call, reason in notes.left_out:
                self._lines[number].calls_left_out.setdefault(call, reason)
            for number, index in notes.lowered:
                self._lines[number].calls_lowered.add(index)
        self.notes.clear()


def percentiles(values: Iterable[int], ranks: Sequence[int]) -> list[int]:
    """By nearest rank."""
    ordered = sorted(values)
    return [ordered[math.ceil(len(ordered) * rank / 100) - 1] for rank in ranks]


def _standard_error(values: Sequence[float]) -> float | None:
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None


def _ratio(parts: Sequence[float], wholes: Sequence[int]) -> Estimate:
    """The ratio of the two sums, with its standard error by the delta method."""
    if not any(wholes):
        return Estimate(0, 0)
    ratio, mean = sum(parts) / sum(wholes), statistics.fmean(wholes)
    residuals = [(part - ratio * whole) / mean for part, whole in zip(parts, wholes, strict=True)]
    return Estimate(ratio, _standard_error(residuals))
