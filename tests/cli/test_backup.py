"""`craps backup` and `craps restore`."""

import json
import os
import shutil
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.settings import StartupError
from tests.player import Player
from tests.storage.samples import FIXTURES, finished_match, finished_table


def stop(app):
    app.extensions["store"].engine.dispose()


def come_back(player, app):
    """The same browser, at a server that has started again."""
    again = Player(app)
    again.client.set_cookie("craps_session", player.client.get_cookie("craps_session").value)
    again.table = player.table
    return again.get(again.table)


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "kept").mkdir()
    return tmp_path / "kept/craps.backup"


@pytest.fixture
def player(seat, craps, file):
    """One roll into a match that is backed up in `file`, at a server that has stopped."""
    player = seat(rounds=50).roll()
    assert craps("backup", file).output.startswith("Saved the games and the key")
    stop(player.app)
    return player


def test_a_backup_is_one_private_file(player, file):
    assert list(file.parent.iterdir()) == [file]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_backup_alone_brings_back_matches_tables_and_the_key(seat, craps, make_app, data, file):
    player = seat().roll()
    table_id = finished_table(player.app.extensions["store"])
    craps("backup", file)
    record = player.record
    stop(player.app)
    shutil.rmtree(data)

    assert craps("restore", "-", input=file.read_bytes()).exit_code == 0
    again = come_back(player, make_app())
    assert again.record == record
    assert len(again.roll().rolls) == 2
    tables = again.app.extensions["store"].tables
    assert tables.throws(tables.load(table_id))
    for path in (data, data / "secret_key", data / "craps.sqlite3"):
        assert not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def test_a_restore_replaces_a_damaged_database_and_keeps_the_old_files(
    player, craps, make_app, data, file
):
    old = {"craps.sqlite3": b"junk" * 999, "craps.sqlite3-wal": b"log", "secret_key": b"other"}
    for name, content in old.items():
        (data / name).write_bytes(content)
    output = craps("restore", file).output
    (aside,) = data.glob("before-restore-*")
    assert contents(aside) == old
    assert str(aside) in output
    assert len(come_back(player, make_app()).rolls) == 1


def test_a_restore_under_a_running_server_closes_it_until_it_restarts(
    player, craps, make_app, file
):
    assert len(player.roll().rolls) == 2
    craps("restore", file)
    assert player.roll().status == 503
    stop(player.app)
    assert len(come_back(player, make_app()).rolls) == 1


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-4096])


def overwrite_a_page(file):
    content = file.read_bytes()
    file.write_bytes(content[:16384] + b"\xff" * 4096 + content[20480:])


