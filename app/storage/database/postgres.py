"""Sets up connections to PostgreSQL. Needs the `postgres` extra.

Nothing here outlasts a transaction on the server, since a pooler such as PgBouncer gives the
connection to another client after each one.
"""

from typing import Any

import psycopg
import sqlalchemy as sa
from sqlalchemy import event

from app.settings import StartupError
from app.storage.database import migrations

SETUP_LOCK = 0x6372617073  # "craps" in ASCII: the advisory lock that starting hosts queue on


def prepare(engine: sa.Engine, timeout: int, must_exist: bool) -> None:
    # With these, libpq gives up on a host that has gone. The URL can set others.
    limits = {"connect_timeout": timeout, "tcp_user_timeout": 1000 * timeout}
    limits |= {"keepalives_idle": timeout, "keepalives_interval": 1}

    @event.listens_for(engine, "do_connect")
    def set_options(dialect: object, entry: object, _: object, options: dict[str, Any]) -> None:
        for name, value in limits.items():
            options.setdefault(name, value)
        options.update(client_encoding="utf8", prepare_threshold=None)

    @event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # Whatever the server's default level, a statement that has waited for a lock must see what
        # the holder committed. The timeout ends such a wait.
        if not connection.get_execution_options().get("reads_only"):
            connection.exec_driver_sql(
                "BEGIN ISOLATION LEVEL READ COMMITTED; "
                f"SET LOCAL statement_timeout = {1000 * timeout}"
            )

    @event.listens_for(engine, "checkin")
    def drop_if_read_only(
        connection: psycopg.Connection | None, entry: sa.pool.ConnectionPoolEntry
    ) -> None:
        # Such a connection would still refuse moves after the database had become writable.
        if connection and connection.info.parameter_status("default_transaction_read_only") == "on":
            entry.invalidate()

    if must_exist:
        migrations.require_schema(engine)
    _migrate(engine)


def _migrate(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        encoding = connection.scalar(sa.text("SHOW server_encoding"))
        if encoding != "UTF8":
            raise StartupError(
                f"the database's encoding is {encoding}, which cannot hold every name and phrase: "
                "use one made with ENCODING 'UTF8'"
            )
        # Another host's migration may take long.
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(SETUP_LOCK)))
        migrations.upgrade(connection)
