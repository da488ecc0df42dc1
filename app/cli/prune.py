"""`craps prune`: delete old games."""

import sqlite3
import time

import click
import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from app.cli import amount, stop
from app.settings import StartupError, read_settings
from app.storage import shrinking
from app.storage.database.engines import describe, is_disk_full, is_outage, open_database
from app.storage.games.store import Store
from app.text import wording
from app.text.amounts import DAYS


@click.command()
@click.option("--older-than", "days", type=amount(DAYS, 0, 100_000), required=True, metavar="DAYS")
def prune(days: int) -> None:
    """Delete the games that nobody has moved in for DAYS days."""
    try:
        engine = open_database(read_settings().database_url, must_exist=True)
    except (StartupError, OSError) as error:
        stop(error)
    if engine.name == "sqlite":
        shrinking.use_little_room(engine)
    try:
        deleted = Store(engine).prune(before=time.time() - days * 86_400)
        click.echo(f"Deleted {wording.count(deleted, 'game')}.")
        if engine.name == "sqlite":
            _shrink(engine)
    except SQLAlchemyError as error:
        if not is_outage(error):
            raise
        advice = ": free about 5 MB, and run this again" if is_disk_full(error) else ""
        stop(f"the database failed: {describe(error)}{advice}")
    finally:
        engine.dispose()


def _shrink(engine: sa.Engine) -> None:
    try:
        shrinking.shrink(engine)
    except (sqlite3.OperationalError, OSError) as error:
        when = (
            "with twice as much free as the remaining games take"
            if is_disk_full(error)
            else "later"
        )
        click.echo(
            f"New games will reuse their room, but the file could not shrink ({error}). "
            f"Run this again {when}.",
            err=True,
        )
