"""What one strategy does in each position, worked out when a simulation first comes to it.

A simple routine meets the same positions again and again. So the routine and the rules are
asked once about each, and from then on a roll is two look-ups:

    AfterRoll --the bankroll--> Decision --> BeforeRoll --the roll--> AfterRoll
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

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
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode
from app.casino.seats.memory import Counts, LastRoll, Memory
from app.casino.seats.position import SeatPosition
from app.casino.seats.seat import Seat
from app.casino.simulation.expectation import Expectation
from app.game.bets import MIN_WAGER
from app.game.dice import Roll

# For all the playbooks of a run, in bets and the like, at about 60 bytes each. A routine that
# presses meets positions without end. The commonest come early, and the rest are not kept.
ROOM = 200_000
_ROOM_OF_AN_ANSWER = 15  # apart from its bets

PLENTY = 10**15  # a buy-in that no routine can run short of


class LineNotes(NamedTuple):
    """What a routine did before one roll. A call goes by its line, and its index in that line."""

    held: tuple[int, ...]
    acted: frozenset[tuple[int, int]]
    left_out: frozenset[tuple[int, int | None, WhyLeftOut]]  # None is the rest of the line
    lowered: frozenset[tuple[int, int]]  # by the odds limit

    @classmethod
    def of(cls, plan: Plan) -> "LineNotes":
        acted, lowered = set(), set()
        left_out: set[tuple[int, int | None, WhyLeftOut]] = set()
        for change in plan.changes:
            if isinstance(change, CutShort):
                left_out.add((change.line, None, TOO_MANY_BETS))
            elif isinstance(change, BetChange) and change.left_out:
                left_out.add((change.line, change.call_index, change.left_out.reason))
            else:
                acted.add((change.line, change.call_index))
                if isinstance(change, BetChange) and change.asked > change.total:
                    lowered.add((change.line, change.call_index))
        return cls(plan.lines_held, frozenset(acted), frozenset(left_out), frozenset(lowered))


class BeforeRoll(NamedTuple):
    """A seat with its bets made. Play goes on from this value alone, so it is its own key."""

    bets: tuple[tuple[str, int], ...]
    mode: BetsMode
    cashed_out: bool
    counts: Counts
    situation: DiceSituation


class Decision(NamedTuple):
    low: float  # it is the same for every bankroll from `low` to just under `high`
    high: float
    before_roll: BeforeRoll
    by_roll: dict[Roll, "AfterRoll"]  # shared by the decisions that lead to that position
    expected: float  # of the bets that it took down
    is_short: bool  # it is broke, or left out a bet for lack of money
    is_playing: bool  # it has not left, or a bet of its still stands
    most_staked: int  # at any moment of making its changes
    notes: LineNotes


class AfterRoll(NamedTuple):
    """A seat as a roll left it."""

    seat: Seat  # whose bankroll is only what that roll won or lost, since many share it
    situation: DiceSituation
    expected: float  # of the bets that the roll decided
    decided: int  # their stakes
    decisions: list[Decision]


class Playbook:
    """For seats with one and the same buy-in, and for seats with `PLENTY`."""

    def __init__(self, strategy: Strategy, expectation: Expectation, room: int) -> None:
        self.strategy, self.layout = strategy, expectation.layout
        self.start = AfterRoll(Seat("", 0), DiceSituation(self.layout.come_out), 0.0, 0, [])
        self._expectation, self._counters = expectation, strategy.counters
        self.is_routine = isinstance(strategy.bets, Routine)
        # A function may go by anything in its position, so none of its answers is used twice.
        self._room = room if self.is_routine else 0
        self._bonus_bets = {name for name, spot in self.layout.spots.items() if spot.has_memory}
        self.spots_bet: set[str] = set()
        self._by_position: dict[BeforeRoll, dict[Roll, AfterRoll]] = {}

    def decide(
        self,
        after_roll: AfterRoll,
        hands_left: int,
        bankrolls: Sequence[int],
        index: int,
        buy_in: int,
    ) -> Decision:
        """Ask the strategy, as `Table` does before a throw."""
        old, situation, bankroll = after_roll.seat, after_roll.situation, bankrolls[index]
        if old.cashed_out or bankroll < MIN_WAGER:
            seat = Seat("", bankroll, bets=old.bets)
            if old.cashed_out:
                seat.take_down(self.layout, situation)
            plan = Plan(seat.bets, old.mode, old.cashed_out)
        else:
            shared = (self.layout, situation, hands_left, bankrolls)
            position = SeatPosition(old.bets, *shared, index, buy_in, old.mode, old.memory)
            plan = self.strategy.plan(position)
            if not self.is_routine:  # a routine has held each of its changes to the rules already
                seat = Seat("", bankroll, bets=old.bets)
                seat.set_bets(plan.totals(old.bets), self.layout, situation)

        self.spots_bet.update(plan.bets)
        low, high = -math.inf, math.inf
        # "Up $200" counts from the buy-in, so a seat with plenty must have decisions of its own.
        for cents in (MIN_WAGER, PLENTY // 2, *plan.thresholds):
            low, high = (max(low, cents), high) if cents <= bankroll else (low, min(high, cents))
        notes, before_roll = LineNotes.of(plan), self._before_roll(plan, situation)
        by_roll = self._by_position.get(before_roll, {})
        expected = self._expectation.of_taken_down(old.bets, plan.bets, situation)
        reasons = [why for _, _, why in notes.left_out]
        is_short = bankroll < MIN_WAGER or Reason.BANKROLL in reasons
        state = is_short, bool(plan.bets) or not plan.cashes_out, _most_staked(old.bets, plan)
        decision = Decision(low, high, before_roll, by_roll, expected, *state, notes)
        if self._takes_room(2 * len(plan.bets) + len(plan.counts) + 2 * len(notes.held)):
            self._by_position[before_roll] = by_roll
            after_roll.decisions.append(decision)
        return decision

    def settle(self, decision: Decision, roll: Roll) -> AfterRoll:
        """Ask the rules, as `Table` does after a throw."""
        bets, mode, cashed_out, counts, situation = decision.before_roll
        memory = Memory(LastRoll(), counts)
        seat = Seat("", 0, bets=dict(bets), mode=mode, cashed_out=cashed_out, memory=memory)
        settlement = seat.settle(roll, self.layout, situation, self._counters)
        if self._room > 0:
            for known in decision.by_roll.values():  # 3-5 and 2-6 mostly come to the same
                if known.seat.memory == seat.memory and known.seat == seat:
                    decision.by_roll[roll] = known
                    return known
        after = situation.after(roll, *situation.puck.handle(roll))
        expected = self._expectation.of_decided(settlement, situation.puck)
        decided = sum(map(settlement.bets.__getitem__, settlement.nets))
        after_roll = AfterRoll(seat, after, expected, decided, [])
        if self._takes_room(len(bets) + len(counts)):
            decision.by_roll[roll] = after_roll
        return after_roll

    def _before_roll(self, plan: Plan, situation: DiceSituation) -> BeforeRoll:
        """Earlier rolls matter to the rules only as the marks of a bonus bet that stands."""
        if self.is_routine:
            has_marks = not self._bonus_bets.isdisjoint(plan.bets)
            situation = (
                situation._replace(hand_rolls=0) if has_marks else DiceSituation(situation.puck)
            )
        bets = tuple(sorted(plan.bets.items()))
        return BeforeRoll(bets, plan.mode, plan.cashes_out, plan.counts, situation)

    def _takes_room(self, items: int) -> bool:
        self._room -= _ROOM_OF_AN_ANSWER + items
        return self._room > 0


def _most_staked(standing: Bets, plan: Plan) -> int:
    """A bet must be paid for when it is called, even if a later line takes it down."""
    most = staked = sum(standing.values())
    for change in plan.changes:
        if isinstance(change, BetChange) and not change.left_out:
            staked += change.total - change.before
            most = max(most, staked)
    return most
