"""`craps verify`: check a record offline."""

import sys

import click

from app.cli._shared import stop
from app.records.verify import CannotCheck, DoesNotHold, check, read_record
from app.text import wording


@click.command()
@click.argument("file")
def verify(file: str) -> None:
    """Check a game's record offline. FILE may be - for standard input.

    Exits with 0 if it holds, 1 if it does not, and 2 if it cannot be checked.
    """
    try:
        with click.open_file(file, "rb") as stream:
            record = read_record(stream)
    except (OSError, RuntimeError) as error:  # RuntimeError: standard input is closed
        stop(f"cannot read {file!r}: {getattr(error, 'strerror', error)}", 2)
    except CannotCheck as error:
        stop(f"cannot check {file!r}: {error}", 2)
    # Escaped, so that a file cannot write to the terminal whatever it likes.
    click.echo(f"Commitment: {ascii(record.fairness.commitment)[1:-1]}")
    encoding = sys.stdout.encoding
    phrase = repr(record.fairness.phrase).encode(encoding, "backslashreplace").decode(encoding)
    click.echo(f"Phrase: {phrase}")
    try:
        check(record)
    except DoesNotHold as error:
        click.echo(f"The record does not hold: {error}.")
        sys.exit(1)
    rounds = wording.count(len(record.rounds), "round")
    click.echo(
        f"The record holds: every die, wager and payout of {rounds}.\n"
        "Compare the commitment with the one shown before your first wager."
    )
