"""When a line of a routine makes its calls. Each sees the table as the last roll left it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from app.casino.routines.targets import Target, spots_named
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Family
from app.casino.seats.memory import SeatMemory
from app.casino.seats.position import SeatPosition


class Condition(ABC):
    @abstractmethod
    def holds(self, position: SeatPosition) -> bool: ...


class HandCondition(Condition):
    """One that looks further back than the last roll."""

    @abstractmethod
    def progress(self, situation: DiceSituation, memory: SeatMemory) -> int:
        """How far the hand has got towards it. With equal progress, the same rolls meet it."""


@dataclass(frozen=True)
class PuckIs(Condition):
    on: bool

    def holds(self, position: SeatPosition) -> bool:
        return position.puck.is_on == self.on


@dataclass(frozen=True)
class PointIs(Condition):
    points: frozenset[int]

    def holds(self, position: SeatPosition) -> bool:
        return position.puck.point in self.points


@dataclass(frozen=True)
class PointSet(Condition):
    def holds(self, position: SeatPosition) -> bool:
        return position.memory.set_a_point


@dataclass(frozen=True)
class FirstPoint(HandCondition):
    def holds(self, position: SeatPosition) -> bool:
        return position.memory.set_a_point and not position.situation.points_made

    def progress(self, situation: DiceSituation, memory: SeatMemory) -> int:
        return min(len(situation.points_made), 1)


@dataclass(frozen=True)
class NewShooter(Condition):
    def holds(self, position: SeatPosition) -> bool:
        return not position.situation.hand_rolls


@dataclass(frozen=True)
class Hit(Condition):
    def holds(self, position: SeatPosition) -> bool:
        return position.memory.was_hit


@dataclass(frozen=True)
class NthHit(HandCondition):
    count: int

    def holds(self, position: SeatPosition) -> bool:
        return position.memory.was_hit and position.memory.hits == self.count

    def progress(self, situation: DiceSituation, memory: SeatMemory) -> int:
        return min(memory.hits, self.count)


@dataclass(frozen=True)
class AfterHits(HandCondition):
    count: int

    def holds(self, position: SeatPosition) -> bool:
        return position.memory.hits >= self.count

    def progress(self, situation: DiceSituation, memory: SeatMemory) -> int:
        return min(memory.hits, self.count)


@dataclass(frozen=True)
class AfterRolls(HandCondition):
    count: int

    def holds(self, position: SeatPosition) -> bool:
        return position.situation.hand_rolls >= self.count

    def progress(self, situation: DiceSituation, memory: SeatMemory) -> int:
        return min(situation.hand_rolls, self.count)


@dataclass(frozen=True)
class Wins(Condition):
    target: Target

    def holds(self, position: SeatPosition) -> bool:
        names = spots_named([self.target], position)
        return any(position.memory.won(name, position.layout) for name in names)


@dataclass(frozen=True)
class Loses(Condition):
    target: Target

    def holds(self, position: SeatPosition) -> bool:
        return any(map(position.memory.lost, spots_named([self.target], position)))


@dataclass(frozen=True)
class StakeIs(Condition):
    """The stake that the spot held for the last roll."""

    target: Target
    cents: int
    or_more: bool

    def holds(self, position: SeatPosition) -> bool:
        names = spots_named([self.target], position)
        stakes = (position.memory.bets.get(name, 0) for name in names)
        return any(stake >= self.cents if self.or_more else stake == self.cents for stake in stakes)


@dataclass(frozen=True)
class NetReaches(Condition):
    """Up by `cents` or more; or, where that is negative, down by as much or more."""

    cents: int

    def holds(self, position: SeatPosition) -> bool:
        is_above = position.bankroll >= self.threshold(position.buy_in)
        return is_above == (self.cents > 0)

    def threshold(self, buy_in: int) -> int:
        """Going up, the bankroll at which "up" starts to hold, or "down" stops."""
        return buy_in + self.cents if self.cents > 0 else buy_in + self.cents + 1


@dataclass(frozen=True)
class FewerOnNumbers(Condition):
    count: int
    family: Family  # Come or Don't Come

    def holds(self, position: SeatPosition) -> bool:
        spots = map(position.layout.spots.__getitem__, position.bets)
        return sum(spot.family is self.family and bool(spot.number) for spot in spots) < self.count
