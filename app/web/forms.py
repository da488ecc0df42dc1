"""What every form shares. A form turns what was typed into a move, or says what is wrong."""

from typing import Any

from flask import request
from flask_wtf import FlaskForm
from wtforms import Field, StringField, ValidationError
from wtforms.validators import Length

from app.game.dice import MAX_PHRASE, control_characters
from app.text.amounts import Unit, read_amount


class AmountField(Field):
    """A number in a text field. `IntegerField` would refuse "$20" and accept "1_0"."""

    def __init__(self, unit: Unit, low: int, high: int, **options: Any) -> None:
        super().__init__(**options)
        self.unit, self.low, self.high = unit, low, high

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist or self.default is None:  # a field that is left out keeps its default
            self.data = read_amount(
                valuelist[0] if valuelist else "", self.unit, self.low, self.high
            )


class Form(FlaskForm):  # type: ignore[misc]
    class Meta:
        csrf = False  # CSRFProtect checks every POST, before it reaches a route

    def __init__(self) -> None:
        super().__init__(request.form)

    @property
    def reasons(self) -> dict[str, str]:
        """Why each refused field was refused."""
        return {field.name: field.errors[0] for field in self if field.errors}


def phrase_field(default: str | None = "") -> StringField:
    too_long = Length(max=MAX_PHRASE, message="The phrase is over %(max)d characters long.")
    return StringField(default=default, validators=[too_long, _no_control_character])


def _no_control_character(form: object, field: Field) -> None:
    if found := control_characters(field.data or ""):
        raise ValidationError(
            f"The phrase holds a control character (U+{ord(found[0]):04X}). Take it out."
        )
