"""Showing a casino table, and making a move at it."""

import io
import time
from collections.abc import Mapping
from urllib.parse import urlencode

import segno
from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.casino.rules.bet_limits import BetsRefused
from app.casino.table.hosted import Guest
from app.casino.table.readiness import Move, StillInPlay, TableAction, TooSoon
from app.storage.games.rows import derived_id
from app.storage.games.tables import StoredTable
from app.text.table.wording import STILL_IN_PLAY, TOO_SOON
from app.web.forms import Refused, answer_move
from app.web.table.calls import move_of, refusals
from app.web.table.changes import make_move, stored_table
from app.web.table.forms import MoveForm
from app.web.table.kept_results import kept_result
from app.web.table.rematch import rematch_offer
from app.web.table.unsent import is_current, unsent_of, unsent_query, untold_query
from app.web.table.views.page import page_view
from app.web.visit import browser_id, remember_browser, store

routes = Blueprint("table", __name__, url_prefix="/tables/<game:table_id>")

OUT_OF_PLAY = "You are no longer in play here, so that changed nothing."
ALREADY_ROLLED = "The dice had already rolled, so that changed nothing."


@routes.get("")
def show(table_id: str) -> ResponseReturnValue:
    stored = stored_table(table_id)
    guest = stored.hosted.guests.get(browser_id())
    if guest and is_current(request.args, guest):
        return table_page(stored, {}, request.args)
    return table_page(stored, {}, MultiDict({"call": request.args.get("call", "")}))


@routes.get("/preview")
def preview(table_id: str) -> ResponseReturnValue:
    """The page with the query's chips on it, unsent. The script knows no rules, so it asks."""
    return table_page(stored_table(table_id), {}, request.args)


@routes.post("")
def move(table_id: str) -> ResponseReturnValue:
    query: dict[str, str] = {}
    try:
        stored = make_move(table_id, lambda stored: _requested_move(stored, query))
    except Refused as refusal:
        errors = refusal.reasons
    except BetsRefused as refusal:
        errors = refusals(refusal)
    except TooSoon:
        errors = {"action": TOO_SOON}
    except StillInPlay:
        errors = {"action": STILL_IN_PLAY}
    else:
        remember_browser()
        address = url_for(".show", table_id=table_id) + (f"?{urlencode(query)}" if query else "")
        return answer_move(address, lambda: table_page(stored, {}, MultiDict(query)))
    return table_page(stored_table(table_id), errors), 422


@routes.get("/news")
def news(table_id: str) -> ResponseReturnValue:
    """Every open page asks this each second, so it reads one number and no more."""
    step = store().tables.step(table_id)
    if step is None:
        abort(404)
    if request.args.get("step") == str(step):
        return "", 204
    return f"{step}\n", {"Content-Type": "text/plain; charset=utf-8"}


@routes.get("/invitation.svg")
def invitation(table_id: str) -> Response:
    stored_table(table_id)
    address = url_for(".show", table_id=table_id, _external=True)
    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


def table_page(
    stored: StoredTable, errors: dict[str, str], typed: MultiDict[str, str] | None = None
) -> str:
    """`typed` is what its fields should hold: after a refusal, whatever was sent."""
    address = url_for("table.show", table_id=stored.id)
    if stored.hosted.table.is_over:
        result, offer = kept_result(stored, address), rematch_offer(stored)
        return render_template("table/result.html", view=result, offer=offer, errors=errors)
    guest = stored.hosted.guests.get(browser_id())
    if guest is None:
        remember_browser()  # the id is given out with the form, so that two presses share it
    typed = request.form if errors else typed or MultiDict()
    unsent = unsent_of(stored, guest, typed, was_refused=bool(errors)) if guest else None
    view = page_view(stored, guest, unsent, address, errors, time.time())
    return render_template(
        "table/play.html",
        view=view,
        errors=errors,
        typed=typed,
        reserved_name=stored.hosted.reserved.get(browser_id(), ""),
    )


def _requested_move(stored: StoredTable, query: dict[str, str]) -> Move | None:
    """None if the form comes too late. Chips that it does not stake are put in `query`."""
    query.clear()  # after a lost race, this is asked again
    table, sent = stored.hosted.table, request.form
    guest = stored.hosted.guests.get(browser_id()) or abort(403)
    form = MoveForm(table, sent)
    if form.number and form.number[1] <= guest.moves_taken.get(form.number[0], 0):
        return None  # it was held up on its way, and a later move has overtaken it

    receipt = derived_id(browser_id(), [item for item in sent.lists() if item[0] != "move"])
    if too_late := _why_too_late(stored, guest, form.action.data, sent):
        if receipt != guest.receipt:  # a second press of a move that was made needs no warning
            flash(too_late)
            query |= unsent_query(stored, guest, form)
        return None
    guest.receipt = receipt
    if form.number:
        guest.note_move(*form.number)
    if form.action.data is TableAction.WAIT:
        query |= unsent_query(stored, guest, form)
    if untold := request.args.get("untold", ""):
        query |= untold_query(guest, form)
    move, said = move_of(form, table, guest, untold)
    if said:
        flash(said)
    return move


def _why_too_late(
    stored: StoredTable, guest: Guest, action: TableAction, sent: Mapping[str, str]
) -> str:
    table = stored.hosted.table
    if table.is_over or not (table.seats[guest.seat].is_in or action is TableAction.CLOSE):
        return OUT_OF_PLAY
    # Holding the dice is never too late, so that a player can always stop them.
    is_stale = sent.get("thrown") != str(table.rolls_thrown) and action is not TableAction.WAIT
    if not is_stale:
        return ""
    return ALREADY_ROLLED + (" Check your bets." if action.sets_bets else " Press it again.")
