"""The lab's form: one to three routines, and the terms of the table that they play at."""

from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import Field, ValidationError

from app.casino.routines.routine import Routine
from app.casino.rules.layout import Layout, layout_for
from app.casino.simulation.length import MAX_HOURS, Length
from app.casino.simulation.simulation import USUAL_DICE
from app.text.amounts import HOURS, Unit
from app.text.rolls import RollList, read_rolls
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


class HoursField(AmountField):
    """Blank, or left out, for a session that goes by its hands."""

    def process_formdata(self, valuelist: list[str]) -> None:
        if "".join(valuelist).strip():
            super().process_formdata(valuelist)


class RollsField(Field):
    """A pasted list of rolls, or None if it is blank."""

    data: RollList | None

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist and valuelist[0].strip():
            self.data = read_rolls(valuelist[0])


class LabForm(TermsForm):
    hours = HoursField(HOURS, 1, MAX_HOURS, label="Hours")
    rolls = RollsField()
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
    def length(self) -> Length:
        """A list of rolls overrules the hours, and they overrule the hands."""
        if self.rolls.data:
            return Length(rolls=len(self.rolls.data.rolls))
        return Length.of_hours(self.hours.data) if self.hours.data else Length(self.hands.data)

    @property
    def question(self) -> object:
        """All that the answer depends on."""
        terms = self.rules, self.length, self.buy_in_cents, self.dice.data, self.rolls.data
        return *self.texts, terms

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
