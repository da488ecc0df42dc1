"""Sets up a private SQLite file, and refuses to use it once it is deleted or replaced."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from app.settings import StartupError
from app.storage.database import migrations
from app.storage.database.locks import lock_transactions, setting_up


def file_of(url: sa.URL) -> Path:
    return Path(str(url.database)).resolve()


def require_database(url: sa.URL) -> None:
    """For commands that must not take a mistyped folder for a new one."""
    path = file_of(url)
    if not path.is_file() or not path.stat().st_size:
        raise StartupError(f"there is no database at {path}: check CRAPS_DATA_DIR or DATABASE_URL")


def prepare(engine: sa.Engine, timeout: int, must_exist: bool) -> None:
    @event.listens_for(engine, "do_connect")
    def wait_for_locks(dialect: object, entry: object, _: object, options: dict[str, Any]) -> None:
        options["timeout"] = timeout

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # NORMAL survives any crash of the app; a power cut can take the latest moves.
        connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")
        # Bytes that are not UTF-8 damage one game, and must not fail a query for many.
        connection.text_factory = lambda stored: stored.decode(errors="replace")

    @event.listens_for(engine, "invalidate")
    def unlock(connection: Any, *_: object) -> None:
        # Closing alone would keep the write lock until Python collects the failed cursor.
        with suppress(sqlite3.Error):
            connection.rollback()

    if must_exist:
        require_database(engine.url)
        migrations.require_schema(engine)
    path = file_of(engine.url)
    lock_transactions(engine, path, timeout)
    # If two processes switch a file to WAL together, one fails without waiting.
    with setting_up(path.parent):
        if is_new := not path.exists():
            path.touch(mode=0o600)  # it will hold the seeds
        with engine.begin() as connection:
            if is_new:
                connection.exec_driver_sql("PRAGMA auto_vacuum = INCREMENTAL")
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            # Left to itself, the driver would change the schema outside any transaction.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            migrations.upgrade(connection)
        _refuse_lost_files(engine, path)


def _refuse_lost_files(engine: sa.Engine, path: Path) -> None:
    """SQLite would go on writing to a deleted file, and the moves would be gone at a restart."""
    started_with, log_files = _inode(path), [Path(f"{path}-wal"), Path(f"{path}-shm")]
    # Never emptied: a new log beside the old one of another worker would damage the database.
    lost: list[Path] = []

    def require(file: Path, inode: int | None) -> None:
        if not lost and _inode(file) != inode:
            lost.append(file)
        if lost:
            reason = FileNotFoundError(f"{lost[0]} was deleted or replaced: restart the server")
            raise OperationalError(None, None, reason)

    @event.listens_for(engine, "do_connect")
    def check_before_connecting(*_: object) -> None:
        require(path, started_with)

    @event.listens_for(engine, "checkout")
    def check_before_use(connection: object, entry: sa.pool.ConnectionPoolEntry, _: object) -> None:
        # Noted for each connection, because SQLite deletes the log when the last one closes.
        if "log" not in entry.info:
            entry.info["log"] = {file: _inode(file) for file in log_files}
        require(path, started_with)
        for file, inode in entry.info["log"].items():
            require(file, inode)


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
