"""The lab's one page. Nothing is stored: every answer is made from the form that was sent."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.text.routines.mistakes import Mistake
from app.text.routines.well_known import WELL_KNOWN
from app.web.lab.answer import Answer, answer_view
from app.web.lab.editor import editor_view
from app.web.lab.form import EDITS, Edit, LabForm
from app.web.lab.running import RETRY_SECONDS, LabBusy, only_run, run
from app.web.lab.words import word_list
from app.web.visit import remember_browser

routes = Blueprint("lab", __name__, url_prefix="/lab")


@routes.get("")
def show() -> ResponseReturnValue:
    remember_browser()
    fields = request.args.copy()
    fields.setdefault("routine", WELL_KNOWN["squeeze"].text)
    form = LabForm(fields)
    is_valid = form.validate()
    return _page(form), 200 if is_valid else 422


@routes.post("")
def submit() -> ResponseReturnValue:
    form = LabForm()
    is_valid = form.validate()
    if "edit" in request.form or "confirm" in request.form:
        return _edit(form)
    routines, mistakes = form.read()
    if mistakes or not is_valid:
        return _page(form, mistakes=mistakes), 422
    try:
        with only_run():
            found = run(list(routines.values()), form.layout, form.hands.data, form.buy_in_cents)
            return _page(form, answer=answer_view(found, list(routines), form.terms))
    except LabBusy:
        return _page(form, is_busy=True), 503, {"Retry-After": str(RETRY_SECONDS)}


def _edit(form: LabForm) -> str:
    """Pick, add or remove a routine. An edit that would lose someone's own text asks first."""
    edit = EDITS.get(request.form.get("confirm") or request.form.get("edit", ""))
    if edit and "confirm" not in request.form and edit.loses_text(form.texts):
        return _page(form, unconfirmed=edit)
    if edit:
        edit.apply(form.texts)
    return _page(form)


def _page(
    form: LabForm,
    mistakes: dict[int, Mistake] | None = None,
    unconfirmed: Edit | None = None,
    answer: Answer | None = None,
    is_busy: bool = False,
) -> str:
    return render_template(
        "lab/show.html",
        form=form,
        errors=form.reasons,
        editor=editor_view(form, mistakes or {}, unconfirmed),
        words=word_list(form.layout),
        answer=answer,
        is_busy=is_busy,
    )
