"""The entry point to storage, with the operations that cover both matches and casino tables."""

import sqlalchemy as sa

from app.storage.database.engines import for_reading
from app.storage.database.schema import games, tables
from app.storage.games.lists import Lists
from app.storage.games.matches import Matches
from app.storage.games.rows import insert_game, new_id
from app.storage.games.tables import Tables

_TRIAL_SIZE = 32 * 1024  # more than a roll writes, so that a filling disk fails the trial first


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)
        self.matches, self.tables, self.lists = Matches(engine), Tables(engine), Lists(engine)

    def holds_games(self) -> bool:
        with self.reader.connect() as connection:
            return any(connection.scalar(sa.select(kind.c.id).limit(1)) for kind in (games, tables))

    def try_saving(self) -> None:
        """Commit a trial write that leaves no row. Raises whatever saving a move would raise."""
        trial = new_id()
        with self.engine.begin() as connection:
            insert_game(connection, games, trial, owner=trial, phrase="", context=" " * _TRIAL_SIZE)
            connection.execute(games.delete().where(games.c.id == trial))

    def prune(self, before: float) -> int:
        """Delete the games last touched before a time, and say how many there were."""
        return sum(self._prune(kind, before) for kind in (games, tables))

    def _prune(self, kind: sa.Table, before: float) -> int:
        untouched = kind.c.updated_at < before
        with self.reader.connect() as connection:
            ids = connection.scalars(sa.select(kind.c.id).where(untouched)).all()
        delete = kind.delete().where(kind.c.id == sa.bindparam("game_id"), untouched)
        deleted = 0
        for game_id in ids:  # one at a time, which needs little room and lets play go on
            with self.engine.begin() as connection:
                deleted += connection.execute(delete, {"game_id": game_id}).rowcount
        return deleted
