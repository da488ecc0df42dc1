"""`craps compare`: seats strategies at many real tables, and says how each one fared."""

from collections.abc import Callable, Iterator, Sequence

import charset_normalizer
import click

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import STRATEGIES, Strategy
from app.casino.rules import house
from app.casino.rules.house import CHOICES, DEFAULT_HANDS, HouseRules, buy_ins
from app.casino.rules.layout import Layout, layout_for
from app.casino.simulation.length import MAX_HOURS, ROLLS_AN_HOUR, Length
from app.casino.simulation.replay import Replay
from app.casino.simulation.simulation import LAB_TABLES, Simulation
from app.cli import amount, printable, stop, with_progress
from app.cli.comparison import print_figures, print_json, print_notes, print_replays
from app.game.bets import DOLLAR
from app.game.dice import SeededDice
from app.text.advice.phrasebook import nearest
from app.text.amounts import BUY_IN, HANDS, HOURS, Unit
from app.text.rolls import BadRolls, RollList, read_rolls
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import MOST_HELPED, read_routine
from app.text.table.house import RULE_NAMES, placard, read_rule
from app.text.wording import count, money

MAX_TABLES = 1_000_000  # every result is kept, for the percentiles
TABLES = Unit("tables", "", "tables?", "the limit")

MAX_FILE = 200_000  # bytes
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what editors and spreadsheets save


def _house_options(command: Callable[..., None]) -> Callable[..., None]:
    for rule, values in reversed(CHOICES.items()):
        option = click.option(
            f"--{rule}",
            type=lambda typed, rule=rule: read_rule(rule, typed),
            default=values[0],
            metavar="|".join(values),
            help=f"{RULE_NAMES[rule]}. Default: {values[0]}.",
        )
        command = option(command)
    return command


