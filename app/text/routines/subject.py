"""What "it" stands for: the one spot that a line is about, or else the number just rolled."""

from dataclasses import replace

from app.casino.routines.targets import GROUPS
from app.casino.rules.layout import Layout
from app.text.routines.clauses import Clause, Item
from app.text.routines.mistakes import Mistake
from app.text.routines.synonyms import ONE_ROLL_BETS
from app.text.routines.words import DIGITS_OF

_ABOUT_THE_LAST_ROLL = {"hit", "nth_hit", "every_nth_hit", "roll_is"}
_STEPS = ("next_step", "back_steps", "start_over")


def with_it_named(line: Clause, layout: Layout) -> Clause:
    """Puts the line's spot in the place of "it". Raises `Mistake` where "it" is in doubt."""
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
    return list({item[:2]: item for item in items if item.name not in ("it", "point")}.values())


def _its(call: Clause) -> list[Item]:
    return [item for item in call.items if item.name == "it"]


def _is_one_bet(item: Item, layout: Layout) -> bool:
    is_a_number = item.name[0].isdecimal() and item.name != "7"
    return is_a_number or item.name in layout.spots or item[:2] == ("numbers", "hard")


def _is_on_numbers(item: Item) -> bool:
    return item.kind in ("", "place", "buy") and (item.is_box or item.name in (*GROUPS, "numbers"))


def _one_of(item: Item) -> Item:
    """Of the hardways, that is the one whose number was just rolled."""
    return item._replace(name="it") if item[:2] == ("numbers", "hard") else item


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
