"""Any database that the app ever made is brought to today's schema, at start-up."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.settings import StartupError, read_settings
from app.storage.database.engines import open_database
from app.storage.database.migrations import VERSION_TABLE
from app.storage.database.postgres import SETUP_LOCK
from app.storage.database.schema import metadata
from tests.player import Player
from tests.servers import ROOT, Gunicorn, environment, wait_until
from tests.storage.samples import FIXTURES, load_version_1

EXPECTED = json.loads((FIXTURES / "database-1.json").read_text("utf-8"))
FINISHED = next(iter(EXPECTED))

# Starts the app, and is killed just after the first statement that holds a given text.
KILLED = """
import os, signal, sys, sqlalchemy as sa

@sa.event.listens_for(sa.Engine, "after_cursor_execute")
def kill(connection, cursor, statement, *rest):
    if sys.argv[1] in statement:
        os.kill(os.getpid(), signal.SIGKILL)

import wsgi
"""


@pytest.fixture
def engine(tmp_path, database):
    """On an empty database that the app has not opened."""
    (tmp_path / "data").mkdir()
    settings = read_settings({"CRAPS_DATA_DIR": str(tmp_path / "data"), **database})
    return sa.create_engine(settings.database_url, poolclass=sa.NullPool)


def differences(engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, metadata)


def leave_empty(engine):
    pass


def leave_half_made(engine):
    """As version 1.0 left SQLite, if it was killed during its first start."""
    metadata.tables["craps_schema"].create(engine)


@pytest.mark.parametrize("prepare", [leave_empty, leave_half_made, load_version_1])
def test_the_migrations_give_the_schema_that_the_code_declares(engine, prepare):
    prepare(engine)
    open_database(engine.url)
    assert differences(engine) == []
    with engine.connect() as connection:  # or version 1.0 would stop serving
        assert connection.exec_driver_sql("SELECT version FROM craps_schema").all() == [(1,)]


def test_hosts_that_start_at_once_adopt_a_version_1_database(engine, tmp_path, database):
    load_version_1(engine)
    if not database:
        (tmp_path / "data/secret_key").write_text("k")
    hosts = [Gunicorn(tmp_path, **database) for _ in range(3)]
    with ExitStack() as stack:
        for host in hosts:
            host.launch()
            stack.callback(host.kill)
        for host in hosts:
            host.wait()
            reader = Player(host.url)
            reader.table = f"/games/{FINISHED}"
            assert reader.record == EXPECTED[FINISHED]["record"]


@pytest.mark.parametrize(
    ("prepare", "statement"),
    [(leave_empty, "CREATE TABLE rounds"), (load_version_1, f"INSERT INTO {VERSION_TABLE}")],
)
def test_a_host_killed_half_way_leaves_the_database_as_it_was(
    engine, tmp_path, database, prepare, statement
):
    prepare(engine)
    before = sa.inspect(engine).get_table_names()
    settings = environment(CRAPS_DATA_DIR=tmp_path / "data", **{"SECRET_KEY": "k"} | database)
    killed = subprocess.run([sys.executable, "-c", KILLED, statement], cwd=ROOT, env=settings)
    assert killed.returncode == -signal.SIGKILL
    assert sa.inspect(engine).get_table_names() == before
    open_database(engine.url)
    assert differences(engine) == []


def test_another_programs_table_is_not_taken_over(engine):
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE games (title TEXT)")
    with pytest.raises(StartupError, match="already exists"):
        open_database(engine.url)
    assert sa.inspect(engine).get_table_names() == ["games"]


def test_a_host_waits_for_another_hosts_migration_whatever_the_timeouts(postgres, monkeypatch):
    monkeypatch.setattr("app.storage.database.engines.TIMEOUT", 2)
    url = postgres.new_database()
    with ThreadPoolExecutor() as pool, psycopg.connect(url, autocommit=True) as other:
        for timeout in ("statement_timeout", "lock_timeout"):
            other.execute(f"ALTER DATABASE {other.info.dbname} SET {timeout} = '2s'")
        other.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK])
        starting = pool.submit(open_database, read_settings({"DATABASE_URL": url}).database_url)
        wait_until(lambda: other.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall())
        time.sleep(3.5)
    engine = starting.result()
    assert differences(engine) == []
    engine.dispose()
