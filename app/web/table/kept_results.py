"""Keeps the latest results of tables, since working one out reads the table's whole history.

A result shares its address with the page of play, so a proxy cannot give it a lower rate.
"""

from functools import lru_cache

from app.storage.games.tables import StoredTable, Tables
from app.web.table.views.result import ResultView, result_view
from app.web.visit import browser_id, store, stored_table

MAX_KEPT = 64  # by each worker


def kept_result(stored: StoredTable, address: str) -> ResultView:
    """The result of a table that is over, as this browser sees it."""
    viewer = browser_id() if browser_id() in stored.hosted.guests else ""  # watchers share one
    return _result(store().tables, stored.id, (stored.seed, stored.step), viewer, address)


@lru_cache(MAX_KEPT)
def _result(
    tables: Tables, table_id: str, version: object, viewer: str, address: str
) -> ResultView:
    """`version` is part of the cache's key, so that a table that changes is worked out again."""
    stored = stored_table(table_id)
    return result_view(stored, tables.throws(stored), viewer, address)