def another_programs(file):
    file.unlink()
    execute(file, "CREATE TABLE notes (text)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_bytes(b""), "no Craps database"),
        (lambda file: file.write_text("Not a backup at all."), "not a database"),
        (cut_short, "malformed"),
        (overwrite_a_page, "damaged"),
        (another_programs, "no Craps database"),
        (lambda file: execute(file, "UPDATE craps_revision SET version_num = '9000'"), "newer"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_touched(
    player, craps, data, file, spoil, cause
):
    spoil(file)
    before = contents(data)
    result = craps("restore", file)
    (line,) = result.output.splitlines()
    assert (result.exit_code, contents(data)) == (1, before)
    assert "nothing was changed" in line
    assert cause in line


@pytest.mark.parametrize("lost", [1, 10, 100, 1000])
def test_a_backup_that_lacks_its_last_few_bytes_is_refused(player, craps, data, file, lost):
    before = contents(data)
    result = craps("restore", "-", input=file.read_bytes()[:-lost])
    assert (result.exit_code, contents(data)) == (1, before)


def test_a_generated_key_that_is_out_of_use_is_not_restored(player, craps, make_app, data, file):
    craps("backup", file, SECRET_KEY="the operator's")
    shutil.rmtree(data)
    assert "holds no key" in craps("restore", file).output
    with pytest.raises(StartupError, match="secret_key is missing"):
        make_app()


def test_a_backup_that_was_put_back_by_hand_can_be_backed_up_again(player, craps, data, file):
    shutil.copy(file, data / "craps.sqlite3")
    assert craps("backup", file).exit_code == 0


def test_a_backup_does_not_take_the_place_of_a_pipe(player, craps, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert (craps("backup", pipe).exit_code, pipe.is_fifo()) == (1, True)


@pytest.fixture
def version_1_backup(tmp_path, file):
    """Made as that version's manual said, from its database."""
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as live:
        live.execute("PRAGMA journal_mode = WAL")
        live.executescript((FIXTURES / "database-1.sql").read_text("utf-8"))
        with closing(sqlite3.connect(file)) as copy:
            live.backup(copy)
    return file


def test_a_version_1_backup_is_restored_beside_the_key_that_is_there(
    craps, make_app, data, version_1_backup
):
    stop(make_app())
    key = (data / "secret_key").read_text()
    assert "holds no key" in craps("restore", version_1_backup).output
    assert (data / "secret_key").read_text() == key
    game_id, expected = next(iter(json.loads((FIXTURES / "database-1.json").read_bytes()).items()))
    reader = Player(make_app())
    reader.table = f"/games/{game_id}"
    assert reader.record == expected["record"]


def test_a_version_1_backup_in_a_new_folder_gets_no_new_key(craps, make_app, version_1_backup):
    assert craps("restore", version_1_backup).exit_code == 0
    with pytest.raises(StartupError, match="secret_key is missing"):
        make_app()


def test_a_backup_does_not_migrate_the_database(craps, data, version_1_backup, tmp_path):
    data.mkdir()
    shutil.copy(version_1_backup, data / "craps.sqlite3")
    before = contents(data)
    assert "keep your SECRET_KEY too" in craps("backup", tmp_path / "new", SECRET_KEY="k").output
    assert contents(data) == before


def test_a_backup_made_during_play_holds_whole_games(make_app, craps, tmp_path):
    store, done = make_app().extensions["store"], threading.Event()

    def play():
        while not done.wait(0.01):
            finished_match(store, rounds=20)

    finished_match(store, rounds=20)
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        try:
            results = [craps("backup", tmp_path / f"{n}.backup") for n in range(10)]
        finally:
            done.set()
    playing.result()
    assert {result.exit_code for result in results} == {0}
    for file in tmp_path.glob("*.backup"):
        with closing(sqlite3.connect(file)) as copy:
            (finished,) = copy.execute("SELECT count(verdict) FROM games").fetchone()
            assert copy.execute("SELECT count(*) FROM rounds").fetchone() == (20 * finished,)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda database: database.write_bytes(b""),
        lambda database: database.write_bytes(b"junk" * 999),
        another_programs,
        lambda database: database.with_name("secret_key").unlink(),
    ],
    ids=["empty", "damaged", "another program's", "no key"],
)
def test_a_failed_backup_leaves_the_last_one_alone(player, craps, data, file, mishap):
    before = contents(file.parent)
    mishap(data / "craps.sqlite3")
    assert craps("backup", file).exit_code == 1
    assert contents(file.parent) == before


@pytest.mark.parametrize("name", ["craps.sqlite3", "craps.sqlite3-wal", "secret_key", "no/folder"])
def test_a_backup_is_refused_a_place_where_it_cannot_go(player, craps, data, name):
    before = contents(data)
    assert "no backup was made" in craps("backup", data / name).output
    assert contents(data) == before


def test_a_backup_into_a_missing_folder_names_that_folder(player, craps, tmp_path):
    result = craps("backup", tmp_path / "missing/craps.backup")
    assert result.output.endswith(f"there is no folder {tmp_path / 'missing'}\n")


def test_a_folder_with_no_database_is_not_backed_up(craps, data, file):
    assert "there is no database" in craps("backup", file).output
    assert (file.exists(), data.exists()) == (False, False)


@pytest.mark.parametrize(("command", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_on_postgres_both_commands_name_its_own_tools(craps, file, command, tool):
    result = craps(command, file, DATABASE_URL="postgres://127.0.0.1/craps")
    assert result.exit_code == 1
    assert tool in result.output


def test_a_backup_is_not_written_to_a_file_called_dash(player, craps, file, monkeypatch):
    monkeypatch.chdir(file.parent)
    assert craps("backup", "-").exit_code == 1
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_an_empty_file_name_is_called_that(player, craps, command):
    result = craps(command, "")
    assert (result.exit_code, "name is empty" in result.output) == (1, True)


def test_a_restore_that_cannot_write_the_key_moves_nothing(player, craps, data, file):
    (data / "secret_key.new").mkdir()
    before = contents(data)
    assert (craps("restore", file).exit_code, contents(data)) == (1, before)


def test_a_restore_is_undone_by_way_of_a_backup_so_that_the_old_log_is_not_left_out(
    player, craps, make_app, data, file, tmp_path
):
    player.roll()  # its connection stays open, so this roll is in the log alone
    craps("restore", file)
    stop(player.app)
    (aside,) = data.glob("before-restore-*")
    assert "part of it is in" in craps("restore", aside / "craps.sqlite3").output

    craps("backup", tmp_path / "undo", CRAPS_DATA_DIR=str(aside))
    craps("restore", tmp_path / "undo")
    assert len(come_back(player, make_app()).rolls) == 2


def test_a_backup_holds_the_saved_routines(make_app, craps, tmp_path):
    make_app().extensions["store"].routines.add("me", "Mine", "$5 field")
    craps("backup", tmp_path / "backup")
    craps("restore", tmp_path / "backup", CRAPS_DATA_DIR=str(tmp_path / "other"))
    (saved,) = (
        make_app(CRAPS_DATA_DIR=str(tmp_path / "other")).extensions["store"].routines.of("me")
    )
    assert (saved.name, saved.text) == ("Mine", "$5 field")
