"""What one way of cutting a line means: its conditions and calls, as values."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from app.casino.routines.calls import BetCall, Call, CashOut, Press, Series, SpotsCall
from app.casino.routines.conditions import (
    AnyOf,
    AtLeast,
    Condition,
    Decided,
    EveryNthHit,
    Hit,
    NthHit,
    NthHitOn,
    RollIs,
)
from app.casino.routines.targets import COME_BOXES, GROUPS
from app.casino.rules.layout import Layout
from app.casino.seats.memory import HITS
from app.text.routines import conditions
from app.text.routines.mistakes import Doubt, Mistake, quoted
from app.text.routines.nouns import Item
from app.text.routines.rows import IT, Line, Part

_PRONOUNS = (("it", ""), ("them", ""))

Conditions = tuple[tuple[Part, ...], ...]  # any one of the groups, with all that is in it


class Shape(NamedTuple):
    """One way to cut a line into conditions and calls."""

    first: Conditions
    calls: tuple[Part, ...]
    last: Conditions

    def text(self, tidy: bool = False) -> tuple[str, list[str]]:
        """Its conditions, and each of its calls: as typed, or in their first spellings."""

        def told(part: Part) -> str:
            return part.tidy if tidy else part.typed

        ends = [
            " or ".join(" and ".join(map(told, each)) for each in end)
            for end in (self.first, self.last)
            if end
        ]
        return " and ".join(ends), list(map(told, self.calls))


class Meaning(NamedTuple):
    conditions: tuple[Condition, ...]
    calls: tuple[Call, ...]
    shape: Shape


def written(conditions: str, calls: Iterable[str]) -> str:
    return f"{conditions}: " * bool(conditions) + ", ".join(calls)


def meaning_of(shape: Shape, layout: Layout, at_dealer: bool, is_loose: bool) -> Meaning:
    asked = [part for end in (shape.first, shape.last) for each in end for part in each]
    if asked and at_dealer:
        raise Mistake(f"{quoted(asked[0].typed)} is a condition, which only a routine can have.")
    if not shape.calls:
        return _limits(shape, asked, layout)

    line = _line(shape, asked, layout, at_dealer)
    shape = _each_that_hits(shape, asked, line)
    when = [one for end in (shape.first, shape.last) for one in _conditions(line, end)]
    line.named = line.subject or _only_spot([p for p in asked if "spot" in dict(p.parts)], layout)
    if is_loose and not any(map(_is_about_a_number, when)):
        line.subject = line.subject or _only_spot(asked, layout)
        line.is_said_of_a_box = bool(line.subject and line.subject.is_box and not line.subject.kind)
    if line.subject:
        line.unsaid = [line.subject]
    elif line.them or any(map(_is_about_a_number, when)):
        line.unsaid = [IT] if all(map(_is_a_number, line.them)) else []
    else:
        line.unsaid = []
    lost = {
        t for one in _each(when) if isinstance(one, Decided) and not one.won for t in one.targets
    }
    line.follows_a_loss, come_lost = bool(lost), not lost.isdisjoint(COME_BOXES)
    made: list[Call] = []
    for line.part in shape.calls:
        built = line.part.row.build(line, **dict(line.part.parts))
        made += [
            _finished(call, line.part, come_lost)
            for call in (built if isinstance(built, tuple) else [built])
        ]
        if not asked and (spots := dict(line.part.parts).get("spots")):
            line.them = line.unsaid = line.items(spots)
    if shape.last and isinstance(made[0], BetCall | Series) and type(made[-1]) is not type(made[0]):
        raise Doubt(
            "the condition could be for every call or only the last. Put it first, "
            "or give it a line of its own."
        )
    return Meaning(tuple(when), tuple(made), shape)


def _line(shape: Shape, asked: list[Part], layout: Layout, at_dealer: bool) -> Line:
    """Works out what "it" is: the one spot that the conditions say wins or loses, if any."""
    deciding = [dict(part.parts).get("spot") for part in asked if part.row in conditions.DECIDING]
    named = {
        item[:2]: item for spots in deciding for item in spots or () if item[:2] not in _PRONOUNS
    }
    called = [list(dict(part.parts).get("spots") or ()) for part in shape.calls]
    line = Line(layout, at_dealer, shape.calls[0], them=list(named.values()))
    items = [item for some in called for item in some]
    line.is_on_numbers = bool(items) and all(map(_is_a_number, items))
    # In "press 6 when it hits" and "after a win, press pass", the calls name the bet.
    if deciding and not named and (shape.last or None in deciding):
        lists = {
            tuple(item[:2] for item in items): items
            for items in called
            if items and items[0][:2] != IT[:2]
        }
        line.them = line.unsaid = next(iter(lists.values())) if len(lists) == 1 else []
    if len(line.them) == 1:
        (item,) = line.them
        if item[:2] == ("numbers", "hard"):
            line.subject = item._replace(name="it")
        elif item.name in layout.spots or (item.name[0].isdecimal() and item.name != "7"):
            line.subject = item
    return line


def _only_spot(asked: list[Part], layout: Layout) -> Item | None:
    """In a sentence such as "when the 6 reaches $90, drop it to $18", "it" can only be the 6."""
    named: dict[object, Item] = {}
    for parts in (dict(part.parts) for part in asked):
        numbers = [*parts.get("totals", ()), *parts.get("points", ())]
        boxes = [
            Item(number, "", number) for number in numbers if f"place-{number}" in layout.spots
        ]
        named |= {item[:2]: item for item in (*parts.get("spot", ()), *boxes)}
    (item, *others) = named.values() or [IT]
    return None if others or item.name == "it" else item


def _each_that_hits(shape: Shape, asked: list[Part], line: Line) -> Shape:
    """The line "press 6 and 8 when they hit" presses the one that hit."""
    said = {item.typed.lower() for part in asked for item in dict(part.parts).get("spot") or ()}
    if len(line.them) < 2 or not said & {"it", "they"}:
        return shape
    if len(shape.calls) > 1 or not all(
        item.name.isdecimal() and not item.kind for item in line.them
    ):
        raise Doubt("that could be one of those bets or all. Write “hit: press it”, or name one.")
    (call,) = shape.calls
    return shape._replace(calls=(call._replace(parts=(*call.parts, ("spots", (IT,)))),))


def _limits(shape: Shape, asked: list[Part], layout: Layout) -> Meaning:
    """Such as "win goal $200, stop loss $300"."""
    if any(part.row not in (conditions.WIN_GOAL, conditions.STOP_LOSS) for part in asked):
        raise Mistake("")
    line = Line(layout, False, asked[0])
    return Meaning(_conditions(line, tuple((part,) for part in asked)), (CashOut(),), shape)


def _conditions(line: Line, groups: Conditions) -> tuple[Condition, ...]:
    def built(part: Part) -> Condition | None:
        line.part = part
        found: Condition | None = part.row.build(line, **dict(part.parts))
        return found

    alternatives = [tuple(filter(None, map(built, each))) for each in groups]
    decided = [each[0] for each in alternatives if len(each) == 1 and isinstance(each[0], Decided)]
    if decided and len(decided) == len(alternatives) and len({one.won for one in decided}) == 1:
        # So that "6 wins or 8 wins" is the same as "6 or 8 wins".
        return (
            Decided(
                tuple(dict.fromkeys(t for one in decided for t in one.targets)), decided[0].won
            ),
        )
    if len(alternatives) > 1 and all(alternatives):
        return (AnyOf(tuple(alternatives)),)
    return alternatives[0] if len(alternatives) == 1 else ()


def _each(when: Iterable[Condition]) -> Iterator[Condition]:
    for one in when:
        yield from (
            _each(c for each in one.alternatives for c in each) if isinstance(one, AnyOf) else [one]
        )


def _is_a_number(item: Item) -> bool:
    return item.kind in ("", "place", "buy") and (item.is_box or item.name in (*GROUPS, "numbers"))


def _is_about_a_number(condition: Condition) -> bool:
    is_after_hits = isinstance(condition, AtLeast) and condition.counter is HITS
    return is_after_hits or isinstance(
        condition, Hit | NthHit | NthHitOn | EveryNthHit | RollIs | Decided
    )


def _finished(call: Call, part: Part, come_lost: bool) -> Call:
    if isinstance(call, Press) and come_lost:
        call = replace(call, counts_numbers=True)
    if not part.leaves_out_point:
        return call
    if not isinstance(call, SpotsCall):
        raise Mistake(f"{quoted(part.typed)} cannot leave out the point.", part.typed)
    return replace(call, except_point=True)
