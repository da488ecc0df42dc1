"""Opening a casino table."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.strategies import STRATEGIES
from app.casino.terms import DEFAULT_BUY_IN, DEFAULT_HANDS, MAX_BUY_IN, MAX_HANDS, MIN_BUY_IN
from app.game.bets import DOLLAR
from app.text.table_wording import HOW_IT_PLAYS
from app.web.starting import id_for_new_game
from app.web.table.opening_form import MOST_COMPUTERS, OpenForm
from app.web.visit import browser_id, remember_browser, store

routes = Blueprint("opening", __name__, url_prefix="/tables")


@routes.get("")
def form() -> ResponseReturnValue:
    remember_browser()
    return _form_page(errors={})


@routes.post("")
def open_table() -> ResponseReturnValue:
    chosen = OpenForm()
    if not chosen.validate():
        return _form_page(chosen.reasons), 422
    table_id = id_for_new_game()
    store().tables.create(chosen.hosted(browser_id()), table_id)
    return redirect(url_for("table.show", table_id=table_id), 303)


def _form_page(errors: dict[str, str]) -> str:
    defaults = {"name": "", "hands": DEFAULT_HANDS, "buy-in": DEFAULT_BUY_IN // DOLLAR}
    return render_template(
        "table/open.html",
        values=defaults | request.form.to_dict(),
        chosen=request.form.getlist("computer"),
        computers=[(key, found.name, HOW_IT_PLAYS[key]) for key, found in STRATEGIES.items()],
        most_computers=MOST_COMPUTERS,
        most_hands=MAX_HANDS,
        buy_ins=(MIN_BUY_IN, MAX_BUY_IN),
        errors=errors,
    )
