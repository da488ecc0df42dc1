"""What the forms share: their fields, their refusals, their links, and the answer to a move."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any
from urllib.parse import urlencode

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from werkzeug.http import parse_list_header
from wtforms import Field, StringField, ValidationError

from app.game.dice import MAX_PHRASE, control_characters
from app.text.amounts import Unit, read_amount

UNKNOWN_ACTION = "That action is unknown. Use one of the buttons."
# In bytes. A redirect carries the link in a header, and nginx allows 4,096 for all of them,
# which leaves no room for a cookie beside it.
LONGEST_LINK = 3_200


class Refused(Exception):
    """A move was refused. `reasons` says why, by the name of the field."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__(reasons)
        self.reasons = reasons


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


class ChoiceField(Field):
    """A member of an enum. `SelectField` would refuse any other value in words of its own."""

    def __init__(self, choices: type[StrEnum], unknown: str, **options: Any) -> None:
        super().__init__(**options)
        self.choices, self.unknown = choices, unknown

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist:
            try:
                self.data = self.choices(valuelist[0])
            except ValueError:
                raise ValueError(self.unknown) from None


class SwitchField(Field):
    """`BooleanField` would take "no" and "0" for on."""

    def process_formdata(self, valuelist: list[str]) -> None:
        typed = "".join(valuelist[:1]).strip().lower()
        if typed not in ("on", "1", "yes", "true", "off", "0", "no", "false", ""):
            raise ValueError(f"{self.label.text} ({self.name}): Choose on or off.")
        self.data = typed in ("on", "1", "yes", "true")


class PhraseField(StringField):
    """The phrase that is mixed into the dice. If it is left out, `data` is the default."""

    def process_formdata(self, valuelist: list[str]) -> None:
        """It is typed in a textarea, where Enter adds a line break and makes no move."""
        super().process_formdata([phrase.strip("\r\n") for phrase in valuelist])

    def pre_validate(self, form: object) -> None:
        phrase = self.data or ""
        if "\n" in phrase:
            raise ValidationError("The phrase has a line break. Put it on one line.")
        if len(phrase) > MAX_PHRASE:
            raise ValidationError(f"The phrase is over {MAX_PHRASE} characters long.")
        if found := control_characters(phrase):
            code = f"U+{ord(found[0]):04X}"
            raise ValidationError(f"The phrase holds a control character ({code}). Take it out.")


class Form(FlaskForm):  # type: ignore[misc]
    class Meta:
        csrf = False  # CSRFProtect checks every POST, before it reaches a route

    def __init__(self, sent: MultiDict[str, str] | None = None) -> None:
        """Filled from `sent`, such as a query; by default, from the body of the request."""
        super().__init__(request.form if sent is None else sent)

    @property
    def reasons(self) -> dict[str, str]:
        """Why each refused field was refused."""
        return {field.name: field.errors[0] for field in self if field.errors}


REPRESENTATION = "return=representation"  # RFC 7240


def answer_move(address: str, page: Callable[[], str]) -> ResponseReturnValue:
    """A 303 to `address`, or `page()` itself if the request's Prefer header asks for it."""
    if not _prefers_page():
        return redirect(address, 303)
    return page(), {"Preference-Applied": REPRESENTATION, "Content-Location": address}


def _prefers_page() -> bool:
    for preference in parse_list_header(request.headers.get("Prefer", "")):
        name, _, value = preference.partition(";")[0].partition("=")
        if name.strip().lower() == "return":
            return value.strip(' "') == "representation"
    return False


def query(fields: MultiDict[str, str]) -> str:
    pairs = [
        (name, value.replace("\r\n", "\n"))
        for name, value in fields.items(multi=True)
        if name not in ("csrf_token", "once")
    ]
    return urlencode(pairs)


def link(endpoint: str, fields: MultiDict[str, str]) -> str:
    """The address of a page with its form filled in. Blank if that would be too long."""
    address = f"{url_for(endpoint)}?{query(fields)}".removesuffix("?")
    return address if len(address) <= LONGEST_LINK else ""
