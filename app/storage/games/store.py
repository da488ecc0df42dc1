"""The entry point to storage, and all that covers both kinds of game, such as a browser's list."""

from collections import Counter
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.casino.table.hosted import HostedTable
from app.game.context import Game, Verdict
from app.storage.database.engines import for_reading
from app.storage.database.schema import games, last_runs, owners, routines, tables
from app.storage.formats.decoding import UnreadableGame
from app.storage.formats.match import load_game
from app.storage.formats.table import net_of
from app.storage.games.matches import Matches
from app.storage.games.routines import Routines
from app.storage.games.rows import insert_game, new_id
from app.storage.games.tables import Tables

_TRIAL_SIZE = 32 * 1024  # more than a roll writes, so that a filling disk fails the trial first
_LISTED = sa.union_all(
    sa.select(
        sa.false().label("is_table"),
        *games.c["id", "step", "context", "updated_at"],
        *games.c["owner", "verdict", "created_at"],
    ),
    sa.select(
        sa.true(),
        *tables.c["id", "step", "context", "updated_at"],
        *owners.c["owner", "verdict", "created_at"],
    ).join_from(tables, owners),
).subquery()


class ListedGame(NamedTuple):
    """One line of the list."""

    id: str
    is_table: bool
    started: datetime
    context: Game | HostedTable | UnreadableGame  # so that one bad game does not hide the others

    def awaits(self, owner: str) -> bool:
        """Whether the owner can resume it. Friends may play on at a table that one has left."""
        match self.context:
            case Game() as game:
                return not game.is_over
            case HostedTable(table=table, guests=guests) if owner in guests:
                return not table.is_over and table.seats[guests[owner].seat].is_in
        return False


class Lists:
    def __init__(self, engine: sa.Engine) -> None:
        self.reader, self.tables = for_reading(engine), Tables(engine)

    def entries(self, owner: str, offset: int, limit: int) -> list[ListedGame]:
        """Newest first."""
        query = _list_of(owner).order_by(_LISTED.c.created_at.desc(), _LISTED.c.id)
        return self._read(query.offset(offset).limit(limit))

    def entry(self, owner: str, game_id: str) -> ListedGame | None:
        return next(iter(self._read(_list_of(owner).where(_LISTED.c.id == game_id))), None)

    def in_play(self, owner: str) -> ListedGame | None:
        """Of the games in which the owner has moves left, the one that was touched last."""
        query = _list_of(owner).where(_LISTED.c.verdict.is_(None))
        query = query.order_by(_LISTED.c.updated_at.desc(), _LISTED.c.id).limit(1)
        skipped = 0
        while entries := self._read(query.offset(skipped)):
            if entries[0].awaits(owner):
                return entries[0]
            skipped += 1
        return None

    def verdicts(self, owner: str, matches_only: bool = False) -> Counter[str | None]:
        """How many games ended each way. None counts those in play."""
        query = sa.select(_LISTED.c.verdict, sa.func.count()).where(_LISTED.c.owner == owner)
        if matches_only:
            query = query.where(~_LISTED.c.is_table)
        with self.reader.connect() as connection:
            rows = connection.execute(query.group_by(_LISTED.c.verdict))
            return Counter({verdict: count for verdict, count in rows})  # noqa: C416

    def table_nets(self, owner: str) -> list[int]:
        """Of the tables that were won, lost or tied, the oldest first."""
        query = sa.select(_LISTED.c.context).where(_LISTED.c.owner == owner, _LISTED.c.is_table)
        query = query.where(_LISTED.c.verdict.in_([Verdict.WON, Verdict.LOST, Verdict.TIED]))
        with self.reader.connect() as connection:
            contexts = connection.scalars(query.order_by(_LISTED.c.created_at))
            return [net for text in contexts if (net := net_of(text, owner)) is not None]

    def has_begun(self, game_id: str) -> bool:
        """Whether there is such a game, and anything has happened in it."""
        return self._count(_LISTED.c.id == game_id, _LISTED.c.step > 0) > 0

    def owners(self, game_id: str) -> int:
        """On how many lists the game is."""
        return self._count(_LISTED.c.id == game_id)

    def _count(self, *conditions: sa.ColumnElement[bool]) -> int:
        with self.reader.connect() as connection:
            return connection.scalars(sa.select(sa.func.count()).where(*conditions)).one()

    def _read(self, query: sa.Select[Any]) -> list[ListedGame]:
        with self.reader.connect() as connection:
            rows = connection.execute(query).all()
        return [self._listed(row) for row in rows]

    def _listed(self, row: sa.Row[Any]) -> ListedGame:
        context: Game | HostedTable | UnreadableGame
        try:
            if row.is_table:
                context = self.tables.read(row.id, row.context)
            else:
                context = load_game(row.context)
        except UnreadableGame as reason:
            context = reason
        started = datetime.fromtimestamp(row.created_at, UTC)
        return ListedGame(row.id, row.is_table, started, context)


def _list_of(owner: str) -> sa.Select[Any]:
    return sa.select(_LISTED).where(_LISTED.c.owner == owner)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)
        self.matches, self.tables, self.lists = Matches(engine), Tables(engine), Lists(engine)
        self.routines = Routines(engine)

    def holds_games(self) -> bool:
        with self.reader.connect() as connection:
            kinds = games, tables, routines
            return any(connection.scalar(sa.select(kind.c.id).limit(1)) for kind in kinds)

    def try_saving(self) -> None:
        """Commit a trial write that leaves no row. Raises whatever saving a move would raise."""
        trial = new_id()
        with self.engine.begin() as connection:
            insert_game(connection, games, trial, owner=trial, phrase="", context=" " * _TRIAL_SIZE)
            connection.execute(games.delete().where(games.c.id == trial))

    def prune(self, before: float) -> int:
        """Delete the games and lab runs last touched before a time. Returns how many games."""
        deleted = sum(self._prune(kind, before) for kind in (games, tables))
        with self.engine.begin() as connection:
            connection.execute(last_runs.delete().where(last_runs.c.updated_at < before))
        return deleted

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
