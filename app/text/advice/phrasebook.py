"""The phrasebook: things that players want, and the entries that are nearest to a refused line."""

import difflib
import tomllib
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from app.casino.rules.layout import DEFAULT_LAYOUT, Layout
from app.text.routines import reading
from app.text.routines.grammar import vocabulary
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import LONGEST_HELPED, read_calls, read_routine
from app.text.routines.words import tidied

EXAMPLES_SHOWN = 3
_SAY_LITTLE = {"the", "a", "on", "and", "or", "to", "of", "is", "for", "if", "i", ":", ",", ";"}


class Entry(NamedTuple):
    group: str
    title: str
    text: str = ""  # blank where the language has no way to say it
    reading: str = ""  # or else what to do instead


@cache
def entries() -> list[Entry]:
    groups = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return [
        Entry(group, title, text) if isinstance(text, str) else Entry(group, title, "", text["do"])
        for group, titles in groups.items()
        for title, text in titles.items()
    ]


def with_reading(entry: Entry, layout: Layout, at_dealer: bool = False) -> Entry | None:
    """None if it cannot be used at that table."""
    if not entry.text:
        return None if at_dealer else entry
    try:
        if at_dealer:
            return entry._replace(reading=reading.of_calls(read_calls(entry.text, layout), layout))
        sentences = reading.of_routine(read_routine(entry.text, layout), layout)
        return entry._replace(reading=" ".join(sentences.values()))
    except Mistake:
        return None


@cache
def by_group() -> dict[str, list[Entry]]:
    """With their readings at the standard table."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries():
        groups.setdefault(entry.group, []).append(with_reading(entry, DEFAULT_LAYOUT) or entry)
    return groups


def nearest(line: str, layout: Layout, at_dealer: bool = False) -> list[Entry]:
    """They share the most words with the line. That is no claim about what its writer meant."""
    matcher = difflib.SequenceMatcher(b=_terms(line[:LONGEST_HELPED]))

    def likeness(entry: Entry) -> float:
        matcher.set_seq1(_terms_of(entry))
        return matcher.quick_ratio()  # which leaves out the order of the words

    ranked = sorted(entries(), key=likeness, reverse=True)
    examples = (with_reading(one, layout, at_dealer) for one in ranked)
    return list(islice(filter(None, examples), EXAMPLES_SHOWN))


@cache
def _terms_of(entry: Entry) -> list[str]:
    return _terms(f"{entry.title} {entry.text}")


def _terms(text: str) -> list[str]:
    """Its words, each once, with synonyms made alike and without amounts."""
    words = vocabulary().words(tidied(text))
    terms = {word.kind if word.kind in ("UNITS", "TIMES") else word.value for word in words}
    return [term for term in terms - _SAY_LITTLE if not term.startswith("$")]
