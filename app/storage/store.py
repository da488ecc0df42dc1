"""The way in to storage, and what is done alike for matches and casino tables."""

import sqlalchemy as sa

from app.storage.database import for_reading
from app.storage.lists import Lists
from app.storage.matches import Matches
from app.storage.schema import games, schema, tables
from app.storage.tables import Tables


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)
        self.matches, self.tables, self.lists = Matches(engine), Tables(engine), Lists(engine)

    def prune(self, before: float) -> int:
        """Delete the games last touched before a time, and say how many there were."""
        return sum(self._prune(kind, before) for kind in (games, tables))

    def ping(self) -> None:
        with self.reader.connect() as connection:
            connection.execute(schema.select()).one()

    def _prune(self, kind: sa.Table, before: float) -> int:
        untouched = kind.c.updated_at < before
        with self.reader.connect() as connection:
            ids = connection.scalars(sa.select(kind.c.id).where(untouched)).all()
        deleted, batch = 0, 100  # short transactions, so that play goes on meanwhile
        for start in range(0, len(ids), batch):
            chosen = kind.c.id.in_(ids[start : start + batch])
            with self.engine.begin() as connection:
                deleted += connection.execute(kind.delete().where(chosen, untouched)).rowcount
        return deleted
