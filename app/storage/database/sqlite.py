"""Sets up a private SQLite file, locks it, and refuses to use it once it is deleted or replaced.

SQLite's own lock covers writes, but not checkpoints. Before version 3.51.3, a checkpoint that
starts during another connection's commit can lose that commit, so both take `write_lock`. See
https://sqlite.org/wal.html#walresetbug

An automatic checkpoint runs inside the commit that causes it, so the write lock covers it. The one
at a connection's close needs no lock, since SQLite runs it only if no other connection is open.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import BaseFileLock, FileLock
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from app.settings import StartupError
from app.storage.database import migrations


def file_of(url: sa.URL) -> Path:
    return Path(str(url.database)).resolve()


def require_database(url: sa.URL) -> None:
    """For commands that must not take a mistyped folder for a new one."""
    path = file_of(url)
    if not path.is_file() or not path.stat().st_size:
        raise StartupError(f"there is no database at {path}: check CRAPS_DATA_DIR or DATABASE_URL")


def prepare(engine: sa.Engine, timeout: int, must_exist: bool) -> None:
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"PRAGMA busy_timeout = {1000 * timeout}")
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


@contextmanager
def setting_up(folder: Path) -> Iterator[None]:
    """Make a private data folder, and keep other starting processes out of it meanwhile.

    A thread that holds the lock may take it again.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder.resolve() / "setup.lock", timeout=60, is_singleton=True):
            yield
    except OSError as error:
        raise StartupError(
            f"cannot write to the data folder {folder} ({error}): "
            "make it writable, or set CRAPS_DATA_DIR to one that is"
        ) from None


def write_lock(database: Path, timeout: float) -> BaseFileLock:
    """Acquiring it raises `OSError` if it times out or its file cannot be opened."""
    return FileLock(
        database.with_name("write.lock"), timeout, thread_local=False, poll_interval=0.005
    )


def lock_transactions(engine: sa.Engine, database: Path, timeout: float) -> None:
    """Hold the lock from a transaction's start until its connection is back in the pool.

    A connection with the execution option `reads_only` takes no lock.
    """

    @event.listens_for(engine, "begin")
    def acquire(connection: sa.Connection) -> None:
        if connection.get_execution_options().get("reads_only"):
            return
        kept = connection.connection.record_info  # unlike `info`, it outlasts a disconnect
        assert kept is not None
        if "write_lock" not in kept:
            kept["write_lock"] = write_lock(database, timeout)
        try:
            kept["write_lock"].acquire()
        except OSError as error:
            raise OperationalError(None, None, error) from None

    @event.listens_for(engine, "checkin")
    def release(connection: object, entry: sa.pool.ConnectionPoolEntry) -> None:
        if entry.record_info and "write_lock" in entry.record_info:
            entry.record_info["write_lock"].release(force=True)
