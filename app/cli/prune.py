"""`craps prune`: delete old games."""

import time

import click
from sqlalchemy.exc import SQLAlchemyError

from app.cli._shared import amount, stop
from app.settings import StartupError, read_settings
from app.storage.database import open_database
from app.storage.faults import describe, is_outage
from app.storage.store import Store
from app.text import wording
from app.text.amounts import DAYS


@click.command()
@click.option("--older-than", "days", type=amount(DAYS, 0, 100_000), required=True, metavar="DAYS")
def prune(days: int) -> None:
    """Delete the games that nobody has moved in for DAYS days."""
    try:
        engine = open_database(read_settings().database_url)
    except StartupError as error:
        stop(error)
    try:
        deleted = Store(engine).prune(before=time.time() - days * 86_400)
    except SQLAlchemyError as error:
        if not is_outage(error):
            raise
        stop(f"the database failed: {describe(error)}")
    finally:
        engine.dispose()
    click.echo(f"Deleted {wording.count(deleted, 'game')}.")
