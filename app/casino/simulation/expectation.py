"""The expected result of a seat's bets, which estimates its mean result with far less noise."""

from functools import cache, lru_cache

from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import LineBet
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets
from app.casino.seats.history import Settlement
from app.game.bets import Result
from app.game.chances import chance, expected
from app.game.states import Outcome, State


class Expectation:
    """In cents, as floats: these are summed by the million, and never paid."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._of_a_stake = lru_cache(maxsize=10_000)(lambda *bet: float(layout.expected(*bet)))

    def of_decided(self, settlement: Settlement, puck: State) -> float:
        """Each bet that a roll decided counts as what such a stake brings on average."""
        bets, mode = settlement.bets, settlement.mode
        return sum(self._of_a_stake(name, bets[name], puck.point, mode) for name in settlement.nets)

    def of_taken_down(self, before: Bets, after: Bets, situation: DiceSituation) -> float:
        """A Don't bet that comes down on a point counts as a loss.

        It has already run the risk of the come-out, and now gives up a likely win.
        """
        cents = 0.0
        for name, stake in before.items():
            if (taken := stake - after.get(name, 0)) <= 0:
                continue
            spot = self.layout.spots[name]
            if isinstance(spot, LineBet) and (state := spot.state(situation)).is_on:
                win, lose = (chance(end, spot.line, state) for end in (Result.WIN, Result.LOSE))
                cents -= taken * float(spot.house_edge + win - lose)
        return cents


@cache
def rolls_a_hand(come_out: State) -> float:
    """On average: the rolls of a turn, over the chance that it ends in a seven out."""
    seven_out = expected(come_out, lambda state, roll, outcome: outcome is Outcome.SEVEN_OUT)
    return float(expected(come_out, lambda state, roll, outcome: 1) / seven_out)
