"""The names of the seats. No two may look alike, since players know one another by them."""

import unicodedata
from collections.abc import Collection
from enum import StrEnum
from itertools import count

import regex

from app.game.context import IllegalMove

MAX_NAME = 20  # letters as people see them, each with its accents
MAX_NAME_BYTES = 1_000  # since one letter can carry any number of accents

# These come along with a pasted name, and would turn the text after it around.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_INVISIBLE = regex.compile(r"[\s\p{Cf}\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")


class NoSeat(StrEnum):
    TABLE_OVER = "table-over"
    TABLE_FULL = "table-full"
    OWN_DICE = "own-dice"
    NEEDS_A_SPOT = "needs-a-spot"
    NAME_TOO_LONG = "name-too-long"
    NAME_HAS_CONTROL = "name-has-control"
    NAME_TAKEN = "name-taken"


class SeatRefused(IllegalMove):
    def __init__(self, reason: NoSeat) -> None:
        super().__init__(reason)
        self.reason = reason


def person_name(typed: str, taken: Collection[str]) -> str:
    """The name as it will be shown: "Player 2" and so on if blank. Raises `SeatRefused`."""
    text = typed.translate(_DIRECTION_CONTROLS).strip()
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise SeatRefused(NoSeat.NAME_HAS_CONTROL)
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if is_blank(name):
        return _numbered("Player", len(taken) + 1, taken)
    if is_too_long(name):
        raise SeatRefused(NoSeat.NAME_TOO_LONG)
    if _is_taken(name, [*taken, "You"]):  # which is what each page calls its reader
        raise SeatRefused(NoSeat.NAME_TAKEN)
    return name


def is_blank(typed: str) -> bool:
    """Whether nothing of it would show."""
    return not _likeness(typed)


def is_too_long(name: str) -> bool:
    if len(name.encode(errors="replace")) > MAX_NAME_BYTES:
        return True
    return len(regex.findall(r"\X", name)) > MAX_NAME


def cut_to_fit(typed: str, room: int = MAX_NAME) -> str:
    """As much of the text as a name may hold. It is blank if nothing in it shows."""
    words = typed.translate(_DIRECTION_CONTROLS).split()
    kept = (c for c in " ".join(words) if unicodedata.category(c) not in ("Cc", "Cs"))
    letters = regex.findall(r"\X", unicodedata.normalize("NFC", "".join(kept)).strip())[:room]
    while len("".join(letters).encode()) > MAX_NAME_BYTES * room // MAX_NAME:
        letters.pop()
    name = " ".join("".join(letters).split())
    return name if _likeness(name) else ""


def computer_name(name: str, taken: Collection[str]) -> str:
    """The name, or "Molly 2" where the table has a Molly."""
    if not _is_taken(name, [*taken, "You"]):
        return name
    return _numbered(cut_to_fit(name, MAX_NAME - len(" 2")), 2, taken)


def _numbered(stem: str, first: int, taken: Collection[str]) -> str:
    names = (f"{stem} {number}" for number in count(first))
    return next(name for name in names if not _is_taken(name, taken))


def _is_taken(name: str, taken: Collection[str]) -> bool:
    return any(_likeness(name) == _likeness(other) for other in taken)


def _likeness(name: str) -> str:
    """What is left of a name without its case, its spacing and its Unicode form."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return _INVISIBLE.sub("", folded)
