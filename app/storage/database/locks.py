"""The data folder's two locks: one to set it up, and one to write to SQLite or checkpoint it.

SQLite's own lock covers writes, but not checkpoints. Before version 3.51.3, a checkpoint that
starts during another connection's commit can lose that commit. See
https://sqlite.org/wal.html#walresetbug

An automatic checkpoint runs inside the commit that causes it, so the write lock covers it. The one
at a connection's close needs no lock, since SQLite runs it only if no other connection is open.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import BaseFileLock, FileLock
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from app.settings import StartupError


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
