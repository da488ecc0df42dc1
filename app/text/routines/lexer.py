"""Cuts a line into pieces, and finds every word or number that could begin at each of them."""

import re
from collections.abc import Collection, Container, Iterator
from typing import NamedTuple

from app.text.amounts import DOLLARS, LOOKALIKES

END = "END"
# These may stand anywhere, and all but "place" even inside a phrase, as in "double the odds".
PLAIN_FILLER = {"on", "the", "each", "line", "lines", "bet", "bets", "place"}

_APOSTROPHES = "'`\u00b4\u2018\u02bc"
_PIECE = re.compile(
    rf"""
      (?P<MONEY>  (?:(?<!\w)-)?\$ \s? -?\.?\d+ (?:[.,]\d+)* (?:\s? (?:dollars?|bucks?) \b)?
                | \d+ (?:\.\d+|,\d{{3}})* \s? (?:{DOLLARS.spellings}) (?!\s?\d|[a-z]) )
    | (?P<NUMBER> \d+ (?:[.,]\d+)* ) (?:-(?=[a-z]))?
    | (?P<WORD>   (?:[^\W\d_]|[{_APOSTROPHES}])+ ) (?:-(?=\w))?
    | (?P<COMMAS> [,;] (?:\s?[,;])+ )
    | (?P<MARK>   \S )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# In a list, a comma is a thousands separator only where it can be nothing else.
_IN_A_LIST = re.compile(r"(?:1|\d+(?=,0))(?:,\d{3})+|[^,]+|,")
_FACES = re.compile("([1-6]) (?:- )?([1-6])")
_SPELLED = str.maketrans({"×": "x", **dict.fromkeys(_APOSTROPHES)})
_RESPELLED = {"odd": "odds", "crap": "craps", "comes": "come", "outs": "out"}
_RESPELLED |= {"everythings": "everything", "pucks": "puck"}  # with an apostrophe
_HYPHENS = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2015\ufe63"), "-") | {0xAD: None}
_BOXES = {"four", "five", "six", "eight", "nine", "ten"}
_MOST_ALIKE = 3  # of one word, within a run of filler


class Piece(NamedTuple):
    kind: str
    value: str
    start: int  # in the text
    end: int


class Word(NamedTuple):
    """One way to read the pieces from `first` to just before `end`."""

    first: int
    end: int
    value: str
    cost: int  # one for each filler passed over, and one if a longer word begins there


class Words:
    """`at[n]` has the words that can come next at piece `n`, by their letters or their kind."""

    def __init__(
        self, typed: str, beginnings: Container[str], known: Container[str], filler: Collection[str]
    ) -> None:
        self.text = tidied(typed)
        self.pieces: list[Piece] = []
        whole: dict[int, Word] = {}
        for found in _PIECE.finditer(self.text):
            first = len(self.pieces)
            self.pieces += _pieces(found)
            if len(self.pieces) > first + 1:  # "6,100" is a list, or else one amount
                whole[first] = Word(first, len(self.pieces), _digits(found["NUMBER"]), 0)

        count = len(self.pieces)
        self.at = [dict[str, list[Word]]() for _ in range(count)] + [
            {END: [Word(count, count, "", 0)]}
        ]
        for index in reversed(range(count)):
            here = [*self._numbers(index), *self._phrases(index, beginnings, known)]
            here += [("NUMBER", whole[index])] if index in whole else []
            longest = max((word.end for _, word in here), default=0)
            for key, word in here:
                self._add(index, key, word, word.end < longest)
            this = self.pieces[index]
            if (
                index
                and _is_a_number(self.pieces[index - 1])
                and (_is_a_number(this) or this.value == "hard")
            ):
                self._add(index, "GAP", Word(index, index, "", 0), 0)  # as in "place 6 8"
            for end in {word.end for key, word in here if key in filler}:
                for key, later in self.at[end].items():
                    for word in later:
                        self._add(index, key, word, 1)

    def typed(self, first: int, end: int) -> str:
        return self.text[self.pieces[first].start : self.pieces[end - 1].end] if first < end else ""

    def _add(self, index: int, key: str, word: Word, cost: int) -> None:
        alike = self.at[index].setdefault(key, [])
        if len(alike) < _MOST_ALIKE:
            alike.append(Word(word.first, word.end, word.value, word.cost + cost))

    def _numbers(self, index: int) -> Iterator[tuple[str, Word]]:
        kind, value, *_ = self.pieces[index]
        if kind in ("MONEY", "NUMBER"):
            yield kind, Word(index, index + 1, value, 0)
        for end in (
            range(index + 2, min(index + 4, len(self.pieces) + 1)) if kind == "NUMBER" else ()
        ):
            if faces := _FACES.fullmatch(" ".join(one.value for one in self.pieces[index:end])):
                yield "FACES", Word(index, end, "-".join(sorted(faces.groups())), 0)

    def _phrases(
        self, index: int, beginnings: Container[str], known: Container[str]
    ) -> Iterator[tuple[str, Word]]:
        """They are known by their letters alone, so spaces and hyphens make no difference."""
        letters, skipped = "", 0
        for end, piece in enumerate(self.pieces[index : index + 8], index + 1):
            if letters + piece.value in beginnings:
                letters += piece.value
                if letters in known:
                    yield letters, Word(index, end, letters, skipped)
            elif letters and piece.value in PLAIN_FILLER and piece.value != "place":
                skipped += 1 + piece.value.startswith("line")  # "full line odds" is not "full odds"
            else:
                return


def tidied(typed: str) -> str:
    return " ".join(typed.translate(LOOKALIKES).translate(_HYPHENS).split())


def _pieces(found: re.Match[str]) -> Iterator[Piece]:
    kind = found.lastgroup or ""
    if kind == "NUMBER":
        for part in _IN_A_LIST.finditer(found[kind]):
            span = (found.start() + place for place in part.span())
            yield Piece("MARK" if part[0] == "," else kind, _digits(part[0]), *span)
    else:
        value = ";" if kind == "COMMAS" else found[kind].lower().translate(_SPELLED)
        yield Piece(kind, _RESPELLED.get(value, value), *found.span(kind))


def _is_a_number(piece: Piece) -> bool:
    return piece.kind in ("NUMBER", "MONEY") or piece.value in _BOXES


def _digits(number: str) -> str:
    """In ASCII, whatever script they were typed in."""
    return "".join(str(int(c)) if c.isdecimal() else c for c in number)
