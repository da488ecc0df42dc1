"""Plays many rounds through the real game, and sets the results beside the exact figures."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from app.game.bets import DOLLAR, Line, Result
from app.game.chances import chance, house_edge, rolls_per_turn
from app.game.context import Game
from app.game.dice import Dice
from app.game.states import ComeOut
from app.wording import percent

WAGER = 10 * DOLLAR


class Sample(NamedTuple):
    """One turn of the player's. Few of these differ, so counting them takes no memory."""

    net: int
    staked: int
    rolls: int


class Estimate(NamedTuple):
    value: float
    error: float | None  # one round has no standard error


def play(game: Game, line: Line, full_odds: bool, dice: Dice) -> Iterator[Sample]:
    while not game.is_over:
        game.place_bet(WAGER, line, dice)
        assert game.round is not None
        turn = game.round.player
        game.roll(dice)
        if not turn.payout:
            if full_odds:
                game.set_odds(turn.bet.odds_limit(game.state))
            game.finish_turn(dice)
        assert turn.payout is not None
        yield Sample(turn.payout.net, turn.bet.wager + turn.bet.odds, len(turn.throws))


def estimate(
    samples: Counter[Sample],
    part: Callable[[Sample], int],
    whole: Callable[[Sample], int] = lambda sample: 1,
) -> Estimate:
    """The ratio of two sums, with its standard error by the delta method."""
    n = samples.total()
    size = sum(times * whole(sample) for sample, times in samples.items())
    value = sum(times * part(sample) for sample, times in samples.items()) / size
    squares = sum(times * (part(s) - value * whole(s)) ** 2 for s, times in samples.items())
    return Estimate(value, math.sqrt(squares * n / (n - 1)) / size if n > 1 else None)


def report(played: Iterable[Sample], line: Line, full_odds: bool) -> str:
    samples = Counter(played)
    wins = estimate(samples, lambda sample: sample.net > 0)
    edge = estimate(samples, lambda sample: -sample.net, lambda sample: sample.staked)
    rolls = estimate(samples, lambda sample: sample.rolls)
    return "\n".join(
        [
            f"{'':14}{'simulated':>11}{'std. error':>12}{'exact':>10}",
            _row("Win rate", wins, chance(Result.WIN, line, ComeOut()), lambda x: percent(x, 3)),
            _row("House edge", edge, house_edge(line, full_odds), lambda x: percent(x, 3)),
            _row("Rolls per turn", rolls, rolls_per_turn(), "{:.4f}".format),
        ]
    )


def _row(name: str, found: Estimate, exact: Fraction, show: Callable[[float], str]) -> str:
    error = "n/a" if found.error is None else show(found.error)
    return f"{name:14}{show(found.value):>11}{error:>12}{show(float(exact)):>10}  = {exact}"
