"""PostgreSQL as people run it: behind PgBouncer, and in other encodings."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from app.settings import StartupError, read_settings
from app.storage.database.engines import open_database
from tests.player import Player
from tests.servers import free_port, wait_until
from tests.storage.samples import finished_table

PGBOUNCER = """
[databases]
craps = host=127.0.0.1 port={server} user=craps dbname={database}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
"""


def connects(url):
    try:
        psycopg.connect(url).close()
    except psycopg.OperationalError:
        return False
    return True


@pytest.fixture
def pooled(postgres, need):
    """The address of an empty database behind PgBouncer in transaction mode."""
    found = shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")
    program = need(found, "no PgBouncer: install it (apt install pgbouncer)")
    port, database = free_port(), postgres.new_database().rpartition("/")[2]
    settings = postgres.folder / f"pgbouncer-{port}.ini"
    settings.write_text(PGBOUNCER.format(server=postgres.port, database=database, port=port))
    url = f"postgres://craps@127.0.0.1:{port}/craps"
    with subprocess.Popen([program, "--quiet", settings], user=postgres.user) as pooler:
        try:
            wait_until(lambda: connects(url))
            yield url
        finally:
            pooler.terminate()


def test_many_play_through_pgbouncer_without_a_failure(make_app, pooled):
    app = make_app(DATABASE_URL=pooled, SECRET_KEY="k")

    def play(_):
        player = Player(app).start(100)
        for _ in range(12):
            assert player.roll().status == 303
        finished_table(app.extensions["store"])
        assert player.request("GET", "/healthz").status_code == 200
        return len(player.rolls)

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(play, range(6))) == [12] * 6


def test_no_setting_leaks_to_pgbouncers_other_clients(seat, pooled):
    seat(DATABASE_URL=pooled, SECRET_KEY="k").roll()
    changed = """
        SELECT name FROM pg_settings
        WHERE source = 'session' AND name NOT IN ('client_encoding', 'application_name')
    """  # PgBouncer sets those two itself, for each client
    with psycopg.connect(pooled) as first, psycopg.connect(pooled) as second:
        assert first.execute(changed).fetchall() == second.execute(changed).fetchall() == []


def test_a_move_that_gave_up_on_a_lock_does_not_go_on_waiting_in_the_server(
    seat, postgres, monkeypatch
):
    monkeypatch.setattr("app.storage.database.engines.TIMEOUT", 2)
    url = postgres.new_database()
    player = seat(DATABASE_URL=url, SECRET_KEY="k")
    with psycopg.connect(url) as other:
        other.execute("LOCK games IN EXCLUSIVE MODE")
        assert player.roll().status == 503
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
        wait_until(lambda: not other.execute(waiting).fetchall(), seconds=20)


@pytest.mark.parametrize("default", ["repeatable read", "serializable"])
def test_transactions_read_committed_data_whatever_the_servers_default(make_app, postgres, default):
    url = postgres.new_database()
    with psycopg.connect(url) as connection:
        name = connection.info.dbname
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_isolation = '{default}'")
    # Hosts that start together. They make no Flask app, since Python 3.11 can fail when two threads
    # parse source at once, as Flask's routes do.
    settings = read_settings({"DATABASE_URL": url, "SECRET_KEY": "k"})
    with ThreadPoolExecutor(4) as pool:
        for engine in pool.map(open_database, [settings.database_url] * 4):
            engine.dispose()
    store = make_app(DATABASE_URL=url, SECRET_KEY="k").extensions["store"]
    store.holds_games()  # a read changes the connection's level, which must be put back
    with store.engine.begin() as connection:
        assert connection.exec_driver_sql("SHOW transaction_isolation").scalar() == "read committed"


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf_8_is_refused_with_the_reason(make_app, postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
    with pytest.raises(StartupError, match=f"encoding is {encoding}.*UTF8"):
        make_app(DATABASE_URL=url, SECRET_KEY="k")


def test_a_phrase_is_kept_whatever_encoding_the_environment_asks_for(seat, postgres, monkeypatch):
    url = postgres.new_database()
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    player = seat(DATABASE_URL=url, SECRET_KEY="k").roll(phrase="é🎲")
    assert player.record["fairness"]["phrase"] == "é🎲"
