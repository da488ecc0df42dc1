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
from app.casino.routines.targets import COME_BOXES, GROUPS, Target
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

    line = _before_conditions(shape, asked, layout, at_dealer)
    shape = _each_that_hits(shape, asked, line)
    when = [one for end in (shape.first, shape.last) for one in _conditions(line, end)]
    line = _before_calls(line, asked, when, is_loose)
    made: list[Call] = []
    for part in shape.calls:
        built = part.built(line)
        made += [
            _finished(call, part, when) for call in (built if isinstance(built, tuple) else [built])
        ]
        spots = line.items(part.get("spots")) if part.get("spots") else []
        line = replace(line, earlier=spots if isinstance(made[-1], BetCall) else [])
        if spots and not asked:  # as in "$12 on 6, then press"
            line = replace(line, them=spots, unsaid=spots)
    if shape.last and isinstance(made[0], BetCall | Series) and type(made[-1]) is not type(made[0]):
        raise Doubt(
            "the condition could be for every call or only the last. Put it first, "
            "or give it a line of its own."
        )
    return Meaning(tuple(when), tuple(made), shape)


def _before_conditions(shape: Shape, asked: list[Part], layout: Layout, at_dealer: bool) -> Line:
    """Works out what "it" is: the one spot that the conditions say wins or loses, if any."""
    deciding = [part.get("spot") for part in asked if part.row in conditions.DECIDING]
    named = {item[:2]: item for spots in deciding for item in spots if item[:2] not in _PRONOUNS}
    called = [part.get("spots") for part in shape.calls if part.get("spots")]
    them, unsaid = list(named.values()), []
    # In "press 6 when it hits" and "after a win, press pass", the calls name the bet.
    if deciding and not named and (shape.last or not all(deciding)):
        lists = {
            tuple(item[:2] for item in items): items for items in called if items[0][:2] != IT[:2]
        }
        them = unsaid = next(iter(lists.values())) if len(lists) == 1 else []
    is_on_numbers = bool(called) and all(_is_a_number(item) for items in called for item in items)
    subject = _subject(them[0], layout) if len(them) == 1 else None
    return Line(
        layout,
        at_dealer,
        shape.calls[0],
        subject,
        them=them,
        unsaid=unsaid,
        is_on_numbers=is_on_numbers,
    )


def _subject(item: Item, layout: Layout) -> Item | None:
    if item[:2] == ("numbers", "hard"):
        return item._replace(name="it")
    return (
        item
        if item.name in layout.spots or (item.name[0].isdecimal() and item.name != "7")
        else None
    )


def _before_calls(line: Line, asked: list[Part], when: list[Condition], is_loose: bool) -> Line:
    """Works out which bet a call means if it names none."""
    is_about_a_number = any(map(_is_about_a_number, when))
    named = line.subject or _only_spot([part for part in asked if part.get("spot")], line.layout)
    if is_loose and not (line.subject or is_about_a_number):
        subject = _only_spot(asked, line.layout)
        is_a_box = bool(subject and subject.is_box and not subject.kind)
        line = replace(line, subject=subject, is_said_of_a_box=is_a_box)
    is_the_number_rolled = (line.them or is_about_a_number) and all(map(_is_a_number, line.them))
    unsaid = [line.subject] if line.subject else [IT] if is_the_number_rolled else []
    return replace(line, named=named, unsaid=unsaid, follows_a_loss=bool(_lost(when)))


def _lost(when: list[Condition]) -> set[Target]:
    return {
        spot
        for one in _each(when)
        if isinstance(one, Decided) and not one.won
        for spot in one.targets
    }


def _only_spot(asked: list[Part], layout: Layout) -> Item | None:
    """In a sentence such as "when the 6 reaches $90, drop it to $18", "it" can only be the 6."""
    named: dict[object, Item] = {}
    for part in asked:
        numbers = [*part.get("totals"), *part.get("points")]
        boxes = [
            Item(number, "", number) for number in numbers if f"place-{number}" in layout.spots
        ]
        named |= {item[:2]: item for item in (*part.get("spot"), *boxes)}
    (item, *others) = named.values() or [IT]
    return None if others or item.name == "it" else item


def _each_that_hits(shape: Shape, asked: list[Part], line: Line) -> Shape:
    """The line "press 6 and 8 when they hit" presses the one that hit."""
    said = {item.typed.lower() for part in asked for item in part.get("spot")}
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
    alternatives = [tuple(filter(None, (part.built(line) for part in each))) for each in groups]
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


def _finished(call: Call, part: Part, when: list[Condition]) -> Call:
    if isinstance(call, Press) and not _lost(when).isdisjoint(COME_BOXES):
        call = replace(call, counts_numbers=True)
    if not part.leaves_out_point:
        return call
    if not isinstance(call, SpotsCall):
        raise Mistake(f"{quoted(part.typed)} cannot leave out the point.", part.typed)
    return replace(call, except_point=True)
