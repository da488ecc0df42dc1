"""All that a bet may depend on besides the roll: the puck, and what the dice have done lately.

It belongs to the dice, and so is the same for every seat.
"""

from typing import NamedTuple

from app.game.dice import ROLLS, Roll
from app.game.states import Outcome, State

THROWS = tuple(roll for roll in ROLLS if roll.first <= roll.second)  # 3-5 and 5-3 count as one


class DiceSituation(NamedTuple):
    puck: State
    hand_rolls: int = 0
    points_made: frozenset[int] = frozenset()  # in this hand
    totals: frozenset[int] = frozenset()  # rolled since the last 7

    def after(self, roll: Roll, outcome: Outcome, puck: State) -> "DiceSituation":
        """`outcome` and `puck` are the state's answer to the roll."""
        if outcome is Outcome.SEVEN_OUT:
            return DiceSituation(puck)
        total, points_made = roll.total, self.points_made
        if outcome is Outcome.HIT_POINT:
            points_made |= {total}
        totals = frozenset() if total == 7 else self.totals | {total}
        return DiceSituation(puck, self.hand_rolls + 1, points_made, totals)
