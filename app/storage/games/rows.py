"""How a game of either kind is stored: one row for its position, and a history beside it.

The row has an id, a secret seed, and a step that counts its saves.
"""

import hashlib
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

import sqlalchemy as sa

from app.storage.database.engines import upsert

ID_PATTERN = "[0-9a-f]{32}"


class DeletedGame(Exception):
    """It was deleted after it was loaded."""


@dataclass
class StoredGame:
    """What a game's row holds beside its context."""

    id: str
    step: int  # counts the saves; a form made at another step is stale
    seed: bytes = field(repr=False)


def new_id() -> str:
    # The id is all that guards a shared game, so nobody must be able to guess it.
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


class GameRows:
    """Saves and reads one kind of game. `game_id` is the history's column that names the game."""

    def __init__(self, games: sa.Table, game_id: sa.Column[str]) -> None:
        self.games, self.history, self.game_id = games, game_id.table, game_id
        self.update = games.update().where(
            games.c.id == sa.bindparam("game_id"),
            games.c.step == sa.bindparam("loaded_step"),
            games.c.seed == sa.bindparam("loaded_seed"),  # a later game with that id has another
        )

    def save(
        self,
        connection: sa.Connection,
        game: StoredGame,
        entries: Mapping[int, str],
        **columns: object,
    ) -> bool:
        """Change the game's `columns`, and append `entries`, by their numbers, to its history.

        Returns False, and changes nothing, if the game was saved or deleted since it was loaded.
        """
        loaded = {"game_id": game.id, "loaded_step": game.step, "loaded_seed": game.seed.hex()}
        change = {"step": game.step + 1, "updated_at": time.time(), **columns}
        if connection.execute(self.update, loaded | change).rowcount == 0:
            return False
        if entries:
            rows = [
                {self.game_id.name: game.id, "number": number, "settled": text}
                for number, text in entries.items()
            ]
            connection.execute(self.history.insert(), rows)
        return True

    def entries(self, connection: sa.Connection, game_id: str, first: int, last: int) -> list[str]:
        """The history from `first` to `last`. Raises `DeletedGame` if the game has gone."""
        number = self.history.c.number
        query = sa.select(self.history.c.settled).order_by(number)
        query = query.where(self.game_id == game_id, number.between(first, last))
        texts = list(connection.scalars(query))
        if not texts and not connection.scalar(sa.select(self.games.c.id).filter_by(id=game_id)):
            raise DeletedGame(game_id)
        return texts
