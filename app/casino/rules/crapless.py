"""Crapless craps, as two more states. Neither context changes to play it."""

from dataclasses import dataclass

from app.game.dice import Roll
from app.game.states import Outcome, State

CRAPLESS_POINTS = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)


@dataclass(frozen=True)
class CraplessComeOut(State):
    """A 7 wins, and every other total becomes the point."""

    point = 0
    is_on = False

    def handle(self, roll: Roll) -> tuple[Outcome, State]:
        match roll.total:
            case 7:
                return Outcome.NATURAL, self
            case total:
                return Outcome.POINT_SET, CraplessPoint(total)


@dataclass(frozen=True)
class CraplessPoint(State):
    """Like `Point`, but it leads back to the crapless come-out."""

    point: int
    is_on = True

    def handle(self, roll: Roll) -> tuple[Outcome, State]:
        match roll.total:
            case self.point:
                return Outcome.HIT_POINT, CraplessComeOut()
            case 7:
                return Outcome.SEVEN_OUT, CraplessComeOut()
            case _:
                return Outcome.ROLL_AGAIN, self


CRAPLESS_STATES: dict[int, State] = {
    state.point: state for state in (CraplessComeOut(), *map(CraplessPoint, CRAPLESS_POINTS))
}
