import os
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.settings import StartupError, read_settings
from app.storage.key import secret_key
from tests.servers import ROOT, environment, free_port
from tests.storage.samples import finished_match, finished_table

GUNICORN = ["-m", "gunicorn", "-b", "127.0.0.1:0", "wsgi:app"]
SERVE = ["-c", "from app.cli import main; main()", "serve"]


def refusal(command, **settings):
    """The one line with which a server declines to start."""
    done = subprocess.run(
        [sys.executable, *command],
        cwd=ROOT,
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode != 0
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


@pytest.mark.parametrize("command", [GUNICORN, SERVE], ids=["gunicorn", "serve"])
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"PORT": "http"}, "PORT must be a whole number"),
        ({"CRAPS_DATA_DIR": f"{os.devnull}/data"}, "cannot write to the data folder"),
    ],
)
def test_a_bad_setting_stops_start_up_with_one_line(tmp_path, command, settings, cause):
    assert cause in refusal(command, **{"CRAPS_DATA_DIR": tmp_path} | settings)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"CRAPS_TRUSTED_PROXIES": "yes"}, "CRAPS_TRUSTED_PROXIES must be a whole number"),
        ({"CRAPS_DATA_DIR": "~no-such-user/data"}, "unknown home folder"),
        ({"DATABASE_URL": "postgres://127.0.0.1/craps"}, "SECRET_KEY must be set"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(make_app, settings, cause):
    with pytest.raises(StartupError, match=cause):
        make_app(**settings)


def test_a_newer_schema_stops_start_up_with_one_line(make_app, database, tmp_path):
    with make_app(**database).extensions["store"].engine.begin() as connection:
        connection.exec_driver_sql("UPDATE craps_revision SET version_num = '9000'")
    assert "schema 9000, newer" in refusal(GUNICORN, CRAPS_DATA_DIR=tmp_path / "data", **database)


def test_an_absent_database_stops_start_up_without_telling_its_password(tmp_path):
    url = f"postgres://craps:hunter2@127.0.0.1:{free_port()}/craps"
    line = refusal(GUNICORN, CRAPS_DATA_DIR=tmp_path, DATABASE_URL=url, SECRET_KEY="k")
    assert "cannot use the database" in line
    assert "hunter2" not in line


def test_a_bad_option_in_the_database_url_stops_start_up_with_one_line(tmp_path):
    url = f"sqlite:///{tmp_path}/craps.db?timeout=soon"
    assert "cannot use the database" in refusal(SERVE, CRAPS_DATA_DIR=tmp_path, DATABASE_URL=url)


def test_a_port_in_use_stops_serve_with_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = refusal(SERVE, CRAPS_DATA_DIR=tmp_path, PORT=taken.getsockname()[1])
    assert "try another --port" in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CRAPS_GAMES_PER_HOUR", "-1"),
        ("PORT", "70000"),
        ("DATABASE_URL", "mysql://127.0.0.1/craps"),
        ("DATABASE_URL", "sqlite://"),
        ("DATABASE_URL", "nonsense"),
    ],
)
def test_a_refused_setting_is_named(name, value):
    with pytest.raises(StartupError, match=name):
        read_settings({name: value})


def test_the_defaults_are_the_documented_ones():
    found = read_settings({"PORT": "", "DATABASE_URL": " "})
    assert (found.port, found.trusted_proxies, found.games_per_hour) == (8000, 0, 600)
    assert found.database_url.database == str(found.data_dir / "craps.sqlite3")


def test_a_key_is_generated_once_for_each_data_folder(tmp_path):
    here, there = (read_settings({"CRAPS_DATA_DIR": str(tmp_path / name)}) for name in "ab")
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(secret_key, [here] * 8))
    assert len(key) == 64
    assert key != secret_key(there)


def test_the_key_and_the_seeds_are_private_to_the_user(seat, tmp_path):
    seat()
    for name in ["", "secret_key", "craps.sqlite3", "craps.sqlite3-wal"]:
        assert not (tmp_path / "data" / name).stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


@pytest.mark.parametrize("add_game", [finished_match, finished_table])
def test_a_missing_key_beside_games_stops_start_up_and_says_how_to_go_on(
    make_app, tmp_path, add_game
):
    add_game(make_app().extensions["store"])
    key = tmp_path / "data/secret_key"
    key.unlink()
    line = refusal(GUNICORN, CRAPS_DATA_DIR=key.parent)
    assert f"{key} is missing" in line
    assert "set SECRET_KEY" in line
    assert make_app(SECRET_KEY="k").secret_key == "k"
    assert not key.exists()


def test_a_missing_key_is_made_again_where_no_game_needs_it(make_app, tmp_path):
    first = make_app().secret_key
    (tmp_path / "data/secret_key").unlink()
    assert make_app().secret_key != first


def test_a_key_is_generated_beside_games_whose_key_is_a_fallback(seat, make_app, tmp_path):
    seat(SECRET_KEY="old")
    key = make_app(SECRET_KEY_FALLBACKS="old").secret_key
    assert key == (tmp_path / "data/secret_key").read_text()