@click.command(epilog=f"A strategy is the path of a routine's file, or {', '.join(STRATEGIES)}.")
@click.argument("strategies", nargs=-1, required=True, metavar="STRATEGY...")
@click.option(
    "--tables",
    type=amount(TABLES, 1, MAX_TABLES),
    metavar="N",
    help=f"To play. Required, except with --rolls, where the default is {LAB_TABLES:,}.",
)
@click.option(
    "--hands",
    type=amount(HANDS, 1, house.MAX_HANDS),
    metavar="H",
    help=f"At each table. Default: {DEFAULT_HANDS}.",
)
@click.option(
    "--hours",
    type=amount(HOURS, 1, MAX_HOURS),
    metavar="H",
    help=f"In place of hands, at {ROLLS_AN_HOUR} rolls an hour.",
)
@click.option("--rolls", "rolls_file", metavar="FILE", help="Replay the rolls in this list.")
@click.option(
    "--buy-in",
    type=amount(BUY_IN, house.MIN_BUY_IN // DOLLAR, house.MAX_BUY_IN // DOLLAR),
    default=money(house.DEFAULT_BUY_IN),
    metavar="DOLLARS",
    help=f"For each seat. Default: {money(house.DEFAULT_BUY_IN)}.",
)
@_house_options
@click.option("--seed", type=int, help="Makes the run repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def compare(
    strategies: Sequence[str],
    tables: int | None,
    hands: int | None,
    hours: int | None,
    rolls_file: str | None,
    buy_in: int,
    seed: int | None,
    as_json: bool,
    **choices: str,
) -> None:
    """Seat one to six strategies on the same dice at many tables, and compare their results."""
    rules = HouseRules.chosen({name.replace("_", "-"): value for name, value in choices.items()})
    if len(strategies) > house.MAX_SEATS:
        raise click.UsageError(f"A table has {house.MAX_SEATS} seats, so name at most that many.")
    if buy_in * DOLLAR not in buy_ins(rules):
        raise click.UsageError(f"The buy-in is below the table minimum of {money(rules.minimum)}.")
    if sum(one is not None for one in (hands, hours, rolls_file)) > 1:
        raise click.UsageError("Give only one of --hands, --hours and --rolls.")
    if tables is None and rolls_file is None:
        raise click.UsageError("Missing option '--tables'.")
    layout = layout_for(rules)
    names, seated = zip(*(_strategy(typed, layout) for typed in strategies), strict=True)

    listed, replays = None, list[Replay]()
    if rolls_file is not None:
        listed, replays = _replays(rolls_file, _routines(names, seated), layout, buy_in * DOLLAR)
        length, terms = Length(rolls=len(listed.rolls)), count(len(listed.rolls), "roll")
    elif hours:
        _routines(names, seated)  # refuses a strategy that is not a routine
        length, terms = Length.of_hours(hours), count(hours, "hour")
    else:
        length, terms = Length(hands or DEFAULT_HANDS), count(hands or DEFAULT_HANDS, "hand")
    tables = tables or LAB_TABLES
    run = Simulation(seated, layout, length, buy_in * DOLLAR, SeededDice(seed))
    for _ in with_progress(range(tables), tables, most_between_updates=100):
        run.play_table()

    if as_json:
        print_json(names, run, listed, replays)
        return
    terms = f"{count(tables, 'table')} of {terms} with {money(run.buy_in)}"
    played = f"{terms}, {count(run.rolls, 'roll')}"
    click.echo(printable(listed.said_back(layout.come_out)) if listed else played)
    if rules != house.DEFAULT_RULES:
        click.echo("; ".join(placard(rules)))
    if listed:
        print_replays(names, replays, run)
        click.echo(f"\nLuck is measured against {terms}.")
    else:
        print_figures(names, run)
    print_notes(names, run)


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
        text = _text_of(typed, if_missing=f", nor one of {', '.join(map(repr, STRATEGIES))}")
        return path, Strategy.of(read_routine(text, layout))
    except Mistake as mistake:
        stop(f"{path}: {mistake}", 2, _help_with(mistake, layout))


def _text_of(file: str, if_missing: str = "") -> str:
    path = click.format_filename(file)
    try:
        with click.open_file(file, "rb") as stream:
            content = stream.read(MAX_FILE + 1)
    except FileNotFoundError:
        raise click.UsageError(f"{path!r} is not a file{if_missing}.") from None
    except OSError as error:
        stop(f"{path} cannot be read: {error.strerror}.", 2)
    if len(content) > MAX_FILE:
        stop(f"{path} is over {MAX_FILE // 1000} KB, too large for a routine or its rolls.", 2)
    text = charset_normalizer.from_bytes(content, threshold=1, cp_isolation=ENCODINGS).best()
    if text is None:
        stop(f"{path} is not text that can be read. Save it as UTF-8.", 2)
    return str(text)


def _routines(names: Sequence[str], seated: Sequence[Strategy]) -> list[tuple[str, Routine]]:
    """Only a routine can play without knowing how many hands are left."""
    routines = []
    for name, strategy in zip(names, seated, strict=True):
        if not isinstance(strategy.bets, Routine):
            raise click.UsageError(f"{name} needs --hands, since it bets by the hands left.")
        routines.append((name, strategy.bets))
    return routines


def _replays(
    file: str, routines: list[tuple[str, Routine]], layout: Layout, buy_in: int
) -> tuple[RollList, list[Replay]]:
    try:
        listed = read_rolls(_text_of(file))
        return listed, [listed.replayed(*one, layout, buy_in) for one in routines]
    except BadRolls as refusal:
        stop(f"{click.format_filename(file)}: {refusal}", 2)


def _help_with(refusal: Mistake, layout: Layout) -> Iterator[str]:
    for mistake in refusal.all[:MOST_HELPED]:
        if mistake.at and not mistake.rewrites:
            yield f"Examples to start from, for line {mistake.line}:"
            for entry in nearest(mistake.at.line, layout):
                yield f"  # {entry.title}"
                yield from (f"  {row}" for row in (entry.text or f"# {entry.reading}").split("\n"))
