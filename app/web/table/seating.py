"""Taking a seat: at a new casino table, at a friend's, or at the one that follows an ended table.

An ended table keeps the id of its rematch. That may have ended too, and have a rematch of its own,
or it may have been deleted. Whoever presses Rematch goes to the last table of that chain if it is
in play, and otherwise opens the next.
"""

import time

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.layout import layout_for
from app.casino.seats.names import SeatRefused
from app.casino.table.hosted import HostedTable
from app.storage.games.tables import StoredTable
from app.text.table.house import READY_MADE
from app.text.table.wording import HOW_IT_PLAYS, SEAT_REFUSALS
from app.web.shared import table_form
from app.web.shared.offers import offers_by_group
from app.web.shared.reviews import reviewed, with_rewrite
from app.web.shared.starting import count_new_game
from app.web.shared.table_form import OpenForm, open_chosen, with_ready_made
from app.web.shared.visit import browser_id, remember_browser, store, stored_table
from app.web.table.play import table_page

routes = Blueprint("seating", __name__, url_prefix="/tables")


@routes.get("")
def form() -> ResponseReturnValue:
    remember_browser()
    fields = request.args.copy()
    if not table_form.has_rules(fields):  # a link with rules gives everyone the same table
        fields.update(session.get("rules", {}))
    filled = OpenForm(fields)
    is_valid = filled.validate()
    return _form_page(filled), 200 if is_valid else 422


@routes.post("")
def open_table() -> ResponseReturnValue:
    if request.form.get("ready-made") in READY_MADE:
        return _form_page(OpenForm(with_ready_made(request.form)))
    if "rewrite" in request.form:
        fields = request.form.copy()
        fields["routine"] = with_rewrite(OpenForm().text, fields["rewrite"])
        fields["pick"] = ""
        fixed = OpenForm(fields)
        fixed.validate()
        return _form_page(fixed)
    chosen = OpenForm()
    return open_chosen(chosen) if chosen.validate() else (_form_page(chosen), 422)


def _form_page(filled: OpenForm) -> str:
    is_refused = "routine" in filled.reasons
    return render_template(
        "table/open.html",
        form=filled,
        lines=reviewed(filled.text, layout_for(filled.rules)) if is_refused else [],
        errors=filled.reasons,
        computers=[(key, found.name, HOW_IT_PLAYS[key]) for key, found in STRATEGIES.items()],
        offers=offers_by_group(),
        most_computers=table_form.MOST_COMPUTERS,
    )


@routes.post("/<game:table_id>/join")
def join(table_id: str) -> ResponseReturnValue:
    try:
        _take_seat(table_id, request.form.get("name", ""))
    except SeatRefused as refusal:
        return table_page(stored_table(table_id), {"name": SEAT_REFUSALS[refusal.reason]}), 422
    return go_to(table_id)


@routes.post("/<game:table_id>/rematch")
def rematch(table_id: str) -> ResponseReturnValue:
    return go_to(_sit_at_rematch(table_id))


@routes.get("/<game:table_id>/join")
@routes.get("/<game:table_id>/rematch")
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
