"""What the form's buttons do to its fields. None loses typed text without asking."""

import json
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.text.routines.well_known import WELL_KNOWN
from app.web.lab.form import MAX_ROUTINES, LabForm, is_own
from app.web.lab.new_line import new_line
from app.web.terms_form import with_ready_made


class Pick(NamedTuple):
    """Fills or removes one routine's field. The field after the last one is a new one."""

    number: int
    choice: str  # a key of `WELL_KNOWN`, "blank" or "remove"

    def loses_text(self, texts: list[str]) -> bool:
        return self.number <= len(texts) and is_own(texts[self.number - 1])

    def apply(self, texts: list[str]) -> None:
        text = WELL_KNOWN[self.choice].text if self.choice in WELL_KNOWN else ""
        stays = self.choice != "remove" or len(texts) == 1
        texts[self.number - 1 : self.number] = [text] if stays else []


PICKS = {
    f"{number} {choice}": Pick(number, choice)
    for number in range(1, MAX_ROUTINES + 1)
    for choice in (*WELL_KNOWN, "blank", "remove")
}


class Swap(NamedTuple):
    """A rewrite as just the lines that it changes, so that it undoes nothing typed since."""

    number: int  # of the field
    start: int
    old: list[str]
    new: list[str]

    @classmethod
    def of(cls, number: int, text: str, rewritten: str) -> "Swap":
        old, new = text.rstrip().splitlines(), rewritten.split("\n")
        # At least one old line stays in, to find the place by.
        start = _alike(old[:-1], new)
        end = _alike(old[:start:-1], new[start:][::-1])
        return cls(number, start, old[start : len(old) - end], new[start : len(new) - end])

    @classmethod
    def read(cls, value: str) -> "Swap | None":
        with suppress(ValueError, RecursionError):
            match json.loads(value):
                case [int(number), int(start), str(old), str(new)]:
                    new.encode()  # JSON can hold half a character, which no page could show
                    return cls(number, start, old.split("\n"), new.split("\n"))
        return None

    @property
    def value(self) -> str:
        return json.dumps([self.number, self.start, "\n".join(self.old), "\n".join(self.new)])

    def apply(self, texts: list[str]) -> None:
        """If the old lines have moved, the nearest like them change. If they have gone, none."""
        rows = texts[self.number - 1].splitlines() if 0 < self.number <= len(texts) else []
        bare, size = [row.strip() for row in rows], len(self.old)
        old = [row.strip() for row in self.old]
        if places := [at for at in range(len(rows)) if bare[at : at + size] == old]:
            at = min(places, key=lambda at: abs(at - self.start))
            texts[self.number - 1] = "\n".join([*rows[:at], *self.new, *rows[at + size :]])


def _alike(these: list[str], those: list[str]) -> int:
    """How many lines they begin with in common."""
    return len(list(takewhile(bool, map(str.__eq__, these, those))))


def edited(sent: MultiDict[str, str]) -> MultiDict[str, str]:
    """The fields after the press. One that could not be done yet stays among them."""
    fields = with_ready_made(sent)
    form = LabForm(fields)
    texts = list(form.texts)
    asked, confirmed = fields.pop("edit", ""), fields.pop("confirm", "")
    if pick := PICKS.get(confirmed or asked):
        if not confirmed and pick.loses_text(texts):
            fields["edit"] = asked
        else:
            pick.apply(texts)
    elif swap := Swap.read(fields.pop("rewrite", "")):
        swap.apply(texts)
    elif fields.get("line") == "add" and (new := new_line(form)).is_chosen and not new.mistake:
        texts[int(new.field.value) - 1], fields["line"] = new.text, "added"
    if texts != form.texts:
        fields.setlist("routine", texts)
    return fields
