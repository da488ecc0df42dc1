"""Reads calls and routines, as people type them, into the values that `app.casino` plays."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from app.casino.routines.calls import BetCall, Call, CashOut, Series, Step, Wait
from app.casino.routines.routine import Routine, RoutineLine
from app.casino.routines.targets import MovingSpot
from app.casino.rules.layout import Layout
from app.casino.seats.names import cut_to_fit
from app.text.routines.lexer import tidied
from app.text.routines.lines import Reader
from app.text.routines.meaning import Meaning
from app.text.routines.mistakes import Mistake, Rewrite
from app.text.table.wording import spot_name
from app.text.wording import money

MAX_LINES = 60
MAX_CHARACTERS = 3_000
_MOST_MENDED = 5  # lines with a mistake that are offered a rewrite

_BULLET = re.compile(
    r"""^(?: [•·▪◦‣●○*>] | \[\ ?x?\] | -(?![$\d])
           | (?: \(?\d\d?[.)] | (?:rule|step)\ \d\d?\ ?[-.:)] ) (?!\d)
         )\ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBER_SIGN = re.compile(r"#\s?\d")


class Text(NamedTuple):
    """A routine's text, with each line that could be read and each that could not."""

    rows: list[str]
    meanings: dict[int, Meaning]  # by the number of the line, counted from 1
    mistakes: list[Mistake]

    def rewritten(self, number: int, row: str) -> str:
        """With that in place of one line, whose comment stays."""
        comment = re.search(r"\s*#(?!\s?\d).*", self.rows[number - 1])
        changed = row + (comment[0] if comment else "")
        return "\n".join([*self.rows[: number - 1], changed, *self.rows[number:]])


def read_calls(typed: str, layout: Layout, point: int = 0) -> tuple[Call, ...]:
    """What a person tells the dealer while that point is on. Blank is no call. Raises `Mistake`."""
    if len(typed) > MAX_CHARACTERS:
        raise Mistake(f"a call can have at most {MAX_CHARACTERS:,} characters. Shorten it.")
    calls = Reader(layout, at_dealer=True).read(typed).calls if typed.strip() else ()
    for call in calls:
        if isinstance(call, CashOut):
            raise Mistake("to leave the table, open the menu and press Cash out.")
        if isinstance(call, Series | Step | Wait):
            raise Mistake("series, steps and waiting are for routines. The dealer takes bets.")
        if isinstance(call, BetCall) and call.total:
            _require_its_total(call, layout, point)
    return calls


def read_routine(typed: str, layout: Layout, was_saved: bool = False) -> Routine:
    """Raises `Mistake`, which names every line that has one."""
    return _routine(_normal(typed), layout, was_saved)


def read_text(typed: str, layout: Layout, was_saved: bool = False) -> Text:
    """Raises `Mistake` only for a text that is too long."""
    rows = _normal(typed).split("\n")
    text, reader = Text(rows, {}, []), Reader(layout, was_saved=was_saved)
    for number, row in enumerate(rows, 1):
        found = _line(row, reader._replace(is_patient=len(text.mistakes) < _MOST_MENDED))
        if isinstance(found, Meaning):
            text.meanings[number] = found
        elif found:
            _add_mistake(text, number, found)
    if not text.mistakes:
        _join_steps_to_series(text)
    if not text.meanings and not text.mistakes:
        why = ", since a “#” starts a comment" * any(map(_NUMBER_SIGN.search, rows))
        reason = f"the routine is empty{why}. Write a line such as “come-out: $10 pass”."
        text.mistakes.append(Mistake(reason))
    return text


def _normal(typed: str) -> str:
    # A browser sends each line break as two characters, and counts it as one.
    text = typed.removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n")
    if len(text) > MAX_CHARACTERS:
        raise Mistake(
            f"a routine can have at most {MAX_CHARACTERS:,} characters, "
            f"and this one has {len(text):,}. Shorten it."
        )
    rows = text.rstrip().splitlines()
    if len(rows) > MAX_LINES:
        raise Mistake(
            f"a routine can have at most {MAX_LINES} lines, "
            f"and this one has {len(rows):,}. Shorten it."
        )
    return "\n".join(rows)


@lru_cache(maxsize=256)  # a table's routine is read again for each move
def _routine(text: str, layout: Layout, was_saved: bool) -> Routine:
    _, meanings, mistakes = read_text(text, layout, was_saved)
    if mistakes:
        mistakes[0].others = mistakes[1:]
        raise mistakes[0]
    first = text.lstrip().partition("\n")[0]
    name = cut_to_fit(first.lstrip("#")) if first.startswith("#") else ""
    lines = (RoutineLine(number, *meaning[:2]) for number, meaning in meanings.items())
    return Routine(tuple(lines), name, text)


@lru_cache(maxsize=256)  # the lab reads a text at each pause in its typing
def _line(row: str, reader: Reader) -> Meaning | Mistake | None:
    """A "#" starts a comment, unless the line cannot be read without the number that follows."""
    said, *comments = row.split("#", 3)
    while True:
        text = _BULLET.sub("", tidied(said), count=1)
        try:
            return reader.read(text) if text else None
        except Mistake as mistake:
            if not comments or not _NUMBER_SIGN.match(f"#{comments[0]}"):
                return mistake.with_traceback(None)
        said += f"#{comments.pop(0)}"


def _add_mistake(text: Text, number: int, found: Mistake) -> None:
    mistake = Mistake(found.reason, found.word)
    mistake.line = number
    mistake.rewrites = tuple(
        Rewrite(label, text.rewritten(number, row)) for label, row in found.rewrites
    )
    text.mistakes.append(mistake)


def _join_steps_to_series(text: Text) -> None:
    """A spot has one series at most, and a step must be able to reach one."""
    lines: dict[object, int] = {}  # by spot
    series: list[Series] = []
    for number, meaning in text.meanings.items():
        for call in meaning.calls:
            if isinstance(call, Series):
                series.append(call)
                if twice := [name for name in call.targets if name in lines]:
                    reason = (
                        f"{spot_name(str(twice[0]))} already has a series, "
                        f"in line {lines[twice[0]]}. A spot can have only one."
                    )
                    _add_mistake(text, number, Mistake(reason))
                lines |= dict.fromkeys(call.targets, number)
    reachable = {*lines, *(str(name).rpartition("-")[0] for name in lines)}
    for number, meaning in text.meanings.items():
        for call in meaning.calls:
            named = (
                [t.kind if isinstance(t, MovingSpot) else t for t in call.targets]
                if isinstance(call, Step)
                else []
            )
            if isinstance(call, Step) and not (reachable.intersection(named) if named else series):
                spot = spot_name(named[0]).lower() if named and named[0] != "place" else "a number"
                where = f" on {spot}" if named and series else ""
                reason = (
                    f"there is no series{where} to move. "
                    "Add a line such as “come-out: series 10-20-40 on pass”."
                )
                _add_mistake(text, number, Mistake(reason))
                break
        joined = (
            replace(c, series=tuple(series)) if isinstance(c, Step) else c for c in meaning.calls
        )
        text.meanings[number] = meaning._replace(calls=tuple(joined))
    text.mistakes.sort(key=lambda mistake: mistake.line or 0)


def _require_its_total(call: BetCall, layout: Layout, point: int) -> None:
    spots = [layout.spots[str(name)] for name in call.targets]
    total = sum(call.units * spot.unit for spot in spots if spot.number != point)
    if total != call.total:
        now = f"With a point of {point}" if point else "With no point on"
        reason = (
            f"{money(call.total)} leaves out one number. {now}, those bets come to {money(total)}."
        )
        raise Mistake(reason)
