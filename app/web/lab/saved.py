"""My routines: the texts that a browser has saved by name. A text need not be free of mistakes."""

import io
import unicodedata
from urllib.parse import parse_qsl

from flask import Blueprint, abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import TooManyRequests

from app.casino.seats.names import is_blank
from app.game.dice import control_characters
from app.storage.games.routines import MAX_SAVED, SavedRoutine
from app.storage.games.rows import derived_id
from app.text.routines.parser import MAX_CHARACTERS
from app.web.lab.form import LabForm
from app.web.lab.pages import lab_page
from app.web.shared.forms import LONGEST_LINK, Refused, link, query
from app.web.shared.starting import count_new_game
from app.web.shared.visit import browser_id, remember_browser, store

MAX_NAME = 60
COOKIE_BYTES = 1_000  # the room that a redirect's headers need for a cookie with a notice

routes = Blueprint("saved", __name__, url_prefix="/routines")


@routes.get("")
def show() -> str:
    remember_browser()
    return _page(errors={}, typed={})


@routes.post("")
def save() -> ResponseReturnValue:
    form = request.form
    return _save(form.get("name", ""), form.get("routine", ""), form.get("lab", ""))


@routes.post("/from-lab/<int:number>")
def save_from_lab(number: int) -> ResponseReturnValue:
    """Saves one field of the lab's form, and goes back to that form."""
    form = LabForm(request.form)
    if not 1 <= number <= len(form.texts):
        abort(404)
    lab_query = query(form.carried)
    return _save(request.form.get(f"name-{number}", ""), form.texts[number - 1], lab_query)


@routes.post("/<game:routine_id>/rename")
def rename(routine_id: str) -> ResponseReturnValue:
    typed, old = request.form.get("name", ""), _own(routine_id)
    try:
        name = _name(typed)
        if not store().routines.change(browser_id(), old, old._replace(name=name)):
            raise Refused({"name": f"You already have a routine called “{name}”."})
    except Refused as refusal:
        errors = {f"name-{routine_id}": refusal.reasons["name"]}
        return _page(errors, typed=dict.fromkeys(errors, typed)), 422
    flash(f"It is now called “{name}”.")
    return redirect(url_for(".show"), 303)


@routes.post("/<game:routine_id>/delete")
def delete(routine_id: str) -> ResponseReturnValue:
    store().routines.delete(browser_id(), routine_id)
    flash("That routine is deleted.")
    return redirect(url_for(".show"), 303)


@routes.get("/<game:routine_id>/routine.txt")
def download(routine_id: str) -> ResponseReturnValue:
    saved = _own(routine_id)
    file = io.BytesIO(saved.text.encode())
    return send_file(file, "text/plain", as_attachment=True, download_name=f"{saved.name}.txt")


@routes.get("/from-lab/<int:number>")
@routes.get("/<game:routine_id>/rename")
@routes.get("/<game:routine_id>/delete")
def go_to_list(**_: object) -> ResponseReturnValue:
    """A refused form leaves its address in the address bar."""
    return redirect(url_for(".show"), 303)


def _save(typed_name: str, typed_text: str, lab_query: str) -> ResponseReturnValue:
    text = typed_text.replace("\r\n", "\n")
    typed = {"name": typed_name, "routine": text, "lab": lab_query}
    first_line = text.lstrip().partition("\n")[0]
    own_name = first_line.lstrip("#") if first_line.startswith("#") else ""
    try:
        _check_text(text)
        name = _name(own_name if is_blank(typed_name) else typed_name)
        if other := _store(name, text):
            errors = {"name": f"“{other.name}” holds a different routine. Nothing is saved yet."}
            return _page(errors, typed | {"name": name, "replace": _ticket(other)}, other), 422
    except Refused as refusal:
        return _page(refusal.reasons, typed), 422
    except TooManyRequests as error:  # the usual error page would lose the text
        return _page({"name": error.description}, typed), 429, error.get_headers()
    flash(f"“{name}” is saved.")
    if not lab_query:
        return redirect(url_for(".show"), 303)
    fields = MultiDict(parse_qsl(lab_query, keep_blank_values=True))
    address = link("lab.show", fields)
    fits = 0 < len(address) <= LONGEST_LINK - COOKIE_BYTES
    return redirect(address, 303) if fits else lab_page(LabForm(fields))


def _store(name: str, text: str) -> SavedRoutine | None:
    """Returns the different routine that has the name, if the player has not agreed to lose it."""
    routines, browser = store().routines, remember_browser()
    while True:  # the loser of a race reads them again
        saved = routines.of(browser)
        if old := next((one for one in saved if one.name.casefold() == name.casefold()), None):
            if old.text.strip() != text.strip() and request.form.get("replace") != _ticket(old):
                return old
            if routines.change(browser, old, old._replace(text=text)):
                return None
            continue
        if len(saved) >= MAX_SAVED:
            raise Refused({"name": f"You have {MAX_SAVED} routines, the limit. Delete one first."})
        count_new_game()
        if routines.add(browser, name, text):
            return None


def _name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if is_blank(name):
        raise Refused({"name": "Give the routine a name."})
    if len(name) > MAX_NAME:
        raise Refused({"name": f"That name is over {MAX_NAME} characters long. Shorten it."})
    if control_characters(name):
        raise Refused({"name": "That name holds a control character. Take it out."})
    return name


def _check_text(text: str) -> None:
    if not text.strip():
        raise Refused({"routine": "The routine is empty, so there is nothing to save."})
    if len(text.rstrip("\n")) > MAX_CHARACTERS or len(text) > 2 * MAX_CHARACTERS:
        raise Refused({"routine": f"A routine can have at most {MAX_CHARACTERS:,} characters."})
    if "\0" in text:  # which PostgreSQL cannot store
        raise Refused({"routine": "The routine holds a null character. Take it out."})


def _own(routine_id: str) -> SavedRoutine:
    return {one.id: one for one in store().routines.of(browser_id())}.get(routine_id) or abort(404)


def _ticket(routine: SavedRoutine) -> str:
    """Shows that the player saw this very text, and chose to replace it."""
    return derived_id(routine.id, routine.text)


def _page(
    errors: dict[str, str], typed: dict[str, str], in_the_way: SavedRoutine | None = None
) -> str:
    return render_template(
        "lab/saved.html",
        routines=store().routines.of(browser_id()),
        errors=errors,
        typed=typed,
        in_the_way=in_the_way,
    )
