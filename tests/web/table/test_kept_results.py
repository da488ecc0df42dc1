"""A table's result is worked out once for each viewer, however often it is loaded."""

import pytest

from app.storage.games.tables import Tables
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


def test_only_the_latest_results_are_kept(make_app, reads, monkeypatch):
    monkeypatch.setattr("app.web.table.kept_results.MAX_KEPT", 1)
    app = make_app()
    first, second = finished(app), finished(app)
    second.look()
    assert len(reads) == 2
    first.look()
    assert len(reads) == 3
