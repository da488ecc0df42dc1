"""Opening a casino table."""

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.casino.house import CHOICES
from app.casino.strategies import STRATEGIES
from app.text.house_wording import READY_MADE
from app.text.table_wording import HOW_IT_PLAYS
from app.web.starting import id_for_new_game
from app.web.table.opening_form import MOST_COMPUTERS, OpenForm
from app.web.visit import browser_id, remember_browser, store

routes = Blueprint("opening", __name__, url_prefix="/tables")


@routes.get("")
def form() -> ResponseReturnValue:
    remember_browser()
    fields = request.args.copy()
    if not _has_rules(fields):  # a link with rules gives everyone the same table
        fields.update(session.get("rules", {}))
    filled = OpenForm(fields)
    is_valid = filled.validate()
    return _form_page(filled), 200 if is_valid else 422


@routes.post("")
def open_table() -> ResponseReturnValue:
    if ready_made := READY_MADE.get(request.form.get("ready-made", "")):
        # Without scripts, the button of a ready-made table has the server set the five rules.
        fields = request.form.copy()
        for rule, value in ready_made.rules.choices.items():
            fields[rule] = value
        return _form_page(OpenForm(fields))
    chosen = OpenForm()
    if not chosen.validate():
        return _form_page(chosen), 422
    table_id = id_for_new_game()
    store().tables.create(chosen.hosted(browser_id()), table_id)
    if _has_rules(request.form):
        session["rules"] = chosen.rules.choices
    invite = 1 if chosen.friends.data else None
    return redirect(url_for("table.show", table_id=table_id, invite=invite), 303)


def _has_rules(fields: MultiDict[str, str]) -> bool:
    return any(rule in fields for rule in CHOICES)


def _form_page(filled: OpenForm) -> str:
    return render_template(
        "table/open.html",
        form=filled,
        errors=filled.reasons,
        ready_made=READY_MADE,
        computers=[(key, found.name, HOW_IT_PLAYS[key]) for key, found in STRATEGIES.items()],
        most_computers=MOST_COMPUTERS,
    )
