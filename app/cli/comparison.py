"""What `craps compare` prints."""

import json
from collections.abc import Sequence

import click

from app.casino.routines.routine import Routine
from app.casino.simulation.figures import Figures
from app.casino.simulation.replay import Replay
from app.casino.simulation.simulation import Simulation
from app.cli import printable
from app.text.advice.notes import notes_on
from app.text.rolls import RollList
from app.text.routines import reading
from app.text.routines.parser import read_text
from app.text.wording import money, percent, signed

HEADINGS = (
    *("", "expected", "std. error", "mean", "std. error"),
    *("5th", "median", "95th", "ahead", "broke", "first"),
)


def print_figures(names: Sequence[str], run: Simulation) -> None:
    _print_columns([HEADINGS, *map(_row, names, (tally.figures() for tally in run.tallies))])


def print_replays(names: Sequence[str], replays: Sequence[Replay], run: Simulation) -> None:
    """Each bankroll after every roll that changed one, and then the results."""
    rows = [["after roll", *map(printable, names)]]
    for number, bankrolls in enumerate(zip(*(one.bankrolls for one in replays), strict=True)):
        if (amounts := list(map(money, bankrolls))) != rows[-1][1:]:
            rows.append([str(number), *amounts])
    _print_columns(rows)
    rows = [["", "result", "expected", "better than", "worse than"]]
    for name, one, tally in zip(names, replays, run.tallies, strict=True):
        amounts = [signed(one.net), signed(round(tally.figures().expected_net_cents))]
        rows.append([printable(name), *amounts, *map(percent, one.standing(tally.nets))])
    _print_columns(rows)


def print_notes(names: Sequence[str], run: Simulation) -> None:
    for seat, name in enumerate(names):
        for note in _told(run, seat).get("notes", []):
            click.echo(printable(f"{name}, line {note['line']}: {note['text']}"), err=True)


def print_json(
    names: Sequence[str], run: Simulation, listed: RollList | None, replays: Sequence[Replay]
) -> None:
    """With a list of rolls, the figures are those of its one table."""
    shown = run
    if listed:
        strategies = [playbook.strategy for playbook in run.playbooks]
        shown = Simulation(strategies, run.layout, run.length, run.buy_in, listed.dice)
        shown.play_table()
    seats = [
        {"strategy": name, **shown.tallies[seat].figures()._asdict(), **_told(run, seat)}
        for seat, name in enumerate(names)
    ]
    for seat, one, tally in zip(seats, replays, run.tallies, strict=False):
        seat["better_than"], seat["worse_than"] = one.standing(tally.nets)
        seat["bankrolls_cents"] = one.bankrolls
    read = {"read": listed.said_back(run.layout.come_out)} if listed else {}
    click.echo(json.dumps({"tables": shown.tables, "rolls": shown.rolls, **read, "seats": seats}))


def _told(run: Simulation, seat: int) -> dict[str, list[dict[str, object]]]:
    """A routine's reading and notes. A strategy that is no routine has neither."""
    routine = run.playbooks[seat].strategy.bets
    if not isinstance(routine, Routine):
        return {}
    notes = notes_on(read_text(routine.text, run.layout), run.layout, run.tallies[seat])
    lines = reading.of_routine(routine, run.layout)
    return {
        "reading": [{"line": line, "text": text} for line, text in lines.items()],
        "notes": [{"line": note.line, "kind": note.kind, "text": note.advice} for note in notes],
    }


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


def _print_columns(rows: Sequence[Sequence[str]]) -> None:
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    click.echo()
    for name, *cells in rows:
        click.echo("  ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]))
