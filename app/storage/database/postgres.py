"""PostgreSQL connections that never keep a player waiting long. Needs the `postgres` extra.

Nothing here outlasts a transaction on the server, since a pooler such as PgBouncer gives the
connection to another client after each one.
"""

import time
from contextlib import suppress
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.pq import TransactionStatus
from sqlalchemy import event
from sqlalchemy.exc import InvalidatePoolError

from app.settings import StartupError
from app.storage.database import migrations

IDLE = 0.1  # seconds unused, after which a connection is pinged before its next use
SETUP_LOCK = 0x6372617073  # "craps" in ASCII: the advisory lock that starting hosts queue on


def prepare(engine: sa.Engine, timeout: int, must_exist: bool) -> None:
    @event.listens_for(engine, "do_connect")
    def set_options(dialect: object, entry: object, _: object, options: dict[str, Any]) -> None:
        options.setdefault("connect_timeout", timeout)
        options.update(client_encoding="utf8", prepare_threshold=None)

    if must_exist:
        migrations.require_schema(engine)
    _migrate(engine)  # before the deadline is set, since another host's migration may take long
    _set_deadline(engine, timeout)
    _drop_unusable_connections(engine)


def _migrate(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        encoding = connection.scalar(sa.text("SHOW server_encoding"))
        if encoding != "UTF8":
            raise StartupError(
                f"the database's encoding is {encoding}, which cannot hold every name and phrase: "
                "use one made with ENCODING 'UTF8'"
            )
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(SETUP_LOCK)))
        migrations.upgrade(connection)


def _set_deadline(engine: sa.Engine, timeout: int) -> None:
    """Time statements out in the client, because a frozen server cannot do so itself."""

    class Connection(psycopg.Connection):
        def wait(self, gen: Any, *args: Any, **options: Any) -> Any:
            try:
                return super().wait(gen, *args, **options | {"timeout": timeout})
            except psycopg.OperationalError:
                if self.info.transaction_status != TransactionStatus.ACTIVE:
                    raise
            # The statement is still running. If it waits for a lock, closing would not end it.
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=1)
            self.close()
            raise psycopg.OperationalError(f"the server gave no answer in {timeout} seconds")

    @event.listens_for(engine, "do_connect")
    def connect(dialect: object, entry: object, args: Any, options: dict[str, Any]) -> Connection:
        return Connection.connect(*args, **options)


def _drop_unusable_connections(engine: sa.Engine) -> None:
    @event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, entry: sa.pool.ConnectionPoolEntry, _: object) -> None:
        # The server may have restarted. `pool_pre_ping` would ping before every use.
        now = time.monotonic()
        idle, entry.info["used"] = now - entry.info.get("used", now), now
        if idle > IDLE:
            try:
                engine.dialect.do_ping(connection)
            except psycopg.Error:
                raise InvalidatePoolError from None

    @event.listens_for(engine, "checkin")
    def drop_if_read_only(connection: Any, entry: sa.pool.ConnectionPoolEntry) -> None:
        # Such a connection would still refuse moves after the database had become writable.
        if connection and connection.info.parameter_status("default_transaction_read_only") == "on":
            entry.invalidate()
