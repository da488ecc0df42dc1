"""When a line of a routine makes its calls. Each sees the table as the last roll left it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from app.casino.routines.calling import Calling
from app.casino.routines.targets import Target
from app.casino.rules.spots import Family
from app.casino.seats.memory import HITS, POINTS_MADE, ROLLS, Counter
from app.game.states import Outcome


class Condition(ABC):
    @property
    def counters(self) -> tuple[Counter, ...]:
        """What a routine must remember for it. A count that no line asks for stays at 0."""
        return ()

    @abstractmethod
    def holds(self, seat: Calling) -> bool: ...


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
class OutcomeWas(Condition):
    outcome: Outcome

    def holds(self, seat: Calling) -> bool:
        return seat.last.outcome is self.outcome


@dataclass(frozen=True)
class FirstPoint(Condition):
    counters = (POINTS_MADE._replace(cap=1),)

    def holds(self, seat: Calling) -> bool:
        return seat.last.outcome is Outcome.POINT_SET and not seat.count(POINTS_MADE)


@dataclass(frozen=True)
class NewShooter(Condition):
    counters = (ROLLS._replace(cap=1),)

    def holds(self, seat: Calling) -> bool:
        return not seat.count(ROLLS)


@dataclass(frozen=True)
class Hit(Condition):
    def holds(self, seat: Calling) -> bool:
        return seat.last.was_hit


@dataclass(frozen=True)
class NthHit(Condition):
    count: int

    @property
    def counters(self) -> tuple[Counter, ...]:
        return (HITS._replace(cap=self.count + 1),)

    def holds(self, seat: Calling) -> bool:
        return seat.last.was_hit and seat.count(HITS) == self.count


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
class Decided(Condition):
    targets: tuple[Target, ...]
    won: bool

    def holds(self, seat: Calling) -> bool:
        names, last = seat.named(self.targets), seat.last
        return any(name in last.won if self.won else last.lost(name) for name in names)


@dataclass(frozen=True)
class StakeIs(Condition):
    """The stake that the spot held for the last roll."""

    targets: tuple[Target, ...]
    cents: int
    or_more: bool

    def holds(self, seat: Calling) -> bool:
        stakes = (seat.last.bets.get(name, 0) for name in seat.named(self.targets))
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
class FewerOnNumbers(Condition):
    count: int
    family: Family  # Come or Don't Come

    def holds(self, seat: Calling) -> bool:
        spots = map(seat.spots.__getitem__, seat.standing)
        return len([s for s in spots if s.family is self.family and s.number]) < self.count
