"""The lab's form: one to three routines, and the terms of the table that they play at."""

from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import Field, ValidationError

from app.casino.routines.routine import Routine
from app.casino.rules.layout import Layout, layout_for
from app.casino.simulation.simulation import USUAL_DICE
from app.text.advice.well_known import WELL_KNOWN
from app.text.amounts import Unit
from app.text.routines.parser import read_routine
from app.web.shared.forms import AmountField
from app.web.shared.table_form import TermsForm

MAX_ROUTINES = 3
DICE, MOST_DICE = Unit("sets of dice", "", "dice", "the limit"), 1_000_000


class RoutinesField(Field):
    """The text of each `routine` field, as it was typed."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.texts = [""]
        self.filled_count = 0

    def process_formdata(self, valuelist: list[str]) -> None:
        texts = [text.replace("\r\n", "\n") for text in valuelist]
        written = [text for text in texts if text.strip()]
        self.filled_count = len(written)
        self.texts = (texts if len(texts) <= MAX_ROUTINES else written[:MAX_ROUTINES]) or [""]

    def pre_validate(self, form: object) -> None:
        if self.filled_count > MAX_ROUTINES:
            raise ValidationError(
                f"The lab takes up to {MAX_ROUTINES} routines at once, and {self.filled_count:,} "
                f"were sent. These are the first {MAX_ROUTINES}."
            )


class LabForm(TermsForm):
    routine = RoutinesField()
    dice = AmountField(DICE, 1, MOST_DICE, default=USUAL_DICE)  # the seed

    def __init__(self, sent: MultiDict[str, str]) -> None:
        super().__init__(sent)
        self.sent = sent
        self.validate()

    @property
    def texts(self) -> list[str]:
        return self.routine.texts

    @property
    def layout(self) -> Layout:
        return layout_for(self.rules)

    @property
    def carried(self) -> MultiDict[str, str]:
        """Its own fields as they were sent, for a link."""
        return MultiDict((field.name, value) for field in self for value in field.raw_data or ())

    @property
    def numbers_to_run(self) -> list[int]:
        """A blank field is skipped, unless all are blank."""
        return [number for number, text in enumerate(self.texts, 1) if text.strip()] or [1]

    def read(self) -> dict[int, Routine]:
        """By the number of the field. Raises `Mistake`."""
        return {n: read_routine(self.texts[n - 1], self.layout) for n in self.numbers_to_run}


def is_own(text: str) -> bool:
    """Whether it is the player's own text, and neither blank nor a well-known routine."""
    return bool(text.strip()) and all(text.strip() != known.text for known in WELL_KNOWN.values())
