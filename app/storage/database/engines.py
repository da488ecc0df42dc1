"""Opens a SQLite or a PostgreSQL database, and makes it ready for use."""

import sqlalchemy as sa
from sqlalchemy import event
from sqlalchemy.dialects.postgresql import Insert as PostgresInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert
from sqlalchemy.exc import SQLAlchemyError

from app.settings import StartupError
from app.storage.database import sqlite
from app.storage.database.faults import describe, is_outage

TIMEOUT = 5  # seconds to wait for the database before a player is told that it is down


def open_database(url: sa.URL, must_exist: bool = False) -> sa.Engine:
    """An engine on a database that is ready for use, or `StartupError`."""
    try:
        engine = _open(url, must_exist)
    except (SQLAlchemyError, ValueError, TypeError) as error:  # the last two: a bad URL option
        raise StartupError(f"cannot use the database: {describe(error)}") from None

    @event.listens_for(engine, "handle_error")
    def reconnect(context: sa.engine.ExceptionContext) -> None:
        # A connection opened while the database was read-only would stay so, so open new ones.
        if is_outage(context.sqlalchemy_exception):
            context.is_disconnect = True

    return engine


def for_reading(engine: sa.Engine) -> sa.Engine:
    """For single queries. It skips SQLite's write lock, and PostgreSQL's BEGIN and ROLLBACK."""
    return engine.execution_options(reads_only=True)


def upsert(engine: sa.Engine, table: sa.Table) -> PostgresInsert | SqliteInsert:
    return SqliteInsert(table) if engine.name == "sqlite" else PostgresInsert(table)


def _open(url: sa.URL, must_exist: bool) -> sa.Engine:
    if url.get_backend_name() == "sqlite":
        prepare, isolation = sqlite.prepare, "SERIALIZABLE"
    else:
        try:
            from app.storage.database import postgres
        except ImportError:
            raise StartupError('PostgreSQL needs its driver: pip install ".[postgres]"') from None
        prepare, isolation = postgres.prepare, "AUTOCOMMIT"  # it sends its own BEGIN

    engine = sa.create_engine(
        url,
        isolation_level=isolation,
        pool_size=8,  # one connection for each of a worker's threads
        pool_use_lifo=True,  # the one used last has a warm cache
        pool_pre_ping=url.get_backend_name() != "sqlite",  # the server may have restarted
        hide_parameters=True,  # an error would otherwise log a secret seed
    )
    try:
        prepare(engine, TIMEOUT, must_exist)
    finally:
        engine.dispose()  # gunicorn forks next, and workers must not share a connection
    return engine
