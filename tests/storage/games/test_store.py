"""The store's promises, on SQLite and on PostgreSQL."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from app.cli import main
from app.game.bets import Line
from app.game.context import Game
from app.game.dice import FairDice
from app.storage.database.schema import games, rounds
from app.storage.games.start_limit import count_start
from tests.storage.samples import new_match


@pytest.fixture
def store(make_app, database):
    return make_app(**database).extensions["store"]


def played(store, game_id, move=Game.finish_turn):
    """A loaded match with one move made, and the rounds that the move finished."""
    match = store.matches.load(game_id, "me")
    dice = FairDice(match.seed, match.phrase)
    match.game.place_bet(1000, Line.PASS, dice)
    return match, move(match.game, dice)


def count(store, table):
    with store.engine.connect() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(table))


def test_a_saved_move_loads_as_it_was_made(store):
    game_id = new_match(store, "me", Game(30))
    match, finished = played(store, game_id, Game.finish_game)
    assert store.matches.save(match, finished)
    loaded = store.matches.load(game_id, "me")
    assert (loaded, loaded.step) == (match, 1)
    assert store.matches.rounds(loaded) == finished
    assert loaded.latest == finished[-2:]
    assert store.matches.rounds(loaded, 11) == finished[10:]


def test_of_eight_saves_from_one_step_one_wins(store):
    game_id = new_match(store, "me", Game(3))
    moves = [played(store, game_id) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(lambda move: store.matches.save(*move), moves)) == 1
    assert (store.matches.load(game_id, "me").step, count(store, rounds)) == (1, 1)


def test_a_move_and_its_rounds_are_saved_together_or_not_at_all(store):
    game_id = new_match(store, "me", Game(3))
    match, finished = played(store, game_id)
    with store.engine.begin() as connection:
        connection.execute(rounds.insert().values(game_id=match.id, number=1, settled="taken"))
    with pytest.raises(sa.exc.IntegrityError):
        store.matches.save(match, finished)
    with store.engine.begin() as connection:
        connection.execute(rounds.delete().filter_by(settled="taken"))
    assert (store.matches.load(game_id, "me").game, count(store, rounds)) == (Game(3), 0)


def test_only_its_owner_loads_a_game_until_it_is_over(store):
    game_id = new_match(store, "me", Game(1))
    assert store.matches.load(game_id, "you") is None
    store.matches.save(*played(store, game_id))
    assert store.matches.load(game_id, "you").game.is_over
    assert store.lists.entry("you", game_id) is None


def test_games_are_listed_newest_first_and_the_last_touched_is_in_play(store):
    first, second, over = (new_match(store, "me", Game(n)) for n in (3, 3, 1))
    new_match(store, "you", Game(1))
    store.matches.save(*played(store, first))
    store.matches.save(*played(store, over))
    assert [entry.id for entry in store.lists.entries("me", 1, 5)] == [second, first]
    assert store.lists.in_play("me").id == first
    assert (store.lists.verdicts("me").total(), store.lists.verdicts("me")[None]) == (3, 2)


def test_deleting_a_game_takes_its_rounds_and_a_late_save_does_not_revive_it(store):
    game_id = new_match(store, "me", Game(3))
    store.matches.save(*played(store, game_id))
    late = played(store, game_id)
    store.matches.delete(game_id)
    assert not store.matches.save(*late)
    assert (count(store, games), count(store, rounds)) == (0, 0)


def test_prune_deletes_only_games_untouched_for_that_long(store, database, tmp_path, monkeypatch):
    now = time.time()
    with monkeypatch.context() as past:
        past.setattr(time, "time", lambda: now - 31 * 86_400)
        revived, *stale = (new_match(store, "me", Game(3)) for _ in range(151))
        store.matches.save(*played(store, stale[0]))
        past.setattr(time, "time", lambda: now - 29 * 86_400)
        store.matches.save(*played(store, revived))
    settings = {"CRAPS_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": None, **database}
    result = CliRunner().invoke(main, ["prune", "--older-than", "30"], env=settings)
    assert result.output == "Deleted 150 games.\n"
    assert [entry.id for entry in store.lists.entries("me", 0, 9)] == [revived]
    assert count(store, rounds) == 1


def test_the_limit_on_new_games_is_exact_under_a_rush_and_lifts_in_an_hour(store, monkeypatch):
    with ThreadPoolExecutor(8) as pool:
        waits = list(pool.map(lambda _: count_start(store.engine, "192.0.2.1", 5), range(20)))
    assert waits.count(0) == 5
    assert 3500 < max(waits) <= 3600
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert count_start(store.engine, "192.0.2.1", 5) == 0


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("192.0.2.1:5000", "192.0.2.2:5000", False),
        ("192.0.2.1:5000", "192.0.2.1", True),
        ("[2001:db8::1]:5000", "[2001:db8:0:1::1]:5000", False),
        ("[2001:db8::1]:5000", "2001:db8::2", True),
        ("[2001:db8::1]", "2001:db8::2", True),
        ("[nonsense", "", True),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
    ],
)
def test_the_limit_is_for_each_subscriber(store, first, second, shared):
    assert count_start(store.engine, first, 1) == 0
    assert bool(count_start(store.engine, second, 1)) is shared


def test_the_health_check_leaves_nothing_behind(make_app, database):
    app = make_app(**database)
    assert app.test_client().get("/healthz").status_code == 200
    assert count(app.extensions["store"], games) == 0
