"""Tells a database that is down from a query that is wrong."""

import sqlite3

from sqlalchemy import exc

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
