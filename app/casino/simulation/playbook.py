"""What one strategy does in each position, worked out when a simulation first comes to it.

A simple routine meets the same positions again and again. So the routine and the rules are
asked once about each, and from then on a roll is two look-ups:

    AfterRoll --the bankroll--> Decision --> BeforeRoll --the roll--> AfterRoll
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app.casino.routines import routine
from app.casino.routines.calling import SeatPosition
from app.casino.routines.routine import BetChange, CutShort, Plan, Routine, WhyLeftOut
from app.casino.routines.strategies import Strategy
from app.casino.rules.bet_limits import Reason
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode
from app.casino.seats.memory import Counts, LastRoll, Memory
from app.casino.seats.seat import Seat
from app.casino.simulation.expectation import Expectation
from app.game.bets import MIN_WAGER
from app.game.dice import Roll

# A routine that presses meets new positions without end, so a run keeps only the first that it
# meets, which are the commonest. The room is counted in items, such as bets, of about 60 bytes.
ROOM = 140_000  # for each routine; with half of this, one with Come bets is far slower
_ROOM_OF_AN_ANSWER = 15  # what a kept answer takes, apart from its bets and counts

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
                left_out.add((change.line, None, routine.TOO_MANY_BETS))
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
    """What the strategy does, for any bankroll from `low` to just under `high`."""

    low: float
    high: float
    before_roll: BeforeRoll
    by_roll: dict[Roll, "AfterRoll"]  # shared by the decisions that lead to that position
    expected: float  # of the bets that it took down
    is_short: bool  # the seat is broke, or left out a bet for lack of money
    is_playing: bool  # the seat has not left, or one of its bets still stands
    most_staked: int  # at any moment of making its changes
    notes: LineNotes


class AfterRoll(NamedTuple):
    """A seat as a roll left it, without its bankroll, so that many seats can share it."""

    bets: dict[str, int]
    mode: BetsMode
    cashed_out: bool
    memory: Memory
    situation: DiceSituation
    net: int  # what the roll won or lost
    expected: float  # of the bets that the roll decided
    cents_decided: int  # their stakes
    decisions: list[Decision]  # those met so far, each for its own range of bankrolls


class Playbook:
    """All the seats that use one must have the same buy-in, or else `PLENTY`."""

    def __init__(self, strategy: Strategy, expectation: Expectation, room: int) -> None:
        self.strategy, self.layout = strategy, expectation.layout
        come_out = DiceSituation(self.layout.come_out)
        self.start = AfterRoll({}, BetsMode.ON, False, Memory(), come_out, 0, 0.0, 0, [])
        self._expectation, self._counters = expectation, strategy.counters
        self.is_routine = isinstance(strategy.bets, Routine)
        # A strategy that is a function can look at the other seats, so its answers are not kept.
        self._room = room if self.is_routine else 0
        self._bonus_bets = {name for name, spot in self.layout.spots.items() if spot.has_memory}
        self.spots_bet: set[str] = set()
        self._on_leaving: dict[object, list[Decision]] = {}
        self._by_position: dict[BeforeRoll, dict[Roll, AfterRoll]] = {}

    def decide(
        self, old: AfterRoll, hands_left: int, bankrolls: Sequence[int], index: int, buy_in: int
    ) -> Decision:
        """Ask the strategy, as `Table` does before a throw."""
        situation, bankroll = old.situation, bankrolls[index]
        position = SeatPosition(
            old.bets,
            self.layout,
            situation,
            hands_left,
            bankrolls,
            index,
            buy_in,
            old.mode,
            old.memory,
        )
        plan = self._plan(position, old.cashed_out)
        self.spots_bet.update(plan.bets)
        low, high = _bankrolls_alike(bankroll, plan)
        notes, before_roll = LineNotes.of(plan), self._before_roll(plan, situation)
        lacked_money = any(why is Reason.BANKROLL for _, _, why in notes.left_out)
        decision = Decision(
            low,
            high,
            before_roll,
            by_roll=self._by_position.get(before_roll, {}),
            expected=self._expectation.of_taken_down(old.bets, plan.bets, situation),
            is_short=bankroll < MIN_WAGER or lacked_money,
            is_playing=bool(plan.bets) or not plan.cashes_out,
            most_staked=_most_staked(old.bets, plan),
            notes=notes,
        )
        if self._takes_room(2 * len(plan.bets) + len(plan.counts) + 2 * len(notes.held)):
            self._by_position[before_roll] = decision.by_roll
            old.decisions.append(decision)
        return decision

    def settle(self, decision: Decision, roll: Roll) -> AfterRoll:
        """Ask the rules, as `Table` does after a throw."""
        bets, mode, cashed_out, counts, situation = decision.before_roll
        memory = Memory(LastRoll(), counts)
        seat = Seat("", 0, bets=dict(bets), mode=mode, cashed_out=cashed_out, memory=memory)
        settlement = seat.settle(roll, self.layout, situation, self._counters)
        if self._room > 0:
            for known in decision.by_roll.values():  # 3-5 and 2-6 mostly come to the same
                if known.memory == seat.memory and known.bets == seat.bets:
                    decision.by_roll[roll] = known
                    return known
        after_roll = AfterRoll(
            seat.bets,
            mode,
            cashed_out,
            seat.memory,
            situation.after(roll, *situation.puck.handle(roll)),
            net=settlement.net,
            expected=self._expectation.of_decided(settlement, situation.puck),
            cents_decided=sum(settlement.bets[name] for name in settlement.nets),
            decisions=[],
        )
        if self._takes_room(len(bets) + len(counts)):
            decision.by_roll[roll] = after_roll
        return after_roll

    def leaving(self, old: AfterRoll) -> AfterRoll:
        """The seat once it is made to cash out, after which its memory no longer matters."""
        key = frozenset(old.bets.items()), old.situation
        decisions = self._on_leaving.setdefault(key, []) if self._room > 0 else []
        return old._replace(cashed_out=True, decisions=decisions)

    def _plan(self, position: SeatPosition, cashed_out: bool) -> Plan:
        if cashed_out or position.bankroll < MIN_WAGER:
            seat = Seat("", position.bankroll, bets=dict(position.bets))
            if cashed_out:
                seat.take_down(self.layout, position.situation)
            return Plan(seat.bets, position.mode, cashed_out)
        plan = self.strategy.plan(position)
        if not self.is_routine:  # a routine has held each of its changes to the rules already
            seat = Seat("", position.bankroll, bets=dict(position.bets))
            seat.set_bets(plan.totals(position.bets), self.layout, position.situation)
        return plan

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


def _bankrolls_alike(bankroll: int, plan: Plan) -> tuple[float, float]:
    """The range around `bankroll` in which the strategy would make the same plan."""
    low, high = -math.inf, math.inf
    # "Up $200" counts from the buy-in, so a seat with plenty must have decisions of its own.
    for threshold in (MIN_WAGER, PLENTY // 2, *plan.thresholds):
        if threshold <= bankroll:
            low = max(low, threshold)
        else:
            high = min(high, threshold)
    return low, high


def _most_staked(standing: Bets, plan: Plan) -> int:
    """A bet must be paid for when it is called, even if a later line takes it down."""
    most = staked = sum(standing.values())
    for change in plan.changes:
        if isinstance(change, BetChange) and not change.left_out:
            staked += change.total - change.before
            most = max(most, staked)
    return most
