"""When a line of a routine makes its calls. Each sees the table as the last roll left it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from app.casino.routines.calling import Calling
from app.casino.routines.targets import Box, MovingSpot, Target
from app.casino.rules.spots import Family
from app.casino.seats.memory import HITS, POINTS_MADE, ROLLS, Counter, LastRoll, in_this_hand
from app.game.states import Outcome

HAND_NET = in_this_hand("net", lambda last: sum(last.nets.values()))
ROLLS_ON_THE_POINT = Counter(
    "rolls on the point", lambda count, last: count + 1 if last.outcome is Outcome.ROLL_AGAIN else 0
)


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


@dataclass(frozen=True)
class PuckIs(Condition):
    on: bool

    def holds(self, seat: Calling) -> bool:
        return seat.puck.is_on == self.on


@dataclass(frozen=True)
class PointIs(Condition):
    points: frozenset[int]

    def holds(self, seat: Calling) -> bool:
        return seat.puck.point in self.points


@dataclass(frozen=True)
class OutcomeWas(Event):
    outcome: Outcome

    def holds(self, seat: Calling) -> bool:
        return seat.last.outcome is self.outcome


@dataclass(frozen=True)
class FirstPoint(Event):
    counters = (POINTS_MADE._replace(cap=1),)

    def holds(self, seat: Calling) -> bool:
        return seat.last.outcome is Outcome.POINT_SET and not seat.count(POINTS_MADE)


@dataclass(frozen=True)
class NewShooter(Event):
    counters = (ROLLS._replace(cap=1),)

    def holds(self, seat: Calling) -> bool:
        return not seat.count(ROLLS)


@dataclass(frozen=True)
class Hit(Event):
    def holds(self, seat: Calling) -> bool:
        return seat.last.was_hit


@dataclass(frozen=True)
class NthHit(Event):
    count: int

    @property
    def counters(self) -> tuple[Counter, ...]:
        return (HITS._replace(cap=self.count + 1),)

    def holds(self, seat: Calling) -> bool:
        return seat.last.was_hit and seat.count(HITS) == self.count


@dataclass(frozen=True)
class NthHitOn(Event):
    count: int
    numbers: tuple[int, ...]

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        return tuple(_hits_on(number)._replace(cap=self.count + 1) for number in self.numbers)

    def holds(self, seat: Calling) -> bool:
        if not seat.last.was_hit or seat.last.total not in self.numbers:
            return False
        return seat.count(_hits_on(seat.last.total)) == self.count


@dataclass(frozen=True)
class EveryNthHit(Event):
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


@dataclass(frozen=True)
class AtLeast(Condition):
    counter: Counter
    count: int

    @property
    def counters(self) -> tuple[Counter, ...]:
        return (self.counter._replace(cap=self.count),)

    def holds(self, seat: Calling) -> bool:
        return seat.count(self.counter) >= self.count


@dataclass(frozen=True)
class Decided(Event):
    targets: tuple[Target, ...]
    won: bool

    def holds(self, seat: Calling) -> bool:
        return _went(seat.named(self.targets), seat.last, self.won)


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


@dataclass(frozen=True)
class StakeIs(Condition):
    """A stake that one of the spots held for the last roll. It is 0 only if all were empty."""

    targets: tuple[Target, ...]
    cents: int
    or_more: bool

    @property
    def is_event(self) -> bool:
        return any(isinstance(one, MovingSpot) and one.box is Box.IT for one in self.targets)

    def holds(self, seat: Calling) -> bool:
        every = [seat.last.bets.get(name, 0) for name in seat.named(self.targets)]
        stakes = list(filter(None, every)) or every
        return any(stake >= self.cents if self.or_more else stake == self.cents for stake in stakes)


@dataclass(frozen=True)
class NetReaches(Condition):
    """Up by `cents` or more; or, where that is negative, down by as much or more."""

    cents: int

    def holds(self, seat: Calling) -> bool:
        if self.cents > 0:
            return seat.net_reaches(self.cents)
        return not seat.net_reaches(self.cents + 1)


@dataclass(frozen=True)
class HandNetReaches(Condition):
    """The same, since this hand began."""

    cents: int
    counters = (HAND_NET,)

    def holds(self, seat: Calling) -> bool:
        net = seat.count(HAND_NET)
        return net >= self.cents if self.cents > 0 else net <= self.cents


@dataclass(frozen=True)
class FewerOnNumbers(Condition):
    count: int
    family: Family  # Come or Don't Come

    def holds(self, seat: Calling) -> bool:
        spots = map(seat.spots.__getitem__, seat.standing)
        return len([s for s in spots if s.family is self.family and s.number]) < self.count


def _hits_on(number: int) -> Counter:
    return in_this_hand(f"hits on {number}", lambda last: last.was_hit and last.total == number)


def _went(names: Iterable[str], last: LastRoll, won: bool) -> bool:
    return any(name in last.won if won else last.lost(name) for name in names)
