"""What one strategy does in each position, worked out when a simulation first comes to it.

A routine meets the same few hundred positions again and again. So the routine and the rules
are asked once about each, and from then on a roll is two look-ups:

    AfterRoll --the bankroll--> Decision --> BeforeRoll --the roll--> AfterRoll
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.casino.routines.calls import Call, SpotsCall
from app.casino.routines.routine import (
    TOO_MANY_BETS,
    BetChange,
    CutShort,
    Plan,
    Routine,
    WhyLeftOut,
)
from app.casino.routines.strategies import Strategy
from app.casino.rules.bet_limits import Reason
from app.casino.rules.layout import Layout
from app.casino.rules.situation import DiceSituation
from app.casino.seats.position import SeatPosition
from app.casino.seats.seat import Seat
from app.casino.simulation.expectation import Expectation
from app.game.bets import MIN_WAGER
from app.game.dice import Roll

MAX_DECISIONS = 20_000  # kept at once, at about 2 KB each

# The unit of work is the time of one roll that is only looked up. These were measured in it.
WORK_OF_A_DECISION = 16
WORK_OF_A_SETTLEMENT = 14
WORK_OF_A_STAKE = 100  # whose expected result is worked out
WORK_OF_A_CHANGE = 2
WORK_OF_A_SEARCH = 10  # by a call that names no spot, such as "full odds"


class LineNotes(NamedTuple):
    """What the lines of a routine did before one roll."""

    held: tuple[int, ...]
    acted: frozenset[int]
    left_out: frozenset[tuple[int, WhyLeftOut]]

    @classmethod
    def of(cls, plan: Plan) -> "LineNotes":
        acted: set[int] = set()
        left_out: set[tuple[int, WhyLeftOut]] = set()
        for change in plan.changes:
            if isinstance(change, BetChange) and change.left_out:
                left_out.add((change.line, change.left_out.reason))
            elif isinstance(change, CutShort):
                left_out.add((change.line, TOO_MANY_BETS))
            else:
                acted.add(change.line)
        return cls(plan.lines_held, frozenset(acted), frozenset(left_out))


@dataclass(slots=True)
class BeforeRoll:
    """A seat with its bets made. Its bankroll is left at 0, since many share it."""

    seat: Seat
    situation: DiceSituation
    by_roll: dict[Roll, "AfterRoll"] = field(default_factory=dict)
    # Rolls that have the same total and decide the same bets, such as 3-5 and 2-6, share one.
    by_effect: dict[Hashable, "AfterRoll"] = field(default_factory=dict)


class Decision(NamedTuple):
    low: float  # it is the same for every bankroll from `low` to just under `high`
    high: float
    before_roll: BeforeRoll
    expected: float  # of the bets that it took down
    is_short: bool  # a bet was left out for lack of money
    notes: LineNotes


class AfterRoll(NamedTuple):
    """A seat as a roll left it."""

    seat: Seat
    situation: DiceSituation
    net: int
    expected: float  # of the bets that the roll decided
    decisions: list[Decision]


class Playbook:
    def __init__(self, strategy: Strategy, layout: Layout, buy_in: int) -> None:
        self.strategy, self.layout, self.buy_in = strategy, layout, buy_in
        # A function may go by anything in its position, so none of its answers is used twice.
        self.routine = strategy.bets if isinstance(strategy.bets, Routine) else None
        self._expectation = Expectation(layout)
        self._work = 0
        lines = self.routine.lines if self.routine else ()
        self._work_of_conditions = sum(len(line.conditions) for line in lines)
        self._work_of_lines = {line.number: sum(map(_work_of_call, line.calls)) for line in lines}
        self._forget()

    @property
    def work(self) -> int:
        return self._work + WORK_OF_A_STAKE * self._expectation.stakes_worked_out

    def start(self) -> AfterRoll:
        """A seat before a table's first roll."""
        if self._decisions > MAX_DECISIONS:
            self._forget()
        return self._start

    def decide(
        self, after_roll: AfterRoll, hands_left: int, bankrolls: Sequence[int], index: int
    ) -> Decision:
        """Ask the strategy, as `Table` does before a throw."""
        old, situation, bankroll = after_roll.seat, after_roll.situation, bankrolls[index]
        seat = _copy(old, bankroll)
        if old.cashed_out:
            seat.take_down(self.layout, situation)
        if old.cashed_out or seat.is_broke:
            plan = Plan(seat.bets, seat.mode, old.cashed_out)
        else:
            shared = (self.layout, situation, hands_left, bankrolls)
            position = SeatPosition(old.bets, *shared, index, self.buy_in, old.mode, old.memory)
            plan = self.strategy.plan(position)
        if not self.routine:  # a routine has held each of its changes to the rules already
            seat.set_bets(plan.totals(seat.bets), self.layout, situation)
        seat.bets, seat.mode, seat.cashed_out = dict(plan.bets), plan.mode, plan.cashes_out
        seat.bankroll = 0

        notes, thresholds = LineNotes.of(plan), (MIN_WAGER, *plan.thresholds)
        decision = Decision(
            low=max([cents for cents in thresholds if cents <= bankroll], default=-math.inf),
            high=min([cents for cents in thresholds if cents > bankroll], default=math.inf),
            before_roll=self._before_roll(seat, situation),
            expected=self._expectation.of_taken_down(old.bets, seat.bets, situation),
            is_short=any(reason is Reason.BANKROLL for _, reason in notes.left_out),
            notes=notes,
        )
        if self.routine:
            after_roll.decisions.append(decision)
            self._decisions += 1
            self._work += self._work_of(plan)
        return decision

    def settle(self, before_roll: BeforeRoll, roll: Roll) -> AfterRoll:
        """Ask the rules, as `Table` does after a throw."""
        old, situation = before_roll.seat, before_roll.situation
        seat = _copy(old, bankroll=0)
        settlement = seat.settle(roll, self.layout, situation)
        effect = (roll.total, *settlement.nets.items())
        if effect not in before_roll.by_effect:
            after = situation.after(roll, *situation.puck.handle(roll))
            expected = self._expectation.of_decided(settlement, situation.puck)
            before_roll.by_effect[effect] = AfterRoll(seat, after, seat.bankroll, expected, [])
        after_roll = before_roll.by_roll[roll] = before_roll.by_effect[effect]
        self._work += WORK_OF_A_SETTLEMENT + len(old.bets)
        return after_roll

    def _before_roll(self, seat: Seat, situation: DiceSituation) -> BeforeRoll:
        """Seats that differ in nothing that can matter after the next roll share one."""
        if not self.routine:
            return BeforeRoll(seat, situation)
        has_marks = any(self.layout.spots[name].has_memory for name in seat.bets)
        key = (
            frozenset(seat.bets.items()),
            seat.mode,
            seat.cashed_out,
            situation.puck.point,
            has_marks and (situation.points_made, situation.totals),
            *(found.progress(situation, seat.memory) for found in self.routine.hand_conditions),
        )
        if key not in self._shared:
            self._shared[key] = BeforeRoll(seat, situation)
        return self._shared[key]

    def _work_of(self, plan: Plan) -> int:
        calls = sum(self._work_of_lines[line] for line in plan.lines_held)
        changes = WORK_OF_A_CHANGE * len(plan.changes)
        return WORK_OF_A_DECISION + self._work_of_conditions + calls + changes

    def _forget(self) -> None:
        self._shared: dict[Hashable, BeforeRoll] = {}
        self._decisions = 0
        self._start = AfterRoll(Seat("", 0), DiceSituation(self.layout.come_out), 0, 0.0, [])


def _copy(seat: Seat, bankroll: int) -> Seat:
    return Seat(
        "", bankroll, bets=seat.bets, mode=seat.mode, cashed_out=seat.cashed_out, memory=seat.memory
    )


def _work_of_call(call: Call) -> int:
    return (len(call.targets) or WORK_OF_A_SEARCH) if isinstance(call, SpotsCall) else 1
