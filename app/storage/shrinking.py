"""Deletes from a SQLite file on a nearly full disk, and shrinks the file during play."""

import sqlite3
import time
from contextlib import closing
from typing import Any

import sqlalchemy as sa
from filelock import BaseFileLock
from sqlalchemy import event

from app.storage.database.engines import TIMEOUT
from app.storage.database.sqlite import file_of, write_lock

_PAGES_A_STEP = 64
_TRIES, _PAUSE = 300, 0.2  # about a minute, for a long read to end


def use_little_room(engine: sa.Engine) -> None:
    """Empty the log often, and do not fill it by overwriting what is deleted."""

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"PRAGMA wal_autocheckpoint = {_PAGES_A_STEP}")
        connection.execute("PRAGMA secure_delete = OFF")


def shrink(engine: sa.Engine) -> None:
    """Give the room that deleted games took back to the file system."""
    lock = write_lock(file_of(engine.url), TIMEOUT)
    with (
        closing(engine.raw_connection()) as pooled,
        closing(pooled.cursor()) as cursor,
        closing(sqlite3.connect(file_of(engine.url), timeout=0.02)) as checkpointer,
    ):
        connection = cursor.connection
        (free_pages,) = connection.execute("PRAGMA freelist_count").fetchone()
        (incremental,) = connection.execute("PRAGMA auto_vacuum").fetchone()
        _empty_log(checkpointer, lock)
        if incremental:
            for _ in range(0, free_pages, _PAGES_A_STEP):
                with lock:
                    connection.executescript(f"PRAGMA incremental_vacuum({_PAGES_A_STEP})")
                _empty_log(checkpointer, lock)
        elif free_pages:
            # A file from version 1.0 has to be rewritten, once, before it can shrink in steps.
            try:
                with lock:
                    connection.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
            finally:
                _empty_log(checkpointer, lock)


def _empty_log(checkpointer: sqlite3.Connection, lock: BaseFileLock) -> None:
    """Checkpoint in short tries, because no move can be saved while a try waits for a reader."""
    for _ in range(_TRIES):
        with lock:
            ((is_busy, _, _),) = checkpointer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if not is_busy:
            return
        time.sleep(_PAUSE)
    raise sqlite3.OperationalError("another program, such as a backup, is still reading it")
