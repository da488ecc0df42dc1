"""Deletes a match, or takes a table off this browser's list."""

import time
from contextlib import suppress
from functools import partial

from flask import Blueprint, abort, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from app.casino.table.hosted import Move
from app.casino.table.readiness import TableAction
from app.storage.formats.decoding import DamagedGame, NewerGame
from app.storage.games.rows import derived_id
from app.storage.games.store import ListedGame
from app.storage.games.tables import StoredTable
from app.web.lobby.pages import EntryView, games_url
from app.web.shared.starting import note_deletion, was_deleted
from app.web.shared.visit import browser_id, dice_from, store, stored_table

routes = Blueprint("deleting", __name__)


@routes.get("/games/<game:game_id>/delete")
@routes.get("/tables/<game:game_id>/delete")
def ask_to_delete(game_id: str) -> ResponseReturnValue:
    entry, page = _to_delete(game_id), request.args.get("page", 1, type=int)
    if entry is None:  # the player may have gone Back, after deleting it
        return redirect(games_url(), 303) if was_deleted(game_id) else abort(404)
    return render_template(
        "lobby/delete.html",
        entry=EntryView(entry, page),
        is_shared=store().lists.owners(game_id) > 1,
        ticket=_ticket(game_id),
        back=games_url(),
    )


@routes.post("/games/<game:game_id>/delete")
@routes.post("/tables/<game:game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    entry = _to_delete(game_id)
    if entry is None and request.form.get("ticket") != _ticket(game_id):
        abort(404)
    if entry and entry.is_table:
        _walk_away(game_id)
    elif entry:
        store().matches.delete(game_id)
    note_deletion(game_id)
    if store().lists.owners(game_id):
        flash("The table is off your list. It stays for the others, at its address.")
    else:
        flash("The game is deleted.")
    return redirect(games_url(), 303)


def _to_delete(game_id: str) -> ListedGame | None:
    """Raises `NewerGame`, since such a game must be left as it is."""
    entry = store().lists.entry(browser_id(), game_id)
    if entry and isinstance(entry.context, NewerGame):
        raise entry.context
    return entry


def _ticket(game_id: str) -> str:
    """Shows that the game was this browser's, when a second press finds it gone."""
    return derived_id(browser_id(), "delete", game_id)


def _walk_away(table_id: str) -> None:
    """Take a table off this browser's list, without keeping its friends waiting."""
    with suppress(DamagedGame, NotFound):  # nobody can be waiting at such a table
        _decline_rematch(_cash_out(table_id))
    store().tables.disown(table_id, browser_id())


def _cash_out(table_id: str) -> StoredTable:
    while True:  # the loser of a race loads the table again
        stored = stored_table(table_id)
        hosted, guest = stored.hosted, stored.hosted.guests.get(browser_id())
        if not guest or guest.seat not in hosted.table.people_in or hosted.table.is_over:
            return stored
        dice_for = partial(dice_from, stored.seed)
        throws = hosted.move(browser_id(), Move(TableAction.LEAVE), time.time(), dice_for)
        if store().tables.save(stored, throws):
            return stored


def _decline_rematch(stored: StoredTable) -> None:
    """The table's own rematch stops waiting for this browser."""
    while later := store().tables.with_rematches(stored)[1:]:
        rematch = later[0]
        if browser_id() not in rematch.hosted.reserved:
            return
        dice_for = partial(dice_from, rematch.seed)
        throws = rematch.hosted.stop_expecting(browser_id(), time.time(), dice_for)
        if store().tables.save(rematch, throws):
            return
