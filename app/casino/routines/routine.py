"""A routine: lines of conditions and calls, read from top to bottom before each roll."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal, NamedTuple

from app.casino.routines.calls import Call, CashOut, Draft, SetMode, SpotsCall, TakeDown
from app.casino.routines.conditions import Condition, HandCondition, NetReaches
from app.casino.rules.bet_limits import Limit, Reason
from app.casino.rules.spots import Bets, BetsMode
from app.casino.seats.position import SeatPosition
from app.casino.seats.seat import limit_broken

# Within its size, a routine could change over a thousand bets before every roll, and take seconds
# to play a table out. This many is enough to set every spot nearly three times over.
MAX_BETS_A_ROLL = 250

TOO_MANY_BETS: Final = "too-many-bets"
WhyLeftOut = Reason | Literal["too-many-bets"]


class RoutineLine(NamedTuple):
    number: int  # in the text, counted from 1
    conditions: tuple[Condition, ...]
    calls: tuple[Call, ...]


class BetChange(NamedTuple):
    line: int
    spot: str
    before: int
    total: int
    left_out: Limit | None = None  # the limit that refused it


class OtherChange(NamedTuple):
    line: int
    call: SetMode | CashOut


class CutShort(NamedTuple):
    """The line's further bets were left out, since the routine had reached `MAX_BETS_A_ROLL`."""

    line: int


Change = BetChange | OtherChange | CutShort


class Plan(NamedTuple):
    """What a strategy wants for the next roll."""

    bets: Bets  # all that would stand; empty spots are left out
    mode: BetsMode
    cashes_out: bool = False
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
        reading = _Reading(position)
        reading.thresholds += [net.threshold(position.buy_in) for net in self._net_conditions]
        for line in self.lines:
            if all(condition.holds(position) for condition in line.conditions):
                reading.make(line)
                if reading.cashes_out:
                    break
        return reading.plan()

    def source(self, line: int) -> str:
        """That line of its text, without a comment."""
        return self.text.split("\n")[line - 1].partition("#")[0].strip()

    @cached_property
    def spots(self) -> frozenset[str]:
        """The spots that its calls name outright."""
        calls = [call for line in self.lines for call in line.calls if isinstance(call, SpotsCall)]
        return frozenset(name for call in calls for name in call.targets if isinstance(name, str))

    @cached_property
    def hand_conditions(self) -> list[HandCondition]:
        return [found for found in self._conditions if isinstance(found, HandCondition)]

    @cached_property
    def _net_conditions(self) -> list[NetReaches]:
        return [found for found in self._conditions if isinstance(found, NetReaches)]

    @property
    def _conditions(self) -> set[Condition]:
        return {condition for line in self.lines for condition in line.conditions}


class _Reading:
    """One pass over a routine, which notes what each line did."""

    def __init__(self, position: SeatPosition) -> None:
        self.draft = Draft(position, in_routine=True)
        self.situation, self.bankroll = position.situation, position.bankroll
        self.on_layout = sum(position.bets.values())
        self.cashes_out = False
        self.changes: list[Change] = []
        self.lines_held: list[int] = []
        self.thresholds: list[int] = []
        self.bets_called = 0

    def make(self, line: RoutineLine) -> None:
        self.lines_held.append(line.number)
        for call in line.calls:
            if isinstance(call, SetMode):
                if call.mode is not self.draft.mode:
                    self.draft.mode = call.mode
                    self.changes.append(OtherChange(line.number, call))
            elif isinstance(call, CashOut):
                self._change_bets(line.number, TakeDown())
                self.changes.append(OtherChange(line.number, call))
                self.cashes_out = True
                return
            elif self.bets_called < MAX_BETS_A_ROLL:
                self._change_bets(line.number, call)
            elif self.changes[-1:] != [CutShort(line.number)]:
                self.changes.append(CutShort(line.number))

    def plan(self) -> Plan:
        return Plan(
            bets=self.draft.bets,
            mode=self.draft.mode,
            cashes_out=self.cashes_out,
            changes=tuple(self.changes),
            lines_held=tuple(self.lines_held),
            thresholds=tuple(self.thresholds),
        )

    def _change_bets(self, line: int, call: SpotsCall) -> None:
        draft = self.draft
        for name, total in call.totals(draft):
            self.bets_called += 1
            before = draft.bets.get(name, 0)
            if total == before:
                continue
            limit = limit_broken(draft.spots[name], total, self.situation, draft.bets)
            needed = self.on_layout + total - before
            if not limit and total > before:
                self.thresholds.append(needed)
                if needed > self.bankroll:
                    limit = Limit(Reason.BANKROLL, self.bankroll)
            if not limit:
                draft.put(name, total)
                self.on_layout = needed
            self.changes.append(BetChange(line, name, before, total, limit))
