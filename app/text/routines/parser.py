"""Reads calls and routines, as people type them, into the values that `app.casino` plays."""

from functools import lru_cache
from typing import Any

from lark.exceptions import VisitError

from app.casino.routines.calls import Call, CashOut
from app.casino.routines.routine import Routine, RoutineLine
from app.casino.rules.layout import Layout
from app.casino.seats.names import cut_to_fit
from app.text.amounts import LOOKALIKES
from app.text.routines.grammar import Start, WordOutOfPlace, parse
from app.text.routines.lexer import words_of
from app.text.routines.mistakes import Mistake, out_of_place, refuse_place_with_two_numbers
from app.text.routines.transformer import Values

MAX_LINES = 60
MAX_CHARACTERS = 3_000


def read_calls(typed: str, layout: Layout) -> tuple[Call, ...]:
    """What a person tells the dealer. Blank text is no call. Raises `Mistake`."""
    if len(typed) > MAX_CHARACTERS:
        raise Mistake(f"a call can have at most {MAX_CHARACTERS:,} characters. Shorten it.")
    calls: tuple[Call, ...] = _read(typed, "calls", layout) if typed.strip() else ()
    if CashOut() in calls:
        raise Mistake("“cash out” is for routines. To leave, use the Cash out button.", "cash out")
    return tuple(call for call in calls if not isinstance(call, CashOut))


def read_routine(typed: str, layout: Layout) -> Routine:
    """Raises `Mistake`. A text that was read lately is not read again."""
    # A browser sends each line break as two characters, and counts it as one.
    text = typed.removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n")
    if len(text) > MAX_CHARACTERS:
        raise Mistake(
            f"a routine can have at most {MAX_CHARACTERS:,} characters, "
            f"and this one has {len(text):,}. Shorten it."
        )
    return _routine("\n".join(text.rstrip().splitlines()), layout)


@lru_cache(maxsize=256)
def _routine(text: str, layout: Layout) -> Routine:
    rows = text.split("\n")
    if len(rows) > MAX_LINES:
        raise Mistake(
            f"a routine can have at most {MAX_LINES} lines, and this one has {len(rows):,}. "
            "Shorten it."
        )
    lines = []
    for number, row in enumerate(rows, 1):
        try:
            if line := _line(number, row.partition("#")[0], layout):
                lines.append(line)
        except Mistake as mistake:
            raise Mistake(mistake.reason, mistake.word, number) from None
    if not lines:
        raise Mistake("the routine is empty. Write a line such as “come-out: $10 pass”.")
    first = text.lstrip().partition("\n")[0]
    name = cut_to_fit(first.lstrip("#")) if first.startswith("#") else ""
    return Routine(tuple(lines), name, text)


def _line(number: int, text: str, layout: Layout) -> RoutineLine | None:
    if not text.translate(LOOKALIKES).strip():
        return None
    conditions, colon, calls = text.translate(LOOKALIKES).partition(":")
    if not colon:
        return RoutineLine(number, (), _read(text, "calls", layout, lacks_colon=True))
    return RoutineLine(
        number, _read(conditions, "conditions", layout), _read(calls, "calls", layout)
    )


def _read(text: str, start: Start, layout: Layout, lacks_colon: bool = False) -> tuple[Any, ...]:
    if start == "calls":
        refuse_place_with_two_numbers(text)
    try:
        return Values(layout).transform(parse(words_of(text), start))
    except WordOutOfPlace as error:
        raise out_of_place(error, start, lacks_colon) from None
    except VisitError as error:  # Lark wraps whatever a transformer raises
        raise error.orig_exc from None
