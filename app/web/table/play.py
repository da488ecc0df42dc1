"""Showing a casino table, and making a move at it."""

import io
import re

import segno
from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.rules.bet_limits import BetsRefused
from app.casino.seats.history import TableThrow
from app.casino.table.hosted import Guest, Move
from app.casino.table.readiness import TableAction
from app.storage.games.rows import derived_id
from app.storage.games.tables import StoredTable
from app.text.table import bet_help
from app.text.table import calls as says
from app.web.shared.forms import Refused, answer_move
from app.web.shared.visit import browser_id, remember_browser, send_text, store, stored_table
from app.web.table.actions import QueueAnswer, read_actions, take_actions
from app.web.table.dock import OwnBets
from app.web.table.forms import MoveForm
from app.web.table.moves import help_with, is_out_of_play, make_move, refusals, tell, use_shortcut
from app.web.table.page import TableView
from app.web.table.result import rematch_offer, result_view

routes = Blueprint("table", __name__, url_prefix="/tables/<game:table_id>")


@routes.get("")
def show(table_id: str) -> ResponseReturnValue:
    return table_page(stored_table(table_id), {})


@routes.post("")
def move(table_id: str) -> ResponseReturnValue:
    """The form of a page without scripts. All that it holds is taken together, or none of it."""
    try:
        stored = _take_form(table_id)
    except Refused as refusal:
        errors = refusal.reasons
    except BetsRefused as refusal:
        errors = refusals(refusal)
    else:
        remember_browser()
        return answer_move(url_for(".show", table_id=table_id), lambda: table_page(stored, {}))
    return table_page(stored_table(table_id), errors), 422


@routes.post("/actions")
def act(table_id: str) -> ResponseReturnValue:
    """The queue of a page's script. The answer is the page."""
    tab_name = request.form.get("tab", "")
    try:
        actions = read_actions(request.form.get("actions", ""))
    except ValueError:
        abort(400)
    if not re.fullmatch("[a-z0-9]{1,16}", tab_name):
        abort(400)
    while True:  # the loser of a race loads the table again
        stored = stored_table(table_id)
        tab, was_over = _guest(stored).tab(tab_name), stored.hosted.table.is_over
        taken_before = tab.taken
        answer = take_actions(actions, tab, stored)
        has_nothing_to_save = was_over or tab.taken == taken_before
        if has_nothing_to_save or store().tables.save(stored, answer.throws):
            break
    remember_browser()
    if stored.hosted.table.is_over and answer.is_refusal:
        flash(tab.said)
    return table_page(stored, {}, answer)


@routes.get("/news")
def news(table_id: str) -> ResponseReturnValue:
    """Every open page asks this each second, so it reads one number and no more."""
    step = store().tables.step(table_id)
    if step is None:
        abort(404)
    if request.args.get("step") == str(step):
        return "", 204
    return send_text(f"{step}\n")


@routes.get("/spots/<name>")
def about(table_id: str, name: str) -> ResponseReturnValue:
    layout = stored_table(table_id).hosted.table.layout
    return send_text(bet_help.about(name, layout)) if name in layout.spots else abort(404)


@routes.get("/invitation.svg")
def invitation(table_id: str) -> Response:
    stored_table(table_id)
    address = url_for(".show", table_id=table_id, _external=True)
    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


def table_page(
    stored: StoredTable, errors: dict[str, str], answer: QueueAnswer | None = None
) -> str:
    """With `errors`, its fields hold what the request's form did."""
    address, hosted = url_for("table.show", table_id=stored.id), stored.hosted
    if hosted.table.is_over:
        view, offer = result_view(stored), rematch_offer(stored)
        return render_template(
            "table/result.html", view=view, address=address, offer=offer, errors=errors
        )
    own_bets = None
    if browser_id() in hosted.guests:
        refused = MoveForm(hosted.table, request.form) if errors else None
        own_bets = OwnBets(hosted.betting(browser_id()), refused)
    else:
        remember_browser()  # the id is given out with the form, so that two presses share it
    typed = request.form if errors else {"call": request.args.get("call", "")}
    call_help = answer.call_help if answer else None
    if "call" in errors:
        call_help = help_with(typed.get("call", ""), errors["call"], hosted.table)
    return render_template(
        "table/play.html",
        view=TableView(stored, own_bets, errors),
        address=address,
        errors=errors,
        typed=typed,
        answer=answer,
        call_help=call_help,
        reserved_name=hosted.reserved.get(browser_id(), ""),
    )


def _guest(stored: StoredTable) -> Guest:
    return stored.hosted.guests.get(browser_id()) or abort(403)


def _take_form(table_id: str) -> StoredTable:
    receipt = derived_id(browser_id(), list(request.form.lists()))
    while True:  # the loser of a race loads the table again
        stored = stored_table(table_id)
        guest, form = _guest(stored), MoveForm(stored.hosted.table, request.form)
        too_late = _why_too_late(stored, guest, form.action.data)
        # The same form has come twice. Totals do no harm again, but a call would bet again.
        if receipt == guest.receipt and (too_late or form.words or form.shortcut.data):
            return stored
        if too_late:
            betting = stored.hosted.betting(browser_id())
            offers_before = betting.since_roll.offers
            betting.cap_offers(form.bets)
            if betting.since_roll.offers == offers_before or store().tables.save(stored):
                flash(too_late)
                return stored
        else:
            guest.receipt = receipt
            said, throws = _bet_and_move(form, stored)
            if store().tables.save(stored, throws):
                if said:
                    flash(said)
                return stored


def _bet_and_move(form: MoveForm, stored: StoredTable) -> tuple[str, list[TableThrow]]:
    """Returns what the dealer says, and the throws. What is refused is never saved."""
    if form.reasons:
        raise Refused(form.reasons)
    action, betting, said = form.action.data, stored.hosted.betting(browser_id()), ""
    if action.sets_bets:  # before the move, since a call starts from these totals
        betting.set_totals(form.bets, form.mode)
    if action.sets_bets and (form.shortcut.data or form.words):
        shortcut = form.shortcut.data
        told = use_shortcut(shortcut, betting) if shortcut else tell(form.words, betting)
        if action is TableAction.BET or not told.is_as_called:  # otherwise the roll is the news
            said = told.answer
    throws = make_move(stored, Move(action, phrase=form.good_phrase, faces=form.faces.data))
    return says.TAKEN_BACK if action is TableAction.TAKE_BACK else said, throws


def _why_too_late(stored: StoredTable, guest: Guest, action: TableAction) -> str:
    table = stored.hosted.table
    if is_out_of_play(table, guest.seat, action):
        return says.OUT_OF_PLAY
    taken_back = str(stored.hosted.taken_back)
    if request.form.get("taken-back", taken_back) != taken_back:
        return says.SINCE_TAKEN_BACK
    # Holding the dice is never too late, so that a player can always stop them.
    if request.form.get("thrown") == str(table.rolls_thrown) or action is TableAction.WAIT:
        return ""
    return says.form_came_late(action)
