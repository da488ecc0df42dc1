"""`craps prune` needs little room, and gives space back."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa

from app.storage.database.schema import games, metadata, tables
from tests.storage.samples import finished_match, finished_table, load_version_1

MB = 1024 * 1024


def size(data):
    return sum(path.stat().st_size for path in data.iterdir())


def age(store, keep=()):
    with store.engine.begin() as connection:
        for kind in (games, tables):
            connection.execute(kind.update().where(kind.c.id.not_in(keep)).values(updated_at=0))


def fill_up(engine):
    """Raises SQLite's own error for a full disk, as SQLAlchemy passes it on."""
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1").close()
        connection.exec_driver_sql("CREATE TABLE filler AS SELECT zeroblob(9000000)")


@pytest.fixture(params=["new", "from version 1.0"])
def store(request, make_app, data):
    if request.param != "new":
        data.mkdir()
        load_version_1(sa.create_engine(f"sqlite:///{data}/craps.sqlite3", poolclass=sa.NullPool))
    return make_app(SECRET_KEY="k").extensions["store"]


def test_prune_gives_the_space_back_under_a_running_server(store, craps, data):
    kept, *_ = (finished_match(store, rounds=1000) for _ in range(8))
    finished_table(store, hands=50)
    age(store, keep=[kept])
    assert size(data) > 3 * MB
    assert craps("prune", "--older-than", 1).output.startswith("Deleted")
    assert size(data) < 1 * MB
    assert len(store.matches.rounds(store.matches.load(kept, "me"))) == 1000


def test_prune_needs_far_less_room_than_it_frees(store, craps, data):
    for _ in range(12):
        finished_match(store, rounds=1000)
    age(store)
    store.engine.dispose()
    before, sizes = size(data), []

    def measure(*_):
        sizes.append(size(data))

    sa.event.listen(sa.pool.Pool, "checkin", measure)  # after each transaction
    try:
        craps("prune", "--older-than", 1)
    finally:
        sa.event.remove(sa.pool.Pool, "checkin", measure)
    assert before > 5 * MB
    assert max(sizes) - before < 1 * MB


def test_prune_says_so_when_it_has_deleted_and_cannot_shrink(store, craps, monkeypatch):
    def no_room(engine):
        try:
            fill_up(engine)
        except sa.exc.OperationalError as error:
            raise error.orig from None

    monkeypatch.setattr("app.storage.shrinking.shrink", no_room)
    finished_match(store)
    age(store)
    result = craps("prune", "--older-than", 1)
    assert (result.exit_code, store.holds_games()) == (0, False)
    assert "could not shrink (database or disk is full). Run this again with twice" in result.stderr


def test_prune_says_how_much_to_free_when_it_cannot_even_delete(store, craps, monkeypatch):
    monkeypatch.setattr(
        "app.storage.games.store.Store.prune", lambda self, before: fill_up(self.engine)
    )
    result = craps("prune", "--older-than", 1)
    assert (result.exit_code, "free about 5 MB" in result.stderr) == (1, True)


def test_moves_are_saved_while_prune_waits_for_a_long_read(store, craps, data, monkeypatch):
    finished_match(store, rounds=1000)
    age(store)
    with closing(sqlite3.connect(data / "craps.sqlite3")) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM games")

        def play_and_end_the_read(seconds):
            played.append(finished_match(store))
            reader.rollback()

        played = []
        monkeypatch.setattr("app.storage.shrinking.time.sleep", play_and_end_the_read)
        assert not craps("prune", "--older-than", 1).stderr
    assert (len(played), size(data) < 0.3 * MB) == (1, True)


def test_prune_gives_up_shrinking_beside_a_read_that_does_not_end(store, craps, data, monkeypatch):
    monkeypatch.setattr("app.storage.shrinking._TRIES", 2)
    finished_match(store)
    age(store)
    with closing(sqlite3.connect(data / "craps.sqlite3")) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM games")
        result = craps("prune", "--older-than", 1)
    assert (result.exit_code, store.holds_games()) == (0, False)
    assert "still reading it). Run this again later." in result.stderr


def test_prune_takes_a_table_with_all_that_belongs_to_it(make_app, craps, database):
    store = make_app(**database).extensions["store"]
    finished_table(store)
    kept = finished_table(store)
    age(store, keep=[kept])
    assert craps("prune", "--older-than", 1, **database).output == "Deleted 1 game.\n"
    with store.engine.connect() as connection:
        for name in ("casino_throws", "casino_owners"):
            assert set(connection.scalars(sa.select(metadata.tables[name].c.table_id))) == {kept}


@pytest.mark.parametrize("exists", [False, True])
def test_prune_refuses_a_folder_that_holds_no_database(craps, data, tmp_path, exists):
    if exists:
        data.mkdir()
    before = list(tmp_path.rglob("*"))
    result = craps("prune", "--older-than", 1)
    assert (result.exit_code, list(tmp_path.rglob("*"))) == (1, before)
    assert f"there is no database at {data}" in result.output


def test_prune_refuses_a_postgres_database_that_craps_never_used(craps, postgres):
    url = postgres.new_database()
    result = craps("prune", "--older-than", 1, DATABASE_URL=url, SECRET_KEY="k")
    assert (result.exit_code, "never used" in result.output) == (1, True)
    with psycopg.connect(url) as connection:
        assert not connection.execute("SELECT FROM pg_tables WHERE schemaname = 'public'").rowcount


def test_prune_leaves_another_programs_file_as_it_is(craps, data):
    data.mkdir()
    with closing(sqlite3.connect(file := data / "craps.sqlite3")) as other:
        other.execute("CREATE TABLE notes (text)")
    before = file.read_bytes()
    result = craps("prune", "--older-than", 1)
    assert (result.exit_code, file.read_bytes()) == (1, before)
    assert f"never used the database {file}" in result.output


def test_a_refused_option_is_given_its_reason(craps):
    assert "100,000" in craps("prune", "--older-than", "100001").output


def test_prune_spares_a_game_that_is_played_while_it_runs(make_app, database):
    store, server = (make_app(**database).extensions["store"] for _ in range(2))
    game_id = finished_match(store)
    age(store)

    @sa.event.listens_for(store.engine, "checkin", once=True)
    def play_once_the_old_games_are_listed(*_):
        server.matches.save(server.matches.load(game_id, "me"))

    assert (store.prune(before=1), store.holds_games()) == (0, True)
