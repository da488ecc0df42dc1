"""The `craps` command, and what its subcommands have in common."""

import io
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import NoReturn, TypeVar

import click

from app.text.amounts import Unit, read_amount

T = TypeVar("T")

COMMANDS = ["backup", "compare", "play", "prune", "restore", "serve", "simulate", "verify"]

# Characters that would end a line or turn its direction, beside the control characters.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_UNSAFE_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Commands(click.Group):
    """Imports a command only to run it, so that `craps verify` loads no web framework."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None


def _command(name: str) -> click.Command:
    module = "backup" if name == "restore" else name
    command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
    return command


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="craps", message="craps %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Play craps against the computer. With no command, serves the game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # for what its encoding lacks
    if context.invoked_subcommand is None:
        context.invoke(_command("serve"))


def stop(message: object, status: int = 1, advice: Iterable[str] = ()) -> NoReturn:
    for line in (f"craps: {message}", *advice):
        click.echo(printable(line), err=True)
    sys.exit(status)


def amount(unit: Unit, low: int, high: int) -> Callable[[str], int]:
    """The type of an option that takes a number as people write it."""
    return lambda typed: read_amount(typed, unit, low, high)


def with_progress(items: Iterable[T], length: int, most_between_updates: int) -> Iterator[T]:
    """Shows a bar while they are used, if standard error is a terminal."""
    steps, hidden = min(most_between_updates, max(1, length // 100)), not sys.stderr.isatty()
    with click.progressbar(
        items, length, file=sys.stderr, hidden=hidden, update_min_steps=steps
    ) as bar:
        yield from bar


def printable(text: str) -> str:
    """Escape what could forge a line of the output, or give the terminal a command."""
    return "".join(ascii(c)[1:-1] if _is_unsafe(c) else c for c in text)


def _is_unsafe(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _UNSAFE_DIRECTIONS
    )
