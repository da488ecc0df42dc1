"""The states of the State pattern.

A state takes a roll, and answers with what it means and which state comes next.
It is immutable, and knows nothing of money, of wording or of the game that holds it.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from app.game.dice import Roll

POINTS = (4, 5, 6, 8, 9, 10)


class Outcome(StrEnum):
    NATURAL = "natural"
    CRAPS = "craps"
    POINT_SET = "point-set"
    HIT_POINT = "hit-point"
    SEVEN_OUT = "seven-out"
    ROLL_AGAIN = "roll-again"

    @property
    def ends_turn(self) -> bool:
        return self not in (Outcome.POINT_SET, Outcome.ROLL_AGAIN)


class State(ABC):
    point: int
    is_on: ClassVar[bool]  # whether a point is on, as the puck shows

    @property
    def odds_open(self) -> bool:
        return self.is_on

    @abstractmethod
    def handle(self, roll: Roll) -> tuple[Outcome, "State"]:
        """What the roll means here, and the state that follows it."""


@dataclass(frozen=True)
class ComeOut(State):
    """The first roll of a turn: it decides the turn at once, or sets a point."""

    point = 0
    is_on = False

    def handle(self, roll: Roll) -> tuple[Outcome, State]:
        match roll.total:
            case 7 | 11:
                return Outcome.NATURAL, self
            case 2 | 3 | 12:
                return Outcome.CRAPS, self
            case total:
                return Outcome.POINT_SET, Point(total)


@dataclass(frozen=True)
class Point(State):
    """A point is on: the shooter rolls until it comes again, or a 7 does."""

    point: int
    is_on = True

    def handle(self, roll: Roll) -> tuple[Outcome, State]:
        match roll.total:
            case self.point:
                return Outcome.HIT_POINT, ComeOut()
            case 7:
                return Outcome.SEVEN_OUT, ComeOut()
            case _:
                return Outcome.ROLL_AGAIN, self


# A state is saved as its point. This turns a saved point back into a state.
STATES: dict[int, State] = {state.point: state for state in (ComeOut(), *map(Point, POINTS))}
