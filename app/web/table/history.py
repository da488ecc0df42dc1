"""The log, transcript and record of a casino table."""

from flask import Blueprint, Response, render_template, url_for

from app.casino.table import summary
from app.records.formats import fairness_of, table_record
from app.records.transcripts import table_transcript
from app.text.table.how_paid import how_paid
from app.text.table.story import Story, notes
from app.web.shared.paging import requested_page
from app.web.shared.visit import browser_id, send_record, send_text, store, stored_table

routes = Blueprint("history", __name__, url_prefix="/tables/<game:table_id>")

ROLLS_PER_PAGE = 50


@routes.get("/log")
def log(table_id: str) -> str:
    stored = stored_table(table_id)
    page = requested_page(stored.hosted.table.rolls_thrown, ROLLS_PER_PAGE)
    story = Story(stored.hosted, store().tables.throws(stored), browser_id())
    shown = range(page.offset + 1, page.offset + ROLLS_PER_PAGE + 1)  # the numbers of the rolls
    hands = summary.hands(story.history)
    return render_template(
        "table/log.html",
        story=story,
        shown=shown,
        hands=[
            hand for hand in hands if shown[0] <= hand.last_roll and hand.first_roll <= shown[-1]
        ],
        notes=notes(story.table, story.history, story.names),
        bankrolls=summary.bankrolls(story.table, story.history),
        how_paid=how_paid,
        page=page,
        address=url_for("table.show", table_id=table_id),
        game_id=table_id,
    )


@routes.get("/transcript.txt")
def as_text(table_id: str) -> Response:
    stored = stored_table(table_id)
    return send_text(table_transcript(stored.hosted.table, store().tables.throws(stored)))


@routes.get("/record.json")
def as_json(table_id: str) -> Response:
    stored = stored_table(table_id)
    table = stored.hosted.table
    fairness = fairness_of(table, stored.seed, table.phrase)
    return send_record(table_record(table, store().tables.throws(stored), fairness))
