"""A routine: lines of conditions and calls, read from top to bottom before each roll."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal, NamedTuple

from app.casino.routines.calling import Calling, SeatPosition
from app.casino.routines.calls import WAITING, Call, SpotsCall
from app.casino.routines.conditions import Condition
from app.casino.rules.bet_limits import Limit, Reason
from app.casino.rules.spots import Bets, BetsMode
from app.casino.seats.memory import Counter, Counts, merged
from app.casino.seats.seat import limit_broken

# Within its size, a routine could change over a thousand bets before every roll, and take seconds
# to play a table out. This many is enough to set every spot nearly three times over.
MAX_BETS_A_ROLL = 250

# A "#" starts a comment, except in "hit #3".
COMMENT = re.compile(r"(?:(?<!hit)(?<!hit )#|#(?! ?\d)).*", re.IGNORECASE)

TOO_MANY_BETS: Final = "too-many-bets"
WhyLeftOut = Reason | Literal["too-many-bets"]


class RoutineLine(NamedTuple):
    number: int  # in the text, counted from 1
    conditions: tuple[Condition, ...]
    calls: tuple[Call, ...]
    odds: tuple[Call, ...] = ()  # of "with odds": made after the calls, whatever the conditions

    @property
    def all_calls(self) -> tuple[Call, ...]:
        return self.calls + self.odds


class BetChange(NamedTuple):
    line: int
    call_index: int  # among the line's `all_calls`
    spot: str
    before: int
    total: int
    left_out: Limit | None = None  # the limit that refused it
    asked: int = 0  # what the call named, where the minimum or the odds limit may have changed it


class OtherChange(NamedTuple):
    line: int
    call_index: int
    call: Call
    spot: str  # whose series moved to `step`, counted from 0; or blank
    step: int


class CutShort(NamedTuple):
    """The line's further bets were left out, since the routine had reached `MAX_BETS_A_ROLL`."""

    line: int


Change = BetChange | OtherChange | CutShort


class Plan(NamedTuple):
    """What a strategy wants for the next roll."""

    bets: Bets  # all that would stand; empty spots are left out
    mode: BetsMode
    cashes_out: bool = False
    counts: Counts = ()  # its memory's, as the calls left them
    changes: tuple[Change, ...] = ()  # in the order of the calls
    lines_held: tuple[int, ...] = ()
    # The amounts that the bankroll was compared with. Between two of them, the plan is the same.
    thresholds: tuple[int, ...] = ()

    def totals(self, standing: Bets) -> dict[str, int]:
        """As `set_bets` takes them: with 0 on each spot of `standing` that it empties."""
        return dict.fromkeys(standing, 0) | dict(self.bets)


@dataclass(frozen=True)
class Routine:
    lines: tuple[RoutineLine, ...]
    name: str = ""
    text: str = field(default="", compare=False)  # a table saves only this

    def plan(self, position: SeatPosition) -> Plan:
        """Its bets for the next roll. A change that the rules or the rail refuse is left out."""
        seat = _Playing(position)
        for line in () if seat.count(WAITING) else self.lines:
            if all(condition.holds(seat) for condition in line.conditions):
                seat.lines_held.append(line.number)
                seat.make(line.number, line.calls)
            if seat.is_ended:
                break
            if line.odds:
                seat.make(line.number, line.odds, first_index=len(line.calls))
        return seat.plan()

    @property
    def is_refused(self) -> bool:
        """A table was saved with a text that cannot be read now, so it makes no calls."""
        return not self.lines

    def source(self, line: int) -> str:
        """That line of its text, without a comment."""
        return COMMENT.sub("", self.text.split("\n")[line - 1]).strip()

    @cached_property
    def spots(self) -> frozenset[str]:
        """The spots that its calls name outright."""
        calls = [call for line in self.lines for call in line.calls if isinstance(call, SpotsCall)]
        return frozenset(name for call in calls for name in call.targets if isinstance(name, str))

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        """All that it must remember."""
        needed = [c for line in self.lines for one in line.conditions for c in one.counters]
        needed += [c for line in self.lines for call in line.calls for c in call.counters]
        return merged(needed)


class _Playing(Calling):
    """One pass over a routine. It holds each change to the rules, and notes what each line did."""

    _call: Call  # the one being made

    def __init__(self, position: SeatPosition) -> None:
        super().__init__(position)
        self._on_layout = sum(position.bets.values())
        self._changes: list[Change] = []
        self._pressed: set[str] = set()
        self._bets_called = self._line = self._call_index = 0
        self.lines_held: list[int] = []
        self.is_ended = False

    def make(self, line: int, calls: tuple[Call, ...], first_index: int = 0) -> None:
        self._line = line
        for index, call in enumerate(calls, first_index):
            self._call_index, self._call = index, call
            if self._bets_called < MAX_BETS_A_ROLL or not isinstance(call, SpotsCall):
                call.make(self)
            elif self._changes[-1:] != [CutShort(line)]:
                self._changes.append(CutShort(line))
            if call.ends_the_reading:
                self.is_ended = True
                return

    def plan(self) -> Plan:
        counts, changes = tuple(self.counts.items()), tuple(self._changes)
        held, thresholds = tuple(self.lines_held), tuple(self.thresholds)
        return Plan(self.bets, self.mode, self.cashes_out, counts, changes, held, thresholds)

    def may_bet(self, name: str, make_it: bool) -> bool:
        """A plain bet only fills an empty spot, so that it undoes no press."""
        return make_it or name not in self.bets

    def stake_to_change(self, name: str, lost: int) -> int:
        """The first press of a spot starts from what it just lost."""
        is_first = name not in self._pressed
        self._pressed.add(name)
        return (is_first and lost) or self.bets.get(name, 0)

    def put(self, name: str, total: int, asked: int = 0) -> None:
        self._bets_called += 1
        before, position = self.bets.get(name, 0), self._position
        if total == before:
            return
        limit = limit_broken(self.spots[name], total, position.situation, self.bets)
        needed = self._on_layout + total - before
        if not limit and total > before:
            self.thresholds.append(needed)
            if needed > position.bankroll:
                limit = Limit(Reason.BANKROLL, position.bankroll)
        if not limit:
            super().put(name, total)
            self._on_layout = needed
        change = BetChange(self._line, self._call_index, name, before, total, limit, asked)
        self._changes.append(change)

    def note(self, spot: str = "", step: int = 0) -> None:
        self._changes.append(OtherChange(self._line, self._call_index, self._call, spot, step))
