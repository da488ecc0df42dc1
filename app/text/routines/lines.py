"""Reads one line into its conditions and calls, and settles what its "it" stands for."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from app.casino.routines.calls import Call, CashOut, OddsCall, Press, SpotsCall
from app.casino.routines.conditions import AnyOf, Condition, Decided, moments_of
from app.casino.routines.targets import COME_BOXES, GROUPS
from app.casino.rules.layout import Layout
from app.text.routines.calls import calls_of, odds_with
from app.text.routines.clauses import Clause, Item, clauses_of
from app.text.routines.conditions import condition_of
from app.text.routines.mistakes import Mistake, Typed, two_meanings
from app.text.routines.synonyms import ONE_ROLL_BETS
from app.text.routines.words import DIGITS_OF

_ABOUT_THE_LAST_ROLL = {"hit", "nth_hit", "every_nth_hit", "roll_is"}
_STEPS = ("next_step", "back_steps", "start_over")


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

    line = _with_it_named(line, layout)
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


def _with_it_named(line: Clause, layout: Layout) -> Clause:
    """Puts the one spot that the line is about in the place of "it".

    Otherwise "it" is the number just rolled. Raises `Mistake` where it could be either.
    """
    when = line.inner("conditions")
    conditions = when.each(Clause) if when else []
    calls = [clause for clause in line.each(Clause) if clause is not when]
    decided = _named_in(conditions, "decided")
    stepped = decided if len(decided) == 1 else _named_in(conditions, "decided", "stake_is")
    line = _with_unsaid_spots(line, [_one_of(stepped[0])] if len(stepped) == 1 else [])

    # "Field wins: press it"
    if len(decided) == 1 and _is_one_bet(decided[0], layout):
        return _replaced(line, _one_of(decided[0]))
    # "Press 6 when it hits"
    it = next((item for one in conditions for item in _its(one)), None)
    if it and calls[0].typed.start < it.typed.start and calls[0].items and not _its(calls[0]):
        raise _in_doubt(it, calls[0].items)
    # "Hit: press it"
    rules = {one.rule for one in conditions}
    if (it or decided or rules & _ABOUT_THE_LAST_ROLL) and all(map(_is_on_numbers, decided)):
        return line
    # "When the 6 reaches $90, take it down"
    named = _named_in(conditions, "decided", "stake_is", "point_is", "rolls_without")
    is_a_sentence = (line.says("if") or not line.says(":", "-")) and "after_hits" not in rules
    is_a_total = any(item.name in (*ONE_ROLL_BETS, *DIGITS_OF) for item in named)
    if is_a_sentence and len(named) == 1 and not (decided or is_a_total):
        return _replaced(line, named[0], after_a_kind_too=named[0].is_bare_box)
    # Otherwise it is the number just rolled, but only if no other spot comes before it.
    for call in calls:
        if call.rule == "make_it_that":
            raise Mistake(f"{call.typed} does not say which bet. Name the bet.", call.typed)
        if named and _its(call):
            raise _in_doubt(_its(call)[0], named)
        named = named or call.items
    return line


def _named_in(conditions: list[Clause], *rules: str) -> list[Item]:
    items = (item for one in conditions if one.rule in rules for item in one.items)
    return list({item.what: item for item in items if item.name not in ("it", "point")}.values())


def _its(call: Clause) -> list[Item]:
    return [item for item in call.items if item.name == "it"]


def _is_one_bet(item: Item, layout: Layout) -> bool:
    is_a_number = item.name[0].isdecimal() and item.name != "7"
    return is_a_number or item.name in layout.spots or item.what == ("numbers", "hard")


def _is_on_numbers(item: Item) -> bool:
    return item.kind in ("", "place", "buy") and (item.is_box or item.name in (*GROUPS, "numbers"))


def _one_of(item: Item) -> Item:
    """Of the hardways, that is the one whose number was just rolled."""
    return item._replace(name="it") if item.what == ("numbers", "hard") else item


def _in_doubt(it: Item, spots: list[Item]) -> Mistake:
    reason = f"{it.typed} could be the number just rolled, or {spots[0].typed}. Name the bet."
    names = [f"{it.kind or s.kind or 'the'} {s.name}" if s.is_box else s.typed.text for s in spots]
    return Mistake(reason, it.typed, [name.replace("-", " ") for name in names[:2]])


def _with_unsaid_spots(line: Clause, stepped: list[Item]) -> Clause:
    """A step moves the spot that the conditions name, and "make it $30" is said of "it"."""
    parts = []
    for part in line.parts:
        if isinstance(part, Clause) and part.rule in _STEPS and not part.items:
            part = part.with_items(stepped)
        elif isinstance(part, Clause) and part.rule == "make_it_that":
            part = part.with_items([Item("it", "", part.typed)])
        parts.append(part)
    return replace(line, parts=parts)


def _replaced(clause: Clause, subject: Item, after_a_kind_too: bool = False) -> Clause:
    parts = []
    for part in clause.parts:
        if isinstance(part, Clause):
            part = _replaced(part, subject, after_a_kind_too)
        elif isinstance(part, Item) and part.name == "it" and (after_a_kind_too or not part.kind):
            part = Item(subject.name, part.kind or subject.kind, part.typed)
        parts.append(part)
    return replace(clause, parts=parts)
