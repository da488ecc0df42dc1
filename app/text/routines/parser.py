"""Reads calls and routines into the values that `app.casino` plays."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from app.casino.routines.calls import BetCall, Call, CashOut, OddsCall, Series, Step, Wait
from app.casino.routines.routine import COMMENT, Routine, RoutineLine
from app.casino.routines.targets import MovingSpot, Target
from app.casino.rules.house import HouseRules
from app.casino.rules.layout import Layout, layout_for
from app.casino.seats.names import cut_to_fit
from app.text.routines.grammar import OutOfPlace
from app.text.routines.lines import Meaning, read_line
from app.text.routines.mistakes import Mistake, Rewrite, Typed, quoted
from app.text.routines.refusals import out_of_place, require_calls_that_can_act
from app.text.routines.words import tidied
from app.text.table.wording import spot_name
from app.text.wording import money

MAX_LINES = 60
MAX_CHARACTERS = 3_000
# Each rewrite is read before it is offered, so these bound the time to refuse a text.
MOST_HELPED = 5  # lines with a mistake that get rewrites and examples
LONGEST_HELPED = 200  # characters of such a line

_LIST_MARK = re.compile(
    r"""^(?: [•·▪◦‣●○*>] | \[\ ?x?\] | -(?![$\d])
           | (?: \(?\d\d?[.)] | (?:rule|step)\ \d\d?\ ?[-.:)] ) (?!\d)
         )\ ?""",
    re.IGNORECASE | re.VERBOSE,
)


class Text(NamedTuple):
    """A routine's text, with each line that could be read and each that could not."""

    rows: list[str]
    meanings: dict[int, Meaning]  # by the number of the line, counted from 1
    mistakes: list[Mistake]

    def with_comment(self, number: int, rows: str) -> str:
        """For what takes the place of that line, so that its comment stays."""
        comment = COMMENT.search(self.rows[number - 1])
        return f"{rows} {comment[0]}" if comment else rows

    @property
    def routine(self) -> Routine:
        """It makes no calls if the text has a mistake."""
        text = "\n".join(self.rows)
        first = text.lstrip().partition("\n")[0]
        name = cut_to_fit(first.lstrip("#")) if first.startswith("#") else ""
        meanings = {} if self.mistakes else self.meanings
        lines = (RoutineLine(n, one.conditions, one.calls, one.odds) for n, one in meanings.items())
        return Routine(tuple(lines), name, text)


def read_calls(typed: str, layout: Layout, point: int = 0) -> tuple[Call, ...]:
    """What a person tells the dealer while that point is on. Blank is no call. Raises `Mistake`."""
    if len(typed) > MAX_CHARACTERS:
        raise Mistake(f"a call can have at most {MAX_CHARACTERS:,} characters. Shorten it.")
    try:
        return _calls(typed, layout, point)
    except Mistake as mistake:
        for fixed in mistake.fixed if len(typed) <= LONGEST_HELPED else ():
            with suppress(Mistake):
                _calls(fixed, layout, point)
                mistake.rewrites += (Rewrite(f"Make it {quoted(fixed, 80)}", fixed),)
        raise


def read_routine(typed: str, layout: Layout) -> Routine:
    """Raises `Mistake`, which names every line that has one."""
    text = read_text(typed, layout)
    if text.mistakes:
        first, *first.others = text.mistakes
        raise first
    return text.routine


@lru_cache(maxsize=64)  # a table's routine is read again for each move
def read_saved(typed: str, rules: HouseRules) -> Routine:
    """Whatever a table was saved with. It makes no calls if the text is now refused."""
    return read_text(typed, layout_for(rules)).routine


def read_text(typed: str, layout: Layout) -> Text:
    # A browser sends each line break as two characters, and counts it as one.
    whole = typed.removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n")
    text = Text(whole.rstrip().splitlines(), {}, [])
    sizes = [(len(whole), MAX_CHARACTERS, "characters"), (len(text.rows), MAX_LINES, "lines")]
    for size, most, unit in sizes:
        if size > most:
            reason = f"a routine can have at most {most:,} {unit}, and this one has {size:,}."
            return text._replace(mistakes=[Mistake(f"{reason} Shorten it.")])
    for number, row in enumerate(text.rows, 1):
        try:
            if meaning := _routine_line(row, layout):
                text.meanings[number] = meaning
        except Mistake as mistake:
            _add_mistake(text, number, mistake.with_traceback(None), layout)
    if not text.mistakes:
        _check_odds(text, layout)
        _join_steps_to_series(text, layout)
        text.mistakes.sort(key=lambda mistake: mistake.line or 0)
    if not text.meanings and not text.mistakes:
        why = ", since a “#” starts a comment" if re.search(r"#\s?\d", whole) else ""
        reason = f"the routine is empty{why}. Write a line such as “come-out: $10 pass”."
        text.mistakes.append(Mistake(reason))
    return text


