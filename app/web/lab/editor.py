"""The lab's editor: what its buttons do, and what it shows. No button loses text unasked."""

from functools import cache
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import layout_for
from app.text.advice.findings import evening_length
from app.text.advice.well_known import WELL_KNOWN, WellKnown
from app.text.routines.parser import MAX_LINES, read_text
from app.web.lab.form import MAX_ROUTINES, LabForm, is_own
from app.web.lab.new_line import NewLine
from app.web.shared.forms import LONGEST_LINK
from app.web.shared.reviews import Reviewed, Swap, reviewed
from app.web.shared.table_form import with_ready_made


class Pick(NamedTuple):
    """Fills or removes one routine's field. The field after the last one is a new one."""

    number: int
    choice: str  # a key of `WELL_KNOWN`, "blank" or "remove"

    @property
    def name(self) -> str:
        return WELL_KNOWN[self.choice].name if self.choice in WELL_KNOWN else ""

    def loses_text(self, texts: list[str]) -> bool:
        return self.number <= len(texts) and is_own(texts[self.number - 1])

    def apply(self, texts: list[str]) -> None:
        text = WELL_KNOWN[self.choice].text if self.choice in WELL_KNOWN else ""
        if self.choice == "remove" and len(texts) > 1:
            del texts[self.number - 1 : self.number]
        elif self.number <= len(texts):
            texts[self.number - 1] = text
        else:
            texts.append(text)


PICKS = {
    f"{number} {choice}": Pick(number, choice)
    for number in range(1, MAX_ROUTINES + 1)
    for choice in (*WELL_KNOWN, "blank", "remove")
}


def edited(sent: MultiDict[str, str]) -> MultiDict[str, str]:
    """The fields as the pressed button leaves them.

    A button that would lose typed text stays among the fields, and the page then asks first.
    """
    fields = with_ready_made(sent)
    form = LabForm(fields)
    texts = list(form.texts)
    asked, confirmed = fields.pop("edit", ""), fields.pop("confirm", "")
    pick, swap = PICKS.get(confirmed or asked), Swap.read(fields.pop("rewrite", ""))
    if pick and not confirmed and pick.loses_text(texts):
        fields["edit"] = asked
    elif pick:
        pick.apply(texts)
    elif swap and 0 < swap.field <= len(texts):
        texts[swap.field - 1] = swap.applied_to(texts[swap.field - 1])
    elif fields.get("line") == "add":
        new = NewLine(form)
        if new.was_all_shown and not new.mistake:
            texts[int(new.field.value) - 1] = new.text
            fields["line"] = "added"
    if texts != form.texts:
        fields.setlist("routine", texts)
    return fields


class RoutineBox:
    """One routine's field, with what the lab says of its lines."""

    def __init__(self, form: LabForm, number: int, lines: list[Reviewed]) -> None:
        self.number, self.text, self.lines = number, form.texts[number - 1], lines
        self.rows = self.text.split("\n")[: 2 * MAX_LINES]  # as many as get a number
        self.faulty = [line for line in lines if line.mistakes]
        pick = PICKS.get(form.sent.get("edit", ""))
        self.question = pick if pick and pick.number == number else None


class Editor:
    longest_link = LONGEST_LINK

    def __init__(self, form: LabForm, reviews: dict[int, list[Reviewed]], is_refused: bool) -> None:
        """`reviews` are those of a run. Any other field is reviewed by its text alone."""
        self.boxes = []
        for number, text in enumerate(form.texts, 1):
            is_read = text.strip() or (is_refused and number in form.numbers_to_run)
            lines = reviews.get(number) or (reviewed(text, form.layout, number) if is_read else [])
            self.boxes.append(RoutineBox(form, number, lines))
        self.next_number = len(self.boxes) + 1 if len(self.boxes) < MAX_ROUTINES else None
        faulty = (box.number for box in self.boxes if box.faulty)
        self.first_refused = next(faulty, None) if is_refused else None
        self.offers, self.new_line = _offers(), NewLine(form)
        self.has_own_text = any(map(is_own, form.texts))
        self.length = "" if form.hands.errors else evening_length(form.layout, form.hands.data)


@cache
def _offers() -> dict[str, dict[str, WellKnown]]:
    """By group, and then by key."""
    crapless = layout_for(HouseRules(game=Variant.CRAPLESS))
    groups: dict[str, dict[str, WellKnown]] = {}
    for key, known in WELL_KNOWN.items():
        caveat = " Not for a crapless table." if read_text(known.text, crapless).mistakes else ""
        groups.setdefault(known.group, {})[key] = known._replace(note=known.note + caveat)
    return groups
