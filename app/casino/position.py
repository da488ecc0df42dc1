"""All that a computer may see when it bets. The dice and the others' bets are not in it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino.spots import Bets
from app.game.states import State


class Position(NamedTuple):
    bets: Bets  # its own
    puck: State
    hands_left: int  # with the one in play
    bankrolls: Sequence[int]  # every seat's
    seat: int  # which of them is its own

    @property
    def bankroll(self) -> int:
        return self.bankrolls[self.seat]
