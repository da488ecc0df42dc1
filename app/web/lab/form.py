"""The lab's form: one to three routines, and the terms of the table that they play at."""

from typing import Any, NamedTuple

from wtforms import Field, ValidationError

from app.casino.routines.routine import Routine
from app.casino.rules.layout import Layout, layout_for
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_routine
from app.text.routines.well_known import WELL_KNOWN
from app.web.terms_form import TermsForm

MAX_ROUTINES = 3


class RoutinesField(Field):
    """The text of each `routine` field, as it was typed."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.texts = [""]
        self.sent = 0  # how many were not blank

    def process_formdata(self, valuelist: list[str]) -> None:
        texts = [text.replace("\r\n", "\n") for text in valuelist]
        written = [text for text in texts if text.strip()]
        self.sent = len(written)
        self.texts = (texts if len(texts) <= MAX_ROUTINES else written[:MAX_ROUTINES]) or [""]

    def pre_validate(self, form: object) -> None:
        if self.sent > MAX_ROUTINES:
            raise ValidationError(
                f"The lab takes up to {MAX_ROUTINES} routines at once, and {self.sent:,} were "
                f"sent. These are the first {MAX_ROUTINES}."
            )


class LabForm(TermsForm):
    routine = RoutinesField()

    @property
    def texts(self) -> list[str]:
        return self.routine.texts

    @property
    def layout(self) -> Layout:
        return layout_for(self.rules)

    @property
    def terms(self) -> dict[str, str]:
        """The fields that set the same table, in a link or at /tables."""
        amounts = {"hands": str(self.hands.data), "buy-in": str(self.buy_in.data)}
        return amounts | self.rules.choices

    def read(self) -> tuple[dict[int, Routine], dict[int, Mistake]]:
        """Both by the number of the field. A blank one is skipped, unless all are blank."""
        routines, mistakes = {}, {}
        written = {number: text for number, text in enumerate(self.texts, 1) if text.strip()}
        for number, text in (written or {1: ""}).items():
            try:
                routines[number] = read_routine(text, self.layout)
            except Mistake as mistake:
                mistakes[number] = mistake
        return routines, mistakes


class Edit(NamedTuple):
    """What a button does to one routine's field. The field after the last one is a new one."""

    number: int
    choice: str  # a key of `WELL_KNOWN`, "blank" or "remove"

    @property
    def value(self) -> str:
        return f"{self.number} {self.choice}"

    def loses_text(self, texts: list[str]) -> bool:
        """Whether the field holds something that could not be picked again."""
        text = texts[self.number - 1].strip() if self.number <= len(texts) else ""
        return bool(text) and all(text != known.text for known in WELL_KNOWN.values())

    def apply(self, texts: list[str]) -> None:
        text = WELL_KNOWN[self.choice].text if self.choice in WELL_KNOWN else ""
        stays = self.choice != "remove" or len(texts) == 1
        texts[self.number - 1 : self.number] = [text] if stays else []


EDITS = {
    edit.value: edit
    for number in range(1, MAX_ROUTINES + 1)
    for edit in (Edit(number, choice) for choice in (*WELL_KNOWN, "blank", "remove"))
}
