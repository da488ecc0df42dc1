"""Races and faults, against real gunicorn workers and both databases."""

import resource
import socket
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest
import requests

from tests.player import Player
from tests.servers import Gunicorn, wait_until

pytestmark = pytest.mark.external


def test_eight_simultaneous_copies_of_one_form_make_one_move(tmp_path, database):
    with Gunicorn(tmp_path, **database) as server, ThreadPoolExecutor(8) as pool:
        player, gate = Player(server.url).start(100), threading.Barrier(8)

        def send(form):
            twin = Player(server.url)
            twin.client.cookies.update(player.client.cookies)
            gate.wait()
            return twin.request("POST", *form).status_code

        for moves in range(1, 11):
            assert list(pool.map(send, [player.form(action="roll", wager=10)] * 8)) == [303] * 8
            assert len(player.get(player.table).rolls) == moves


def test_hosts_start_at_once_on_an_empty_database_and_share_a_match(tmp_path, database):
    # On SQLite they share a data folder; on PostgreSQL, nothing but the two settings.
    hosts = [Gunicorn(tmp_path / (str(n) if database else ""), **database) for n in range(4)]
    with ExitStack() as stack:
        for host in hosts:
            host.launch()
            stack.callback(host.kill)
        for host in hosts:
            host.wait()
        player, moves = Player(hosts[0].url).start(10), 0
        while "Game Over" not in player.text("h1"):
            moves += 1
            player.base = hosts[moves % 2].url
            assert player.roll().status == 303
        assert len(player.rolls) == moves


def test_sigkill_under_eight_players_loses_no_roll_that_was_shown(tmp_path, database):
    with Gunicorn(tmp_path, **database) as server, ThreadPoolExecutor(8) as pool:
        shown = {Player(server.url).start(1000): [] for _ in range(8)}

        def play(player):
            with suppress(requests.RequestException):
                while True:
                    shown[player].append(
                        player.roll().page.select_one(".stage .dice")["aria-label"]
                    )

        playing = [pool.submit(play, player) for player in shown]
        wait_until(lambda: min(map(len, shown.values())) >= 10)
        server.kill()
        for future in playing:
            future.result()

        server.start()
        for player, seen in shown.items():
            kept = [f"Dice: {first} and {second}" for first, second in player.rolls]
            assert seen in (kept, kept[:-1])  # the last may have been saved and never shown
            assert len(player.get(player.table).roll().rolls) == len(kept) + 1


