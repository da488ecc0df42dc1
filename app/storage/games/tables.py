"""Keeps casino tables in the database. Of two saves from the same step, only the first counts."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import sqlalchemy as sa

from app.casino.seats.history import TableThrow
from app.casino.table.hosted import HostedTable
from app.storage.database.engines import for_reading
from app.storage.database.schema import owners, tables, throws
from app.storage.formats.decoding import DamagedGame, UnreadableGame, decode_seed
from app.storage.formats.table import dump_table, dump_throw, load_table, load_throw
from app.storage.formats.upgrades import TableRows
from app.storage.games.rows import GameRows, StoredGame, insert_game, new_id

_ROWS = GameRows(tables, throws.c.table_id)
_THIS_TABLE = tables.c.id == sa.bindparam("table_id")
_STEP = sa.select(tables.c.step).where(_THIS_TABLE)
_LOAD = sa.select(*tables.c["step", "seed", "context", "updated_at"]).where(_THIS_TABLE)


@dataclass
class StoredTable(StoredGame):
    hosted: HostedTable  # its guests are known by their browsers' ids
    earlier: str | None = None  # the context before the roll that is about to be saved

    def keep_position(self) -> None:
        """So that the next roll can be taken back."""
        self.earlier = dump_table(self.hosted)


class Tables:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)

    def create(self, hosted: HostedTable, table_id: str) -> None:
        """Store a new table, unless there is one with that id already."""
        with self.engine.begin() as connection:
            _insert(connection, hosted, table_id)

    def create_rematch(self, hosted: HostedTable, ended: Sequence[StoredTable]) -> str | None:
        """Store a new table, note its id in each of the `ended` ones, and return that id.

        Returns None, and stores nothing, if any of those was saved or deleted since it was loaded.
        """
        table_id = new_id()
        with self.engine.connect() as connection:
            for stored in ended:
                context = dump_table(replace(stored.hosted, rematch_id=table_id))
                if not _ROWS.save(connection, stored, {}, context=context):
                    return None
            _insert(connection, hosted, table_id)
            connection.commit()
        return table_id

    def load(self, table_id: str) -> StoredTable | None:
        with self.reader.connect() as connection:
            row = connection.execute(_LOAD, {"table_id": table_id}).first()
        if row is None:
            return None
        hosted = self.read(table_id, row.context)
        hosted.readiness.last_move_at = row.updated_at
        return StoredTable(table_id, row.step, decode_seed(row.seed), hosted)

    def read(self, table_id: str, context: str) -> HostedTable:
        """The table that a row's context holds, in any format."""

        def saved_throws() -> list[str]:
            query = sa.select(throws.c.settled).filter_by(table_id=table_id)
            with self.reader.connect() as connection:
                return list(connection.scalars(query.order_by(throws.c.number)))

        return load_table(context, TableRows(table_id, saved_throws))

    def with_rematches(self, stored: StoredTable) -> list[StoredTable]:
        """The table, its rematch, that one's rematch, and so on, while they can be opened."""
        chain = [stored]
        with suppress(UnreadableGame):
            while chain[-1].hosted.table.is_over and (
                later := self.load(chain[-1].hosted.rematch_id)
            ):
                chain.append(later)
        return chain

    def step(self, table_id: str) -> int | None:
        """The cheapest way to learn whether anything has happened."""
        with self.reader.connect() as connection:
            step: int | None = connection.scalar(_STEP, {"table_id": table_id})
        return step

    def save(
        self, stored: StoredTable, thrown: Sequence[TableThrow] = (), newcomer: str | None = None
    ) -> bool:
        """Save a move and its throws, or a newcomer's seat, unless another save came first."""
        hosted = stored.hosted
        context = dump_table(hosted)
        first = hosted.table.rolls_thrown - len(thrown) + 1
        entries = dict(enumerate(map(dump_throw, thrown), first))
        with self.engine.begin() as connection:
            if not _ROWS.save(connection, stored, entries, context=context):
                return False
            if hosted.table.has_own_dice:
                _save_position(connection, stored)
            if newcomer:
                _add_owner(connection, stored.id, newcomer)
            if hosted.table.is_over:
                for owner, guest in hosted.guests.items():
                    update = owners.update().filter_by(table_id=stored.id, owner=owner)
                    connection.execute(update.values(verdict=hosted.verdict(guest.seat)))
        stored.step, stored.earlier = stored.step + 1, None
        return True

    def throws(self, stored: StoredTable) -> list[TableThrow]:
        table = stored.hosted.table
        with self.reader.connect() as connection:
            texts = _ROWS.entries(connection, stored.id, 1, table.rolls_thrown)
        # A roll may have been taken back since the table was loaded.
        if len(texts) != table.rolls_thrown and self.step(stored.id) == stored.step:
            raise DamagedGame("its rolls are not the ones that it counts")
        return [load_throw(text, table) for text in texts]

    def take_back(self, stored: StoredTable) -> bool:
        """Put `stored` back by one roll, and save nothing. False if it has had no roll."""
        last = throws.c.number == stored.hosted.table.rolls_thrown
        query = sa.select(throws.c.earlier).filter_by(table_id=stored.id).where(last)
        with self.reader.connect() as connection:
            context = connection.scalar(query)
        if context:
            earlier = replace(stored, hosted=self.read(stored.id, context))
            stored.hosted = stored.hosted.take_back(earlier.hosted, lambda: self.throws(earlier))
        # If another request took the roll back first, the caller finds that out when it saves.
        return bool(context) or self.step(stored.id) != stored.step

    def gone_from(self, stored: StoredTable) -> set[str]:
        """The browsers that have a seat at the table, and have taken it off their lists."""
        query = sa.select(owners.c.owner).filter_by(table_id=stored.id)
        with self.reader.connect() as connection:
            return stored.hosted.guests.keys() - connection.scalars(query)

    def disown(self, table_id: str, owner: str) -> None:
        """Take the table off one browser's list, and delete it if that was the last."""
        this_table = tables.c.id == table_id
        unowned = ~sa.exists().where(owners.c.table_id == table_id)
        with self.engine.begin() as connection:
            # Locks the row, so that two who delete at once cannot each leave it to the other.
            connection.execute(tables.update().where(this_table).values(step=tables.c.step + 1))
            connection.execute(owners.delete().filter_by(table_id=table_id, owner=owner))
            connection.execute(tables.delete().where(this_table, unowned))


def _insert(connection: sa.Connection, hosted: HostedTable, table_id: str) -> None:
    if insert_game(connection, tables, table_id, context=dump_table(hosted)):
        for owner in hosted.guests:
            _add_owner(connection, table_id, owner)


def _save_position(connection: sa.Connection, stored: StoredTable) -> None:
    """Forgets a roll that was taken back. Once the table is over, none can be."""
    table, own = stored.hosted.table, throws.c.table_id == stored.id
    connection.execute(throws.delete().where(own, throws.c.number > table.rolls_thrown))
    if table.is_over:
        connection.execute(throws.update().where(own).values(earlier=None))
    elif stored.earlier:
        last = throws.c.number == table.rolls_thrown
        connection.execute(throws.update().where(own, last).values(earlier=stored.earlier))


def _add_owner(connection: sa.Connection, table_id: str, owner: str) -> None:
    row = {"table_id": table_id, "owner": owner, "created_at": time.time()}
    connection.execute(owners.insert(), row)
