"""A table's result is worked out once for each viewer, however often it is loaded."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from app.storage.games.tables import Tables
from app.web.table.kept_results import MAX_KEPT
from tests.gambler import Gambler


@pytest.fixture
def reads(monkeypatch):
    """The id of each table whose history is read."""
    seen, throws = [], Tables.throws

    def noting(self, stored, *span):
        seen.append(stored.id)
        return throws(self, stored, *span)

    monkeypatch.setattr(Tables, "throws", noting)
    return seen


def finished(app):
    return Gambler(app).open(hands=1).press("leave")


def test_reloading_a_result_does_not_read_the_history_again(make_app, reads):
    player = finished(make_app())
    first = player.text("main")
    assert player.look().text("main") == first
    assert len(reads) == 1


def test_watchers_share_a_result_that_is_not_the_players(make_app, reads):
    player = finished(make_app())
    watchers = [player.watcher().get("/tables").look() for _ in range(3)]
    assert "You cashed out" in player.look().text("main")
    assert not any("You cashed out" in watcher.text("main") for watcher in watchers)
    assert len(reads) == 2


def test_only_the_latest_results_are_kept(make_app, reads):
    player = finished(make_app())
    for number in range(MAX_KEPT):
        player.client.get(player.table, base_url=f"http://localhost/another-{number}")
    reads.clear()
    player.look()
    assert len(reads) == 1


def test_one_result_does_not_wait_for_another(make_app, monkeypatch):
    app = make_app()
    watchers = [finished(app).watcher for _ in range(2)]
    both_reading, throws = Barrier(2, timeout=30), Tables.throws

    def meeting(*arguments):
        both_reading.wait()
        return throws(*arguments)

    monkeypatch.setattr(Tables, "throws", meeting)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda watcher: watcher().look().status, watchers)) == [200, 200]
