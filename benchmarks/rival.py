"""How often the rival finishes alone in first place, head to head over ten hands with $1,000."""

from collections.abc import Iterator
from pathlib import Path

from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.house import HouseRules
from app.casino.rules.layout import DEFAULT_LAYOUT, Layout, layout_for
from app.casino.table.table import Table
from app.game.bets import DOLLAR, MAX_WAGER
from app.game.dice import SeededDice
from app.text.wording import percent
from benchmarks.figure import Figure

TABLES = 10_000
FEWER_TABLES = 1_000  # for each strategy under each of the other rules
SEED = 2
FIXED = [strategy for strategy in STRATEGIES if strategy != "rival"]
CHASED_SPOTS = ["pass", "dont-pass", "field"]
OTHER_RULES = {
    "a $100 minimum": HouseRules.chosen({"minimum": "100"}),
    "a $15 minimum and whole dollars": HouseRules.chosen({"minimum": "15", "chips": "dollars"}),
    "a $10 minimum and 10× odds": HouseRules.chosen({"minimum": "10", "odds": "10"}),
    "crapless": HouseRules.chosen({"game": "crapless"}),
}
OPPONENT, RIVAL = 0, 1  # seats


def measure(folder: Path) -> Iterator[Figure]:
    for strategy in FIXED:
        yield _figure(strategy, rate_against_strategy(strategy), bar=0.75)
    for spot in CHASED_SPOTS:
        yield _figure(f"a chaser on {spot}", rate_against_chaser(spot), bar=0.45)
    for name, rules in OTHER_RULES.items():
        layout = layout_for(rules)
        rates = {one: rate_against_strategy(one, FEWER_TABLES, layout) for one in seated_at(layout)}
        worst = min(rates, key=rates.__getitem__)
        opponent = f"{worst}, the hardest strategy at {name}"
        yield _figure(opponent, rates[worst], bar=0.65, tables=FEWER_TABLES)


def seated_at(layout: Layout) -> list[str]:
    """The fixed strategies that can play there."""
    return [name for name in FIXED if name != "dont-odds" or "dont-pass" in layout.spots]


def rate_against_strategy(
    strategy: str, tables: int = TABLES, layout: Layout = DEFAULT_LAYOUT
) -> float:
    dice, firsts = SeededDice(SEED), 0
    for _ in range(tables):
        table = Table(layout=layout)
        table.sit_computer(strategy)
        table.sit_computer("rival")
        while not table.is_over:
            table.throw(dice)
        firsts += table.leaders == [RIVAL]
    return firsts / tables


def rate_against_chaser(spot: str, tables: int = TABLES, layout: Layout = DEFAULT_LAYOUT) -> float:
    dice, firsts = SeededDice(SEED), 0
    for _ in range(tables):
        table = Table(layout=layout)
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
    minimum = table.rules.minimum
    stake = min(max(gap + 10 * DOLLAR, minimum), chaser.bankroll, MAX_WAGER) // DOLLAR * DOLLAR
    table.set_bets(OPPONENT, {spot: stake if gap >= 0 and stake >= minimum else 0})


def _figure(opponent: str, rate: float, bar: float, tables: int = TABLES) -> Figure:
    found = f"{percent(rate)} of {tables:,} tables (at least {percent(bar, 0)})"
    return Figure(f"The rival finishes first against {opponent}", found, rate >= bar)
