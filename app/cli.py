"""The `craps` command."""

import contextlib
import socket
import sys
import time
from collections.abc import Callable
from typing import NoReturn

import click
import waitress
from sqlalchemy.exc import SQLAlchemyError

from app import simulate, verify, wording
from app.amounts import DAYS, ROUNDS, Unit, read_amount
from app.database import describe, open_database
from app.game.bets import Line
from app.game.context import Game
from app.game.dice import SeededDice
from app.settings import StartupError, read_settings
from app.store import Store
from app.web import create_app


def _stop(message: object, status: int = 1) -> NoReturn:
    click.echo(f"craps: {message}", err=True)
    sys.exit(status)


def _amount(unit: Unit, low: int, high: int) -> Callable[[str], int]:
    return lambda typed: read_amount(typed, unit, low, high)


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """Play craps against the computer. With no command, serves the game."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", type=click.IntRange(0, 65_535), help="Default: $PORT, or 8000.")
def serve(host: str, port: int | None) -> None:
    """Serve the game, to play in a browser."""
    try:
        settings = read_settings()
        app = create_app(settings)
    except StartupError as error:
        _stop(error)
    port = settings.port if port is None else port
    family, name = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that no host could have
        _stop(f"cannot listen on {name}:{port} ({error}); try another --port or --host")
    click.echo(f"Play at http://{name}:{listener.getsockname()[1]}/ (Ctrl+C stops)")
    with contextlib.suppress(KeyboardInterrupt):
        # The app decides which forwarded headers to trust, so waitress must leave them be.
        waitress.serve(app, sockets=[listener], threads=8, clear_untrusted_proxy_headers=False)


@main.command("verify")
@click.argument("file")
def verify_command(file: str) -> None:
    """Check a game's record offline. FILE may be - for standard input.

    Exits with 0 if it holds, 1 if it does not, and 2 if it cannot be checked.
    """
    try:
        with click.open_file(file, "rb") as stream:
            record = verify.read_record(stream)
    except (OSError, RuntimeError) as error:  # RuntimeError: standard input is closed
        _stop(f"cannot read {file!r}: {getattr(error, 'strerror', error)}", 2)
    except verify.CannotCheck as error:
        _stop(f"cannot check {file!r}: {error}", 2)
    # Escaped, so that a file cannot write to the terminal whatever it likes.
    click.echo(f"Commitment: {ascii(record.fairness.commitment)[1:-1]}")
    encoding = sys.stdout.encoding
    phrase = repr(record.fairness.phrase).encode(encoding, "backslashreplace").decode(encoding)
    click.echo(f"Phrase: {phrase}")
    try:
        verify.verify(record)
    except verify.DoesNotHold as error:
        click.echo(f"The record does not hold: {error}.")
        sys.exit(1)
    rounds = wording.count(len(record.rounds), "round")
    click.echo(
        f"The record holds: every die, wager and payout of {rounds}.\n"
        "Compare the commitment with the one shown before your first wager."
    )


@main.command("simulate")
@click.option("--rounds", type=_amount(ROUNDS, 1, sys.maxsize), required=True, metavar="N")
@click.option("--seed", type=int, help="Makes the run repeatable.")
@click.option("--line", type=click.Choice([line.value for line in Line]), default=Line.PASS.value)
@click.option("--full-odds", is_flag=True, help="Put the most odds allowed behind every point.")
def simulate_command(rounds: int, seed: int | None, line: str, full_odds: bool) -> None:
    """Play many rounds, and print the player's figures beside the exact ones."""
    chosen = Line(line)
    with click.progressbar(
        simulate.play(Game(rounds), chosen, full_odds, SeededDice(seed)),
        length=rounds,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=min(10_000, max(1, rounds // 100)),
    ) as played:
        table = simulate.report(played, chosen, full_odds)
    odds = "full odds" if full_odds else "no odds"
    click.echo(f"{wording.count(rounds, 'round')} on {wording.LINES[chosen]}, {odds}\n\n{table}")


@main.command()
@click.option("--older-than", "days", type=_amount(DAYS, 0, 100_000), required=True, metavar="DAYS")
def prune(days: int) -> None:
    """Delete the games that nobody has moved in for DAYS days."""
    try:
        engine = open_database(read_settings().database_url)
    except StartupError as error:
        _stop(error)
    try:
        deleted = Store(engine).prune(before=time.time() - days * 86_400)
    except SQLAlchemyError as error:
        _stop(f"the database failed: {describe(error)}")
    finally:
        engine.dispose()
    click.echo(f"Deleted {wording.count(deleted, 'game')}.")
