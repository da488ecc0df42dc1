"""Parses a line by grammar.lark. The parser is LALR, so a line has one reading or none."""

import re
from functools import cache
from itertools import dropwhile

from lark import Lark, ParseTree, Token, UnexpectedToken

from app.casino.routines.targets import COMPOUNDS, GROUPS
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.rules.spots import Family
from app.text.routines.mistakes import Typed
from app.text.routines.words import NUMBERS, Vocabulary, Word

NICKNAMES = {"aces": "two", "ace deuce": "three", "yo": "eleven", "boxcars": "twelve"}

_KINDS = {"place", "buy", "lay"}
# A number is an amount before one of the names, but not in "press 6 and 8 hardways".
_NAMES = {"SPOT", "pass", "don't pass", "hard", "hop", *NICKNAMES}
_OTHER_SPOTS = {"hardways", "odds", "come", "don't come", "all the numbers", "it", "point", "line"}
_SMALL_NUMBERS = set(map(str, range(1, 13)))  # which could be a box, or the face of a die
_BOX_OR_THOUSANDS = re.compile("([2-9]|1[0-2]),[1-9]")
_LIST_OF_BOXES = {*NUMBERS, "it", "the", "point", ",", "and", "/"}
_CONDITION_VERBS = {"wins", "loses", "hit", "is", "reaches", "roll"}
_ENDS_A_LIST = {",": ";", "and": "AND_NEXT", "+": "PLUS_NEXT"}


class OutOfPlace(Exception):
    """The grammar has no place for a word."""

    def __init__(self, at: Typed) -> None:
        self.at = at  # blank if the line ended too soon


@cache
def _parser() -> Lark:
    options = {"keep_all_tokens": True, "propagate_positions": True}
    return Lark.open("grammar.lark", __file__, parser="lalr", lexer="basic", **options)


@cache
def _terminals() -> dict[str, str]:
    """Lark's name for each word of the grammar."""
    return {terminal.pattern.value: terminal.name for terminal in _parser().terminals}


@cache
def vocabulary() -> Vocabulary:
    """No table has a spot that the usual one lacks, except on another number."""
    numbered = (Family.ODDS, Family.HOP)
    spots = DEFAULT_LAYOUT.spots.values()
    names = [spot.name for spot in spots if not spot.number and spot.family not in numbered]
    return Vocabulary(_terminals(), [*names, *GROUPS, *COMPOUNDS])


def parse(line: str) -> ParseTree:
    """Raises `OutOfPlace`."""
    words, parser = vocabulary().words(line), _parser().parse_interactive()
    at = Typed(line, len(line), len(line))
    try:
        for index, word in enumerate(words):
            kind, at = _in_its_list(words, index), Typed(line, word.start, word.end)
            terminal = _terminals().get(kind, kind)
            parser.feed_token(Token(terminal, word.value, word.start, 1, end_pos=word.end))
        at = Typed(line, len(line), len(line))
        tree: ParseTree = parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedToken:
        raise OutOfPlace(at) from None
    return tree


def _in_its_list(words: list[Word], index: int) -> str:
    """The word's kind, by the one rule that the grammar cannot hold.

    A comma or "and" continues a list of spots, unless the next words can only begin a call:
    "$5 on 6 and 8", but "$5 on 6 and 8 on the field". "Or" and a list of totals are alike.
    """
    kind = words[index].kind
    if kind in _ENDS_A_LIST and not _is_a_spot(words, index + 1):
        return _ENDS_A_LIST[kind]
    if kind == "or":
        total, after, *_ = _next_kinds(words, index + 1)
        if total not in (*NUMBERS, *NICKNAMES) or after in _CONDITION_VERBS:
            return "OR_NEXT"
    return kind


def _is_a_spot(words: list[Word], index: int) -> bool:
    first, second, *rest = _next_kinds(words, index)
    if first in _KINDS:  # "buy 4" is a spot, but "buy 4 for $25" and "buy the 4" begin a call
        later = (words[at].kind for at in range(index + 1, len(words)))
        after_numbers = next(dropwhile(_LIST_OF_BOXES.__contains__, later), "")
        is_a_name = second in (*NUMBERS, "it", "point", "bets") or rest[0] == "point"
        return is_a_name and after_numbers not in ("for", "at", "on", "in")
    if first in NUMBERS:
        if _BOX_OR_THOUSANDS.match(words[index].value):
            return True  # and so is refused, as "$5 on 5,6,100 field" must be
        is_before_on = second in ("on", "in", "no") and "point" not in rest
        is_large = words[index].kind == "NUMBER" and words[index].value not in _SMALL_NUMBERS
        return not (is_before_on or is_large or second in (*_NAMES, "buy", "lay"))
    return first in _NAMES or first in _OTHER_SPOTS


def _next_kinds(words: list[Word], index: int) -> list[str]:
    """Of four words, after an article if there is one. They are blank past the end of the line."""
    kinds = [word.kind for word in words[index : index + 5]] + [""] * 5
    return kinds[1:5] if kinds[0] in ("the", "a") else kinds[:4]