def can_read(rows: str, layout: Layout) -> bool:
    """Whether those lines of a routine are each taken."""
    try:
        return all(_routine_line(row, layout) for row in rows.split("\n"))
    except Mistake:
        return False


def _meaning(typed: str, layout: Layout) -> Meaning | None:
    line = _LIST_MARK.sub("", tidied(typed), count=1)
    try:
        return read_line(line, layout) if line else None
    except OutOfPlace as stopped:
        raise out_of_place(stopped.at) from None


def _routine_line(row: str, layout: Layout) -> Meaning | None:
    meaning = _meaning(COMMENT.sub("", row), layout)
    if meaning:
        require_calls_that_can_act(meaning, layout)
    return meaning


def _calls(typed: str, layout: Layout, point: int) -> tuple[Call, ...]:
    meaning = _meaning(typed, layout)
    if not meaning:
        return ()
    if meaning.when:
        reason = f"{meaning.when} is a condition, which only a routine can have."
        raise Mistake(reason, meaning.when)
    if meaning.odds:
        reason = "the dealer takes odds once there is a point. Make the bet now, and add them then."
        raise Mistake(reason, meaning.typed[-1])
    for call, part in zip(meaning.calls, meaning.typed, strict=True):
        if isinstance(call, CashOut):
            raise Mistake("to leave the table, open the menu and press Cash out.")
        if isinstance(call, Series | Step | Wait):
            raise Mistake("series, steps and waiting are for routines. The dealer takes bets.")
        if isinstance(call, BetCall) and call.total:
            _require_its_total(call, part, layout, point)
    return meaning.calls


def _require_its_total(call: BetCall, typed: Typed, layout: Layout, point: int) -> None:
    spots = [layout.spots[str(name)] for name in call.targets]
    total = sum(call.units * spot.unit for spot in spots if spot.number != point)
    if total != call.total:
        now = f"With a point of {point}" if point else "With no point on"
        reason = f"{money(call.total)} leaves out one number. {now}, those bets come to"
        raise Mistake(f"{reason} {money(total)}.", typed)


def _add_mistake(text: Text, number: int, mistake: Mistake, layout: Layout) -> None:
    mistake.line = number
    if len(text.mistakes) < MOST_HELPED and len(text.rows[number - 1]) <= LONGEST_HELPED:
        for fixed in (one for one in mistake.fixed if can_read(one, layout)):
            label = " and ".join(quoted(row, 80) for row in fixed.split("\n"))
            mistake.rewrites += (Rewrite(f"Make it {label}", text.with_comment(number, fixed)),)
    text.mistakes.append(mistake)


def _check_odds(text: Text, layout: Layout) -> None:
    """The odds of "with odds" have no condition, so one kind of bet can have only one size."""
    sizes: dict[tuple[Target, ...], tuple[OddsCall, int]] = {}
    for number, meaning in text.meanings.items():
        for odds, typed in zip(meaning.odds, meaning.typed[len(meaning.calls) :], strict=True):
            first, line = sizes.setdefault(odds.targets, (odds, number))
            if odds != first:
                reason = f"line {line} gives that bet other odds. Put each on a line of its own,"
                mistake = Mistake(f"{reason} as in “point is 6 or 8: 2x odds”.", typed)
                _add_mistake(text, number, mistake, layout)
                break


def _join_steps_to_series(text: Text, layout: Layout) -> None:
    """A spot has one series at most, and a step must be able to reach one."""
    calls = [(number, call) for number, one in text.meanings.items() for call in one.calls]
    series = tuple(call for _, call in calls if isinstance(call, Series))
    lines: dict[Target, int] = {}  # of each spot's series
    reasons: dict[int, str] = {}
    for number, call in calls:
        for name in call.targets if isinstance(call, Series) else ():
            if name in lines:
                spot = spot_name(str(name))
                reasons[number] = f"{spot} already has a series, in line {lines[name]}."
            lines.setdefault(name, number)
    reachable = {*lines, *(str(name).rpartition("-")[0] for name in lines)}
    for number, call in calls:
        if isinstance(call, Step):
            named = [one.kind if isinstance(one, MovingSpot) else one for one in call.targets]
            if not series or (named and reachable.isdisjoint(named)):
                where = f" on {spot_name(named[0])}" if series else ""
                example = "Add a line such as “come-out: series 10-20-40 on pass”."
                reasons[number] = f"there is no series{where} to move. {example}"
    for number, reason in reasons.items():
        _add_mistake(text, number, Mistake(reason), layout)
    for number, meaning in text.meanings.items():
        joined = (replace(c, series=series) if isinstance(c, Step) else c for c in meaning.calls)
        text.meanings[number] = meaning._replace(calls=tuple(joined))
