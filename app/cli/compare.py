"""`craps compare`: seats strategies at many real tables, and says how each one fared."""

import json
import math
import statistics
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import click

from app.casino.strategies import STRATEGIES
from app.casino.table import Table
from app.casino.terms import (
    DEFAULT_BUY_IN,
    DEFAULT_HANDS,
    MAX_BUY_IN,
    MAX_HANDS,
    MAX_SEATS,
    MIN_BUY_IN,
)
from app.cli._shared import amount
from app.game.bets import DOLLAR
from app.game.dice import Dice, SeededDice
from app.text.amounts import DOLLARS, HANDS, Unit
from app.text.table_wording import signed
from app.text.wording import count, money, percent

MAX_TABLES = 1_000_000  # every result is kept, for the percentiles
TABLES = Unit("tables", "", "tables?", "the limit")
BUY_IN = DOLLARS._replace(limit="the largest buy-in")

HEADINGS = ("", "mean", "std. error", "5th", "median", "95th", "ahead", "broke", "first")


class Figures(NamedTuple):
    """How one seat fared. The field names are the keys that `--json` prints."""

    strategy: str
    mean_net_cents: float
    mean_net_error_cents: float | None  # one table has no standard error
    p5_net_cents: int
    p50_net_cents: int
    p95_net_cents: int
    ahead: float
    broke: float
    first: float


@dataclass
class Tally:
    strategy: str
    nets: list[int] = field(default_factory=list)
    broke: int = 0
    first: int = 0

    def add(self, table: Table, seat: int) -> None:
        self.nets.append(table.seats[seat].bankroll - table.buy_in)
        self.broke += table.seats[seat].is_broke
        self.first += table.leaders == [seat]

    def figures(self) -> Figures:
        nets, tables = sorted(self.nets), len(self.nets)
        p5, p50, p95 = (nets[math.ceil(tables * rank / 100) - 1] for rank in (5, 50, 95))
        error = statistics.stdev(nets) / math.sqrt(tables) if tables > 1 else None
        ahead = sum(net > 0 for net in nets)
        shares = (ahead / tables, self.broke / tables, self.first / tables)
        return Figures(self.strategy, statistics.fmean(nets), error, p5, p50, p95, *shares)


@click.command(epilog=f"Strategies: {', '.join(STRATEGIES)}.")
@click.argument(
    "strategies",
    nargs=-1,
    required=True,
    type=click.Choice(STRATEGIES, case_sensitive=False),
    metavar="STRATEGY...",
)
@click.option(
    "--tables", type=amount(TABLES, 1, MAX_TABLES), required=True, metavar="N", help="To play."
)
@click.option(
    "--hands",
    type=amount(HANDS, 1, MAX_HANDS),
    default=str(DEFAULT_HANDS),
    metavar="H",
    help=f"At each table. Default: {DEFAULT_HANDS}.",
)
@click.option(
    "--buy-in",
    type=amount(BUY_IN, MIN_BUY_IN // DOLLAR, MAX_BUY_IN // DOLLAR),
    default=money(DEFAULT_BUY_IN),
    metavar="DOLLARS",
    help=f"For each seat. Default: {money(DEFAULT_BUY_IN)}.",
)
@click.option("--seed", type=int, help="Makes the run repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def compare(
    strategies: Sequence[str], tables: int, hands: int, buy_in: int, seed: int | None, as_json: bool
) -> None:
    """Seat one to six strategies on the same dice at many tables, and compare their results."""
    if len(strategies) > MAX_SEATS:
        raise click.UsageError(f"A table has {MAX_SEATS} seats, so name at most that many.")
    with click.progressbar(
        play(strategies, tables, hands, buy_in * DOLLAR, SeededDice(seed)),
        length=tables,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=min(100, max(1, tables // 100)),
    ) as played:
        rolls, seats = sum_up(strategies, played)

    if as_json:
        seat_objects = [seat._asdict() for seat in seats]
        click.echo(json.dumps({"tables": tables, "rolls": rolls, "seats": seat_objects}))
    else:
        terms = f"{count(hands, 'hand')} with {money(buy_in * DOLLAR)}"
        click.echo(f"{count(tables, 'table')} of {terms}, {count(rolls, 'roll')}\n")
        click.echo(_in_columns([HEADINGS, *map(_row, seats)]))


def play(
    strategies: Sequence[str], tables: int, hands: int, buy_in: int, dice: Dice
) -> Iterator[Table]:
    for _ in range(tables):
        table = Table(hands, buy_in)
        for strategy in strategies:
            table.sit_computer(strategy)
        while not table.is_over:
            table.throw(dice)
        yield table


def sum_up(strategies: Sequence[str], played: Iterable[Table]) -> tuple[int, list[Figures]]:
    """The rolls thrown at all the tables, and each seat's figures."""
    rolls, tallies = 0, [Tally(strategy) for strategy in strategies]
    for table in played:
        rolls += table.rolls_thrown
        for seat, tally in enumerate(tallies):
            tally.add(table, seat)
    return rolls, [tally.figures() for tally in tallies]


def _row(seat: Figures) -> list[str]:
    error = seat.mean_net_error_cents
    return [
        seat.strategy,
        signed(round(seat.mean_net_cents)),
        "n/a" if error is None else money(round(error)),
        *map(signed, [seat.p5_net_cents, seat.p50_net_cents, seat.p95_net_cents]),
        *map(percent, [seat.ahead, seat.broke, seat.first]),
    ]


def _in_columns(rows: Sequence[Sequence[str]]) -> str:
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )
