"""PostgreSQL connections that never keep a player waiting long. Needs the `postgres` extra."""

import time
from typing import Any

import psycopg
import sqlalchemy as sa
from sqlalchemy import event
from sqlalchemy.exc import InvalidatePoolError

IDLE = 0.1  # seconds unused, after which a connection must prove that it still works


def configure(engine: sa.Engine, patience: int) -> None:
    class Connection(psycopg.Connection):
        def wait(self, gen: Any, *args: Any, **options: Any) -> Any:
            # A frozen server cannot time its own statements out, so this side must.
            try:
                return super().wait(gen, *args, **options | {"timeout": patience + 1})
            except psycopg.errors._WaitTimeout:
                self.close()
                raise psycopg.OperationalError("the server does not answer") from None

    @event.listens_for(engine, "do_connect")
    def connect(dialect: object, entry: object, args: Any, options: dict[str, Any]) -> Connection:
        options.setdefault("connect_timeout", patience)
        connection = Connection.connect(*args, **options)
        connection.execute(f"SET statement_timeout = '{patience}s'")
        connection.commit()
        return connection

    @event.listens_for(engine, "checkout")
    def ping_if_idle(connection: Any, entry: sa.pool.ConnectionPoolEntry, _: object) -> None:
        # The server may have restarted. `pool_pre_ping` would ask every time, even in a crowd.
        now = time.monotonic()
        idle, entry.info["used"] = now - entry.info.get("used", now), now
        if idle > IDLE:
            try:
                engine.dialect.do_ping(connection)
            except psycopg.Error:
                raise InvalidatePoolError from None

    @event.listens_for(engine, "checkin")
    def drop_if_read_only(connection: Any, entry: sa.pool.ConnectionPoolEntry) -> None:
        # It would stay so, and refuse somebody's move after the database had recovered.
        if connection and connection.info.parameter_status("default_transaction_read_only") == "on":
            entry.invalidate()
