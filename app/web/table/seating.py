"""Taking a seat at a casino table or at its rematch."""

import time

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.seats.names import SeatRefused
from app.text.table.wording import SEAT_REFUSALS
from app.web.shared.visit import remember_browser, store, stored_table
from app.web.table.play import table_page
from app.web.table.rematch import sit_at_rematch

routes = Blueprint("seating", __name__, url_prefix="/tables/<game:table_id>")


@routes.post("/join")
def join(table_id: str) -> ResponseReturnValue:
    try:
        _take_seat(table_id, request.form.get("name", ""))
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


def _take_seat(table_id: str, name: str) -> None:
    """Seat this browser, or rename the seat that it has. Raises `SeatRefused`."""
    browser = remember_browser()
    while True:  # the loser of a race loads the table again
        stored = stored_table(table_id)
        hosted, is_new = stored.hosted, browser not in stored.hosted.guests
        if is_new:
            hosted.join(browser, name, time.time())
        elif hosted.table.is_over or not hosted.rename(browser, name):
            return
        if store().tables.save(stored, newcomer=browser if is_new else None):
            return
