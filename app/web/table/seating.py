"""Taking a seat at a casino table or at its rematch, and giving one up."""

from contextlib import suppress

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from app.casino.seats.names import SeatRefused
from app.casino.table.readiness import Move, TableAction
from app.storage.formats.decoding import DamagedGame
from app.storage.games.tables import StoredTable
from app.text.table.wording import SEAT_REFUSALS
from app.web.table.changes import make_move, stored_table, take_seat
from app.web.table.play import table_page
from app.web.table.rematch import decline_rematch, sit_at_rematch
from app.web.visit import browser_id, store

routes = Blueprint("seating", __name__, url_prefix="/tables/<game:table_id>")


@routes.post("/join")
def join(table_id: str) -> ResponseReturnValue:
    try:
        take_seat(table_id, request.form.get("name", ""))
    except SeatRefused as refusal:
        return table_page(stored_table(table_id), {"name": SEAT_REFUSALS[refusal.reason]}), 422
    return go_to(table_id)


@routes.post("/rematch")
def rematch(table_id: str) -> ResponseReturnValue:
    return go_to(sit_at_rematch(table_id))


@routes.get("/join")
@routes.get("/rematch")
def go_to(table_id: str) -> ResponseReturnValue:
    """A refused form leaves its address in the address bar, from where people copy it."""
    return redirect(url_for("table.show", table_id=table_id), 303)


def walk_away(table_id: str) -> None:
    """Take a table off this browser's list, without keeping its friends waiting."""

    def leave(stored: StoredTable) -> Move | None:
        hosted = stored.hosted
        guest = hosted.guests.get(browser_id())
        is_in = guest and guest.seat in hosted.table.people_in and not hosted.table.is_over
        return Move(TableAction.LEAVE) if is_in else None

    with suppress(DamagedGame, NotFound):  # nobody can be waiting at such a table
        decline_rematch(make_move(table_id, leave))
    store().tables.disown(table_id, browser_id())
