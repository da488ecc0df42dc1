"""All that a computer may see when it bets. The dice and the others' bets are not in it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino.rules.layout import Layout
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode
from app.casino.rules.terms import DEFAULT_BUY_IN
from app.casino.seats.memory import Memory
from app.game.states import State


class SeatPosition(NamedTuple):
    bets: Bets  # its own
    layout: Layout
    situation: DiceSituation
    hands_left: int  # with the one in play
    bankrolls: Sequence[int]  # every seat's
    seat: int  # which of them is its own
    buy_in: int = DEFAULT_BUY_IN
    mode: BetsMode = BetsMode.ON
    memory: Memory = Memory()  # of its own bets only

    @property
    def puck(self) -> State:
        return self.situation.puck

    @property
    def bankroll(self) -> int:
        return self.bankrolls[self.seat]
