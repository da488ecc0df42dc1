"""What the lab says of a text, line by line: its reading, its notes and its mistakes."""

from functools import lru_cache
from typing import NamedTuple

from app.casino.rules.terms import DEFAULT_BUY_IN, DEFAULT_HANDS
from app.casino.simulation.figures import Tally
from app.text.routines.mistakes import Rewrite
from app.text.routines.notes import review
from app.web.lab.edits import Swap
from app.web.lab.form import LabForm

_review_without_a_run = lru_cache(maxsize=32)(review)  # typing changes only one of three texts


class Remark(NamedTuple):
    """A note or a mistake."""

    text: str
    offers: list[tuple[str, str]]  # the label and the value of each rewrite's button
    word: str = ""  # at fault


class Reviewed(NamedTuple):
    number: int  # of the line; 0 for the text as a whole
    source: str
    reading: str
    notes: list[Remark]
    mistakes: list[Remark]


def reviewed(form: LabForm, field: int, tally: Tally | None = None) -> list[Reviewed]:
    text = form.texts[field - 1]
    hands = DEFAULT_HANDS if form.hands.errors else form.hands.data
    terms = text, form.layout, hands, DEFAULT_BUY_IN if form.buy_in.errors else form.buy_in_cents
    found = review(*terms, tally) if tally else _review_without_a_run(*terms)

    def offers(rewrites: tuple[Rewrite, ...]) -> list[tuple[str, str]]:
        return [(one.label, Swap.of(field, text, one.text).value) for one in rewrites]

    sources, lines = ["", *text.splitlines()], {}
    for number, reading, notes in found.lines:
        remarks = [Remark(note.text, offers(note.rewrites)) for note in notes]
        lines[number] = Reviewed(number, sources[number], reading, remarks, [])
    for mistake in found.mistakes:
        number = mistake.line or 0
        line = lines.setdefault(number, Reviewed(number, sources[number], "", [], []))
        line.mistakes.append(Remark(mistake.sentence, offers(mistake.rewrites), mistake.word))
    return [lines[number] for number in sorted(lines)]
