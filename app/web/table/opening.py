"""The page that opens a casino table."""

from flask import Blueprint, render_template, request, session
from flask.typing import ResponseReturnValue

from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.layout import layout_for
from app.text.table.house import READY_MADE
from app.text.table.wording import HOW_IT_PLAYS
from app.web.shared.reviews import reviewed, with_rewrite
from app.web.shared.table_form import MOST_COMPUTERS, OpenForm, has_rules, open_chosen
from app.web.shared.terms_form import with_ready_made
from app.web.shared.visit import remember_browser

routes = Blueprint("opening", __name__, url_prefix="/tables")


@routes.get("")
def form() -> ResponseReturnValue:
    remember_browser()
    fields = request.args.copy()
    if not has_rules(fields):  # a link with rules gives everyone the same table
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
        fields["routine"] = with_rewrite(fields.get("routine", ""), fields["rewrite"])
        mended = OpenForm(fields)
        mended.validate()
        return _form_page(mended)
    chosen = OpenForm()
    return open_chosen(chosen) if chosen.validate() else (_form_page(chosen), 422)


def _form_page(filled: OpenForm) -> str:
    is_refused = "routine" in filled.reasons
    return render_template(
        "table/open.html",
        form=filled,
        lines=reviewed(filled.routine.data or "", layout_for(filled.rules)) if is_refused else [],
        errors=filled.reasons,
        computers=[(key, found.name, HOW_IT_PLAYS[key]) for key, found in STRATEGIES.items()],
        most_computers=MOST_COMPUTERS,
    )
