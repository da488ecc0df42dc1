"""`craps simulate`: many rounds through the real game, beside the exact figures."""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

import click

from app.casino.simulation.figures import Estimate
from app.cli import amount, with_progress
from app.game.bets import DOLLAR, Bet, Line, Result
from app.game.chances import chance, house_edge, rolls_per_turn
from app.game.context import Action, Game
from app.game.dice import Dice, SeededDice
from app.game.states import ComeOut
from app.text import wording
from app.text.amounts import ROUNDS
from app.text.wording import percent

WAGER = 10 * DOLLAR


class Sample(NamedTuple):
    """One turn of the player's. Few of these differ, so counting them takes no memory."""

    net: int
    staked: int
    rolls: int


@click.command()
@click.option("--rounds", type=amount(ROUNDS, 1, sys.maxsize), required=True, metavar="N")
@click.option("--seed", type=int, help="Makes the run repeatable.")
@click.option("--line", type=click.Choice([line.value for line in Line]), default=Line.PASS.value)
@click.option("--full-odds", is_flag=True, help="Put the most odds allowed behind every point.")
def simulate(rounds: int, seed: int | None, line: str, full_odds: bool) -> None:
    """Play many rounds, and print the player's figures beside the exact ones."""
    chosen = Line(line)
    played = play(Game(rounds), chosen, full_odds, SeededDice(seed))
    table = report(with_progress(played, rounds, most_between_updates=10_000), chosen, full_odds)
    odds = "full odds" if full_odds else "no odds"
    click.echo(f"{wording.count(rounds, 'round')} on {wording.LINES[chosen]}, {odds}\n\n{table}")


def play(game: Game, line: Line, full_odds: bool, dice: Dice) -> Iterator[Sample]:
    bet = Bet(WAGER, line)
    while not game.is_over:
        # Odds can go up only once the first roll has set a point.
        finished = game.play(bet, Action.ROLL if full_odds else Action.FINISH_TURN, dice)
        if not finished:
            most = bet.with_odds(bet.odds_limit(game.state))
            finished = game.play(most, Action.FINISH_TURN, dice)
        turn = finished[0].player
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
