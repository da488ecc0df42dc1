"""A table's routine, and the way from the table to the lab with the same terms."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.text.routines import reading
from app.text.wording import isolated
from app.web.shared.forms import link
from app.web.shared.reviews import Reviewed, reviewed


class Rehearsal(NamedTuple):
    title: str  # of the routine; blank, as is its text, if the viewer has none to see
    routine: str
    reading: list[str]  # a sentence for each of its lines
    mistakes: list[Reviewed]  # if it is refused, and so makes no calls
    fields: dict[str, str]  # of the lab's form
    address: str  # of the lab with those fields; blank if they are too long for a link


def rehearsal(table: Table, viewer: int | None) -> Rehearsal:
    """A computer's routine is there for all to read, and a person's only for that person."""
    fields = {"hands": str(table.hands_planned), "buy-in": str(table.buy_in // DOLLAR)}
    fields |= table.rules.choices
    title, sentences, mistakes = "", [], []
    for index, routine in table.routines.items():
        seat = table.seats[index]
        if index == viewer or not seat.is_person:
            title = "Your routine" if index == viewer else f"The routine of {isolated(seat.name)}"
            fields["routine"] = routine.text
            sentences = list(reading.of_routine(routine, table.layout).values())
            if routine.is_refused:
                mistakes = [one for one in reviewed(routine.text, table.layout) if one.mistakes]
    address = link("lab.show", MultiDict(fields))
    return Rehearsal(title, fields.get("routine", ""), sentences, mistakes, fields, address)
