"""`craps backup`: save the SQLite database and the generated key."""

import sqlite3
from pathlib import Path

import click

from app.cli._shared import printable, stop
from app.settings import StartupError, read_settings
from app.storage.operations import backups


@click.command()
@click.argument("file", type=click.Path(dir_okay=False))
def backup(file: str) -> None:
    """Save every game and the generated key in FILE. Safe during play."""
    if not file.strip():
        stop("the file's name is empty: name one, such as craps.backup")
    if file == "-":
        stop("a backup is written to a private file, not to standard output: name one")
    try:
        settings = read_settings()
        if settings.database_url.get_backend_name() != "sqlite":
            stop('for PostgreSQL, use: pg_dump --format=custom --file=FILE "$DATABASE_URL"')
        with_key = backups.save(settings, Path(file).resolve())
    except StartupError as error:
        stop(error)
    except (backups.BadBackup, OSError, sqlite3.Error) as error:
        stop(f"no backup was made in {file}: {error}")
    if with_key:
        click.echo(f"Saved the games and the key in {printable(file)}. Keep it private.")
    else:
        click.echo(
            f"Saved the games in {printable(file)}. Keep it private, and keep your SECRET_KEY too."
        )
