"""What to tell someone whose call or routine cannot be read."""

from typing import NamedTuple

from app.casino.rules.layout import Layout
from app.text.routines.nouns import ONE_ROLL_BETS
from app.text.table.wording import spot_name
from app.text.wording import listed

LONGEST_QUOTE = 30  # characters


class Rewrite(NamedTuple):
    label: str
    text: str  # all of the routine, or of the call, as it would then be


class Mistake(ValueError):
    """The text cannot be read. The message tells its author where, why and what would fit."""

    def __init__(self, reason: str, word: str = "", instead: tuple[str, ...] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.word = word  # as typed; blank where no one word is at fault
        self.instead = instead  # what might be meant, in place of that word
        self.line: int | None = None  # None for a call at the table, and for a routine as a whole
        self.rewrites: tuple[Rewrite, ...] = ()
        self.others: list[Mistake] = []  # of the routine's later lines

    @property
    def all(self) -> list["Mistake"]:
        return [self, *self.others]

    @property
    def sentence(self) -> str:
        return self.reason[0].upper() + self.reason[1:]

    def __str__(self) -> str:
        return " ".join(
            f"On line {one.line}, {one.reason}" if one.line else one.sentence for one in self.all
        )


class Doubt(Mistake):
    """The words could mean more than one thing, so no costlier reading may be taken instead."""


def quoted(typed: str, longest: int = LONGEST_QUOTE) -> str:
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in typed[:longest])
    return f"“{shown}{'…' * (len(typed) > longest)}”"


def doubt(typed: str, could_be: str, *instead: str) -> Doubt:
    offers = ", or ".join(quoted(one, 80) for one in instead)
    return Doubt(f"{quoted(typed)} could be {could_be}. Write {offers}.", typed, instead)


def no_such_spot(name: str, typed: str, layout: Layout) -> Mistake:
    kind, _, number = name.rpartition("-")
    reason, instead = f"this table has no bet on {quoted(typed)}.", ""
    numbers = [
        spot.number for spot in layout.spots.values() if spot.name == f"{kind}-{spot.number}"
    ]
    if name.startswith("hop-"):
        reason += " A hop is two faces that make 4 to 10, such as “hop 3 4”."
    elif numbers:
        reason += f" {spot_name(kind)} takes {listed(numbers, 'or')}."
    else:
        reason += f" It plays {layout.rules.game} craps."
    if kind == "place" and (instead := {**ONE_ROLL_BETS, "7": "any 7"}.get(number, "")):
        reason += f" The one-roll bet is called “{instead}”."
    return Mistake(reason, typed, (instead,) if instead else ())
