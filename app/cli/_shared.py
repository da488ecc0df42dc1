"""What the commands have in common."""

import sys
from collections.abc import Callable
from typing import NoReturn

import click

from app.text.amounts import Unit, read_amount


def stop(message: object, status: int = 1) -> NoReturn:
    click.echo(f"craps: {message}", err=True)
    sys.exit(status)


def amount(unit: Unit, low: int, high: int) -> Callable[[str], int]:
    """The type of an option that takes a number as people write it."""
    return lambda typed: read_amount(typed, unit, low, high)
