"""`craps verify`: check a record offline."""

import sys

import click

from app.cli._shared import printable, stop
from app.records.checking import DoesNotHold, check_match, check_table, phrase_may_be_altered
from app.records.match_record import MatchRecord
from app.records.reading import CannotCheck, Record, read_record
from app.records.table_record import TableRecord
from app.text.table.house import placard
from app.text.wording import count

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
            record = read_record(stream)
    except (OSError, RuntimeError) as error:  # RuntimeError: standard input is closed
        stop(f"cannot read {file!r}: {getattr(error, 'strerror', error)}", 2)
    except CannotCheck as error:
        stop(f"cannot check {file!r}: {_shown(str(error))}", 2)
    click.echo(f"Commitment: {_shown(record.fairness.commitment)}")
    click.echo(f"Phrase: '{_shown(record.fairness.phrase)}'")
    if isinstance(record, TableRecord) and record.rules:
        click.echo(f"House rules: {_shown('; '.join(placard(record.house_rules)))}")
    try:
        checked = _check(record)
    except DoesNotHold as error:
        click.echo(f"The record does not hold: {_shown(str(error))}.")
        if phrase_may_be_altered(record.fairness, record.first_roll):
            click.echo(ALTERED_PHRASE)
        sys.exit(1)
    click.echo(
        f"The record holds: every die, wager and payout of {checked}.\n"
        "Compare the commitment with the one shown before your first wager."
    )


def _shown(text: str) -> str:
    """Text from a record, which may be of any length and hold anything."""
    return printable(text if len(text) <= MAX_LINE else f"{text[:MAX_LINE]} ...")


def _check(record: Record) -> str:
    """Replay the record, and say how much was checked."""
    if isinstance(record, MatchRecord):
        check_match(record)
        return count(len(record.rounds), "round")
    check_table(record)
    return f"{count(record.hands_planned, 'hand')} at a table of {count(len(record.seats), 'seat')}"
