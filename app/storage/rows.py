"""What the first row of every game has: an id, a secret seed, and a step to count its saves."""

import hashlib
import secrets
import time

import sqlalchemy as sa

from app.storage.database import upsert

ID_PATTERN = "[0-9a-f]{32}"


class DeletedGame(Exception):
    """It was deleted after it was loaded."""


def new_id() -> str:
    # The id is all that guards a shared game, so it must be beyond guessing.
    return secrets.token_hex(16)


def derived_id(secret: str, *parts: object) -> str:
    """The same id for the same request, and as hard to guess as the secret."""
    return hashlib.sha256(ascii((secret, *parts)).encode()).hexdigest()[:32]


def insert_game(connection: sa.Connection, into: sa.Table, game_id: str, **columns: object) -> bool:
    """Whether the row was added. Of several requests for one id, only the first adds it."""
    now, seed = time.time(), secrets.token_hex(32)
    row = {"id": game_id, "step": 0, "seed": seed, "created_at": now, "updated_at": now}
    insert = upsert(connection.engine, into).values(row | columns).on_conflict_do_nothing()
    return connection.execute(insert.returning(into.c.id)).first() is not None


def require_stored(connection: sa.Connection, within: sa.Table, game_id: str) -> None:
    """Tells a history that went with its game from one that is missing."""
    if connection.scalar(sa.select(within.c.id).where(within.c.id == game_id)) is None:
        raise DeletedGame(game_id)
