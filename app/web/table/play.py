"""Showing a casino table, and making a move at it."""

import time

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.limits import BetsRefused
from app.casino.readiness import Move, TableAction, TooSoon
from app.storage.rows import derived_id
from app.storage.tables import StoredTable
from app.text.table_wording import TOO_SOON
from app.web.answers import answer_move
from app.web.forms import Refused
from app.web.table.changes import make_move, stored_table
from app.web.table.forms import read_move
from app.web.table.kept_results import kept_result
from app.web.table.views.page import page_view
from app.web.table.views.preview import draft_of, preview_view, refusals
from app.web.visit import browser_id, remember_browser, store

routes = Blueprint("table", __name__, url_prefix="/tables/<game:table_id>")


@routes.get("")
def show(table_id: str) -> ResponseReturnValue:
    return table_page(stored_table(table_id), errors={})


@routes.post("")
def move(table_id: str) -> ResponseReturnValue:
    try:
        stored = make_move(table_id, _requested_move)
    except Refused as refusal:
        errors = refusal.reasons
    except BetsRefused as refusal:
        errors = refusals(refusal)
    except TooSoon:
        errors = {"action": TOO_SOON}
    else:
        remember_browser()
        return answer_move(url_for(".show", table_id=table_id), lambda: table_page(stored, {}))
    return table_page(stored_table(table_id), errors), 422


@routes.get("/preview")
def preview(table_id: str) -> ResponseReturnValue:
    """The script knows no rules, so it asks what the chips being placed would come to."""
    hosted = stored_table(table_id).hosted
    guest = hosted.guests.get(browser_id()) or abort(403)
    draft = draft_of(hosted.table, guest, request.args)
    return render_template("table/preview.html", preview=preview_view(hosted.table, draft))


@routes.get("/news")
def news(table_id: str) -> ResponseReturnValue:
    """Every open page asks this each second, so it reads one number and no more."""
    step = store().tables.step(table_id)
    if step is None:
        abort(404)
    if request.args.get("step") == str(step):
        return "", 204
    return f"{step}\n", {"Content-Type": "text/plain; charset=utf-8"}


def table_page(stored: StoredTable, errors: dict[str, str]) -> str:
    address = url_for("table.show", table_id=stored.id)
    if stored.hosted.table.is_over:
        result = kept_result(stored, address)
        return render_template("table/result.html", view=result, errors=errors)
    if browser_id() not in stored.hosted.guests:
        remember_browser()  # the id is given out with the form, so that two presses share it
    typed = request.form if errors else {}
    view = page_view(stored, browser_id(), address, typed, errors, time.time())
    return render_template("table/play.html", view=view, errors=errors)


def _requested_move(stored: StoredTable) -> Move | None:
    table = stored.hosted.table
    guest = stored.hosted.guests.get(browser_id()) or abort(403)
    receipt = derived_id(browser_id(), list(request.form.lists()))
    if table.is_over or not table.seats[guest.seat].is_in:
        too_late = "You are no longer in play here, so that changed nothing."
    elif _is_stale(table.rolls_thrown):
        too_late = "The dice had already rolled, so that changed nothing. Check your bets."
    else:
        guest.receipt = receipt
        return read_move(request.form, table)
    if receipt != guest.receipt:  # a second press of a move that was made needs no warning
        flash(too_late)
    return None


def _is_stale(rolls_thrown: int) -> bool:
    """Holding the dice never is, so that a player can always stop them."""
    form = request.form
    return form.get("thrown") != str(rolls_thrown) and form.get("action") != TableAction.WAIT
