"""Keeps each browser's routines, and the form of its last run in the lab."""

import time
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from app.storage.database.engines import for_reading, upsert
from app.storage.database.schema import last_runs, routines
from app.storage.games.rows import new_id

MAX_SAVED = 100  # for each browser


class SavedRoutine(NamedTuple):
    id: str
    name: str
    text: str

    @property
    def columns(self) -> dict[str, str]:
        return self._asdict() | {"folded_name": self.name.casefold()}


class Routines:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine, self.reader = engine, for_reading(engine)

    def of(self, owner: str) -> list[SavedRoutine]:
        """In the order of their names."""
        query = sa.select(*routines.c[SavedRoutine._fields]).filter_by(owner=owner)
        with self.reader.connect() as connection:
            found = [SavedRoutine(*row) for row in connection.execute(query)]
        return sorted(found, key=lambda one: one.name.casefold())

    def add(self, owner: str, name: str, text: str) -> bool:
        """False if the owner has that name already, or has too many."""
        row = SavedRoutine(new_id(), name, text).columns | {"owner": owner}
        saved = sa.select(sa.func.count()).where(routines.c.owner == owner).scalar_subquery()
        with_room = sa.select(*map(sa.literal, row.values())).where(saved < MAX_SAVED)
        return self._write(routines.insert().from_select(list(row), with_room))

    def change(self, owner: str, old: SavedRoutine, new: SavedRoutine) -> bool:
        """False if it has changed since it was read, or another routine has the new name."""
        update = routines.update().filter_by(owner=owner, **old.columns)
        return self._write(update.values(new.columns))

    def delete(self, owner: str, routine_id: str) -> None:
        self._write(routines.delete().filter_by(owner=owner, id=routine_id))

    def last_run(self, owner: str) -> str:
        """The form as a query, or blank."""
        with self.reader.connect() as connection:
            return connection.scalar(sa.select(last_runs.c.fields).filter_by(owner=owner)) or ""

    def note_run(self, owner: str, fields: str) -> None:
        row = {"fields": fields, "updated_at": time.time()}
        insert = upsert(self.engine, last_runs).values(owner=owner, **row)
        with self.engine.begin() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["owner"], set_=row))

    def _write(self, statement: sa.Insert | sa.Update | sa.Delete) -> bool:
        try:
            with self.engine.begin() as connection:
                return connection.execute(statement.returning(routines.c.id)).first() is not None
        except IntegrityError:
            return False
