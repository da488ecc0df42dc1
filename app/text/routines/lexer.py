"""Cuts a line of calls or conditions into the grammar's tokens. Every loose spelling ends here."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.casino.routines.targets import GROUPS
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.text.amounts import DOLLARS, LOOKALIKES


class Word(NamedTuple):
    kind: str  # a terminal of the grammar, or "UNKNOWN"
    value: str  # its one spelling
    typed: str


FILLER = {"on", "the", "each", "line", "lines", "bet", "bets"}  # and "place": see `_is_filler`
_RESPELLED = {"odd": "odds", "crap": "craps", "comes": "come"}  # singular or plural
_NUMBER_WORDS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
COUNTS = {word: str(count) for count, word in enumerate(_NUMBER_WORDS.split(), 1)} | {"a": "1"}

# The spots whose name ends in no box's number. No table has one that the usual table lacks.
_SPOTS = [
    name
    for name, spot in DEFAULT_LAYOUT.spots.items()
    if not spot.number and not name.startswith("hop-")
]
# Each terminal's phrases. A phrase after "=" is what the one before it stands for.
_VOCABULARY = {
    "SPOT": [*_SPOTS, "yo=eleven"],
    "COME": ["come", "dont-come"],  # a spot alone, and a kind before a number
    "KIND": ["place", "buy", "lay", "hard", "come-odds", "dont-come-odds"],
    "HOP": ["hop", "hops=hop"],
    "GROUP": list(GROUPS),
    "HARDWAYS": ["hardways", "hardway"],
    "BOX": ["it", "point"],
    "UNITS": ["units", "unit"],
    "ODDS": ["odds"],
    "FULL_ODDS": ["full-odds"],
    "DOUBLE_ODDS": ["double-odds"],
    "TIMES_ODDS": ["x-odds"],
    "MAKE_IT": ["make-it", "regress-to", "press-to"],
    "PRESS": ["press", "double"],
    "TAKE_DOWN": ["take-down"],
    "EVERYTHING": ["everything", "all"],
    "EXCEPT_POINT": ["except-point"],
    "MODE": [f"{bets}-{to}={to}" for bets in ("bets", "bet") for to in ("on", "off", "working")],
    "CASH_OUT": ["cash-out"],
    "COME_OUT": ["come-out"],
    "POINT_ON": ["point-on"],
    "POINT_SET": ["point-set"],
    "FIRST_POINT": ["first-point"],
    "NEW_SHOOTER": ["new-shooter"],
    "HIT": ["hit", "hits"],
    "ROLLS": ["rolls", "roll"],
    "AFTER": ["after"],
    "WINS": ["wins", "win"],
    "LOSES": ["loses", "lose"],
    "IS": ["is"],
    "OR_MORE": ["or-more"],
    "UP": ["up"],
    "DOWN": ["down"],
    "FEWER_THAN": ["fewer-than"],
    "AND": ["and"],
    "OR": ["or"],
    "COMMA": [","],
    "SEPARATOR": [";"],
}
# By its letters alone, so that spaces and hyphens make no difference.
_PHRASES = {
    phrase.partition("=")[0].replace("-", ""): (kind, phrase.rpartition("=")[2])
    for kind, phrases in _VOCABULARY.items()
    for phrase in phrases
}
_LONGEST_PHRASE = 4  # words

_APOSTROPHES = "'`\u00b4\u2018\u02bc"
_PIECE = re.compile(
    rf"""
      (?P<MONEY>  -?\$ \s? -?\.?\d+ (?:[.,]\d+)* (?:\s? (?:dollars?|bucks?) \b)?
                | \d+ (?:\.\d+|,\d{{3}})* \s? (?:{DOLLARS.spellings}) (?!\s?\d|[a-z]) )
    | (?P<NUMBER> \d+ (?:[.,]\d+)* )
    | (?P<WORD>   (?:[^\W\d_]|[{_APOSTROPHES}])+ ) (?:-(?=\w))?
    | (?P<MARK>   \S )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_THOUSANDS = re.compile(r"\d{1,3}(,\d{3})+(\.\d+)?")
# In a list, a comma is a thousands separator only where it can be nothing else.
_IN_A_LIST = re.compile(r"(?:1|\d+(?=,0))(?:,\d{3})+|[^,]+|,")
_HOPS = re.compile(r"hops?(?:(?:[ ,-]|and|the)*[1-6][ -][1-6](?!\d))+", re.IGNORECASE)
_SPACE_BETWEEN_DIGITS = re.compile(r"(?<=\d) (?=\d)")
_SPELLED = str.maketrans({"×": "x", **dict.fromkeys(_APOSTROPHES)})

_BEFORE_AN_AMOUNT = {"START", "SEPARATOR", "MAKE_IT", "UP", "DOWN", "IS"}
_BEFORE_A_COUNT, _AFTER_A_COUNT = {"HIT", "AFTER", "FEWER_THAN"}, {"UNITS", "TIMES_ODDS"}
_STARTS_A_TARGET = {"NUMBER", "BOX", "SPOT", "COME", "KIND", "HOP", "GROUP", "HARDWAYS", "ODDS"}
_START, END = Word("START", "", ""), Word("$END", "", "")


def words_of(text: str) -> list[Word]:
    plain = " ".join(text.translate(LOOKALIKES).split()).removesuffix(".")
    words = list(_without_filler(list(_pieces(_with_faces_joined(plain)))))
    for step in (_phrases, _point_is, _numbers, _counts, _commas, _without_filler_place):
        words = list(step(words))
    # Filler alone says nothing, and is then the word to point to.
    return words or ([Word("UNKNOWN", "", typed)] if (typed := text.strip()) else [])


