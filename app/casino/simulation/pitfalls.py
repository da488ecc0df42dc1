"""Watches a routine play, to find the lines that probably do not do what their writer wanted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from app.casino.routines.calling import Calling
from app.casino.routines.calls import (
    BetCall,
    Call,
    Collect,
    OddsCall,
    Press,
    Series,
    SetMode,
    SpotsCall,
    Step,
    TakeDown,
)
from app.casino.routines.conditions import AnyOf, Condition, FewerOnNumbers, NetReaches, StakeIs
from app.casino.routines.routine import (
    BetChange,
    OtherChange,
    Plan,
    Routine,
    RoutineLine,
    WhyLeftOut,
)
from app.casino.routines.targets import Box, MovingSpot
from app.casino.rules.layout import Layout
from app.casino.rules.side_bets import Hop, OneRollBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode
from app.casino.seats.memory import LastRoll, Memory, merged
from app.casino.seats.position import SeatPosition
from app.casino.seats.seat import Seat
from app.casino.simulation.figures import LineFigures, Tally
from app.casino.simulation.playbook import LineNotes
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll, SeededDice
from app.game.states import State

TABLES_TO_SAY_NEVER = 200
_EFFORT = 6_000  # rolls, lines and changes that are watched: about 1,500 rolls of a short routine
_MOST_ROLLS = 150  # at one table, since a routine's start is what most evenings see
_FEWEST_CHANCES = 20  # that a line must have had, before it is said to change nothing
_RICH = 10**15


class Kind(StrEnum):
    REPEATS = "repeats"
    PUT_BACK = "put-back"
    STAYS_OFF = "stays-off"
    STAYS_UP = "stays-up"
    ON_THE_POINT = "on-the-point"
    CHANGED = "changed"
    NEVER = "never"


class Never(StrEnum):
    CONTRADICTS = "contradicts"
    ENDED = "ended"
    NO_MOMENT = "no-moment"
    SPOT_IS_FULL = "spot-is-full"
    NOTHING_THERE = "nothing-there"


class Pitfall(NamedTuple):
    line: int
    kind: Kind
    spot: str = ""
    other_line: int = 0
    asked: int = 0
    total: int = 0
    why: Never | WhyLeftOut = Never.NOTHING_THERE


def pitfalls(
    routine: Routine,
    layout: Layout,
    hands: int,
    buy_in: int,
    tally: Tally | None = None,
    is_strict: bool = False,
) -> list[Pitfall]:
    """One of each kind for a line, at most. If `is_strict`, a line not seen to act never does."""
    watch = _watched(routine, layout, hands, buy_in)
    found = dict(watch.found)
    watched, in_run = watch.tally.lines(routine), tally.lines(routine) if tally else {}
    is_long = tally is not None and len(tally.nets) >= TABLES_TO_SAY_NEVER
    for line in routine.lines:
        seen, run = watched[line.number], in_run.get(line.number, LineFigures())
        figures = (
            run
            if is_long
            else LineFigures(
                seen.held + run.held, seen.acted + run.acted, seen.left_out + run.left_out
            )
        )
        why = _why_never(line, figures, layout, is_long or is_strict, was_seen=seen.held > 0)
        more = [Pitfall(line.number, Kind.NEVER, why=why)] if why else []
        more += _raised(line, layout)
        if SetMode(BetsMode.OFF) in line.calls and figures.acted and not watch.turned_on:
            more.append(Pitfall(line.number, Kind.STAYS_OFF))
        found = {one[:2]: one for one in reversed(more)} | found
    return sorted(found.values(), key=lambda one: (one.line, list(Kind).index(one.kind)))


def points_where(conditions: Sequence[Condition], layout: Layout) -> set[int]:
    """Where the puck can be while they all hold, with 0 for off. It is empty if they never do.

    Each last roll is tried, with the counts and bankrolls at which some condition changes.
    """
    groups: dict[object, list[Condition]] = defaultdict(list)  # those that go by the same count
    for one in conditions:
        if not isinstance(one, AnyOf | StakeIs | FewerOnNumbers):  # these are taken to be possible
            groups[
                type(one) if isinstance(one, NetReaches) else tuple(c.name for c in one.counters)
            ].append(one)
    points: set[int] = set()
    for puck, last in _last_rolls(layout):
        if puck.point not in points and all(
            _can_hold(group, layout, puck, last) for group in groups.values()
        ):
            points.add(puck.point)
    return points


def _can_hold(conditions: list[Condition], layout: Layout, puck: State, last: LastRoll) -> bool:
    needed = [counter for one in conditions for counter in one.counters]
    counters, caps = merged(needed), {counter.cap for counter in needed}
    values = {0, *(max(cap - less, 0) for cap in caps if cap for less in (0, 1, 2))}
    if None in caps or isinstance(conditions[0], NetReaches):
        values = {-_RICH, _RICH}
    for value in values:
        memory = (
            Memory(counts=tuple((c.name, value) for c in counters)).after(last, counters)
            if last.total
            else Memory()
        )
        seat = Calling(
            SeatPosition({}, layout, DiceSituation(puck), 1, [value], 0, 0, memory=memory)
        )
        if all(one.holds(seat) for one in conditions):
            return True
    return False


@lru_cache(maxsize=4)
def _last_rolls(layout: Layout) -> list[tuple[State, LastRoll]]:
    """What each roll from each state does to a seat with a bet on every spot."""
    found = [(layout.come_out, LastRoll())]
    bonus = [name for name, spot in layout.spots.items() if spot.has_memory]
    for state in layout.states.values():
        for roll in (roll for roll in ROLLS if roll.first <= roll.second):
            seat = Seat("", 0, bets=dict.fromkeys(layout.spots, 60 * DOLLAR), mode=BetsMode.WORKING)
            seat.settle(roll, layout, DiceSituation(state))
            last = seat.memory.last  # with other marks, a bonus bet could have won
            found.append((state.handle(roll)[1], last._replace(won=(*last.won, *bonus))))
    return found


def _why_never(
    line: RoutineLine, figures: LineFigures, layout: Layout, is_sure: bool, was_seen: bool
) -> Never | WhyLeftOut | None:
    if any(call.ends_the_reading for call in line.calls[:-1]):
        return Never.ENDED
    if figures.acted or all(isinstance(call, Collect) for call in line.calls):
        return None
    if not figures.held:
        if not was_seen and not points_where(line.conditions, layout):
            return Never.CONTRADICTS
        return Never.NO_MOMENT if is_sure else None
    calls = [call for call in line.calls if isinstance(call, SpotsCall)]
    if not calls or not (is_sure or figures.held >= _FEWEST_CHANCES):
        return None
    if figures.left_out:
        return figures.left_out.most_common(1)[0][0]
    are_plain = all(isinstance(call, BetCall) and not call.make_it for call in calls)
    if are_plain and all(isinstance(target, str) for call in calls for target in call.targets):
        return Never.SPOT_IS_FULL
    return Never.NOTHING_THERE if is_sure else None


def _raised(line: RoutineLine, layout: Layout) -> Iterator[Pitfall]:
    for call in line.calls:
        if isinstance(call, BetCall | Series):
            in_units = call.in_units if isinstance(call, Series) else bool(call.units)
            least = min(call.amounts) if isinstance(call, Series) else call.cents or call.units
            for target in call.targets:
                spot = layout.spots[target if isinstance(target, str) else f"{target.kind}-4"]
                if (asked := least * (spot.unit if in_units else 1)) < spot.minimum:
                    yield Pitfall(
                        line.number,
                        Kind.CHANGED,
                        spot.name,
                        asked=asked,
                        total=spot.raised_to_minimum(asked),
                    )


class _HotDice(SeededDice):
    """With fewer sevens, so that a short watch comes to the lines that need a long hand."""

    def roll(self, n: int) -> Roll:
        roll = super().roll(n)
        return super().roll(n) if roll.total == 7 else roll


class _Watch:
    def __init__(self, routine: Routine, layout: Layout) -> None:
        self.layout, self.lines = layout, {line.number: line for line in routine.lines}
        self.found: dict[tuple[int, Kind], Pitfall] = {}
        self.tally = Tally()
        self.turned_on = False
        self.start_table()

    def start_table(self) -> None:
        self._plans = [Plan({}, BetsMode.ON)] * 2  # for the last two rolls
        self._made_by: dict[str, BetChange] = {}

    def see(self, plan: Plan, position: SeatPosition) -> None:
        """Before each roll."""
        self.tally.notes[LineNotes.of(plan)] += 1
        for one in (*self._of_changes(plan, position), *self._of_bets(plan, position)):
            self.found.setdefault((one.line, one.kind), one)
        self._plans = [self._plans[-1], plan]

    def _of_changes(self, plan: Plan, position: SeatPosition) -> Iterator[Pitfall]:
        earlier, before = self._plans
        moved = {
            (change.line, change.spot)
            for change in _made(before)
            if isinstance(change.call, Press | Step)
        }
        # By spot: the line that took it down, and the lines that had held all along.
        taken: dict[str, tuple[int, set[int]]] = {}
        if not position.memory.last.ended_the_hand:
            taken = {
                c.spot: (c.line, {*earlier.lines_held} & {*before.lines_held})
                for c in _made(before)
                if _takes_down(c)
            }
        for change in _made(plan):
            line, call, spot = self.lines[change.line], change.call, change.spot
            self.turned_on |= isinstance(call, SetMode) and call.mode is not BetsMode.OFF
            again = isinstance(call, Press | Step) and (line.number, spot) in moved
            if (
                again
                and not any(one.is_event for one in line.conditions)
                and not _names(call, Box.IT)
            ):
                yield Pitfall(line.number, Kind.REPEATS, spot)
            if not isinstance(change, BetChange):
                continue
            if isinstance(call, OddsCall) and change.asked > change.total:
                yield Pitfall(
                    line.number, Kind.CHANGED, spot, asked=change.asked, total=change.total
                )
            if _takes_down(change):
                taken[spot] = (line.number, set(before.lines_held))
            elif not change.before:
                self._made_by[spot] = change
                taker, all_along = taken.get(spot, (0, set()))
                if line.number in all_along - {taker} and spot in plan.bets:
                    yield Pitfall(taker, Kind.PUT_BACK, spot, other_line=line.number)

    def _of_bets(self, plan: Plan, position: SeatPosition) -> Iterator[Pitfall]:
        calls = [
            call
            for n in plan.lines_held
            for call in self.lines[n].calls
            if isinstance(call, SpotsCall)
        ]
        for name in plan.bets.keys() & self._made_by.keys():
            spot, made = self.layout.spots[name], self._made_by[name]
            if not isinstance(made.call, BetCall | Series):
                continue
            naming = [call for call in calls if name in call.targets]
            is_on_the_point = made.call.except_point and spot.number == position.puck.point
            if is_on_the_point and all(call.except_point for call in naming):
                yield Pitfall(made.line, Kind.ON_THE_POINT, name)
            has_won = isinstance(spot, OneRollBet | Hop) and name in position.memory.last.won
            if has_won and not naming:
                yield Pitfall(made.line, Kind.STAYS_UP, name)


@lru_cache(maxsize=16)
def _watched(routine: Routine, layout: Layout, hands: int, buy_in: int) -> _Watch:
    watch, effort, seed = _Watch(routine, layout), 0, 0
    while effort < _EFFORT:
        seed += 1
        dice, table = (_HotDice if seed % 2 else SeededDice)(seed), Table(hands, buy_in, layout)
        seat = table.seats[table.sit_routine(routine)]
        watch.start_table()
        while (
            seat.is_in
            and not table.is_over
            and table.rolls_thrown < _MOST_ROLLS
            and effort < _EFFORT
        ):
            position = table.position(0)
            watch.see(plan := routine.plan(position), position)
            table.throw(dice)
            effort += 1 + len(routine.lines) + len(plan.changes)
    watch.tally.lines(routine)  # added up now, since threads share the watch
    return watch


def _made(plan: Plan) -> Iterable[BetChange | OtherChange]:
    for change in plan.changes:
        if isinstance(change, OtherChange) or (
            isinstance(change, BetChange) and not change.left_out
        ):
            yield change


def _takes_down(change: BetChange | OtherChange) -> bool:
    """The point's own bet is meant to come back once the point has moved."""
    return isinstance(change.call, TakeDown) and not _names(change.call, Box.POINT)


def _names(call: Call, box: Box) -> bool:
    targets = call.targets if isinstance(call, SpotsCall) else ()
    return any(isinstance(target, MovingSpot) and target.box is box for target in targets)
