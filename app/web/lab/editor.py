"""The lab's editor: what its buttons do, and what it shows. No button loses text unasked."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.text.advice.findings import session_length
from app.text.advice.well_known import NamedRoutine
from app.text.routines.parser import MAX_LINES
from app.web.lab.form import MAX_ROUTINES, LabForm
from app.web.lab.new_line import NewLine
from app.web.shared.forms import LONGEST_LINK
from app.web.shared.offers import MINE, offered_routines, offers_by_group
from app.web.shared.reviews import Reviewed, Swap, reviewed
from app.web.shared.table_form import with_ready_made


class Pick(NamedTuple):
    """Fills, empties or removes one routine's field. The field after the last one is a new one."""

    number: int
    choice: str  # the key of an offered routine, "blank" or "remove"

    @classmethod
    def read(cls, value: str) -> "Pick | None":
        number, _, choice = value.partition(" ")
        is_a_field = number in map(str, range(1, MAX_ROUTINES + 1))
        is_a_choice = choice in ("blank", "remove") or choice in offered_routines()
        return cls(int(number), choice) if is_a_field and is_a_choice else None

    @property
    def routine(self) -> NamedRoutine | None:
        return offered_routines().get(self.choice)

    def loses_text(self, texts: list[str]) -> bool:
        """Whether the field holds something that could not be picked again."""
        text = texts[self.number - 1].strip() if self.number <= len(texts) else ""
        return text not in {"", *(one.text.strip() for one in offered_routines().values())}

    def apply(self, texts: list[str]) -> None:
        text = self.routine.text if self.routine else ""
        if self.choice == "remove" and len(texts) > 1:
            del texts[self.number - 1 : self.number]
        elif self.number <= len(texts):
            texts[self.number - 1] = text
        else:
            texts.append(text)


def edited(sent: MultiDict[str, str]) -> MultiDict[str, str]:
    """The fields as the pressed button leaves them.

    A button that would lose typed text stays among the fields, and the page then asks first.
    """
    fields = with_ready_made(sent)
    form = LabForm(fields)
    texts = list(form.texts)
    asked, confirmed = fields.pop("edit", ""), fields.pop("confirm", "")
    pick, swap = Pick.read(confirmed or asked), Swap.read(fields.pop("rewrite", ""))
    if pick and not confirmed and pick.loses_text(texts):
        fields["edit"] = asked
    elif pick:
        pick.apply(texts)
        for number in range(pick.number, MAX_ROUTINES + 1):
            fields.poplist(f"name-{number}")
        fields["into"] = str(min(pick.number, len(texts)))  # where the next line is added
    elif swap and 0 < swap.field <= len(texts):
        texts[swap.field - 1] = swap.applied_to(texts[swap.field - 1])
    elif fields.get("line") == "add":
        new = NewLine(form)
        if new.is_there or (new.was_all_shown and not new.mistake):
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
        saved = (
            one.name for one in offers_by_group().get(MINE, {}).values() if one.text == self.text
        )
        self.name = form.sent.get(f"name-{number}") or next(saved, "")  # to save it under
        pick = Pick.read(form.sent.get("edit", ""))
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
        self.offers, self.new_line = offers_by_group(), NewLine(form)
        self.length = "" if form.hands.errors else session_length(form.layout, form.length)
