"""What the commands have in common."""

import sys
import unicodedata
from collections.abc import Callable, Iterable
from typing import NoReturn

import click

from app.text.amounts import Unit, read_amount

# Characters that would end a line or turn its direction, beside the control characters.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_UNSAFE_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def stop(message: object, status: int = 1, advice: Iterable[str] = ()) -> NoReturn:
    for line in (f"craps: {message}", *advice):
        click.echo(printable(line), err=True)
    sys.exit(status)


def amount(unit: Unit, low: int, high: int) -> Callable[[str], int]:
    """The type of an option that takes a number as people write it."""
    return lambda typed: read_amount(typed, unit, low, high)


def printable(text: str) -> str:
    """Escape what could forge a line of the output, or give the terminal a command."""
    return "".join(ascii(c)[1:-1] if _is_unsafe(c) else c for c in text)


def _is_unsafe(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(character) in _UNSAFE_DIRECTIONS
    )
