"""All that a computer may see when it bets. The dice and the others' bets are not in it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino.layout import Layout
from app.casino.situation import Situation
from app.casino.spots import Bets
from app.game.states import State


class Position(NamedTuple):
    bets: Bets  # its own
    layout: Layout
    situation: Situation
    hands_left: int  # with the one in play
    bankrolls: Sequence[int]  # every seat's
    seat: int  # which of them is its own

    @property
    def puck(self) -> State:
        return self.situation.puck

    @property
    def bankroll(self) -> int:
        return self.bankrolls[self.seat]
