"""How long each simulated table lasts. A player plans by the clock, and a table by its hands."""

import math
from typing import NamedTuple, Self

from app.casino.rules.house import MAX_HANDS

ROLLS_AN_HOUR = 100
HANDS_AN_HOUR = 12
USUAL_HOURS, MAX_HOURS = 2, 8


class Length(NamedTuple):
    """So many hands, or else so many rolls."""

    hands: int = 0
    rolls: int = 0
    # After the last of the `rolls`, a seat cashes out and its contract bets are played out.
    # Without this, every bet that is still up counts at face value.
    cashes_out: bool = False

    @classmethod
    def of_hours(cls, hours: int) -> Self:
        return cls(rolls=hours * ROLLS_AN_HOUR, cashes_out=True)

    @property
    def steps(self) -> list[int]:
        """The rolls after which a bankroll is noted, in about 20 steps. There are none by hands."""
        return [*range(0, self.rolls, math.ceil(self.rolls / 20)), self.rolls] if self.rolls else []


def hands_to_rehearse(hours: int) -> int:
    return min(hours * HANDS_AN_HOUR, MAX_HANDS)
