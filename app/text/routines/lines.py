"""Reads one line. Of all the ways to read it, the cheapest is taken, and a tie is refused."""

import math
import re
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple

from app.casino.rules.layout import Layout
from app.text.routines import calls, conditions, nouns
from app.text.routines.advice import advice
from app.text.routines.grammar import NO_MATCH, Grammar, ListRule, Parse, Rule, TooTangled
from app.text.routines.lexer import PLAIN_FILLER, tidied
from app.text.routines.meaning import Meaning, Shape, meaning_of, written
from app.text.routines.mistakes import Doubt, Mistake, Rewrite, quoted
from app.text.routines.rows import Part, Row

_LONGEST_MENDED = 200  # characters of a line that is tried again with a word changed
_EACH_TIME = ("come-out", "new shooter", "seven out", "point set", "point made", "hit")
# A long row of bare numbers fits the loose spellings in very many ways. A sentence takes about 300.
_MOST_STEPS = 8_000
_MOST_TRIED = 12  # ways to read one line


def _ends(typed: str, first: Any = (), calls: Any = (), last: Any = ()) -> tuple[Any, Any, Any]:
    return first, calls, last


def _shape(first: Any, calls: Any, last: Any) -> Shape:
    return Shape(tuple(map(tuple, first)), tuple(calls), tuple(map(tuple, last)))


def _each_time(typed: str, condition: Part) -> object:
    return condition if condition.row.template.startswith(_EACH_TIME) else NO_MATCH


def _part(row: Row, typed: str, **parts: Any) -> Part:
    return Part(row, tuple(parts.items()), typed)


_SHAPES: list[Rule | ListRule] = [
    Rule(
        "line",
        "{first:when} : {calls} {over}\n{calls} {over}",
        "{first:when} {then}? {calls} {over}\n{first:when} {over}",
        _ends,
    ),
    Rule("line", loose="{calls} ,|-|:? {last:when} {over}", build=_ends, cost=2),
    Rule("line", loose="{first:when} {then}? {calls} ,|-? {last:when} {over}", build=_ends, cost=4),
    Rule("then", loose="and", cost=1),
    Rule("then", loose=":|,|-|=|>|then|;\n:|,|- then\n-|= >\n→"),
    Rule("over", ",|;? ,|;? {END}", ".|only|instead {END}", lambda typed, end: None),
    ListRule("when", "all_of", "or_else"),
    Rule("or_else", "or", ", or"),
    ListRule("all_of", "led_condition", "and_also"),
    Rule("and_also", "and", "&|but|with|while|,\n, and"),
    Rule("led_condition", "{condition}", build=lambda typed, condition: condition),
    Rule(
        "led_condition",
        loose="{lead} {condition}",
        build=lambda typed, condition: condition,
        cost=1,
    ),
    # In "$22 inside each new shooter", the "each" is not said of the numbers.
    Rule("led_condition", loose="each {condition}", build=_each_time, cost=-1),
    ListRule("calls", "whole_call", "and_then", most_loose=60),
    Rule("and_then", ",|; ,|;?", ".|then\n,|;|. and|then|and-then|plus"),
    Rule("and_then", loose="and|&|+|plus|with|w-/|and-then", cost=1),
    Rule("whole_call", "{call}", "always|then|only {call}", lambda typed, call: call),
    Rule(
        "whole_call",
        "{call} ,? except-point",
        """{call} ,? except|excluding|skip|skipping|minus|not|but-not|without|less|but for? point|pt
        {call} ,? unless its|it point""",
        lambda typed, call: call._replace(typed=typed, leaves_out_point=True),
    ),
    Rule(
        "whole_call",
        loose="{call} ,? including|with|plus|incl point",
        build=lambda typed, call: call._replace(typed=typed, leaves_out_point=False),
    ),
]


@cache
def grammar(is_loose: bool) -> Grammar:
    rows = [("condition", row) for row in conditions.ROWS] + [("call", row) for row in calls.ROWS]
    rules = [Rule(name, row.plain, row.loose, partial(_part, row), row.cost) for name, row in rows]
    every = [
        *nouns.NUMBERS,
        *nouns.AMOUNTS,
        *nouns.SPOTS,
        *conditions.WORDS,
        *calls.WORDS,
        *rules,
        *_SHAPES,
    ]
    return Grammar(every, [*PLAIN_FILLER, *nouns.LOOSE_FILLER * is_loose], is_loose)


class Reader(NamedTuple):
    layout: Layout
    at_dealer: bool = False
    was_saved: bool = False  # an earlier version took it, so it is read even where it is in doubt
    is_patient: bool = True  # if not, it tries no rewrites, and gives up sooner

    def read(self, text: str) -> Meaning:
        """Raises `Mistake`, whose rewrites each hold a line that can be read."""
        try:
            return self._read(text)
        except Mistake as mistake:
            line, word = tidied(text), re.compile(rf"(?<![\w$]){re.escape(mistake.word)}(?!\w)")
            offers = (
                word.sub(one, line, count=1) if mistake.word else one for one in mistake.instead
            )
            mistake.rewrites = tuple(
                Rewrite(f"Make it {quoted(one, 80)}", one) for one in offers if self.can_read(one)
            )
            raise

    def can_read(self, text: str) -> bool:
        return self.is_patient and len(text) <= _LONGEST_MENDED and _can_read(self, text)

    @property
    def _most_steps(self) -> int:
        return _MOST_STEPS if self.is_patient else _MOST_STEPS // 8

    def _read(self, text: str, gives_advice: bool = True) -> Meaning:
        text = ":".join(half.rstrip().removesuffix(".") for half in tidied(text).split(":", 1))
        refusal = None
        for is_loose in (False, True):
            parse = Parse(text, grammar(is_loose), self._most_steps if is_loose else math.inf)
            try:
                if meaning := self._cheapest(parse):
                    return meaning
            except TooTangled:
                raise refusal or Mistake(
                    "this is too hard to read. Put each call on a line of its own, "
                    "with a “$” on its amount."
                ) from None
            except Doubt:
                raise
            except Mistake as mistake:
                refusal = refusal or mistake
        if refusal or not gives_advice:
            raise refusal or Mistake("")
        raise advice(
            parse,
            self.layout,
            self.at_dealer,
            lambda text, layout: self._replace(layout=layout).can_read(text),
        )

    def _cheapest(self, parse: Parse) -> Meaning | None:
        ways = sorted(parse.matches("line"), key=lambda way: way.cost)[:_MOST_TRIED]
        refusals: list[Mistake] = []
        for _, tied in groupby(ways, lambda way: way.cost):
            meanings: dict[object, Meaning] = {}
            for way in tied:
                try:
                    meaning = meaning_of(
                        _shape(*way.value), self.layout, self.at_dealer, parse.grammar.is_loose
                    )
                    meanings.setdefault(meaning[:2], meaning)
                except Doubt:
                    if not self.was_saved:
                        raise
                except Mistake as mistake:
                    refusals += [mistake] * bool(mistake.reason)
            if len(meanings) > 1 and not self.was_saved:
                offers = tuple(written(*one.shape.text(tidy=True)) for one in meanings.values())[:2]
                both = ", or ".join(quoted(one, 80) for one in offers)
                raise Doubt(f"that could mean two things. Write {both}.", instead=offers)
            if meanings:
                return next(iter(meanings.values()))
        if refusals:
            raise refusals[0]
        return None


@lru_cache(maxsize=16)  # a rewrite is tried when it is found, and again when it is offered
def _can_read(reader: Reader, text: str) -> bool:
    with suppress(Mistake):
        return bool(reader._read(text, gives_advice=False))
    return False
