"""A row of the vocabulary, and what the table and the rest of a line make of its nouns."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from app.casino.routines.calls import odds_spots
from app.casino.routines.targets import GROUPS, Box, MovingSpot, Target
from app.casino.rules.layout import Layout
from app.casino.rules.spots import Family
from app.game.bets import DOLLAR, MAX_WAGER
from app.text.amounts import DOLLARS, BadAmount, Unit, read_amount
from app.text.routines.grammar import spellings
from app.text.routines.mistakes import Mistake, no_such_spot, quoted
from app.text.routines.nouns import COMPOUNDS, ONE_ROLL_BETS, Amount, Item, blank
from app.text.routines.telling import Telling

MAX_COUNT = 2_000  # units of $5 reach the table limit there
MAX_MONEY = 10_000_000 * DOLLAR  # for odds and bankrolls, which have no table limit
_COUNT = Unit("numbers", "", "", "the limit")
_ANY_DOLLARS = DOLLARS._replace(limit="the limit")
_FAMILIES = {"props": (Family.PROPOSITION, Family.HOP), "hops": (Family.HOP,)}
_BLANK = re.compile(r"{(\w+):?(\w*)}")

PLACE, PLACE_AND_BUY = ("place",), ("place", "buy")  # what a bare number can stand for
IT = Item("it")


@dataclass(frozen=True, eq=False)
class Row:
    """One condition or call. `app.text.routines.grammar` has the notation of its spellings."""

    label: str  # under "Add a line"; blank for a row that only spells another
    plain: str  # the first is its template
    loose: str
    build: Callable[..., Any]  # given the `Line`, and the parts by name
    # The class that it builds, and the reading of one. Rows that share a class give this once.
    reads: tuple[type, Callable[[Any, "Telling"], str]] | None = None
    cost: int = 0
    tidy: str = ""  # its template, if that is not its first spelling

    @property
    def template(self) -> str:
        """Such as "press {spots} by {amount}"."""
        first = self.tidy or (spellings(self.plain) or spellings(self.loose))[0]
        words = [
            word if "{" in word else word.partition("|")[0]
            for word in first.split()
            if word[-1] != "?"
        ]
        text = _BLANK.sub(lambda found: f"{{{found[1]}}}", " ".join(words))
        return text.replace("-", " ").replace("come out", "come-out").replace("} x ", "}x ")

    @property
    def blanks(self) -> list[str]:
        return [found[1] for found in _BLANK.finditer(self.template)]

    def example(self, layout: Layout) -> str:
        return self.template.format(**{name: blank(name, layout).example for name in self.blanks})


class Part(NamedTuple):
    """A condition or a call as it was typed."""

    row: Row
    parts: tuple[tuple[str, Any], ...]
    typed: str
    leaves_out_point: bool | None = None  # None where it does not say

    def get(self, name: str) -> list[Any]:
        """The list that it has under that name, which may be empty."""
        return list(dict(self.parts).get(name, ()))

    def built(self, line: "Line") -> Any:
        return self.row.build(replace(line, part=self), **dict(self.parts))

    @property
    def tidy(self) -> str:
        """In its row's first spelling, as far as that can say it."""
        told = {"spots": "it", "spot": "it", "count": "1"}
        for name, value in self.parts:
            joiner = {"steps": "-", "spots": " and "}.get(name, " or ")
            is_one = isinstance(value, str | bool | Amount | Item)
            told[name] = str(value) if is_one else joiner.join(map(str, value))
        if not told.keys() >= set(self.row.blanks):
            return self.typed
        return self.row.template.format(**told) + " except the point" * bool(self.leaves_out_point)


