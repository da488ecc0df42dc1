"""`craps compare`: seats strategies at many real tables, and says how each one fared."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import STRATEGIES, Strategy
from app.casino.rules.house import (
    CHOICES,
    DEFAULT_BUY_IN,
    DEFAULT_HANDS,
    DEFAULT_RULES,
    MAX_BUY_IN,
    MAX_HANDS,
    MAX_SEATS,
    MIN_BUY_IN,
    HouseRules,
    buy_ins,
)
from app.casino.rules.layout import Layout, layout_for
from app.casino.simulation.figures import Figures, Tally
from app.casino.simulation.simulation import Simulation
from app.cli import amount, printable, stop, with_progress
from app.game.bets import DOLLAR
from app.game.dice import SeededDice
from app.text.advice.notes import notes_on
from app.text.advice.phrasebook import nearest
from app.text.amounts import BUY_IN, HANDS, Unit
from app.text.routines import reading
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import MAX_CHARACTERS, MOST_HELPED, read_routine, read_text
from app.text.table.house import RULE_NAMES, placard, read_rule
from app.text.wording import count, money, percent, signed

MAX_TABLES = 1_000_000  # every result is kept, for the percentiles
TABLES = Unit("tables", "", "tables?", "the limit")

MAX_FILE = 100_000  # characters that are read: far more than a routine may have

HEADINGS = (
    *("", "expected", "std. error", "mean", "std. error"),
    *("5th", "median", "95th", "ahead", "broke", "first"),
)


def _rule(rule: str) -> Callable[[str], str]:
    """The type of the option for a house rule."""
    return lambda typed: read_rule(rule, typed)


def _house_options(command: Callable[..., None]) -> Callable[..., None]:
    for rule, values in reversed(CHOICES.items()):
        option = click.option(
            f"--{rule}",
            type=_rule(rule),
            default=values[0],
            metavar="|".join(values),
            help=f"{RULE_NAMES[rule]}. Default: {values[0]}.",
        )
        command = option(command)
    return command


@click.command(epilog=f"A strategy is the path of a routine's file, or {', '.join(STRATEGIES)}.")
@click.argument("strategies", nargs=-1, required=True, metavar="STRATEGY...")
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
@_house_options
@click.option("--seed", type=int, help="Makes the run repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def compare(
    strategies: Sequence[str],
    tables: int,
    hands: int,
    buy_in: int,
    seed: int | None,
    as_json: bool,
    **house: str,
) -> None:
    """Seat one to six strategies on the same dice at many tables, and compare their results."""
    rules = HouseRules.chosen({name.replace("_", "-"): value for name, value in house.items()})
    if len(strategies) > MAX_SEATS:
        raise click.UsageError(f"A table has {MAX_SEATS} seats, so name at most that many.")
    if buy_in * DOLLAR not in buy_ins(rules):
        raise click.UsageError(f"The buy-in is below the table minimum of {money(rules.minimum)}.")
    layout = layout_for(rules)
    names, seated = zip(*(_strategy(typed, layout) for typed in strategies), strict=True)

    simulation = Simulation(seated, layout, hands, buy_in * DOLLAR, SeededDice(seed))
    for _ in with_progress(range(tables), tables, most_between_updates=100):
        simulation.play_table()
    rolls, seats = simulation.rolls, [tally.figures() for tally in simulation.tallies]

    told = [
        _told(one, tally, simulation) for one, tally in zip(seated, simulation.tallies, strict=True)
    ]

    if as_json:
        found = [
            {"strategy": name, **seat._asdict(), **words}
            for name, seat, words in zip(names, seats, told, strict=True)
        ]
        click.echo(json.dumps({"tables": tables, "rolls": rolls, "seats": found}))
    else:
        terms = f"{count(hands, 'hand')} with {money(buy_in * DOLLAR)}"
        click.echo(f"{count(tables, 'table')} of {terms}, {count(rolls, 'roll')}")
        if rules != DEFAULT_RULES:
            click.echo("; ".join(placard(rules)))
        click.echo("\n" + _in_columns([HEADINGS, *map(_row, names, seats)]))
        for name, words in zip(names, told, strict=True):
            for note in words.get("notes", []):
                click.echo(f"{name}, line {note['line']}: {note['text']}", err=True)


def _told(strategy: Strategy, tally: Tally, run: Simulation) -> dict[str, list[dict[str, object]]]:
    """A routine's reading and notes. A strategy that is no routine has neither."""
    if not isinstance(strategy.bets, Routine):
        return {}
    notes = notes_on(read_text(strategy.bets.text, run.layout), run.layout, tally)
    lines = reading.of_routine(strategy.bets, run.layout)
    return {
        "reading": [{"line": line, "text": text} for line, text in lines.items()],
        "notes": [{"line": note.line, "kind": note.kind, "text": note.advice} for note in notes],
    }


def _strategy(typed: str, layout: Layout) -> tuple[str, Strategy]:
    """A built-in strategy with its key, or else the routine in that file with its path."""
    key, path = typed.casefold(), click.format_filename(typed)
    if key in STRATEGIES:
        if not STRATEGIES[key].can_play(layout):
            raise click.UsageError(
                f"{key} needs a bet that {layout.rules.game} craps does not have."
            )
        return key, STRATEGIES[key]
    try:
        with Path(typed).open(encoding="utf-8-sig") as file:
            text = file.read(MAX_FILE)
        if len(text) == MAX_FILE:
            raise Mistake(f"a routine can have at most {MAX_CHARACTERS:,} characters.")
        return path, Strategy.of(read_routine(text, layout))
    except FileNotFoundError:
        known = ", ".join(map(repr, STRATEGIES))
        raise click.UsageError(f"{path!r} is not a file, nor one of {known}.") from None
    except OSError as error:
        stop(f"{path} cannot be read: {error.strerror}.", 2)
    except UnicodeDecodeError:
        stop(f"{path} is not UTF-8 text. Save it as UTF-8.", 2)
    except Mistake as mistake:
        stop(f"{path}: {mistake}", 2, _help_with(mistake, layout))


def _help_with(refusal: Mistake, layout: Layout) -> Iterator[str]:
    for mistake in refusal.all[:MOST_HELPED]:
        if mistake.at and not mistake.rewrites:
            yield f"Examples to start from, for line {mistake.line}:"
            for entry in nearest(mistake.at.line, layout):
                yield f"  # {entry.title}"
                yield from (f"  {row}" for row in (entry.text or f"# {entry.reading}").split("\n"))


def _row(name: str, seat: Figures) -> list[str]:
    return [
        printable(name),
        *_with_error(seat.expected_net_cents, seat.expected_net_error_cents),
        *_with_error(seat.mean_net_cents, seat.mean_net_error_cents),
        *map(signed, [seat.p5_net_cents, seat.p50_net_cents, seat.p95_net_cents]),
        *map(percent, [seat.ahead, seat.broke, seat.first]),
    ]


def _with_error(cents: float, error: float | None) -> list[str]:
    return [signed(round(cents)), "n/a" if error is None else money(round(error))]


def _in_columns(rows: Sequence[Sequence[str]]) -> str:
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )
