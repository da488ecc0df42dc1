"""`craps verify`: check a record offline."""

import sys

import click

from app.cli import printable, stop
from app.records import verifier
from app.records.formats import TableRecord
from app.records.verifier import CannotCheck, DoesNotHold
from app.text.table.house import placard

MAX_LINE = 700  # characters: room for a full table's phrase
ALTERED_PHRASE = (
    "The very first roll differs, and the phrase is not plain ASCII. An editor has probably "
    "changed its accents or its encoding: download the record again, and check it unopened."
)


@click.command()
@click.argument("file")
def verify(file: str) -> None:
    """Check the record of a match or a table, offline. FILE may be - for standard input.

    Exits with 0 if it holds, 1 if it does not, and 2 if it cannot be checked.
    """
    try:
        with click.open_file(file, "rb") as stream:
            record = verifier.read_record(stream)
    except (OSError, RuntimeError) as error:  # RuntimeError: standard input is closed
        stop(f"cannot read {file!r}: {getattr(error, 'strerror', error)}", 2)
    except CannotCheck as error:
        stop(f"cannot check {file!r}: {_shown(str(error))}", 2)
    if record.fairness.commitment is not None:
        click.echo(f"Commitment: {_shown(record.fairness.commitment)}")
        click.echo(f"Phrase: '{_shown(record.fairness.phrase)}'")
    if isinstance(record, TableRecord) and record.rules:
        click.echo(f"House rules: {_shown('; '.join(placard(record.house_rules)))}")
    try:
        checked = verifier.check(record)
    except DoesNotHold as error:
        click.echo(f"The record does not hold: {_shown(str(error))}.")
        if verifier.phrase_may_be_altered(record):
            click.echo(ALTERED_PHRASE)
        sys.exit(1)
    if record.has_own_dice:
        click.echo(f"The record holds: every wager and payout of {checked}.")
        click.echo("The dice are not proved: the player chose them.")
    else:
        click.echo(f"The record holds: every die, wager and payout of {checked}.")
        click.echo("Compare the commitment with the one shown before your first wager.")


def _shown(text: str) -> str:
    """Text from a record, which may be of any length and hold anything."""
    return printable(text if len(text) <= MAX_LINE else f"{text[:MAX_LINE]} ...")
