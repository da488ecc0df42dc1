"""Taking a seat at a casino table, and at its rematch."""

from contextlib import suppress

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.names import SeatRefused
from app.storage.rows import derived_id
from app.storage.tables import StoredTable
from app.text.table_wording import SEAT_REFUSALS
from app.web.starting import count_new_game
from app.web.table.changes import stored_table, take_seat
from app.web.table.play import table_page
from app.web.visit import browser_id, store

routes = Blueprint("seating", __name__, url_prefix="/tables")


@routes.post("/<game:table_id>/join")
def join(table_id: str) -> ResponseReturnValue:
    try:
        take_seat(table_id, request.form.get("name", ""))
    except SeatRefused as refusal:
        return table_page(stored_table(table_id), {"name": SEAT_REFUSALS[refusal.reason]}), 422
    return _go_to(table_id)


@routes.post("/<game:table_id>/rematch")
def rematch(table_id: str) -> ResponseReturnValue:
    stored, browser = stored_table(table_id), browser_id()
    hosted = stored.hosted
    guest = hosted.guests.get(browser) or abort(403)
    if not hosted.table.is_over:
        return _go_to(table_id)
    next_id = _rematch_id(stored)
    # The rematch may be over too, and then its own rematch is the one to go to.
    while (later := store().tables.load(next_id)) and later.hosted.table.is_over:
        next_id = _rematch_id(later)
    if later is None:
        count_new_game()
        store().tables.create(hosted.rematch(browser), next_id)
        if len(hosted.guests) > 1:
            flash("You are first here. The others sit down as they press Rematch.")
    # Where the name has been taken, sit without it. Where there is no seat, watch.
    for name in (hosted.table.seats[guest.seat].name, ""):
        with suppress(SeatRefused):
            take_seat(next_id, name)
    return _go_to(next_id)


def _rematch_id(stored: StoredTable) -> str:
    """The same for everyone who presses Rematch, and beyond an onlooker's working out."""
    return derived_id(min(stored.hosted.guests), "rematch", stored.id)


def _go_to(table_id: str) -> ResponseReturnValue:
    return redirect(url_for("table.show", table_id=table_id), 303)
