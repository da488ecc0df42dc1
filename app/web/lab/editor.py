"""The view of the lab's form: each routine's field, with its mistake or its question."""

from functools import cache
from typing import NamedTuple

from app.casino.routines.strategies import Strategy
from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_routine
from app.text.routines.well_known import WELL_KNOWN
from app.text.wording import count
from app.web.lab.edits import PICKS, Pick
from app.web.lab.form import MAX_ROUTINES, LabForm, is_own
from app.web.lab.lines import shortened
from app.web.lab.links import LONGEST_LINK
from app.web.lab.rounding import ROLLS_AN_HOUR, evening_length

FEWEST_ROWS, MOST_ROWS = 5, 16


class Offer(NamedTuple):
    key: str
    name: str
    note: str


class Question(NamedTuple):
    edit: Pick
    name: str  # of the routine that was picked; blank if the field is to be removed


class Box(NamedTuple):
    number: int
    text: str
    rows: int
    mistake: Mistake | None
    faulty_line: str
    question: Question | None


class Editor(NamedTuple):
    boxes: list[Box]
    next_number: int | None  # None if there is no room for another routine
    first_faulty: int | None
    offers: list[Offer]
    has_own_text: bool
    length: str  # of the evening
    longest_link: int = LONGEST_LINK


def editor_view(form: LabForm, mistakes: dict[int, Mistake]) -> Editor:
    unconfirmed = PICKS.get(form.sent.get("edit", ""))
    boxes = [
        _box(number, text, mistakes.get(number), unconfirmed)
        for number, text in enumerate(form.texts, 1)
    ]
    next_number = len(boxes) + 1 if len(boxes) < MAX_ROUTINES else None
    has_own_text = any(map(is_own, form.texts))
    return Editor(
        boxes, next_number, min(mistakes, default=None), _offers(), has_own_text, _length(form)
    )


def _length(form: LabForm) -> str:
    if form.hands.errors:
        return ""
    length = evening_length(form.layout, form.hands.data)
    return f"{count(form.hands.data, 'hand')}: about {length}, at {ROLLS_AN_HOUR} rolls an hour."


def _box(number: int, text: str, mistake: Mistake | None, unconfirmed: Pick | None) -> Box:
    lines = text.splitlines()
    faulty_line = shortened(lines[mistake.line - 1], 120) if mistake and mistake.line else ""
    question = None
    if unconfirmed and unconfirmed.number == number:
        picked = WELL_KNOWN.get(unconfirmed.choice)
        question = Question(unconfirmed, picked.name if picked else "")
    rows = min(max(len(lines) + 1, FEWEST_ROWS), MOST_ROWS)
    return Box(number, text, rows, mistake, faulty_line, question)


@cache
def _offers() -> list[Offer]:
    crapless, offers = layout_for(HouseRules(game=Variant.CRAPLESS)), []
    for key, known in WELL_KNOWN.items():
        plays_both = Strategy.of(read_routine(known.text, DEFAULT_LAYOUT)).can_play(crapless)
        caveat = "" if plays_both else " Not for a crapless table."
        offers.append(Offer(key, known.name, known.note + caveat))
    return offers
