"""The well-known routines that the lab offers, to run as they are or to edit."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import STRATEGIES
from app.text.table.wording import HOW_IT_PLAYS


class NamedRoutine(NamedTuple):
    group: str
    name: str
    note: str
    text: str


def _read() -> Iterator[tuple[str, NamedRoutine]]:
    groups = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    for group, entries in groups.items():
        for key, entry in entries.items():
            if entry:
                text = f"# {entry['name']}\n{entry['lines']}"
                yield key, NamedRoutine(group, entry["name"], entry["note"], text)
            elif isinstance(routine := STRATEGIES[key].bets, Routine):
                yield key, NamedRoutine(group, routine.name, HOW_IT_PLAYS[key], routine.text)


WELL_KNOWN = dict(_read())
