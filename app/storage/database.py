"""Opens a SQLite or a PostgreSQL database, and makes it ready for use."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from app.settings import StartupError
from app.storage import migrations
from app.storage.faults import describe, is_outage
from app.storage.folder import setting_up

PATIENCE = 5  # seconds to wait for the database before a player is told that it is away
_SETUP_LOCK = 0x6372617073  # "craps": the advisory lock that starting hosts queue on


def open_database(url: sa.URL) -> sa.Engine:
    """An engine on a database that is ready for use, or `StartupError`."""
    try:
        engine = _open_sqlite(url) if url.get_backend_name() == "sqlite" else _open_postgres(url)
    except (SQLAlchemyError, ValueError, TypeError) as error:  # the last two: a bad URL option
        raise StartupError(f"cannot use the database: {describe(error)}") from None

    @event.listens_for(engine, "handle_error")
    def reconnect(context: sa.engine.ExceptionContext) -> None:
        # A connection can outlive the fault it met, such as a spell of read-only.
        if is_outage(context.sqlalchemy_exception):
            context.is_disconnect = True

    return engine


def for_reading(engine: sa.Engine) -> sa.Engine:
    """For single queries: spares PostgreSQL the round trips of BEGIN and ROLLBACK."""
    if engine.name == "sqlite":
        return engine
    return engine.execution_options(isolation_level="AUTOCOMMIT")


def upsert(engine: sa.Engine, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if engine.name == "sqlite" else postgresql.insert(table)


def _open_sqlite(url: sa.URL) -> sa.Engine:
    engine = _engine(url, connect_args={"timeout": PATIENCE})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # NORMAL survives any crash of the app; a power cut can take the latest moves.
        connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")
        # Bytes that are not UTF-8 damage one game, and must not fail a query for many.
        connection.text_factory = lambda stored: stored.decode(errors="replace")

    @event.listens_for(engine, "invalidate")
    def unlock(connection: Any, *_: object) -> None:
        # Closing alone would keep the write lock until the failed cursor is collected.
        with suppress(sqlite3.Error):
            connection.rollback()

    path = Path(str(url.database))
    # Two processes switching to WAL at once fail at once, whatever the busy timeout.
    with setting_up(path.absolute().parent):
        if not path.exists():
            path.touch(mode=0o600)  # it will hold the seeds
        # Left to itself, the driver would run a change of schema outside any transaction.
        _migrate(engine, sa.text("PRAGMA journal_mode = WAL"), sa.text("BEGIN IMMEDIATE"))
    return engine


def _open_postgres(url: sa.URL) -> sa.Engine:
    try:
        from app.storage import postgres
    except ImportError:
        raise StartupError('PostgreSQL needs its driver: pip install ".[postgres]"') from None
    engine = _engine(url)
    postgres.configure(engine, PATIENCE)
    _migrate(engine, sa.select(sa.func.pg_advisory_xact_lock(_SETUP_LOCK)))
    return engine


def _engine(url: sa.URL, **options: Any) -> sa.Engine:
    # One connection for each of a worker's threads.
    return sa.create_engine(url, pool_size=8, hide_parameters=True, **options)


def _migrate(engine: sa.Engine, *first: sa.Executable) -> None:
    try:
        with engine.begin() as connection:
            for statement in first:
                connection.execute(statement).close()
            migrations.upgrade(connection)
    finally:
        engine.dispose()  # gunicorn forks next, and workers must not share a connection
