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

_MOST_NOTES = 200  # a long routine's lines combine in more ways than could be kept


class TableResult(NamedTuple):
    net: int
    expected: float
    low: int  # how far below the buy-in it went
    broke: bool
    first: bool  # alone in first place
    ran_short: bool
    cashed_out: bool
    bankrolls: list[int]  # the buy-in, then after each hand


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


@dataclass
class LineFigures:
    """Each is a count of rolls, over all the tables."""

    held: int = 0  # its conditions held
    acted: int = 0  # it changed something
    left_out: Counter[WhyLeftOut] = field(default_factory=Counter)


class Tally:
    def __init__(self, keep_hands: bool = False) -> None:
        self.nets = array("q")  # each table's result against the buy-in
        self.notes: Counter[LineNotes] = Counter()  # since they were last added to the lines
        self._lines: defaultdict[int, LineFigures] = defaultdict(LineFigures)
        self._expected, self._lows = array("d"), array("q")
        self._broke = self._first = self._ran_short = self._left_ahead = 0
        self._keep_hands = keep_hands
        self._bankrolls: list[list[int]] = []

    def add(self, result: TableResult) -> None:
        self.nets.append(result.net)
        self._expected.append(result.expected)
        self._lows.append(result.low)
        self._broke += result.broke
        self._first += result.first
        self._ran_short += result.ran_short
        self._left_ahead += result.cashed_out and result.net > 0
        if len(self.notes) > _MOST_NOTES:
            self._add_up_notes()
        if self._keep_hands:
            self._bankrolls.append(result.bankrolls)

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
        )

    def bands(self, ranks: Sequence[int] = (5, 50, 95)) -> list[list[int]]:
        """Those percentiles of the bankroll: at the buy-in, and then after each hand."""
        return [percentiles(hand, ranks) for hand in zip(*self._bankrolls, strict=True)]

    def lines(self, routine: Routine) -> dict[int, LineFigures]:
        """By the number of each line of the routine that was played."""
        self._add_up_notes()
        return {line.number: self._lines[line.number] for line in routine.lines}

    def _add_up_notes(self) -> None:
        for notes, rolls in self.notes.items():
            for number in notes.held:
                self._lines[number].held += rolls
            for number in notes.acted:
                self._lines[number].acted += rolls
            for number, reason in notes.left_out:
                self._lines[number].left_out[reason] += rolls
        self.notes.clear()


def percentiles(values: Iterable[int], ranks: Sequence[int]) -> list[int]:
    """By nearest rank."""
    ordered = sorted(values)
    return [ordered[math.ceil(len(ordered) * rank / 100) - 1] for rank in ranks]


def _standard_error(values: Sequence[float]) -> float | None:
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
