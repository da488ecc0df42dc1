"""Finds every way in which a line fits the spellings, so that none is chosen in silence.

A spelling is a row of elements, and one that ends in "?" may be left out:

    take-down|pull    One of those words. A hyphen joins the words of a phrase.
    {spots}           Whatever the rules of that name match, which is handed on under that name.
    {amount:dollars}  The same, handed on under another name.
    {NUMBER}          A number, MONEY or FACES from the lexer.

Each way has a cost, which counts the words that it passes over as filler. This is a chart parser
of our own because a line may be read in several ways, which rules out LALR, and because Lark's
Earley parser is about three times as slow over a line of full size.
"""

import heapq
import math
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.text.routines.lexer import Words

NO_MATCH = object()  # what a rule builds from parts that it does not take
_MOST_WAYS = 8  # that are kept for a list that ends at one place


class TooTangled(Exception):
    """The line can be cut in more ways than there is time to try."""


class Rule(NamedTuple):
    name: str
    plain: str = ""  # spellings, one to a line
    loose: str = ""  # tried only for a line that has no plain reading
    # Given the text that it matched and the parts by name. None is not handed on.
    build: Callable[..., Any] = lambda typed, **parts: None
    cost: int = 0


class ListRule(NamedTuple):
    name: str
    item: str
    joiner: str
    most_loose: int = 12  # items in a loose reading, where a list could begin at any word


@dataclass(frozen=True, eq=False)
class Chain:
    """What a `ListRule` hands on. Lists share their beginnings, so a long one costs no more."""

    before: "Chain | None"
    last: Any
    length: int

    def __iter__(self) -> Iterator[Any]:
        items: list[Any] = []
        link = self
        while link.before:
            items.append(link.last)
            link = link.before
        return iter(items[::-1])


class Match(NamedTuple):
    cost: int
    first: int
    end: int
    value: Any


@dataclass
class _Node:
    """The spellings of a name, merged as far as they begin alike."""

    rules: list[Rule] = field(default_factory=list)  # that end here
    children: dict[str, "_Node"] = field(default_factory=dict)  # by element
    words: dict[str, list[tuple[str, "_Node"]]] = field(default_factory=dict)
    slots: list[tuple[str, str, "_Node"]] = field(default_factory=list)


class Grammar:
    def __init__(
        self, rules: Iterable[Rule | ListRule], filler: Collection[str], is_loose: bool
    ) -> None:
        self.is_loose, self.filler = is_loose, {word.replace("-", "") for word in filler}
        self.roots: dict[str, _Node] = {}
        self.lists: dict[str, ListRule] = {}
        self.known = {word: word for word in self.filler}  # each word or phrase, by its letters
        for rule in rules:
            if isinstance(rule, ListRule):
                self.lists[rule.name] = rule
                continue
            root = self.roots.setdefault(rule.name, _Node())
            for spelling in spellings(rule.plain) + spellings(rule.loose) * is_loose:
                self._add(root, spelling.split(), rule)
        self.beginnings = {word[: n + 1] for word in self.known for n in range(len(word))}

    def _add(self, node: _Node, elements: list[str], rule: Rule) -> None:
        if not elements:
            node.rules += [rule] * (rule not in node.rules)
            return
        element, *rest = elements
        if element.endswith("?") and element != "?":
            element = element[:-1]
            self._add(node, rest, rule)
        if element not in node.children:
            child = node.children[element] = _Node()
            name, _, slot = element.strip("{}").partition(":")
            if element[0] != "{":
                for word in element.split("|"):
                    letters = word.replace("-", "") or word
                    node.words.setdefault(letters, []).append(("", child))
                    self.known[letters] = word.replace("-", " ")
            elif (slot or name).isupper():
                node.words.setdefault(slot or name, []).append((name.lower(), child))
            else:
                node.slots.append((name, slot or name, child))
        self._add(node.children[element], rest, rule)


class Parse:
    """One text under one grammar."""

    def __init__(self, text: str, grammar: Grammar, most_steps: float = math.inf) -> None:
        self.grammar = grammar
        self.words = Words(text, grammar.beginnings, grammar.known, grammar.filler)
        self.farthest = 0  # the piece at which every way has stopped
        self._steps_left = most_steps
        self._found: dict[tuple[str, int], list[Match]] = {}
        self._chains: dict[tuple[Chain, Any], Chain] = {}
        self._empty = Chain(None, None, 0)

    def matches(self, name: str, start: int = 0) -> list[Match]:
        found = self._found.get((name, start))
        if found is None:
            listed = self.grammar.lists.get(name)
            ways = self._list(listed, start) if listed else self._rules(name, start)
            found = self._found[name, start] = ways
        return found

    def was_tried(self, name: str, start: int) -> bool:
        return (name, start) in self._found

    def _spend(self) -> None:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise TooTangled

    def _rules(self, name: str, start: int) -> list[Match]:
        best: dict[tuple[int, Any], Match] = {}
        todo: list[tuple[_Node, int, int, int, dict[str, Any]]]
        todo = [(self.grammar.roots[name], -1, start, 0, {})]
        while todo:
            node, first, at, cost, parts = todo.pop()
            self._spend()
            for rule in node.rules:
                value = rule.build(self.words.typed(first, at), **parts)
                known = best.get((at, value))
                if value is not NO_MATCH and (not known or cost + rule.cost < known.cost):
                    best[at, value] = Match(cost + rule.cost, first, at, value)
            for key, words in self.words.at[at].items():
                for part, child in node.words.get(key, ()):
                    for begins, end, value, more in words:
                        self.farthest = max(self.farthest, end)
                        then = {**parts, part: value} if part else parts
                        todo.append((child, begins if first < 0 else first, end, cost + more, then))
            for part, slot, child in node.slots:
                for more, begins, end, value in self.matches(slot, at):
                    then = parts if value is None else {**parts, part: value}
                    todo.append((child, begins if first < 0 else first, end, cost + more, then))
        return list(best.values())

    def _list(self, rule: ListRule, start: int) -> list[Match]:
        found: list[Match] = []
        ending: dict[int, dict[Chain, Match]] = {}
        ends: list[int] = []

        def extend(before: Match | None, at: int, joining: int) -> None:
            cost, chain = (before.cost + joining, before.value) if before else (0, self._empty)
            for item in self.matches(rule.item, at):
                self._spend()
                longer = self._chains.setdefault(
                    (chain, item.value), Chain(chain, item.value, chain.length + 1)
                )
                if item.end not in ending:
                    heapq.heappush(ends, item.end)
                ways = ending.setdefault(item.end, {})
                if longer not in ways or cost + item.cost < ways[longer].cost:
                    ways[longer] = Match(cost + item.cost, (before or item).first, item.end, longer)

        extend(None, start, 0)
        while ends:
            end = heapq.heappop(ends)
            for way in sorted(ending[end].values(), key=lambda way: way.cost)[:_MOST_WAYS]:
                found.append(way)
                if not self.grammar.is_loose or way.value.length < rule.most_loose:
                    for joiner in self.matches(rule.joiner, end):
                        extend(way, joiner.end, joiner.cost)
        return found


def spellings(lines: str) -> list[str]:
    return [line.strip() for line in lines.splitlines() if line.strip()]
