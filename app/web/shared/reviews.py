"""What a page says of a routine's text, line by line, and the buttons that fix a line."""

import json
from contextlib import suppress
from typing import NamedTuple

from app.casino.rules.layout import Layout
from app.casino.simulation.figures import Tally
from app.text.advice.notes import notes_on
from app.text.advice.phrasebook import Entry, nearest
from app.text.routines import reading
from app.text.routines.mistakes import Mistake, Rewrite, Typed
from app.text.routines.parser import MOST_HELPED, read_text

_AROUND_A_MARK = 50  # characters


class Swap(NamedTuple):
    """A button's change to one line, so that it undoes nothing that was typed since."""

    field: int  # counted from 1, as `line` is
    line: int
    old: str
    new: str

    @classmethod
    def read(cls, value: str) -> "Swap | None":
        with suppress(ValueError, RecursionError):
            match json.loads(value):
                case [int(field), int(line), str(old), str(new)]:
                    new.encode()  # JSON can hold half a character, which no page could show
                    return cls(field, line, old, new)
        return None

    @property
    def value(self) -> str:
        return json.dumps(self)

    def applied_to(self, text: str) -> str:
        """If the line has moved, the nearest like it changes. If it has gone, none does."""
        rows = text.splitlines()
        alike = [at for at, row in enumerate(rows) if row.strip() == self.old.strip()]
        if not alike:
            return text
        rows[min(alike, key=lambda at: abs(at + 1 - self.line))] = self.new
        return "\n".join(rows)


class Remark(NamedTuple):
    """A note or a mistake."""

    text: str
    offers: list[tuple[str, str]]  # the label and the value of each rewrite's button
    marked: tuple[str, str, str] | None = None  # the line before, at and after the fault
    examples: tuple[tuple[Entry, str], ...] = ()  # each with the value of its button


class Reviewed(NamedTuple):
    number: int  # of the line; 0 for the text as a whole
    source: str
    reading: str
    notes: list[Remark]
    mistakes: list[Remark]


def reviewed(
    typed: str, layout: Layout, field: int = 1, tally: Tally | None = None
) -> list[Reviewed]:
    """Nothing is played. The notes that need play come from the `tally` of a run."""
    text, lines = read_text(typed, layout), dict[int, Reviewed]()

    def line(number: int) -> Reviewed:
        source = text.rows[number - 1] if number else ""
        return lines.setdefault(number, Reviewed(number, source, "", [], []))

    def offers(number: int, rewrites: tuple[Rewrite, ...]) -> list[tuple[str, str]]:
        old = line(number).source
        return [(label, Swap(field, number, old, new).value) for label, new in rewrites]

    for number, meaning in text.meanings.items():
        lines[number] = line(number)._replace(reading=reading.of_line(meaning, layout))
    for note in notes_on(text, layout, tally):
        line(note.line).notes.append(Remark(note.text, offers(note.line, note.rewrites)))
    for index, mistake in enumerate(text.mistakes):
        faulty = line(mistake.line or 0)
        examples = _examples(mistake, faulty, field, layout) if index < MOST_HELPED else ()
        rewrites = offers(faulty.number, mistake.rewrites)
        faulty.mistakes.append(Remark(mistake.sentence, rewrites, marked(mistake.at), examples))
    return [lines[number] for number in sorted(lines)]


def with_rewrite(typed: str, value: str) -> str:
    """The text of a form's one routine, after the press of a button that has that value."""
    swap = Swap.read(value)
    return swap.applied_to(typed) if swap else typed


def marked(at: Typed | None) -> tuple[str, str, str] | None:
    if at is None:
        return None
    before, after = at.line[: at.start], at.line[at.end :]
    if len(before) > _AROUND_A_MARK:
        before = "…" + before[-_AROUND_A_MARK:]
    return before, _cut(at.text), _cut(after)


def _cut(text: str) -> str:
    return text if len(text) <= _AROUND_A_MARK else text[:_AROUND_A_MARK] + "…"


def _examples(
    mistake: Mistake, line: Reviewed, field: int, layout: Layout
) -> tuple[tuple[Entry, str], ...]:
    """An example takes the line's place, and what was typed stays as a comment after it."""
    if not (mistake.at and line.number):
        return ()
    swap = Swap(field, line.number, line.source, "")
    return tuple(
        (entry, swap._replace(new=f"{entry.text} # {line.source.strip()}").value)
        for entry in nearest(mistake.at.line, layout)
    )
