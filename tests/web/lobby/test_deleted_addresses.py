"""A game that is deleted stays so, and nothing of it reaches another game."""

import pytest

from app.casino.table.hosted import HostedTable
from app.casino.table.table import Table
from app.game.context import Game
from tests.player import Player


@pytest.mark.parametrize("page", ["/", "/tables"])
def test_the_form_that_started_a_deleted_game_starts_one_at_another_address(make_app, page):
    player = Player(make_app())
    sent = player.get(page).form()
    dead = player.post(*sent).path
    player.get(f"{dead}/delete").submit()
    assert player.post(*sent).path == player.post(*sent).path != dead
    assert player.get(dead).status == 404


def test_a_save_never_reaches_a_later_game_with_the_same_id(make_app, database):
    store, game_id = make_app(**database).extensions["store"], "0" * 32

    def start_both():
        store.matches.create("me", Game(3), game_id)
        store.tables.create(HostedTable.opened(Table(), "me", ""), game_id)
        return store.matches.load(game_id, "me"), store.tables.load(game_id)

    old_match, old_table = start_both()
    store.matches.delete(game_id), store.tables.disown(game_id, "me")
    match, table = start_both()
    assert (store.matches.save(old_match), store.tables.save(old_table)) == (False, False)
    assert (store.matches.save(match), store.tables.save(table)) == (True, True)
