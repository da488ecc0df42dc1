"""Keeps the latest results of tables, since working one out reads the table's whole history.

A result shares its address with the page of play, so a proxy cannot give it a lower rate.
"""

import threading
from collections import OrderedDict

from flask import current_app

from app.storage.games.tables import StoredTable
from app.web.table.views.result import ResultView, result_view
from app.web.visit import browser_id, store

MAX_KEPT = 64  # by each worker

_Kept = OrderedDict[object, ResultView]  # the least recently used first
_one_at_a_time = threading.Lock()  # so that simultaneous requests for a result work it out once


def kept_result(stored: StoredTable, address: str) -> ResultView:
    """The result of a table that is over, as this browser sees it."""
    viewer = browser_id() if browser_id() in stored.hosted.guests else ""  # watchers share one
    key = (stored.seed, stored.step, viewer, address)
    with _one_at_a_time:
        kept: _Kept = current_app.extensions.setdefault("kept_results", OrderedDict())
        if key not in kept:
            kept[key] = result_view(stored, store().tables.throws(stored), viewer, address)
        kept.move_to_end(key)
        if len(kept) > MAX_KEPT:
            kept.popitem(last=False)
        return kept[key]
