"""Opens a SQLite or a PostgreSQL database, and tells an outage from a query that is wrong."""

import sqlite3

import sqlalchemy as sa
from sqlalchemy import event, exc
from sqlalchemy.dialects.postgresql import Insert as PostgresInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert
from sqlalchemy.exc import SQLAlchemyError

from app.settings import StartupError
from app.storage.database import sqlite

TIMEOUT = 5  # seconds to wait for the database before a player is told that it is down

# SQLite raises one class of error for a missing column and for a full disk; its codes differ.
_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_POSTGRES_READ_ONLY = "25006"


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


def is_outage(error: Exception | None) -> bool:
    """Whether the same query could succeed later, with no change to the code."""
    cause = getattr(error, "orig", None)
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    return (
        isinstance(error, exc.OperationalError | exc.TimeoutError)
        or getattr(cause, "sqlstate", None) == _POSTGRES_READ_ONLY
    )


def is_disk_full(error: Exception) -> bool:
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL


def describe(error: Exception) -> str:
    """The error's first line. Later lines can quote a row, and with it a secret seed."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]
