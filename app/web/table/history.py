"""Everything that has happened at a casino table, three ways: as pages, as text and as JSON."""

from flask import Blueprint, Response, render_template, url_for

from app.records.fairness import fairness_of
from app.records.table_record import table_record
from app.records.table_transcript import transcript
from app.text.table_wording import progress
from app.web.downloads import downloads
from app.web.record_response import record_response
from app.web.table.changes import stored_table
from app.web.table.views.log import log_entries
from app.web.visit import requested_page, store

routes = Blueprint("table_history", __name__, url_prefix="/tables/<game:table_id>")

ROLLS_PER_PAGE = 50


@routes.get("/log")
def log(table_id: str) -> str:
    stored = stored_table(table_id)
    table, address = stored.hosted.table, url_for("table.show", table_id=table_id)
    page = requested_page(table.rolls_thrown, ROLLS_PER_PAGE)
    throws = store().tables.throws(stored, page.offset + 1, page.offset + ROLLS_PER_PAGE)
    return render_template(
        "table/log.html",
        progress=progress(table),
        entries=log_entries(table, throws, page.offset + 1),
        page=page,
        address=address,
        links=downloads(address, table_id),
    )


@routes.get("/transcript.txt")
def text(table_id: str) -> Response:
    stored = stored_table(table_id)
    told = transcript(stored.hosted.table, store().tables.throws(stored))
    return Response(told, mimetype="text/plain")


@routes.get("/record.json")
def record(table_id: str) -> Response:
    stored = stored_table(table_id)
    table = stored.hosted.table
    fairness = fairness_of(table, stored.seed, table.phrase)
    return record_response(table_record(table, store().tables.throws(stored), fairness))
