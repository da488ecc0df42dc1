"""An error at a casino table explains itself, and leads back to the table."""

import pytest

from tests.player import Player


@pytest.fixture
def watcher(make_app):
    """A browser with no seat, at another's table."""
    app = make_app()
    return Player(app).get(Player(app).get("/tables").submit().path)


def way_back(player):
    return player.page.select_one("main a.button")["href"]


@pytest.mark.parametrize("route", ["", "/rematch"])
def test_a_browser_without_a_seat_is_told_so(watcher, route):
    table = watcher.path
    watcher.post(table + route, {"csrf_token": watcher.value("csrf_token"), "thrown": 0})
    assert (watcher.status, watcher.text("h1")) == (403, "You have no seat at this table")
    assert way_back(watcher) == table


@pytest.mark.parametrize("route", ["/join", "/rematch"])
def test_an_error_at_an_address_that_has_no_page_leads_back_to_the_table(watcher, route):
    table = watcher.path
    assert (watcher.post(table + route, {}).status, way_back(watcher)) == (400, table)
    assert watcher.request("GET", table + route).location == table
