"""A table's routine: what its pages show of it, and the page that edits it during play."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.storage.games.tables import StoredTable
from app.text.routines import reading
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_routine
from app.text.wording import isolated
from app.web.shared.forms import link
from app.web.shared.reviews import reviewed, with_rewrite
from app.web.shared.visit import browser_id, store, stored_table

routes = Blueprint("routine", __name__, url_prefix="/tables/<game:table_id>/routine")


class RoutineView:
    """A computer's routine is there for all to read, and a person's only for that person."""

    def __init__(self, table: Table, viewer: int | None) -> None:
        # The lab's form, with this table's terms.
        self.fields = {"hands": str(table.hands_planned), "buy-in": str(table.buy_in // DOLLAR)}
        self.fields |= table.rules.choices
        self.title, self.text, self.reading, self.mistakes = "", "", {}, []
        for index, routine in table.routines.items():
            name = isolated(table.seats[index].name)
            if index == viewer or not table.seats[index].is_person:
                self.title = "Your routine" if index == viewer else f"The routine of {name}"
                self.text = self.fields["routine"] = routine.text
                self.reading = reading.of_routine(routine, table.layout)
                if routine.is_refused:
                    self.mistakes = reviewed(routine.text, table.layout)
        self.address = link("lab.show", MultiDict(self.fields))  # blank if it would be too long


@routes.get("")
def form(table_id: str) -> ResponseReturnValue:
    stored = stored_table(table_id)
    seat = stored.hosted.editable_routine(browser_id())
    if seat is None:
        return _back_to(stored)
    return _page(stored, stored.hosted.table.routines[seat].text)


@routes.post("")
def save(table_id: str) -> ResponseReturnValue:
    typed = request.form.get("routine", "")
    while True:  # the loser of a race with a move loads the table again
        stored = stored_table(table_id)
        table, seat = stored.hosted.table, stored.hosted.editable_routine(browser_id())
        if browser_id() not in stored.hosted.guests:
            abort(403)
        if seat is None:
            flash("That routine can no longer be changed.")
            return _back_to(stored)
        if "rewrite" in request.form:
            return _page(stored, with_rewrite(typed, request.form["rewrite"]))
        try:
            routine = read_routine(typed, table.layout)
        except Mistake:
            return _page(stored, typed, is_refused=True), 422
        if routine.text == table.routines[seat].text:
            return _back_to(stored)
        stored.hosted.replace_routine(seat, routine, store().tables.throws(stored))
        if store().tables.save(stored):
            flash("The routine is saved. It plays from the next roll.")
            return _back_to(stored)


def _back_to(stored: StoredTable) -> ResponseReturnValue:
    return redirect(url_for("table.show", table_id=stored.id), 303)


def _page(stored: StoredTable, typed: str, is_refused: bool = False) -> str:
    lines = reviewed(typed, stored.hosted.table.layout)
    return render_template(
        "table/routine.html", table_id=stored.id, text=typed, lines=lines, is_refused=is_refused
    )
