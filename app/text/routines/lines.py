"""Reads one line into its conditions and calls."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from app.casino.routines.calls import Call, CashOut, OddsCall, Press, SpotsCall
from app.casino.routines.conditions import AnyOf, Condition, Decided, moments_of
from app.casino.routines.targets import COME_BOXES
from app.casino.rules.layout import Layout
from app.text.routines.bets import odds_with
from app.text.routines.calls import calls_of
from app.text.routines.clauses import Clause, clauses_of
from app.text.routines.conditions import condition_of
from app.text.routines.mistakes import Mistake, Typed, two_meanings
from app.text.routines.subject import with_it_named


class Meaning(NamedTuple):
    conditions: tuple[Condition, ...]
    calls: tuple[Call, ...]
    odds: tuple[OddsCall, ...]  # of "with odds"
    when: Typed | None  # its conditions
    typed: tuple[Typed, ...]  # one for each of the calls, and then for each of the odds


def read_line(text: str, layout: Layout) -> Meaning:
    """`text` has been tidied. Raises `Mistake`."""
    line = clauses_of(text)
    if limit := line.inner("limit"):
        return Meaning((condition_of(limit, layout),), (CashOut(),), (), limit.typed, (line.typed,))

    line = with_it_named(line, layout)
    when = line.inner("conditions")
    alternatives = _alternatives(when, layout)
    conditions = alternatives[0] if len(alternatives) == 1 else (AnyOf(alternatives),)
    decided = [one for each in alternatives for one in each if isinstance(one, Decided)]
    come_lost = any(not one.won and set(COME_BOXES) & set(one.targets) for one in decided)
    calls: list[tuple[Call, Typed]] = []
    odds: list[tuple[OddsCall, Typed]] = []
    clauses = [clause for clause in line.each(Clause) if clause is not when]
    for before, clause in pairwise(clauses):
        _require_its_kind(clause, before)
    for clause in clauses:
        for call in calls_of(clause, layout):
            if come_lost and isinstance(call, Press):
                call = replace(call, counts_numbers=True)
            calls.append((call, clause.typed))
            if (backing := clause.inner("with_odds")) and isinstance(call, SpotsCall):
                odds += [(one, backing.typed) for one in odds_with(backing, call, layout)]
    return Meaning(
        conditions,
        tuple(call for call, _ in calls),
        tuple(call for call, _ in odds),
        when.typed if when else None,
        tuple(typed for _, typed in [*calls, *odds]),
    )


def _require_its_kind(clause: Clause, before: Clause) -> None:
    """In "buy the 4 for $25 and the 10 for $25", the 10 may be bought or placed."""
    if before.rule == clause.rule == "bet" and before.items[-1].kind not in ("", "place"):
        first, text, kind = clause.items[0], clause.typed.text, before.items[-1].kind
        if first.is_bare_box and first.typed.start == clause.typed.start:
            both = f"{kind.replace('-', ' ')} {text}", f"place {text}"
            raise two_meanings(clause.typed, "either kind of bet", *both)


def _alternatives(when: Clause | None, layout: Layout) -> tuple[tuple[Condition, ...], ...]:
    """The conditions on either side of each "or"."""
    if not when:
        return ((),)
    groups: list[list[Condition]] = [[]]
    for part in when.parts:
        if part == "or":
            groups.append([])
        elif isinstance(part, Clause) and part.rule != "every_roll":
            groups[-1].append(condition_of(part, layout))
    alternatives = tuple(dict.fromkeys(map(tuple, groups)))
    if not all(moments_of(each, layout.rules.game) for each in alternatives):
        both = [clause.typed.text for clause in when.each(Clause)]
        reason = "these conditions cannot hold together, so the line would never act."
        raise Mistake(reason, when.typed, [" or ".join(both)] if len(both) == 2 else [])
    return alternatives if all(alternatives) else ((),)
