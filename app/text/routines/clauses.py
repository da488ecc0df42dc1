"""Turns a parsed line into clauses, amounts and items, which do not yet depend on a table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from lark import Token, Transformer, v_args
from lark.tree import Meta

from app.text.routines.grammar import NICKNAMES, parse
from app.text.routines.mistakes import Typed
from app.text.routines.words import DIGITS_OF

T = TypeVar("T")
_ONE_NAME = {"it": "it", "the_point": "point", "dont": "dont-pass"}  # by rule


class Amount(NamedTuple):
    rule: str  # "money", "units", "times", "ordinal", or "number" for a bare one
    digits: str
    typed: Typed

    @property
    def is_bare(self) -> bool:
        return self.rule == "number"

    @property
    def in_units(self) -> bool:
        return self.rule == "units"


class Item(NamedTuple):
    """One entry in a list of spots."""

    name: str  # a number, two faces, "it", "point", a spot, a group, "numbers" or "odds"
    kind: str  # such as "buy"; blank if none is named
    typed: Typed

    @property
    def what(self) -> tuple[str, str]:
        """Two items that have the same one stand for the same spots, however they were typed."""
        return self.name, self.kind

    @property
    def is_box(self) -> bool:
        return self.name[0].isdecimal() or self.name in ("it", "point")

    @property
    def is_bare_box(self) -> bool:
        return self.is_box and not self.kind


@dataclass(frozen=True)
class Clause:
    """What one rule of the grammar matched: a line, a call, a condition or a part of one."""

    rule: str
    typed: Typed
    parts: list[Any]  # words, amounts, items and clauses

    def says(self, *words: str) -> str:
        """The first of those words that it has, or else a blank."""
        return next((str(part) for part in self.each(Token) if part in words), "")

    def each(self, kind: type[T]) -> list[T]:
        return [part for part in self.parts if isinstance(part, kind)]

    def inner(self, rule: str) -> "Clause | None":
        return next((clause for clause in self.each(Clause) if clause.rule == rule), None)

    @property
    def items(self) -> list[Item]:
        return self.each(Item)

    @property
    def amount(self) -> Amount:
        return self.each(Amount)[0]

    def with_items(self, items: Iterable[Item]) -> "Clause":
        others = [part for part in self.parts if not isinstance(part, Item)]
        return replace(self, parts=[*others, *items])


def clauses_of(line: str) -> Clause:
    """Raises `OutOfPlace`."""
    return _Clauses(line).transform(parse(line))


@v_args(meta=True)
class _Clauses(Transformer[Token, Clause]):
    """Each method is named after a rule of the grammar, and the other rules become clauses."""

    def __init__(self, line: str) -> None:
        super().__init__(visit_tokens=False)
        self._line = line

    def __default__(self, rule: str, parts: list[Any], meta: Meta) -> Clause | Amount | Item:
        typed = self._typed(meta)
        if rule in ("number", "money", "units", "times", "ordinal"):
            digits = "1" if parts == ["dollars"] else DIGITS_OF.get(parts[0], str(parts[0]))
            return Amount(str(rule), digits, typed)
        if rule in _ONE_NAME:
            return Item(_ONE_NAME[rule], "", typed)
        if rule == "nickname":
            return Item(NICKNAMES[parts[0]], "", typed)
        clause = Clause(str(rule), typed, parts)
        if rule in ("bet", "make_it"):
            return clause.with_items(_with_kinds(clause.items, clause.says("buy", "lay", "no")))
        return clause.with_items(_with_kinds(clause.items))

    def spot(self, meta: Meta, parts: list[Any]) -> Item:
        (item,) = (part for part in parts if isinstance(part, Item))
        return item._replace(typed=self._typed(meta))

    def box(self, meta: Meta, parts: list[Amount]) -> Item:
        digits, typed = parts[0].digits, self._typed(meta)
        return Item(typed.text.lower() if typed.text.lower() in DIGITS_OF else digits, "", typed)

    def faces(self, meta: Meta, parts: list[Any]) -> Item:
        return Item("-".join(sorted([parts[0].digits, parts[-1].digits])), "", self._typed(meta))

    def single_name(self, meta: Meta, parts: list[Any]) -> Item:
        return Item(_name(parts[0]), "", self._typed(meta))

    def name(self, meta: Meta, parts: list[Any]) -> Item:
        first, last, typed = parts[0], parts[-1], self._typed(meta)
        if first in ("hardways", "all the numbers"):
            return Item("numbers", "hard" if first == "hardways" else "", typed)
        if len(parts) == 1:
            return Item("pass" if first == "line" else _name(first), "", typed)
        return Item("numbers" if last == "bets" else _name(last), _name(first), typed)

    def odds_name(self, meta: Meta, parts: list[Any]) -> Item:
        clause = Clause("odds_name", self._typed(meta), parts)
        if come := clause.says("come", "don't come"):
            box = "numbers" if isinstance(parts[-1], Token) else _name(parts[-1])
            return Item(box, f"{_name(come)}-odds", clause.typed)
        line = clause.says("pass", "don't pass", "line")
        if line == "line" and not clause.says("odds"):  # "$30 behind the line"
            line = "pass"
        return Item(f"{_name(line)}-odds" if line else "odds", "", clause.typed)

    def _typed(self, meta: Meta) -> Typed:
        return Typed(self._line, meta.start_pos, meta.end_pos)


def _name(part: str | Amount | Item) -> str:
    """As the spots' fields have it."""
    if isinstance(part, Amount):
        return part.digits
    return part.name if isinstance(part, Item) else part.replace("'", "").replace(" ", "-")


def _with_kinds(items: list[Item], verb: str = "") -> list[Item]:
    """A kind carries along its list, and so does the verb of "buy $20 on 4 and 10"."""
    carried, found = "lay" if verb == "no" else verb, []
    for item in items:
        if item.name in DIGITS_OF and carried in ("place", "buy", "lay"):
            item = item._replace(name=DIGITS_OF[item.name])
        carried = (item.kind or carried) if item.is_box else ""
        found.append(item._replace(kind=item.kind or carried))
    return found
