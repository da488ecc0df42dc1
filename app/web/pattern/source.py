"""The pattern's own source, with the branch that gave an outcome marked.

It is read once, on import, so that a file changed under a running server is not shown in
place of the code that runs. Branches come from the syntax tree: tracing the call instead
would displace a debugger or a coverage tool.
"""

import ast
import inspect
import keyword
import re
import textwrap
from collections.abc import Callable, Container
from typing import NamedTuple

from app.game.context import Game
from app.game.states import ComeOut, Outcome, Point


class Word(NamedTuple):
    text: str
    kind: str  # blank for plain code


class Line(NamedTuple):
    indent: str
    words: list[Word]
    marked: bool


class Listing(NamedTuple):
    name: str
    role: str
    file: str
    lines: list[Line]
    branch: str  # the marked lines as one, or blank


class Method:
    def __init__(self, function: Callable[..., object], role: str) -> None:
        self.name, self.role = function.__qualname__, role
        self.file = function.__module__.replace(".", "/") + ".py"
        source = textwrap.dedent(inspect.getsource(function))
        self.lines = source.splitlines()
        (self.tree,) = ast.parse(source).body

    def with_branch(self, outcome: Outcome | None) -> Listing:
        """The whole method, with the `case` that returns `outcome` marked, if it has one."""
        marked: list[int] = []
        for case in ast.walk(self.tree):
            if outcome and isinstance(case, ast.match_case) and _uses(case, outcome.name):
                marked += _line_numbers(case.pattern, case.body[-1])
        branch = " ".join(self.lines[number].strip() for number in marked)
        return Listing(self.name, self.role, self.file, _lines(self.lines, marked), branch)

    def statements_using(self, attribute: str) -> Listing:
        """Only those statements of the method that use `attribute`."""
        kept: list[int] = []
        for statement in ast.iter_child_nodes(self.tree):
            if isinstance(statement, ast.stmt) and _uses(statement, attribute):
                kept += _line_numbers(statement, statement)
        excerpt = textwrap.dedent("\n".join(self.lines[number] for number in kept))
        return Listing(self.name, self.role, self.file, _lines(excerpt.splitlines()), branch="")


def _uses(tree: ast.AST, attribute: str) -> bool:
    return any(
        isinstance(node, ast.Attribute) and node.attr == attribute for node in ast.walk(tree)
    )


def _line_numbers(first: ast.stmt | ast.pattern, last: ast.stmt) -> range:
    """Counted from 0."""
    return range(first.lineno - 1, last.end_lineno or last.lineno)


def _lines(texts: list[str], marked: Container[int] = ()) -> list[Line]:
    lines = []
    for number, text in enumerate(texts):
        code = text.lstrip()
        words = [Word(word, _kind(word)) for word in re.findall(r"#.*|\w+|[^#\w]+", code)]
        lines.append(Line(text.removesuffix(code), words, number in marked))
    return lines


def _kind(word: str) -> str:
    if word.startswith("#"):
        return "comment"
    if keyword.iskeyword(word) or word in ("match", "case"):
        return "keyword"
    return "number" if word.isdigit() else ""


_HANDLERS = [Method(state.handle, "a concrete state") for state in (ComeOut, Point)]
_HAND_OVER = Method(Game.throw, "the context's hand-over").statements_using("state")


def listings(outcome: Outcome | None) -> list[Listing]:
    return [*(handler.with_branch(outcome) for handler in _HANDLERS), _HAND_OVER]
