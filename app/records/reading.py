"""Reads an untrusted file as the record of a game that is over."""

import json
import re
from collections import Counter
from typing import IO, Any

import msgspec

from app.casino.rules.terms import MAX_SEATS
from app.casino.seats.names import MAX_NAME, is_too_long
from app.game.dice import MAX_PHRASE
from app.records import match_record, table_record
from app.records.match_record import MatchRecord
from app.records.table_record import RulesRecord, TableRecord

Record = MatchRecord | TableRecord

FORMATS: dict[int, type[Record]] = {
    match_record.FORMAT: MatchRecord,
    table_record.FORMAT_2: TableRecord,
    table_record.FORMAT_3: TableRecord,
}

MAX_BYTES = 10_000_000
# A file's size alone does not bound its memory: "[]," is 3 bytes, and takes about 60 once read.
# A long table of six seats on every spot has about 14,000 containers and 400,000 values.
MAX_CONTAINERS = 100_000
MAX_VALUES = 500_000


class CannotCheck(Exception):
    """The file is not the record of a game that is over."""


def read_record(file: IO[bytes]) -> Record:
    data = _parse(file.read(MAX_BYTES + 1))
    found = data.get("format") if isinstance(data, dict) else None
    if type(found) is not int or found < 1:
        raise CannotCheck('it is JSON, but not a craps record: no "format" holds a whole number')
    if found not in FORMATS:
        raise CannotCheck(f"it is in format {found}, newer than this version of craps reads")
    _check_rules(data)
    try:
        record = msgspec.convert(data, FORMATS[found])
        record.fairness.phrase.encode()
    except ValueError as error:
        raise CannotCheck(f"it is not a whole craps record ({error})") from None

    if record.status == "playing":
        raise CannotCheck("the game is still in play, so its seed is secret; end it first")
    if not re.fullmatch("[0-9a-fA-F]{64}", record.fairness.seed or ""):
        raise CannotCheck("its seed is not 64 hex digits")
    _check_lengths(record)
    return record


def _parse(content: bytes) -> Any:
    if len(content) > MAX_BYTES:
        raise CannotCheck("it is over 10 MB, and no record is that large as it is downloaded")
    containers = content.count(b"[") + content.count(b"{")
    if containers > MAX_CONTAINERS or content.count(b",") > MAX_VALUES:
        raise CannotCheck("it is nested too deeply or holds too many values to be a record")
    try:
        # Given bytes, json works out UTF-8, -16 or -32 for itself, with or without a BOM.
        return json.loads(content, object_pairs_hook=_without_duplicates, parse_float=_number)
    except RecursionError:
        raise CannotCheck("it is nested too deeply to be a record") from None
    except UnicodeDecodeError:
        raise CannotCheck("it is not UTF-8 text: save it as UTF-8, or download it again") from None
    except ValueError as error:
        raise CannotCheck(f"it is not JSON, so not a record ({error})") from None


def _number(text: str) -> int | float:
    """Some programs write 12 as 12.0 when they save JSON."""
    whole = re.fullmatch(r"(-?[0-9]+)\.0+", text)
    return int(whole[1]) if whole else float(text)


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a reader could see one value while the other is checked."""
    found = dict(pairs)
    if len(found) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise CannotCheck(f"it has a duplicate key, so it can be read in two ways: {key!r}")
    return found


def _check_rules(data: dict[str, Any]) -> None:
    try:
        if data["format"] == table_record.FORMAT_3 and "rules" in data:
            msgspec.convert(data["rules"], RulesRecord)
    except ValueError as error:
        raise CannotCheck(f"this version of craps does not know its rules ({error})") from None


def _check_lengths(record: Record) -> None:
    if isinstance(record, MatchRecord):
        _at_most(MAX_PHRASE, "its phrase", record.fairness.phrase)
        return
    _at_most(MAX_SEATS * (MAX_PHRASE + len("\n")), "its phrase", record.fairness.phrase)
    for seat in record.seats:
        _at_most(MAX_PHRASE, "a seat's phrase", seat.phrase)
        if is_too_long(seat.name):
            raise CannotCheck(
                f"a seat's name is over {MAX_NAME} characters long, which no game accepts"
            )


def _at_most(characters: int, what: str, text: str) -> None:
    if len(text) > characters:
        raise CannotCheck(f"{what} is over {characters} characters long, which no game accepts")
