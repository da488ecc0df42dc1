"""The view of the lab's form: each routine's field, with what the lab says of its lines."""

from functools import cache
from typing import NamedTuple

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import layout_for
from app.text.advice.rounding import ROLLS_AN_HOUR, evening_length
from app.text.advice.well_known import WELL_KNOWN
from app.text.routines.parser import MAX_LINES, read_text
from app.text.wording import count
from app.web.lab.edits import PICKS
from app.web.lab.form import MAX_ROUTINES, LabForm, is_own
from app.web.lab.new_line import NewLine, new_line
from app.web.shared.forms import LONGEST_LINK
from app.web.shared.reviews import Reviewed, reviewed


class Offer(NamedTuple):
    key: str
    name: str
    note: str


class Question(NamedTuple):
    choice: str
    name: str  # of the routine that was picked; blank if the field is to be removed


class Box(NamedTuple):
    number: int
    text: str
    rows: list[str]  # as many as get a number
    lines: list[Reviewed]
    faulty: list[Reviewed]
    question: Question | None


class Editor(NamedTuple):
    boxes: list[Box]
    next_number: int | None  # None if there is no room for another routine
    first_refused: int | None
    offers: dict[str, list[Offer]]  # by group
    new_line: NewLine
    has_own_text: bool
    length: str  # of the evening
    longest_link: int = LONGEST_LINK


def editor_view(form: LabForm, reviews: dict[int, list[Reviewed]], is_refused: bool) -> Editor:
    """`reviews` are those of a run. Any other field is reviewed by its text alone."""
    boxes = []
    for number, text in enumerate(form.texts, 1):
        is_read = text.strip() or (is_refused and number in form.written)
        lines = reviews.get(number) or (reviewed(text, form.layout, number) if is_read else [])
        rows, faulty = text.split("\n")[: 2 * MAX_LINES], [one for one in lines if one.mistakes]
        boxes.append(Box(number, text, rows, lines, faulty, _question(form, number)))
    return Editor(
        boxes=boxes,
        next_number=len(boxes) + 1 if len(boxes) < MAX_ROUTINES else None,
        first_refused=next((box.number for box in boxes if is_refused and box.faulty), None),
        offers=_offers(),
        new_line=new_line(form),
        has_own_text=any(map(is_own, form.texts)),
        length="" if form.hands.errors else _length(form),
    )


def _question(form: LabForm, number: int) -> Question | None:
    pick = PICKS.get(form.sent.get("edit", ""))
    if not pick or pick.number != number:
        return None
    return Question(pick.choice, WELL_KNOWN[pick.choice].name if pick.choice in WELL_KNOWN else "")


def _length(form: LabForm) -> str:
    hands, length = count(form.hands.data, "hand"), evening_length(form.layout, form.hands.data)
    return f"{hands}: about {length}, at {ROLLS_AN_HOUR} rolls an hour."


@cache
def _offers() -> dict[str, list[Offer]]:
    crapless = layout_for(HouseRules(game=Variant.CRAPLESS))
    groups: dict[str, list[Offer]] = {}
    for key, known in WELL_KNOWN.items():
        caveat = " Not for a crapless table." if read_text(known.text, crapless).mistakes else ""
        groups.setdefault(known.group, []).append(Offer(key, known.name, known.note + caveat))
    return groups
