"""Says back what was understood. It goes by the values alone, so two spellings have one reading."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from app.casino.routines.calls import Call
from app.casino.routines.conditions import AnyOf, Condition, PointIs, PuckIs
from app.casino.routines.routine import Routine
from app.casino.rules.layout import Layout
from app.casino.simulation.pitfalls import points_where
from app.text.routines import calls, conditions
from app.text.routines.telling import Telling

_READINGS: dict[type, Callable[[Any, Telling], str]] = dict(
    row.reads for row in (*conditions.ROWS, *calls.ROWS) if row.reads
)


def of_routine(routine: Routine, layout: Layout) -> dict[int, str]:
    """By the number of the line."""
    return {number: of_line(when, made, layout) for number, when, made in routine.lines}


def of_line(when: Sequence[Condition], made: Iterable[Call], layout: Layout) -> str:
    table = Telling(layout, True, lambda: points_where(when, layout) or layout.states)
    says_when = any(one.is_event or isinstance(one, PuckIs | PointIs) for one in when)
    clauses = ["before every roll"] * (not says_when) + [_all_of(when, table)] * bool(when)
    return _sentence(", ".join([*clauses, _calls(made, table)]))


def of_calls(made: Iterable[Call], layout: Layout, point: int = 0) -> str:
    """As the dealer repeats them, while that point is on."""
    return _sentence(_calls(made, Telling(layout, False, lambda: [point])))


def _all_of(when: Sequence[Condition], table: Telling) -> str:
    return " and ".join(
        "either " * (len(when) > 1)
        + ", or ".join(_all_of(each, table) for each in one.alternatives)
        if isinstance(one, AnyOf)
        else _READINGS[type(one)](one, table)
        for one in when
    )


def _calls(made: Iterable[Call], table: Telling) -> str:
    told = []
    for call in made:
        told.append(_READINGS[type(call)](call, table))
        if call.ends_the_reading:
            break
    return "; then ".join(told)


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
