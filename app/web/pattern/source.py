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

from app.casino.rules.house import Variant
from app.game.context import Game
from app.game.states import Outcome
from app.web.pattern import if_chain
from app.web.pattern.walk import Exchange, state_classes


class CodeWord(NamedTuple):
    text: str
    kind: str  # blank for plain code


class CodeLine(NamedTuple):
    indent: str
    words: list[CodeWord]
    marked: bool


class Listing(NamedTuple):
    name: str
    role: str
    file: str
    lines: list[CodeLine]
    branch: list[str]  # the marked lines, without their indents


class Source:
    def __init__(self, function: Callable[..., object], role: str) -> None:
        self.name, self.role = function.__qualname__, role
        self.file = function.__module__.replace(".", "/") + ".py"
        source = textwrap.dedent(inspect.getsource(function))
        self.lines = source.splitlines()
        (self.tree,) = ast.parse(source).body

    def with_branch(self, outcome: Outcome | None) -> Listing:
        """The whole function, with the branch that returns `outcome` marked, if it has one."""
        marked: set[int] = set()
        for node in ast.walk(self.tree):
            if outcome and _uses(node, outcome.name):
                marked.update(_branch_lines(node))
        branch = [self.lines[number].strip() for number in sorted(marked)]
        return Listing(self.name, self.role, self.file, _lines(self.lines, marked), branch)

    def statements_using(self, attribute: str) -> Listing:
        """Only those statements of the function that use `attribute`."""
        kept: list[int] = []
        for statement in ast.iter_child_nodes(self.tree):
            if isinstance(statement, ast.stmt) and _uses(statement, attribute):
                kept += _line_numbers(statement, statement)
        excerpt = textwrap.dedent("\n".join(self.lines[number] for number in kept))
        return Listing(self.name, self.role, self.file, _lines(excerpt.splitlines()), branch=[])


def _branch_lines(node: ast.AST) -> range:
    """Empty unless the node is a `case`, a `return`, or an `if` that only returns."""
    match node:
        case ast.match_case():
            return _line_numbers(node.pattern, node.body[-1])
        case ast.Return() | ast.If(body=[ast.Return()], orelse=[]):
            return _line_numbers(node, node)
        case _:
            return range(0)


def _uses(tree: ast.AST, attribute: str) -> bool:
    return any(
        isinstance(node, ast.Attribute) and node.attr == attribute for node in ast.walk(tree)
    )


def _line_numbers(first: ast.stmt | ast.pattern, last: ast.stmt) -> range:
    """Counted from 0."""
    return range(first.lineno - 1, last.end_lineno or last.lineno)


def _lines(texts: list[str], marked: Container[int] = ()) -> list[CodeLine]:
    lines = []
    for number, text in enumerate(texts):
        code = text.lstrip()
        words = [CodeWord(word, _kind(word)) for word in re.findall(r"#.*|\w+|[^#\w]+", code)]
        lines.append(CodeLine(text.removesuffix(code), words, number in marked))
    return lines


def _kind(word: str) -> str:
    if word.startswith("#"):
        return "comment"
    if keyword.iskeyword(word) or word in ("match", "case"):
        return "keyword"
    return "number" if word.isdigit() else ""


_HANDLERS = {
    kind: Source(kind.handle, "a concrete state")
    for variant in Variant
    for kind in state_classes(variant)
}
_HAND_OVER = Source(Game.throw, "the context, in both games").statements_using("state")
IF_CHAIN = Source(if_chain.handle, "both games as one if-chain")


def listings(variant: Variant, latest: Exchange | None) -> list[Listing]:
    """The game's states, and then the context."""
    outcomes = {type(latest.state): latest.outcome} if latest else {}
    states = [_HANDLERS[kind].with_branch(outcomes.get(kind)) for kind in state_classes(variant)]
    return [*states, _HAND_OVER]
