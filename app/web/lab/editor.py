"""The view of the lab's form: each routine's field, with its mistake or its question."""

from functools import cache
from typing import NamedTuple

from app.casino.routines.strategies import Strategy
from app.casino.rules.house import CHOICES, DEFAULT_RULES, HouseRules, Variant
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_routine
from app.text.routines.well_known import WELL_KNOWN
from app.web.lab.form import MAX_ROUTINES, Edit, LabForm
from app.web.lab.lines import shortened

FEWEST_ROWS, MOST_ROWS = 5, 16


class Offer(NamedTuple):
    key: str
    name: str
    note: str


class Question(NamedTuple):
    edit: Edit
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
    shows_rules: bool


def editor_view(form: LabForm, mistakes: dict[int, Mistake], unconfirmed: Edit | None) -> Editor:
    boxes = [
        _box(number, text, mistakes.get(number), unconfirmed)
        for number, text in enumerate(form.texts, 1)
    ]
    next_number = len(boxes) + 1 if len(boxes) < MAX_ROUTINES else None
    shows_rules = form.rules != DEFAULT_RULES or any(rule in form.reasons for rule in CHOICES)
    return Editor(boxes, next_number, min(mistakes, default=None), _offers(), shows_rules)


def _box(number: int, text: str, mistake: Mistake | None, unconfirmed: Edit | None) -> Box:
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
