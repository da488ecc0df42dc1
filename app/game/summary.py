"""The figures of a match, beside their expected values."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from app.game.bets import Result
from app.game.chances import house_edge
from app.game.dice import ROLLS
from app.game.rounds import Round, Shooter


class Performance(NamedTuple):
    results: Counter[Result]
    longest_turn: int
    tallies: list[int]  # before the first round, then after each
    expected: int

    @property
    def luck(self) -> int:
        """How much better than expected the shooter did."""
        return self.tallies[-1] - self.expected


class TotalCount(NamedTuple):
    total: int
    rolled: int
    expected: float


def performance(rounds: Sequence[Round], shooter: Shooter) -> Performance:
    turns = [round_.turn(shooter) for round_ in rounds]
    decided = [(turn.bet, turn.payout) for turn in turns if turn.payout]
    # Odds pay at the true chances, so only the line wager adds to the expected loss.
    expected_loss = sum((bet.wager * house_edge(bet.line) for bet, _ in decided), Fraction())
    return Performance(
        results=Counter(payout.result for _, payout in decided),
        longest_turn=max((len(turn.throws) for turn in turns), default=0),
        tallies=list(accumulate((payout.net for _, payout in decided), initial=0)),
        expected=round(-expected_loss),
    )


def total_counts(rounds: Sequence[Round]) -> list[TotalCount]:
    """How often each total came up for the two shooters together."""
    rolled = Counter(
        throw.roll.total
        for round_ in rounds
        for throw in round_.player.throws + round_.computer.throws
    )
    ways = Counter(roll.total for roll in ROLLS)
    return [
        TotalCount(total, rolled[total], rolled.total() * ways[total] / len(ROLLS))
        for total in sorted(ways)
    ]
