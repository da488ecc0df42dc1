"""What "it" stands for: the one spot that a line is about, or else the number just rolled."""

from dataclasses import replace

from app.casino.routines.targets import GROUPS
from app.casino.rules.layout import Layout
from app.text.routines.clauses import Clause, Item
from app.text.routines.mistakes import Mistake
from app.text.routines.synonyms import ONE_ROLL_BETS
from app.text.routines.words import DIGITS_OF

_ABOUT_THE_LAST_ROLL = ("hit", "nth_hit", "every_nth_hit", "after_hits", "roll_is")
_STEPS = ("next_step", "back_steps", "start_over")


def with_it_named(line: Clause, layout: Layout) -> Clause:
    """Puts the line's spot in the place of "it". Raises `Mistake` where "it" is in doubt."""
    when = line.inner("conditions")
    conditions = when.each(Clause) if when else []
    calls = [clause for clause in line.each(Clause) if clause is not when]
    decided = _named_in(conditions, "decided")
    named = decided if len(decided) == 1 else _named_in(conditions, "decided", "stake_is")
    mentioned = _named_in(conditions, "decided", "stake_is", "point_is", "rolls_without")
    line = _with_unsaid_spots(line, [_one_of(named[0])] if len(named) == 1 else [])

    if len(decided) == 1 and _is_one_bet(decided[0], layout):
        return _replaced(line, _one_of(decided[0]))
    its = [item for one in conditions for item in one.items if item.name == "it"]
    call_is_first = line.parts[0] is not when and isinstance(line.parts[0], Clause)
    if its and call_is_first and calls[0].items and not _its(calls[0]):
        raise _in_doubt(its[0], calls[0].items)  # "press 6 when it hits"
    is_about_the_roll = its or decided or any(c.rule in _ABOUT_THE_LAST_ROLL for c in conditions)
    if is_about_the_roll and all(map(_is_on_numbers, decided)):
        return line
    is_a_sentence = line.says("if") or not line.says(":", "-")
    is_a_total = any(item.name in (*ONE_ROLL_BETS, *DIGITS_OF) for item in mentioned)
    if is_a_sentence and len(mentioned) == 1 and not (decided or is_a_total):
        return _replaced(line, mentioned[0], after_a_kind_too=mentioned[0].is_bare_box)
    for call in calls:
        if call.rule == "make_it_that":
            raise Mistake(f"{call.typed} does not say which bet. Name the bet.", call.typed)
        if mentioned and (found := _its(call)):
            raise _in_doubt(found[0], mentioned)
        mentioned = mentioned or call.items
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
    names = [f"the {spot.typed.text}" if spot.is_bare_box else spot.typed.text for spot in spots]
    reason = f"{it.typed} could be the number just rolled, or {spots[0].typed}. Name the bet."
    return Mistake(reason, it.typed, [name.replace("the the", "the") for name in names[:2]])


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
