"""`craps restore`: put a backup in the place of the SQLite database and the generated key."""

from pathlib import Path
from typing import IO

import click

from app.cli._shared import stop
from app.settings import StartupError, read_settings
from app.storage.operations import backups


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
