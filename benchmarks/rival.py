"""How often the rival finishes alone in first place, head to head over ten hands with $1,000."""

from collections.abc import Iterator
from pathlib import Path

from app.casino.strategies import STRATEGIES
from app.casino.table import Table
from app.game.bets import DOLLAR, MAX_WAGER
from app.game.dice import SeededDice
from app.text.wording import percent
from benchmarks.figure import Figure

TABLES = 10_000
SEED = 2
FIXED = [strategy for strategy in STRATEGIES if strategy != "rival"]
CHASED_SPOTS = ["pass", "dont-pass", "field"]
OPPONENT, RIVAL = 0, 1  # seats


def measure(folder: Path) -> Iterator[Figure]:
    for strategy in FIXED:
        yield _figure(strategy, rate_against_strategy(strategy), bar=0.75)
    for spot in CHASED_SPOTS:
        yield _figure(f"a chaser on {spot}", rate_against_chaser(spot), bar=0.45)


def rate_against_strategy(strategy: str, tables: int = TABLES) -> float:
    dice, firsts = SeededDice(SEED), 0
    for _ in range(tables):
        table = Table()
        table.sit_computer(strategy)
        table.sit_computer("rival")
        while not table.is_over:
            table.throw(dice)
        firsts += table.leaders == [RIVAL]
    return firsts / tables


def rate_against_chaser(spot: str, tables: int = TABLES) -> float:
    dice, firsts = SeededDice(SEED), 0
    for _ in range(tables):
        table = Table()
        table.sit()
        table.sit_computer("rival")
        while not table.is_over:
            _chase(table, spot)
            table.throw(dice)
        firsts += table.leaders == [RIVAL]
    return firsts / tables


def _chase(table: Table, spot: str) -> None:
    """Bet nothing when ahead, and otherwise the whole gap plus $10."""
    chaser, rival = table.seats
    if not chaser.is_in or (spot != "field" and table.state.is_on):
        return
    gap = rival.bankroll - chaser.bankroll
    stake = 0 if gap < 0 else min(gap + 10 * DOLLAR, chaser.bankroll, MAX_WAGER)
    table.set_bets(OPPONENT, {spot: stake // DOLLAR * DOLLAR})


def _figure(opponent: str, rate: float, bar: float) -> Figure:
    found = f"{percent(rate)} of {TABLES:,} tables (at least {percent(bar, 0)})"
    return Figure(f"The rival finishes first against {opponent}", found, rate >= bar)
