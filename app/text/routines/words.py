"""Cuts a line into the words of the language. No part of the line is passed over."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.text.amounts import LOOKALIKES
from app.text.routines.synonyms import ONE_ROLL_BETS, SYNONYMS, spelled_numbers

_PIECE = re.compile(
    r"""
      (?P<MONEY>  \$ \s? \.?\d+ (?:[.,]\d+)* )
    | (?P<NUMBER> \d{1,3} (?:,\d{3})+ (?!\d) | \d+ (?:\.\d+)? )
    | (?P<WORD>   (?:[^\W\d_]|')+ ) (?:-(?=\w))?  # a hyphen after a word is as good as a space
    | (?P<MARK>   \S )
    """,
    re.VERBOSE,
)
_PLAIN = LOOKALIKES | {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2015\ufe63"), "-"),
    **dict.fromkeys(map(ord, "`\u00b4\u2018\u02bc"), "'"),
    ord("\N{EM DASH}"): " - ",
    ord("\N{SOFT HYPHEN}"): None,
    ord("×"): "x",
}
# What a number becomes with one of these after it.
_SUFFIXES = {"dollars": "MONEY", "units": "UNITS", "x": "TIMES"}
_SUFFIXES |= dict.fromkeys(("st", "nd", "rd", "th"), "ORDINAL")
DIGITS_OF = {word: digits for digits, word in ONE_ROLL_BETS.items()}
NUMBERS = {"NUMBER", *DIGITS_OF}  # the kinds of word that are a bare number
_LONGEST_PHRASE = 6  # pieces, as in "3-4-5x"


class Word(NamedTuple):
    kind: str  # a word of the grammar, or the name of a terminal such as MONEY
    value: str
    start: int = 0  # in the line
    end: int = 0


def tidied(typed: str) -> str:
    """With plain marks, digits and spaces, and no mark to close it."""
    text = "".join(str(unicodedata.decimal(c, c)) for c in typed.translate(_PLAIN))
    return " ".join(text.split()).rstrip(" .,;")


def pieces(line: str) -> list[Word]:
    return [
        Word(kind, found[kind].lower().replace("'", "") or "'", *found.span(kind))
        for found in _PIECE.finditer(line)
        if (kind := found.lastgroup)
    ]


class Vocabulary:
    """The words of the grammar, the names of the spots, and the synonyms of both."""

    def __init__(self, grammar_words: Iterable[str], spots: Iterable[str]) -> None:
        self._phrases = {_key(word): [Word(word, word)] for word in [*grammar_words, *_SUFFIXES]}
        for name in spots:
            self._phrases.setdefault(_key(name), [Word("SPOT", name)])
        meanings = {one: meaning for meaning, synonyms in SYNONYMS.items() for one in synonyms}
        self._phrases |= {
            _key(synonym): list(self._longest_phrases(pieces(meaning)))
            for synonym, meaning in (meanings | spelled_numbers()).items()
        }
        self.known = sorted({piece for phrase in self._phrases for piece in phrase})

    def words(self, line: str) -> list[Word]:
        words: list[Word] = []
        for word in self._longest_phrases(pieces(line)):
            if word.kind in _SUFFIXES and words and words[-1].kind in NUMBERS:
                number = words.pop()
                digits = DIGITS_OF.get(number.value, number.value)
                word = Word(_SUFFIXES[word.kind], digits, number.start, word.end)
            words.append(word)
        return words

    def _longest_phrases(self, line: list[Word]) -> Iterator[Word]:
        values, at = tuple(piece.value for piece in line), 0
        while at < len(line):
            first = line[at]
            tries = (values[at : at + length] for length in range(_LONGEST_PHRASE, 0, -1))
            if phrase := next(filter(self._phrases.__contains__, tries), ()):
                at += len(phrase)
                for word in self._phrases[phrase]:
                    yield Word(word.kind, word.value, first.start, line[at - 1].end)
            else:
                at += 1
                yield first  # a number, an amount, or a word that the grammar lacks


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(piece.value for piece in pieces(phrase))
