"""What to tell someone whose call or routine cannot be read."""

from collections.abc import Iterable
from typing import NamedTuple

LONGEST_QUOTE = 30  # characters


class Typed(NamedTuple):
    """A part of a line, as it was typed."""

    line: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.line[self.start : self.end]

    def replaced_by(self, text: str) -> str:
        return self.line[: self.start] + text + self.line[self.end :]

    def __str__(self) -> str:
        return quoted(self.text)


class Rewrite(NamedTuple):
    label: str
    text: str  # the line or lines that would take the place of the one at fault


class Mistake(ValueError):
    """The text cannot be read. The message tells its author where and why."""

    def __init__(self, reason: str, at: Typed | None = None, instead: Iterable[str] = ()) -> None:
        """`instead` has what could stand in the place of the part that is at fault."""
        super().__init__(reason)
        self.reason = reason
        self.at = at  # None where no one part of a line is at fault
        self.fixed = [at.replaced_by(one) for one in instead] if at else []  # whole lines
        self.line: int | None = None  # None for a call at the table, and for a routine as a whole
        self.rewrites: tuple[Rewrite, ...] = ()  # of those fixed lines that can be read
        self.others: list[Mistake] = []  # of the routine's later lines

    @property
    def all(self) -> list["Mistake"]:
        return [self, *self.others]

    @property
    def sentence(self) -> str:
        return self.reason[0].upper() + self.reason[1:]

    def __str__(self) -> str:
        told = []
        for one in self.all:
            told.append(f"On line {one.line}, {one.reason}" if one.line else one.sentence)
            if len(one.rewrites) == 1:
                told.append(f"{one.rewrites[0].label}.")
        return " ".join(told)


def two_meanings(typed: Typed, could_be: str, *instead: str) -> Mistake:
    offers = ", or ".join(quoted(one, 80) for one in instead)
    return Mistake(f"{typed} could be {could_be}. Write {offers}.", typed, instead)


def quoted(text: str, longest: int = LONGEST_QUOTE) -> str:
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:longest])
    return f"“{shown}…”" if len(text) > longest else f"“{shown}”"
