"""On SQLite, no write or checkpoint of ours overlaps another."""

import sqlite3

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from app.cli import main
from app.storage.database.sqlite import write_lock
from tests.storage.samples import finished_match, load_version_1

WRITES = ("INSERT", "UPDATE", "DELETE", "COMMIT", "VACUUM", "INCREMENTAL_VACUUM", "WAL_CHECKPOINT")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data/craps.sqlite3"


def is_locked(file):
    try:
        with write_lock(file, timeout=0):
            return False
    except TimeoutError:
        return True


@pytest.fixture
def writes(file, monkeypatch):
    """Each kind of write that SQLite runs from now on, with whether the lock was held."""
    seen, connect = set(), sqlite3.connect

    def note(statement):
        words = statement.upper().replace("PRAGMA", "").strip()
        seen.update((kind, is_locked(file)) for kind in WRITES if words.startswith(kind))

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(note)
        return connection

    monkeypatch.setattr("sqlite3.connect", traced)
    monkeypatch.setattr("sqlite3.dbapi2.connect", traced)
    return seen


@pytest.mark.parametrize("shrinks_by", ["INCREMENTAL_VACUUM", "VACUUM"])
def test_start_up_play_and_prune_write_only_under_the_lock(make_app, file, request, shrinks_by):
    if shrinks_by == "VACUUM":
        load_version_1(sa.create_engine(f"sqlite:///{file}", poolclass=sa.NullPool))
    writes = request.getfixturevalue("writes")
    finished_match(make_app(SECRET_KEY="k").extensions["store"], rounds=50)
    settings = {"CRAPS_DATA_DIR": str(file.parent), "DATABASE_URL": None}
    assert CliRunner().invoke(main, ["prune", "--older-than", "0"], env=settings).exit_code == 0
    kinds = ["INSERT", "UPDATE", "DELETE", "COMMIT", "WAL_CHECKPOINT", shrinks_by]
    assert writes == {(kind, True) for kind in kinds}


def test_while_another_holds_the_lock_pages_open_and_moves_get_a_503(seat, file, monkeypatch):
    monkeypatch.setattr("app.storage.database.engines.TIMEOUT", 0.1)
    player = seat()
    with write_lock(file, timeout=0):
        assert player.get(player.table).status == 200
        assert player.roll().status == 503
    assert len(player.get(player.table).roll().rolls) == 1


@pytest.mark.parametrize(
    "failing",
    ["SELECT * FROM missing", "CREATE TABLE filler AS SELECT zeroblob(9000000)"],
    ids=["a bug", "a full disk"],
)
def test_a_failed_transaction_gives_the_lock_up(make_app, file, failing):
    engine = make_app().extensions["store"].engine
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1").close()
    with pytest.raises(sa.exc.OperationalError), engine.begin() as connection:
        connection.exec_driver_sql(failing)
    assert not is_locked(file)
