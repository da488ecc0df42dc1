"""The lab's routes. Every answer is made from the fields that were sent.

Each button's POST redirects to a GET that holds those fields, so Back and reload always work.
Only text that is too long for a link is answered by POST.
"""

from contextlib import suppress
from urllib.parse import parse_qsl

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.casino.simulation.length import USUAL_HOURS, hands_to_rehearse
from app.text.advice.well_known import WELL_KNOWN
from app.text.rolls import BadRolls
from app.text.routines.mistakes import Mistake
from app.web.lab.answer import Answer
from app.web.lab.editor import Editor, edited
from app.web.lab.form import LabForm
from app.web.lab.running import LabBusy
from app.web.shared.forms import answer_move, link, query
from app.web.shared.offers import offered_routines
from app.web.shared.table_form import OpenForm, open_chosen
from app.web.shared.visit import browser_id, remember_browser, store

FIRST_ROUTINE = "pass"  # of the well-known ones: what a first visit opens on
LENGTHS = {"hours", "hands", "rolls"}
RETRY_SECONDS = 2

routes = Blueprint("lab", __name__)


@routes.get("/lab")
def show() -> ResponseReturnValue:
    """An address with no routine opens on this browser's last run, under any terms that it has."""
    fields = request.args.copy()
    if "routine" not in fields:
        last = MultiDict(parse_qsl(store().routines.last_run(browser_id()), keep_blank_values=True))
        if LENGTHS & fields.keys():
            last = MultiDict(pair for pair in last.items(multi=True) if pair[0] not in LENGTHS)
        for name, values in last.lists():
            fields.setlistdefault(name, values)
        fields.setdefault("routine", WELL_KNOWN[FIRST_ROUTINE].text)
    if not LENGTHS & fields.keys():
        fields["hours"] = str(USUAL_HOURS)
    form = LabForm(fields)
    return lab_page(form), 422 if form.reasons else 200


@routes.get("/lab/answer")
def answer() -> ResponseReturnValue:
    if "routine" not in request.args:
        return redirect(url_for("lab.show"), 303)
    form = LabForm(request.args)
    return lab_page(form) if request.method == "HEAD" else _run(form)


@routes.post("/lab")
def submit() -> ResponseReturnValue:
    form = LabForm(edited(request.form))
    _note_run(form)
    return _run(form)


@routes.post("/lab/run")
def start_run() -> ResponseReturnValue:
    """Redirects to the address that makes the run, so that a proxy counts each run once."""
    form = LabForm(edited(request.form))
    if address := link("lab.answer", form.carried):
        _note_run(form)
        return redirect(address, 303)
    return redirect(url_for("lab.submit"), 307)


@routes.post("/lab/fill")
def fill() -> ResponseReturnValue:
    """Opens the lab with the rules of a table, and its routine if it has one."""
    form = LabForm(request.form)
    fields = form.carried
    if picked := offered_routines().get(request.form.get("pick", "")):
        fields.setlist("routine", [*filter(str.strip, form.texts), picked.text])
        form = LabForm(fields)
    if not any(map(str.strip, form.texts)):
        fields.poplist("routine")
    address = link("lab.show", fields)
    return redirect(address, 303) if address else lab_page(form)


@routes.post("/lab-form")
def edit() -> ResponseReturnValue:
    """For the buttons that change the form, and for the script as someone types."""
    fields = edited(request.form)
    form, address = LabForm(fields), link("lab.show", fields)
    return answer_move(address, lambda: lab_page(form)) if address else lab_page(form)


@routes.post("/lab/play/<int:number>")
def play(number: int) -> ResponseReturnValue:
    """Opens a table with that routine, as the form has it now."""
    fields = request.form.copy()
    form = LabForm(fields)
    if not 1 <= number <= len(form.texts):
        abort(404)
    fields["routine"] = form.texts[number - 1]
    if form.hours.data:
        fields["hands"] = str(hands_to_rehearse(form.hours.data))
    table = OpenForm(fields)
    if table.validate() and fields["routine"].strip() and not form.hours.errors:
        return open_chosen(table)
    return start_run()  # which shows what is wrong


def _note_run(form: LabForm) -> None:
    """A form that can be run becomes the one that the lab reopens on."""
    with suppress(Mistake):
        if browser_id() and not form.reasons and form.read():
            fields = form.carried
            fields["hands"] = form.typed["hands"]  # or a run with no length would reopen on hours
            store().routines.note_run(browser_id(), query(fields))


def _run(form: LabForm) -> ResponseReturnValue:
    try:
        routines = form.read()
    except Mistake:
        return lab_page(form, is_refused=True), 422
    if form.reasons:
        return lab_page(form), 422
    try:
        return lab_page(form, answer=current_app.extensions["lab"].answer(form, routines))
    except BadRolls as refusal:
        form.rolls.errors = [str(refusal)]
        return lab_page(form), 422
    except LabBusy as busy:
        headers = {"Retry-After": str(RETRY_SECONDS)}
        if address := link("lab.answer", form.carried):
            # The address must differ from this one, or a browser would only scroll to #answer.
            waited = request.args.get("waited", 0, type=int) + 1
            headers["Refresh"] = f"{RETRY_SECONDS}; url={address}&waited={waited}#answer"
        page = render_template("lab/waiting.html", busy=busy, fields=form.carried, address=address)
        return page, 202 if busy.is_the_same_run else 503, headers


def lab_page(form: LabForm, answer: Answer | None = None, is_refused: bool = False) -> str:
    remember_browser()
    reviews = {report.number: report.reviews for report in answer.reports} if answer else {}
    address = link("lab.answer", form.carried)  # blank if it would be too long
    return render_template(
        "lab/show.html",
        form=form,
        errors=form.reasons,
        editor=Editor(form, reviews, is_refused),
        answer=answer,
        link=address and f"{request.host_url.rstrip('/')}{address}#answer",
    )