@dataclass(frozen=True)
class Line:
    """What the table, and the rest of a line, make of its nouns. Its methods raise `Mistake`."""

    layout: Layout
    at_dealer: bool
    part: Part  # the one being built
    subject: Item | None = None  # what "it" is, if not the number rolled
    earlier: Sequence[Item] = ()  # the spots of the bet just before, if there is one
    named: Item | None = None  # the one spot that the conditions name
    them: Sequence[Item] = ()  # what the conditions, or else the call before, named
    is_said_of_a_box: bool = False  # so "buy it" is that number too, and not the one rolled
    follows_a_loss: bool = False
    is_on_numbers: bool = False  # its calls name numbers, and no other bet
    unsaid: Sequence[Item] = ()  # the bet of a part that names none

    def items(self, spots: Iterable[Item] | None) -> list[Item]:
        if spots is None and not self.unsaid:
            typed = self.part.typed
            raise Mistake(
                f"{quoted(typed)} does not say which bet. Name it, such as “pass” or “6”.", typed
            )
        found: list[Item] = []
        for item in self.unsaid if spots is None else spots:
            if item.name == "them" and not self.them:
                raise Mistake(
                    f"{quoted(item.typed)} stands for no bets here. Name them.", item.typed
                )
            found += self.them if item.name == "them" else [item]
        return found

    def targets(self, spots: Iterable[Item] | None, bare: tuple[str, ...]) -> tuple[Target, ...]:
        """`bare` has the kinds of bet that a number stands for when no kind is named."""
        targets: list[Target] = []
        carried = ""  # a kind carries along its list
        for item in self.items(spots):
            carried = (item.kind or carried) if item.is_box else ""
            if item.name == "it" and self.subject and (not carried or self.is_said_of_a_box):
                item = self.subject
            targets += self._named_by(item, item.kind or carried, bare)
        return tuple(dict.fromkeys(targets))

    def outright(self, targets: Iterable[Target], what: str) -> tuple[str, ...]:
        for target in targets:
            if isinstance(target, MovingSpot):
                typed = "it" if target.box is Box.IT else "the point"
                raise Mistake(
                    f"{what.lower()} must name its spots, and “{typed}” changes with the dice.",
                    typed,
                )
        return tuple(map(str, targets))

    def spot(self, name: str, typed: str) -> str:
        if name not in self.layout.spots:
            raise no_such_spot(name, typed, self.layout)
        return name

    def _named_by(self, item: Item, kind: str, bare: tuple[str, ...]) -> Iterator[Target]:
        name, spots, kinds = item.name, self.layout.spots, (kind,) if kind else bare
        if name in ("it", "point", "numbers"):
            for one in kinds:
                if f"{one}-6" not in spots:  # every kind that a table has takes 6
                    raise no_such_spot(one, item.typed, self.layout)
        if name in ("it", "point"):
            yield from (MovingSpot(one, Box(name)) for one in kinds)
        elif name in GROUPS or name == "numbers":
            every = (f"{one}-{n}" for n in GROUPS.get(name, self.layout.points) for one in kinds)
            yield from filter(spots.__contains__, every)
        elif name in ("odds", "line-odds"):
            yield from (
                one.name for one in odds_spots(self.layout) if name == "odds" or not one.number
            )
        elif name == "lines":
            yield from filter(spots.__contains__, ("pass", "dont-pass"))
        elif name in _FAMILIES:
            yield from (one for one in spots if spots[one].family in _FAMILIES[name])
        elif name in COMPOUNDS:
            yield from COMPOUNDS[name]
        elif not item.is_box:
            yield self.spot(name, item.typed)
        elif "-" in name and kind != "hop":
            raise Mistake(
                f"{quoted(item.typed)} is two numbers. Put “and” between them.", item.typed
            )
        elif not kind and name in ONE_ROLL_BETS and f"place-{name}" not in spots:
            yield ONE_ROLL_BETS[name]
        else:
            yield from (self.spot(f"{one}-{name}", item.typed) for one in kinds)


def cents(amount: Amount, low: int = 1, is_a_stake: bool = False) -> int:
    unit, most = (DOLLARS, MAX_WAGER) if is_a_stake else (_ANY_DOLLARS, MAX_MONEY)
    return _number(amount.number, amount.typed, unit, low, most // DOLLAR) * DOLLAR


def counted(count: str, low: int = 1) -> int:
    return _number(count, count, _COUNT, low, MAX_COUNT)


def _number(text: str, typed: str, unit: Unit, low: int, high: int) -> int:
    try:
        number = read_amount(text, unit, -high, high)
    except BadAmount as error:
        raise Mistake(f"{quoted(typed)} cannot be used. {error}", typed) from None
    if number < low:
        raise Mistake(
            f"{quoted(typed)} is too little. It must be at least {unit.symbol}{low}.", typed
        )
    return number