def phrases_begun_by(word: Word, kinds: set[str]) -> list[str]:
    """Those of the given kinds, such as "take down" for the "take" of "take it down"."""
    found = {
        phrase.replace("-", " ").replace("dont", "don't").replace("except", "except the")
        for kind, phrases in _VOCABULARY.items()
        for phrase in phrases
        if kind in kinds and phrase.startswith(f"{word.value}-") and "=" not in phrase
    }
    return sorted(found)


def _with_faces_joined(text: str) -> str:
    """In "hop 1 6, 2 5", the "2 5" is a hop. Without its hyphen it would be read as "2 on 5"."""
    return _HOPS.sub(lambda hops: _SPACE_BETWEEN_DIGITS.sub("-", hops[0]), text)


def _pieces(text: str) -> Iterator[Word]:
    for piece in _PIECE.finditer(text):
        assert piece.lastgroup
        typed = piece[piece.lastgroup]
        kind = piece.lastgroup if piece.lastgroup in ("MONEY", "NUMBER") else "UNKNOWN"
        value = typed.lower().translate(_SPELLED)
        yield Word("DASH" if typed == "-" else kind, _RESPELLED.get(value, value), typed)


def _without_filler(words: list[Word]) -> Iterator[Word]:
    values = ["", *(word.value for word in words), ";", ";"]
    last_kept = ""
    for index, word in enumerate(words):
        before, this, after, then = values[index : index + 4]
        is_in_a_phrase = (
            (before, this) == ("point", "on")
            or (this in ("bet", "bets") and after in ("off", "working"))
            or (this in ("bet", "bets") and after == "on" and then in (",", ";"))
            or (before in ("bet", "bets") and this == "on" and after in (",", ";"))
            or (last_kept == "all" and this == "line")  # "all line bets" is not everything
        )
        if this not in FILLER or is_in_a_phrase:
            last_kept = this
            yield word


def _phrases(words: list[Word]) -> Iterator[Word]:
    """Joins the longest run of words that is a phrase."""
    start = 0
    while start < len(words):
        found, length = words[start], 1
        for count in range(1, _LONGEST_PHRASE + 1):
            run = words[start : start + count]
            if phrase := _PHRASES.get("".join(word.value for word in run)):
                found, length = Word(*phrase, " ".join(word.typed for word in run)), len(run)
        yield found
        start += length


def _point_is(words: list[Word]) -> Iterator[Word]:
    """Tells "point is 6", which asks the puck, from "the point is $24", which asks a stake."""
    for _, word, after, then in _in_context(words):
        asks_the_puck = (word.value, after.kind) == ("point", "IS") and then.kind != "MONEY"
        yield word._replace(kind="POINT") if asks_the_puck else word


def _numbers(words: list[Word]) -> Iterator[Word]:
    """Parts "5,6,8" into a list. Only an amount has thousands separators."""
    before, is_a_list_of_points = _START, False
    for word in words:
        if word.kind in ("POINT", "AND"):
            is_a_list_of_points = word.kind == "POINT"
        is_an_amount = (before.kind in _BEFORE_AN_AMOUNT and not is_a_list_of_points) or (
            before.kind == "COMMA" and _THOUSANDS.fullmatch(word.value)
        )
        if word.kind != "NUMBER" or is_an_amount:
            yield word
        else:
            for part in _IN_A_LIST.findall(word.value):
                yield Word("COMMA" if part == "," else "NUMBER", part, part)
        if word.value != "place":  # which may be filler, as in "place 2,500 on 6"
            before = word


def _counts(words: list[Word]) -> Iterator[Word]:
    """Marks the numbers that count something, since "two" and "2" are also spots."""
    for before, word, after, _ in _in_context(words):
        counts = before.kind in _BEFORE_A_COUNT or after.kind in _AFTER_A_COUNT
        if counts and (word.kind == "NUMBER" or word.value in COUNTS):
            word = Word("COUNT", COUNTS.get(word.value, word.value), word.typed)
        yield word


def _commas(words: list[Word]) -> Iterator[Word]:
    """A comma either goes on with a list, or separates calls."""
    for index, (before, word, after, _) in enumerate(_in_context(words)):
        if word.kind != "COMMA":
            yield word
        elif after.kind not in ("AND", "OR", "EXCEPT_POINT"):
            ahead = [w.kind for w in words[index + 1 : index + 5] if w.value != "place"]
            first, second, *_ = [*ahead, END.kind, END.kind]
            starts_a_call = first == "NUMBER" and second in _STARTS_A_TARGET
            goes_on = {before.kind, first} <= _STARTS_A_TARGET and not starts_a_call
            yield word if goes_on else word._replace(kind="SEPARATOR")


def _without_filler_place(words: list[Word]) -> Iterator[Word]:
    for before, word, after, _ in _in_context(words):
        if word.value != "place" or not _is_filler(before, after):
            yield word


def _is_filler(before: Word, after: Word) -> bool:
    """The word "place" is filler in "place 12 on the 6", and a kind in "take down place 6"."""
    if before.kind == "EVERYTHING":  # "all place bets" is not everything
        return False
    return before.kind in _BEFORE_AN_AMOUNT or after.kind not in ("NUMBER", "BOX")


def _in_context(words: list[Word]) -> Iterator[tuple[Word, Word, Word, Word]]:
    """Each word, with the one before it and the two after it."""
    padded = [_START, *words, END, END]
    return zip(padded, words, padded[2:], padded[3:], strict=False)
