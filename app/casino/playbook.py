"""What one strategy does in each position, worked out when a simulation first comes to it.

A routine meets the same few hundred positions again and again. So the routine and the rules
are asked once about each, and from then on a roll is two look-ups:

    Arrival --the bankroll--> Decision --> Stand --the roll--> Arrival
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.casino.calls import Call, SpotsCall
from app.casino.expectation import Expectation
from app.casino.layout import Layout
from app.casino.limits import Reason
from app.casino.position import Position
from app.casino.routines import BetChange, Plan, Routine
from app.casino.seat import Seat
from app.casino.situation import Situation
from app.casino.strategies import Strategy
from app.game.bets import MIN_WAGER
from app.game.dice import Roll

MAX_DECISIONS = 20_000  # kept at once, at about 2 KB each

# Work is counted in rolls that are only looked up. These were measured against such a roll.
WORK_OF_A_DECISION = 16
WORK_OF_AN_ARRIVAL = 14
WORK_OF_A_STAKE = 100
WORK_OF_A_CHANGE = 2
WORK_OF_A_SEARCH = 10  # by a call that names no spot, such as "full odds"


class LineNotes(NamedTuple):
    """What the lines of a routine did before one roll."""

    held: tuple[int, ...]
    acted: frozenset[int]
    left_out: frozenset[tuple[int, Reason]]

    @classmethod
    def of(cls, plan: Plan) -> "LineNotes":
        acted, left_out = set(), set()
        for change in plan.changes:
            if isinstance(change, BetChange) and change.left_out:
                left_out.add((change.line, change.left_out.reason))
            else:
                acted.add(change.line)
        return cls(plan.lines_held, frozenset(acted), frozenset(left_out))


@dataclass(slots=True)
class Stand:
    """A seat with its bets made. Its bankroll is left at 0, since many share it."""

    seat: Seat
    situation: Situation
    arrivals: dict[Roll, "Arrival"] = field(default_factory=dict)
    alike: dict[Hashable, "Arrival"] = field(default_factory=dict)  # 3-5 mostly does what 2-6 does


class Decision(NamedTuple):
    low: float  # it is the same for every bankroll from `low` to just under `high`
    high: float
    stand: Stand
    expected: float  # of the bets that it took down
    is_short: bool  # a bet was left out for lack of money
    notes: LineNotes


class Arrival(NamedTuple):
    """A seat as a roll left it."""

    seat: Seat
    situation: Situation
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

    def start(self) -> Arrival:
        """A seat before a table's first roll."""
        if self._decisions > MAX_DECISIONS:
            self._forget()
        return self._start

    def decide(
        self, arrival: Arrival, hands_left: int, bankrolls: Sequence[int], index: int
    ) -> Decision:
        """Ask the strategy, as `Table` does before a throw."""
        old, situation, bankroll = arrival.seat, arrival.situation, bankrolls[index]
        seat = Seat("", bankroll, bets=old.bets, mode=old.mode, memory=old.memory)
        if old.cashed_out:
            seat.take_down(self.layout, situation)
        if old.cashed_out or seat.is_broke:
            plan = Plan(seat.bets, seat.mode, old.cashed_out)
        else:
            shared = (self.layout, situation, hands_left, bankrolls)
            position = Position(old.bets, *shared, index, self.buy_in, old.mode, old.memory)
            plan = self.strategy.plan(position)
        if not self.routine:  # a routine has held each of its changes to the rules already
            seat.set_bets(plan.totals(seat.bets), self.layout, situation)
        seat.bets, seat.mode, seat.cashed_out = dict(plan.bets), plan.mode, plan.cashes_out
        seat.bankroll = 0

        notes, figures = LineNotes.of(plan), (MIN_WAGER, *plan.compared_with)
        decision = Decision(
            low=max([cents for cents in figures if cents <= bankroll], default=-math.inf),
            high=min([cents for cents in figures if cents > bankroll], default=math.inf),
            stand=self._stand(seat, situation),
            expected=self._expectation.of_taken_down(old.bets, seat.bets, situation),
            is_short=any(reason is Reason.BANKROLL for _, reason in notes.left_out),
            notes=notes,
        )
        if self.routine:
            arrival.decisions.append(decision)
            self._decisions += 1
            self._work += self._work_of(plan)
        return decision

    def settle(self, stand: Stand, roll: Roll) -> Arrival:
        """Ask the rules, as `Table` does after a throw."""
        old, situation = stand.seat, stand.situation
        seat = Seat("", 0, None, "", old.bets, old.mode, old.cashed_out, memory=old.memory)
        settlement = seat.settle(roll, self.layout, situation)
        effect = (roll.total, *settlement.nets.items())
        if effect not in stand.alike:
            after = situation.after(roll, *situation.puck.handle(roll))
            expected = self._expectation.of_decided(settlement, situation.puck)
            stand.alike[effect] = Arrival(seat, after, seat.bankroll, expected, [])
        arrival = stand.arrivals[roll] = stand.alike[effect]
        self._work += WORK_OF_AN_ARRIVAL + len(old.bets)
        return arrival

    def _stand(self, seat: Seat, situation: Situation) -> Stand:
        """An earlier stand, if nothing that tells the two apart can matter after the next roll."""
        if not self.routine:
            return Stand(seat, situation)
        has_marks = any(self.layout.spots[name].has_memory for name in seat.bets)
        key = (
            frozenset(seat.bets.items()),
            seat.mode,
            seat.cashed_out,
            situation.puck.point,
            has_marks and (situation.points_made, situation.totals),
            *(found.progress(situation, seat.memory) for found in self.routine.hand_conditions),
        )
        if key not in self._stands:
            self._stands[key] = Stand(seat, situation)
        return self._stands[key]

    def _work_of(self, plan: Plan) -> int:
        calls = sum(self._work_of_lines[line] for line in plan.lines_held)
        changes = WORK_OF_A_CHANGE * len(plan.changes)
        return WORK_OF_A_DECISION + self._work_of_conditions + calls + changes

    def _forget(self) -> None:
        self._stands: dict[Hashable, Stand] = {}
        self._decisions = 0
        self._start = Arrival(Seat("", 0), Situation(self.layout.come_out), 0, 0.0, [])


def _work_of_call(call: Call) -> int:
    return (len(call.targets) or WORK_OF_A_SEARCH) if isinstance(call, SpotsCall) else 1
