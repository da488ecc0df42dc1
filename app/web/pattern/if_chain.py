"""The rules of both games without the pattern, for the page to show beside the states.

No game is played with it. A test holds it to the states on every roll.
"""

from app.game.states import Outcome


def handle(point: int, total: int, crapless: bool) -> tuple[Outcome, int]:
    if point == 0:  # the come-out
        if total == 7 or (total == 11 and not crapless):
            return Outcome.NATURAL, 0
        if total in (2, 3, 12) and not crapless:
            return Outcome.CRAPS, 0
        return Outcome.POINT_SET, total
    if total == point:
        return Outcome.HIT_POINT, 0
    if total == 7:
        return Outcome.SEVEN_OUT, 0
    return Outcome.ROLL_AGAIN, point
