"""How any saved JSON is read: whole, or not at all."""

import re
from typing import TypeVar

import msgspec

T = TypeVar("T")


class UnreadableGame(Exception):
    """This version cannot read what is stored, and must leave it as it is."""


class DamagedGame(UnreadableGame):
    """No version could have saved it."""


class NewerGame(UnreadableGame):
    """A later version saved it."""


class _Versioned(msgspec.Struct):
    format: object = None


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def format_of(text: str) -> object:
    """What the text gives as its format, if it is a JSON object."""
    try:
        return msgspec.json.decode(text, type=_Versioned).format
    except (msgspec.DecodeError, RecursionError, TypeError) as error:
        raise DamagedGame(str(error)) from error


def decode(text: str, kind: type[T], newest_format: int) -> T:
    found = format_of(text)  # first, since a later format may have any other shape
    if isinstance(found, int) and found > newest_format:
        raise NewerGame(f"it is in format {found}, and this version reads {newest_format}")
    try:
        value = msgspec.json.decode(text, type=kind)
        kept = encode(value)
        if kept != text and _holds_more(msgspec.json.decode(text), msgspec.json.decode(kept)):
            raise NewerGame("it has a key that this version would drop")
    except (msgspec.DecodeError, RecursionError, TypeError) as error:
        raise DamagedGame(str(error)) from error
    return value


def decode_seed(text: object) -> bytes:
    if not re.fullmatch("[0-9a-f]{64}", str(text)):
        raise DamagedGame("its seed is not 64 hex digits")
    return bytes.fromhex(str(text))


def _holds_more(stored: object, read: object) -> bool:
    if isinstance(stored, dict) and isinstance(read, dict):
        return any(key not in read or _holds_more(stored[key], read[key]) for key in stored)
    if isinstance(stored, list) and isinstance(read, list):
        return any(map(_holds_more, stored, read))
    return False
