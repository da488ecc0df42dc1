"""A game that is deleted while somebody views it is there or it is not. It is never damaged."""

import itertools

import pytest
import sqlalchemy as sa

from app.storage.database.schema import games, tables
from tests.player import Player
from tests.storage.samples import finished_match, finished_table

KINDS = {"games": (finished_match, games), "tables": (finished_table, tables)}


@pytest.mark.parametrize("page", ["", "/log", "/transcript.txt", "/record.json"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_game_deleted_before_any_one_query_of_a_page_is_not_found(make_app, database, kind, page):
    app, (make, rows) = make_app(**database), KINDS[kind]
    store, other_host = app.extensions["store"], make_app(**database).extensions["store"]
    queries_left = None

    @sa.event.listens_for(store.engine, "before_cursor_execute")
    def delete_in_time(*_):
        if next(queries_left) == 0:
            with other_host.engine.begin() as connection:
                connection.execute(rows.delete())

    statuses = []
    while 200 not in statuses:  # until the deletion would come after the page's last query
        queries_left = itertools.count(len(statuses), step=-1)
        statuses.append(Player(app).request("GET", f"/{kind}/{make(other_host)}{page}").status_code)
        assert statuses[-1] in (200, 404)
    assert statuses[:2] == [404, 404]
