"""The log, transcript and record of a casino table."""

import msgspec
from flask import render_template, url_for

from app.records.fairness import fairness_of
from app.records.table_record import table_record
from app.records.table_transcript import transcript
from app.text.table.story import Story
from app.text.table.wording import ending, progress
from app.text.wording import isolated
from app.web.shared.history import downloads, history_routes
from app.web.shared.visit import browser_id, requested_page, store, stored_table
from app.web.table.views.log import log_view

ROLLS_PER_PAGE = 50


def _log(table_id: str) -> str:
    stored = stored_table(table_id)
    table, address = stored.hosted.table, url_for("table.show", table_id=table_id)
    page = requested_page(table.rolls_thrown, ROLLS_PER_PAGE)
    story = Story.of(stored.hosted, store().tables.throws(stored), browser_id())
    return render_template(
        "table/log.html",
        progress=ending(table, story.viewer, isolated) if table.is_over else progress(table),
        view=log_view(story, range(page.offset + 1, page.offset + ROLLS_PER_PAGE + 1)),
        page=page,
        address=address,
        links=downloads(address, table_id),
    )


def _transcript(table_id: str) -> str:
    stored = stored_table(table_id)
    return transcript(stored.hosted.table, store().tables.throws(stored))


def _record(table_id: str) -> msgspec.Struct:
    stored = stored_table(table_id)
    table = stored.hosted.table
    fairness = fairness_of(table, stored.seed, table.phrase)
    return table_record(table, store().tables.throws(stored), fairness)


routes = history_routes("table_history", "/tables", _log, _transcript, _record)
