"""The games that this browser has deleted lately, which its cookie recalls."""

from flask import session

REMEMBERED = 10
ID_START = 6  # characters of each id, to keep the cookie small


def lately_deleted() -> list[str]:
    return list(session.get("deleted", []))


def note_deletion(game_id: str) -> None:
    session["deleted"] = [*lately_deleted(), game_id[:ID_START]][-REMEMBERED:]


def was_deleted(game_id: str) -> bool:
    return game_id[:ID_START] in lately_deleted()