def test_sigterm_stops_the_server_within_ten_seconds_despite_a_half_sent_request(tmp_path):
    with Gunicorn(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST / HTTP/1.1\r\nHost: craps\r\n")
        time.sleep(0.5)
        server.process.terminate()
        assert server.process.wait(timeout=10) == 0


def with_short_timeout(folder, **settings):
    return Gunicorn(folder, "tests.short_timeout:app", **settings)


def recovers_from(server, fault):
    """During the fault a move gets a 503 and saves nothing; after it, the same form works."""
    player = Player(server.url).start(5).press("finish-turn")
    before, form = player.record, player.form(action="finish-game")
    with fault:
        assert player.post(*form).status == 503
        assert player.text("h1") == "The table is closed for a moment"
        # Enough to reach both workers, so that each has connected during the fault.
        with ThreadPoolExecutor(12) as pool:
            checks = pool.map(lambda _: Player(server.url).request("GET", "/healthz"), range(12))
            assert {response.status_code for response in checks} == {503}
    assert player.follow("Try again").record == before
    assert player.request("GET", "/healthz").status_code == 200
    record = player.post(*form).record
    assert len(record["rounds"]) == 5
    assert "The database failed" in server.log.read_text()
    assert record["fairness"]["seed"] not in server.log.read_text()


@contextmanager
def between(connection, begin, end):
    connection.execute(begin)
    try:
        yield
    finally:
        connection.execute(end)


def test_play_recovers_from_a_locked_sqlite_file(tmp_path):
    with with_short_timeout(tmp_path) as server:
        connection = sqlite3.connect(tmp_path / "data/craps.sqlite3", isolation_level=None)
        with closing(connection):
            recovers_from(server, between(connection, "BEGIN EXCLUSIVE", "ROLLBACK"))


@contextmanager
def full_disk(server):
    """The workers may write nothing past the present end of SQLite's log."""
    end = (server.log.parent / "data/craps.sqlite3-wal").stat().st_size
    with ExitStack() as stack:
        for worker in server.workers():
            limits = worker.rlimit(resource.RLIMIT_FSIZE)
            worker.rlimit(resource.RLIMIT_FSIZE, (end, limits[1]))
            stack.callback(worker.rlimit, resource.RLIMIT_FSIZE, limits)
        yield


def test_play_recovers_from_a_full_disk(tmp_path):
    file = tmp_path / "data/craps.sqlite3"
    with Gunicorn(tmp_path) as server, closing(sqlite3.connect(file)) as reader:
        # An open transaction stops SQLite from making room by reusing its log.
        reader.executescript("BEGIN; SELECT * FROM games")
        recovers_from(server, full_disk(server))


def replace_with_a_copy(file):
    content = file.read_bytes()
    file.unlink()
    file.write_bytes(content)


@pytest.mark.parametrize("lose", [Path.unlink, replace_with_a_copy])
@pytest.mark.parametrize("name", ["craps.sqlite3", "craps.sqlite3-wal", "craps.sqlite3-shm"])
def test_no_move_is_accepted_into_a_sqlite_file_that_is_gone(seat, tmp_path, caplog, name, lose):
    player = seat().roll()
    lose(tmp_path / "data" / name)
    assert player.roll().status == 503
    assert player.request("GET", "/healthz").status_code == 503
    assert f"{name} was deleted or replaced" in caplog.text


def test_a_worker_does_not_make_an_empty_database_in_place_of_a_deleted_one(make_app, tmp_path):
    player = Player(make_app())
    (tmp_path / "data/craps.sqlite3").unlink()
    assert player.request("GET", "/healthz").status_code == 503
    assert not (tmp_path / "data/craps.sqlite3").exists()


READ_ONLY = """
    BEGIN; ALTER DATABASE {name} SET default_transaction_read_only = on; COMMIT;
    SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
"""


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        ("BEGIN; LOCK games IN EXCLUSIVE MODE", "ROLLBACK"),
        (READ_ONLY, "ALTER DATABASE {name} RESET ALL"),
    ],
    ids=["locked", "read-only"],
)
def test_play_recovers_from_a_fault_in_postgres(tmp_path, postgres, begin, end):
    url = postgres.new_database()
    with (
        with_short_timeout(tmp_path, DATABASE_URL=url, SECRET_KEY="k") as server,
        psycopg.connect(url, autocommit=True) as connection,
    ):
        name = connection.info.dbname
        fault = between(connection, begin.format(name=name), end.format(name=name))
        recovers_from(server, fault)


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


@contextmanager
def frozen(postgres):
    master = psutil.Process(int((postgres.folder / "data/postmaster.pid").read_text().split()[0]))
    with ExitStack() as stack:
        for process in [master, *master.children()]:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
                stack.callback(process.resume)
        yield


def test_play_recovers_from_postgres_going_down(tmp_path, postgres):
    url = postgres.new_database()
    with with_short_timeout(tmp_path, DATABASE_URL=url, SECRET_KEY="k") as server:
        recovers_from(server, stopped(postgres))


def test_a_move_that_meets_a_frozen_postgres_is_made_once_when_it_thaws(seat, postgres):
    player = seat(DATABASE_URL=postgres.new_database(), SECRET_KEY="k")
    with ThreadPoolExecutor() as pool, frozen(postgres):
        rolling = pool.submit(player.roll)
        time.sleep(1)
        assert not rolling.done()
    assert (rolling.result().status, len(player.rolls)) == (303, 1)


def test_a_postgres_restart_between_two_moves_goes_unnoticed(tmp_path, postgres):
    with Gunicorn(tmp_path, DATABASE_URL=postgres.new_database(), SECRET_KEY="k") as server:
        player = Player(server.url).start(5)
        with stopped(postgres):
            time.sleep(0.2)
        assert len(player.roll().rolls) == 1
        assert "The database failed" not in server.log.read_text()


def test_rotating_the_key_keeps_games_and_open_forms(make_app):
    app = make_app(SECRET_KEY="old")
    player, idle = (Player(app).start(9) for _ in range(2))

    def restart(**keys):
        app.wsgi_app = make_app(**keys).wsgi_app  # the players keep their cookies and pages

    restart(SECRET_KEY="new", SECRET_KEY_FALLBACKS="older, old")
    assert len(player.roll().rolls) == 1
    restart(SECRET_KEY="new")
    assert len(player.roll().rolls) == 2
    assert idle.get(idle.table).status == 404
