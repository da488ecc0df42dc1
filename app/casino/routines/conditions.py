"""When a line of a routine makes its calls. Each sees the table as the last roll left it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from app.casino.routines.calling import Calling
from app.casino.routines.moments import Moment, every_moment
from app.casino.routines.targets import Box, MovingSpot, Target
from app.casino.rules.house import Variant
from app.casino.rules.spots import Family
from app.casino.seats.memory import HAND_ROLLS, HITS, POINTS_MADE, Counter, LastRoll, in_this_hand
from app.game.states import Outcome

HAND_NET = in_this_hand("net", lambda last: sum(last.nets.values()))
ROLLS_ON_THE_POINT = Counter(
    "rolls on the point", lambda count, last: count + 1 if last.outcome is Outcome.ROLL_AGAIN else 0
)

Bounds = dict[object, tuple[float, float]]  # the least and the most, by what is measured


class Condition(ABC):
    @property
    def is_event(self) -> bool:
        """Whether it is about the last roll, and so does not go on holding."""
        return False

    @property
    def counters(self) -> tuple[Counter, ...]:
        """What a routine must remember for it. A count that no line asks for stays at 0."""
        return ()

    @abstractmethod
    def holds(self, seat: Calling) -> bool: ...

    # These two show from the text alone when a line can act. To leave them out claims nothing.

    def allows(self, moment: Moment) -> bool:
        """Whether it can hold just after that roll."""
        return True

    @property
    def bounds(self) -> Bounds:
        return {}


class Event(Condition):
    is_event = True


@dataclass(frozen=True)
class AnyOf(Condition):
    """All the conditions of at least one alternative."""

    alternatives: tuple[tuple[Condition, ...], ...]

    @property
    def is_event(self) -> bool:
        return all(any(one.is_event for one in each) for each in self.alternatives)

    @property
    def counters(self) -> tuple[Counter, ...]:
        return tuple(c for each in self.alternatives for one in each for c in one.counters)

    def holds(self, seat: Calling) -> bool:
        return any(all(one.holds(seat) for one in each) for each in self.alternatives)

    def allows(self, moment: Moment) -> bool:
        return any(all(one.allows(moment) for one in each) for each in self.alternatives)


@dataclass(frozen=True)
class PuckIs(Condition):
    on: bool

    def holds(self, seat: Calling) -> bool:
        return seat.puck.is_on == self.on

    def allows(self, moment: Moment) -> bool:
        return bool(moment.point) == self.on


@dataclass(frozen=True)
class PointIs(Condition):
    points: frozenset[int]

    def holds(self, seat: Calling) -> bool:
        return seat.puck.point in self.points

    def allows(self, moment: Moment) -> bool:
        return moment.point in self.points


@dataclass(frozen=True)
class OutcomeWas(Event):
    outcome: Outcome

    def holds(self, seat: Calling) -> bool:
        return seat.last.outcome is self.outcome

    def allows(self, moment: Moment) -> bool:
        return moment.outcome is self.outcome


@dataclass(frozen=True)
class FirstPoint(Event):
    counters = (POINTS_MADE._replace(cap=1),)

    def holds(self, seat: Calling) -> bool:
        return seat.last.outcome is Outcome.POINT_SET and not seat.count(POINTS_MADE)

    def allows(self, moment: Moment) -> bool:
        return moment.outcome is Outcome.POINT_SET

    @property
    def bounds(self) -> Bounds:
        return {POINTS_MADE.name: (0, 0)}


@dataclass(frozen=True)
class NewShooter(Event):
    counters = (HAND_ROLLS._replace(cap=1),)

    def holds(self, seat: Calling) -> bool:
        return not seat.count(HAND_ROLLS)

    def allows(self, moment: Moment) -> bool:
        return moment.starts_a_hand


@dataclass(frozen=True)
class Hit(Event):
    def holds(self, seat: Calling) -> bool:
        return seat.last.was_hit

    def allows(self, moment: Moment) -> bool:
        return moment.can_be_a_hit


@dataclass(frozen=True)
class NthHit(Hit):
    count: int
    or_more: bool = False

    @property
    def counters(self) -> tuple[Counter, ...]:
        return (HITS._replace(cap=self.count + 1),)

    def holds(self, seat: Calling) -> bool:
        return seat.last.was_hit and self._is_met_by(seat.count(HITS))

    @property
    def bounds(self) -> Bounds:
        return {HITS.name: (self.count, math.inf if self.or_more else self.count)}

    def _is_met_by(self, hits: int) -> bool:
        return hits >= self.count if self.or_more else hits == self.count


@dataclass(frozen=True, kw_only=True)
class NthHitOn(NthHit):
    """The hits on each of the numbers are counted apart."""

    numbers: tuple[int, ...]

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        return tuple(_hits_on(number)._replace(cap=self.count + 1) for number in self.numbers)

    def holds(self, seat: Calling) -> bool:
        if not seat.last.was_hit or seat.last.total not in self.numbers:
            return False
        return self._is_met_by(seat.count(_hits_on(seat.last.total)))

    def allows(self, moment: Moment) -> bool:
        return moment.total in self.numbers

    @property
    def bounds(self) -> Bounds:
        return {self.numbers: super().bounds[HITS.name], HITS.name: (self.count, math.inf)}


@dataclass(frozen=True)
class EveryNthHit(Hit):
    count: int

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        def after(hits: int, last: LastRoll) -> int:
            return HITS.after(hits, last) % self.count

        return (Counter(f"hits in {self.count}s", after, self.count),)

    def holds(self, seat: Calling) -> bool:
        return seat.last.was_hit and not seat.count(*self.counters)


@dataclass(frozen=True)
class RollIs(Event):
    totals: frozenset[int]

    def holds(self, seat: Calling) -> bool:
        return seat.last.total in self.totals

    def allows(self, moment: Moment) -> bool:
        return moment.total in self.totals


@dataclass(frozen=True)
class RollsWithout(Condition):
    count: int
    totals: frozenset[int]

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        def after(rolls: int, last: LastRoll) -> int:
            return 0 if last.total in self.totals else rolls + 1

        return (Counter(f"rolls without {sorted(self.totals)}", after, self.count),)

    def holds(self, seat: Calling) -> bool:
        return seat.count(*self.counters) >= self.count

    def allows(self, moment: Moment) -> bool:
        return bool(moment.total) and moment.total not in self.totals


@dataclass(frozen=True)
class AtLeast(Condition):
    counter: Counter
    count: int

    @property
    def counters(self) -> tuple[Counter, ...]:
        return (self.counter._replace(cap=self.count),)

    def holds(self, seat: Calling) -> bool:
        return seat.count(self.counter) >= self.count

    def allows(self, moment: Moment) -> bool:
        if self.counter is ROLLS_ON_THE_POINT:
            return moment.outcome is Outcome.ROLL_AGAIN
        return not (self.count and moment.starts_a_hand)

    @property
    def bounds(self) -> Bounds:
        return {self.counter.name: (self.count, math.inf)}


@dataclass(frozen=True)
class Decided(Event):
    targets: tuple[Target, ...]
    won: bool

    def holds(self, seat: Calling) -> bool:
        return _went(seat.named(self.targets), seat.last, self.won)

    def allows(self, moment: Moment) -> bool:
        spots = [target for target in self.targets if isinstance(target, str)]
        return len(spots) < len(self.targets) or moment.can_decide(spots, self.won)


@dataclass(frozen=True)
class InARow(Event):
    """A roll is one decision, however many of the spots it decides. A push is none."""

    targets: tuple[str, ...]
    won: bool
    count: int

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        def after(run: int, last: LastRoll) -> int:
            is_broken = _went(self.targets, last, not self.won)
            return (0 if is_broken else run) + _went(self.targets, last, self.won)

        name = " ".join(["wins" if self.won else "losses", *self.targets])
        return (Counter(name, after, self.count),)

    def holds(self, seat: Calling) -> bool:
        return _went(self.targets, seat.last, self.won) and seat.count(*self.counters) >= self.count

    def allows(self, moment: Moment) -> bool:
        return moment.can_decide(self.targets, self.won)


@dataclass(frozen=True)
class StakeIs(Condition):
    """A stake that one of the spots held for the last roll. It is 0 only if all were empty."""

    targets: tuple[Target, ...]
    cents: int
    or_more: bool = False
    or_less: bool = False  # which an empty spot is not

    @property
    def is_event(self) -> bool:
        return any(isinstance(one, MovingSpot) and one.box is Box.IT for one in self.targets)

    def holds(self, seat: Calling) -> bool:
        every = [seat.last.bets.get(name, 0) for name in seat.named(self.targets)]
        stakes = list(filter(None, every)) or every
        least, most = self.bounds[self.targets]
        return any(least <= stake <= most for stake in stakes)

    @property
    def bounds(self) -> Bounds:
        least = 1 if self.or_less else self.cents
        most = math.inf if self.or_more else self.cents
        return {self.targets: (least, most)}


@dataclass(frozen=True)
class NetReaches(Condition):
    """Up by `cents` or more; or, where that is negative, down by as much or more."""

    cents: int

    def holds(self, seat: Calling) -> bool:
        if self.cents > 0:
            return seat.net_reaches(self.cents)
        return not seat.net_reaches(self.cents + 1)

    @property
    def bounds(self) -> Bounds:
        return {"net of the table": _as_far_as(self.cents)}


@dataclass(frozen=True)
class HandNetReaches(Condition):
    """The same, since this hand began."""

    cents: int
    counters = (HAND_NET,)

    def holds(self, seat: Calling) -> bool:
        net = seat.count(HAND_NET)
        return net >= self.cents if self.cents > 0 else net <= self.cents

    def allows(self, moment: Moment) -> bool:
        return not moment.starts_a_hand

    @property
    def bounds(self) -> Bounds:
        return {HAND_NET.name: _as_far_as(self.cents)}


@dataclass(frozen=True)
class FewerOnNumbers(Condition):
    count: int
    family: Family  # Come or Don't Come

    def holds(self, seat: Calling) -> bool:
        spots = map(seat.spots.__getitem__, seat.standing)
        return len([s for s in spots if s.family is self.family and s.number]) < self.count


def moments_of(conditions: Sequence[Condition], game: Variant) -> list[Moment]:
    """Those at which the conditions can all hold. There are none if they contradict each other."""
    shared: Bounds = {}
    for one in conditions:
        for measure, (least, most) in one.bounds.items():
            low, high = shared.get(measure, (least, most))
            shared[measure] = max(low, least), min(high, most)
    if any(least > most for least, most in shared.values()):
        return []
    moments = every_moment(game)
    for one in set(conditions):
        moments = list(filter(one.allows, moments))
    return moments


def _as_far_as(cents: int) -> tuple[float, float]:
    return (cents, math.inf) if cents > 0 else (-math.inf, cents)


def _hits_on(number: int) -> Counter:
    return in_this_hand(f"hits on {number}", lambda last: last.was_hit and last.total == number)


def _went(names: Iterable[str], last: LastRoll, won: bool) -> bool:
    return any(name in last.won if won else last.lost(name) for name in names)
