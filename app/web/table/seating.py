"""Taking a seat at a casino table, or at the one table that follows it.

An ended table keeps the id of its rematch. That may have ended too, and have a rematch of its own,
or it may have been deleted. Whoever presses Rematch goes to the last table of that chain if it is
in play, and otherwise opens the next.
"""

import time

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.seats.names import SeatRefused
from app.casino.table.hosted import HostedTable
from app.storage.games.tables import StoredTable
from app.text.table.wording import SEAT_REFUSALS
from app.web.shared.starting import count_new_game
from app.web.shared.visit import browser_id, remember_browser, store, stored_table
from app.web.table.play import table_page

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
    return go_to(_sit_at_rematch(table_id))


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


def _sit_at_rematch(table_id: str) -> str:
    """Returns the id of the table to go to. The loser of a race follows the chain again."""
    browser, is_counted = browser_id(), False
    while True:
        stored = stored_table(table_id)
        if browser not in stored.hosted.guests:
            abort(403)
        chain = store().tables.with_rematches(stored)
        own = [one for one in chain if browser in one.hosted.guests][-1]
        if not chain[-1].hosted.table.is_over:
            if _sit(chain[-1], browser, own.hosted):
                return chain[-1].id
            continue
        if not is_counted:
            count_new_game()
            is_counted = True
        fresh = own.hosted.rematch(browser, gone=store().tables.gone_from(own))
        if opened := store().tables.create_rematch(fresh, chain):
            return opened


def _sit(stored: StoredTable, browser: str, before: HostedTable) -> bool:
    """Take a seat, coming from the table `before`. False if another save came first."""
    hosted = stored.hosted
    if browser in hosted.guests:
        return True
    if hosted.table.is_full:
        flash("Every seat at the rematch is taken, but you can watch.")
        return True
    hosted.join_from(before, browser, time.time())
    return store().tables.save(stored, newcomer=browser)
