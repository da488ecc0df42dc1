"""The servers that are measured."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from app.settings import read_settings
from app.storage.database.engines import open_database
from app.storage.games.store import Store
from benchmarks.figure import Figure
from tests.servers import Gunicorn, Postgres, postgres_programs


def on_each_database(folder: Path, run: Callable[[str, Gunicorn], Figure]) -> Iterator[Figure]:
    with Gunicorn(folder / "sqlite") as server:
        yield run("SQLite", server)
    if (programs := postgres_programs()) is None:
        yield Figure("PostgreSQL", "not measured: install PostgreSQL", holds=False)
        return
    with Postgres(programs) as postgres:
        settings = {"DATABASE_URL": postgres.new_database(), "SECRET_KEY": "benchmark"}
        with Gunicorn(folder / "postgres", **settings) as server:
            yield run("PostgreSQL", server)


@contextmanager
def store_of(server: Gunicorn) -> Iterator[Store]:
    """For setting games up more quickly than play could."""
    store = Store(open_database(read_settings(server.environment).database_url))
    try:
        yield store
    finally:
        store.engine.dispose()


def cpu_time(server: Gunicorn) -> float:
    return float(sum(sum(worker.cpu_times()[:2]) for worker in server.workers()))
