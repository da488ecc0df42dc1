"""The lab's routes. Nothing is stored: every answer is made from the fields that were sent.

Each button's POST redirects to a GET that holds those fields, so Back and reload always work.
Only text that is too long for a link is answered by POST.
"""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.text.advice.well_known import WELL_KNOWN
from app.text.routines.mistakes import Mistake
from app.web.lab.answer import Answer
from app.web.lab.editor import Editor, edited
from app.web.lab.form import LabForm
from app.web.lab.running import RETRY_SECONDS, LabBusy, only_run, run
from app.web.shared.forms import answer_move, link
from app.web.shared.table_form import OpenForm, open_chosen
from app.web.shared.visit import remember_browser

FIRST_ROUTINE = "pass"  # of the well-known ones: what a first visit opens on

routes = Blueprint("lab", __name__)


@routes.get("/lab")
def show() -> ResponseReturnValue:
    remember_browser()
    fields = request.args.copy()
    fields.setdefault("routine", WELL_KNOWN[FIRST_ROUTINE].text)
    form = LabForm(fields)
    return _page(form), 422 if form.reasons else 200


@routes.get("/lab/answer")
def answer() -> ResponseReturnValue:
    if "routine" not in request.args:
        return redirect(url_for("lab.show"), 303)
    return _run(LabForm(request.args))


@routes.post("/lab")
def submit() -> ResponseReturnValue:
    return _run(LabForm(edited(request.form)))


@routes.post("/lab/run")
def start_run() -> ResponseReturnValue:
    """Redirects to the address that makes the run, so that a proxy counts each run once."""
    if address := link("lab.answer", LabForm(edited(request.form)).carried):
        return redirect(address, 303)
    return redirect(url_for("lab.submit"), 307)


@routes.post("/lab/fill")
def fill() -> ResponseReturnValue:
    """Opens the lab with the rules of a table, and its routine if it has one."""
    form = LabForm(request.form)
    fields = form.carried
    if not any(map(str.strip, form.texts)):
        fields.poplist("routine")
    address = link("lab.show", fields)
    return redirect(address, 303) if address else _page(form)


@routes.post("/lab-form")
def edit() -> ResponseReturnValue:
    """For the buttons that change the form, and for the script as someone types."""
    fields = edited(request.form)
    form, address = LabForm(fields), link("lab.show", fields)
    return answer_move(address, lambda: _page(form)) if address else _page(form)


@routes.post("/lab/play/<int:number>")
def play(number: int) -> ResponseReturnValue:
    """Opens a table with that routine, as the form has it now."""
    fields = request.form.copy()
    texts = LabForm(fields).texts
    if not 1 <= number <= len(texts):
        abort(404)
    fields["routine"] = texts[number - 1]
    table = OpenForm(fields)
    if table.validate() and fields["routine"].strip():
        return open_chosen(table)
    return start_run()  # which shows what is wrong


def _run(form: LabForm) -> ResponseReturnValue:
    browser = remember_browser()
    try:
        routines = form.read()
    except Mistake:
        return _page(form, is_refused=True), 422
    if form.reasons:
        return _page(form), 422
    try:
        with only_run(browser) as abandoned:
            simulations = run(list(routines.values()), form, abandoned)
            return _page(form, answer=Answer(form, routines, simulations))
    except LabBusy:
        return _page(form, is_busy=True), 503, {"Retry-After": str(RETRY_SECONDS)}


def _page(
    form: LabForm, answer: Answer | None = None, is_refused: bool = False, is_busy: bool = False
) -> str:
    reviews = {report.number: report.reviews for report in answer.reports} if answer else {}
    return render_template(
        "lab/show.html",
        form=form,
        errors=form.reasons,
        editor=Editor(form, reviews, is_refused),
        answer=answer,
        is_busy=is_busy,
    )
