"""PostgreSQL connections that never keep a player waiting long. Needs the `postgres` extra."""

from typing import Any

import psycopg
import sqlalchemy as sa
from sqlalchemy import event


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

    @event.listens_for(engine, "checkin")
    def drop_if_read_only(connection: Any, entry: sa.pool.ConnectionPoolEntry) -> None:
        # It would stay so, and refuse somebody's move after the database had recovered.
        if connection and connection.info.parameter_status("default_transaction_read_only") == "on":
            entry.invalidate()
