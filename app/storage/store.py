"""The way in to storage, and what is done alike for every kind of game."""

from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.game.context import Game
from app.storage import saved_match as saved
from app.storage.database import for_reading
from app.storage.matches import Matches
from app.storage.saved_match import DamagedGame
from app.storage.schema import games, schema

ID_PATTERN = "[0-9a-f]{32}"


class Listing(NamedTuple):
    id: str
    started: datetime
    game: Game | None  # None if it is damaged


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)
        self.matches = Matches(engine)

    def listings(self, owner: str, offset: int, limit: int) -> list[Listing]:
        """A browser's games, newest first."""
        query = _listings_of(owner).order_by(games.c.created_at.desc(), games.c.id)
        return self._list(query.offset(offset).limit(limit))

    def in_play(self, owner: str) -> Listing | None:
        """The unfinished game that the browser touched last."""
        query = _listings_of(owner).where(games.c.verdict.is_(None))
        return next(iter(self._list(query.order_by(games.c.updated_at.desc()).limit(1))), None)

    def verdicts(self, owner: str) -> Counter[str | None]:
        query = sa.select(games.c.verdict, sa.func.count()).where(games.c.owner == owner)
        with self.reader.connect() as connection:
            rows = connection.execute(query.group_by(games.c.verdict))
            return Counter({verdict: count for verdict, count in rows})  # noqa: C416

    def listing(self, game_id: str, owner: str) -> Listing | None:
        """Unlike `load`, this finds a damaged game too, so that it can be deleted."""
        return next(iter(self._list(_listings_of(owner).where(games.c.id == game_id))), None)

    def delete(self, game_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(games.delete().where(games.c.id == game_id))

    def prune(self, before: float) -> int:
        """Delete the games last touched before a time, and say how many there were."""
        untouched = games.c.updated_at < before
        with self.reader.connect() as connection:
            ids = connection.scalars(sa.select(games.c.id).where(untouched)).all()
        deleted, batch = 0, 100  # short transactions, so that play goes on meanwhile
        for start in range(0, len(ids), batch):
            chosen = games.c.id.in_(ids[start : start + batch])
            with self.engine.begin() as connection:
                deleted += connection.execute(games.delete().where(chosen, untouched)).rowcount
        return deleted

    def ping(self) -> None:
        with self.reader.connect() as connection:
            connection.execute(schema.select()).one()

    def _list(self, query: sa.Select[str, float, str]) -> list[Listing]:
        with self.reader.connect() as connection:
            rows = connection.execute(query).all()
        return [
            Listing(game_id, datetime.fromtimestamp(created_at, UTC), _readable(context))
            for game_id, created_at, context in rows
        ]


def _listings_of(owner: str) -> sa.Select[str, float, str]:
    return sa.select(games.c.id, games.c.created_at, games.c.context).where(games.c.owner == owner)


def _readable(context: str) -> Game | None:
    try:
        return saved.load_game(context)
    except DamagedGame:
        return None
