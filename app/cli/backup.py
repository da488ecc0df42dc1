"""`craps backup` and `craps restore`: the SQLite database and the generated key, as one file."""

import sqlite3
from pathlib import Path
from typing import IO

import click

from app.cli import printable, stop
from app.settings import StartupError, read_settings
from app.storage import backups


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


@click.command()
@click.argument("file", type=click.Path(allow_dash=True))
def restore(file: str) -> None:
    """Put back the backup in FILE, or - for standard input. Stop the server first."""
    if not file.strip():
        stop("the file's name is empty: name a backup")
    try:
        settings = read_settings()
        if settings.database_url.get_backend_name() != "sqlite":
            stop('for PostgreSQL, use pg_restore, as "Backup and restore" in the manual shows')
        with _opened(file) as backup:
            restored = backups.restore(settings, backup)
    except StartupError as error:
        stop(error)
    except backups.BadBackup as error:
        stop(f"cannot restore {file}, so nothing was changed: {error}")
    click.echo("Restored the games and the key." if restored.with_key else "Restored the games.")
    if not restored.with_key:
        click.echo("The backup holds no key: use the secret_key file or SECRET_KEY of its time.")
    if restored.old_files:
        click.echo(f"The files that it replaced are in {restored.old_files}.")
    click.echo("Now start the server, or restart it if it is running.")


def _opened(file: str) -> IO[bytes]:
    try:
        backups.require_whole(Path(file))
        return click.open_file(file, "rb")
    except OSError as error:
        raise backups.BadBackup(error.strerror) from None
