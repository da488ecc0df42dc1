"""A backup is a copy of the SQLite database, with the generated key in one more table.

A plain copy without that table, as version 1.0's manual had people make, is a backup too.
"""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import IO, NamedTuple

import sqlalchemy as sa

from app.settings import Settings, StartupError
from app.storage.database import sqlite
from app.storage.database.engines import TIMEOUT, open_database
from app.storage.database.schema import schema
from app.storage.database.sqlite import setting_up
from app.storage.key import draft_key, key_file

_KEY_TABLE = "craps_backup_key"


class BadBackup(Exception):
    """The message says what is wrong with it."""


class Restored(NamedTuple):
    with_key: bool
    old_files: Path | None  # the folder that they were moved to


def save(settings: Settings, target: Path) -> bool:
    """Replace `target` once the backup is whole, and say whether it holds a key."""
    sqlite.require_database(settings.database_url)
    database, key_path = sqlite.file_of(settings.database_url), key_file(settings)
    if target in [*_files_of(database), key_path.resolve()]:
        raise BadBackup("the server itself uses that file")
    if target.is_dir():
        raise BadBackup("it is a folder, and not a file")
    if target.exists() and not target.is_file():
        raise BadBackup("it is a device or a pipe, and not a file")
    if not target.parent.is_dir():
        raise BadBackup(f"there is no folder {target.parent}")
    # If SECRET_KEY is set, leave the generated key out: a restored server must ask for SECRET_KEY.
    is_in_use = key_path.exists() and not settings.secret_key
    key = key_path.read_text(errors="replace").strip() if is_in_use else ""
    if not key and not settings.secret_key:
        raise BadBackup(f"it would hold no key: put {key_path} back, or set SECRET_KEY")
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(mode=0o600)
        # Not `open_database`, which would migrate what is being saved before an upgrade.
        with closing(sqlite3.connect(database, timeout=TIMEOUT)) as live:
            live.execute("VACUUM INTO ?", [str(draft)])
        with closing(sqlite3.connect(draft)) as copy, copy:
            _check(copy)
            copy.execute(f"DROP TABLE IF EXISTS {_KEY_TABLE}")  # left by a restore made by hand
            copy.execute(f"CREATE TABLE {_KEY_TABLE} AS SELECT ? AS secret_key", [key])
        draft.replace(target)
    return bool(key)


def restore(settings: Settings, backup: IO[bytes]) -> Restored:
    """Put a backup in place. The live files may be damaged, so they are moved but never opened."""
    database, key_path = sqlite.file_of(settings.database_url), key_file(settings)
    with (
        setting_up(settings.data_dir),
        setting_up(database.parent),
        TemporaryDirectory(dir=database.parent) as folder,
    ):
        draft = Path(folder, "backup")
        key = _unpack(backup, draft)
        new_key = draft_key(key_path, key) if key else None
        old_files = _set_aside(database, key_path)
        if new_key:
            new_key.replace(key_path)
        draft.replace(database)
    return Restored(bool(key), old_files)


def require_whole(file: Path) -> None:
    """Refuse a database file whose latest games are still in a log beside it."""
    log = Path(f"{file.resolve()}-wal")
    if log.is_file() and log.stat().st_size:
        raise BadBackup(f"part of it is in {log}: first make a craps backup of that database")


def _unpack(backup: IO[bytes], draft: Path) -> str:
    """Make `draft` a database that this version can serve, and return the key, if any."""
    draft.touch(mode=0o600)
    try:
        with draft.open("wb") as file:
            shutil.copyfileobj(backup, file)
            file.flush()
            os.fsync(file.fileno())
        with closing(sqlite3.connect(draft)) as copy:
            _check(copy)
            # SQLite reads the missing end of a last page as zeros, and may find nothing wrong.
            if draft.stat().st_size % copy.execute("PRAGMA page_size").fetchone()[0]:
                raise BadBackup("it is cut short")
            key = ""
            if _has_table(copy, _KEY_TABLE):
                (key,) = copy.execute(f"SELECT secret_key FROM {_KEY_TABLE}").fetchone()
                copy.execute(f"DROP TABLE {_KEY_TABLE}")
        open_database(sa.URL.create("sqlite", database=str(draft)))  # refuses a newer schema
    except (OSError, sqlite3.Error, StartupError) as error:
        raise BadBackup(error) from None
    return key


def _check(copy: sqlite3.Connection) -> None:
    if copy.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise BadBackup("the database is damaged")
    if not _has_table(copy, schema.name):
        raise BadBackup("it holds no Craps database")


def _has_table(copy: sqlite3.Connection, name: str) -> bool:
    return bool(copy.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchall())


def _files_of(database: Path) -> list[Path]:
    """The database and its logs. SQLite would apply an old log to a restored database."""
    return [Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def _set_aside(database: Path, key_path: Path) -> Path | None:
    """Move the database to a new folder, and copy the key there, to make a whole data folder."""
    present = [file for file in _files_of(database) if file.exists()]
    if not present and not key_path.exists():
        return None
    name = time.strftime("before-restore-%Y-%m-%d-%H%M%S-")
    folder = Path(mkdtemp(prefix=name, dir=database.parent))
    if key_path.exists():
        shutil.copy(key_path, folder)
    for file in present:
        file.rename(folder / file.name)
    return folder
