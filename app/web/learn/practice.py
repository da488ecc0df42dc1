"""The drill's page. It stores nothing, so its forms are sent by GET and need no cookie."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.casino.drill import Deck
from app.casino.rules.layout import layout_for
from app.text.table.bet_help import rounding
from app.text.table.dealer import stickman_call
from app.text.table.wording import spot_name
from app.web.learn.run import Run

routes = Blueprint("practice", __name__)

DECKS = {
    Deck.FIRST_NIGHT: ("First night", "Pass, odds, Place 6 and 8, and the Field."),
    Deck.NUMBERS: ("Numbers", "Place, Buy, Lay and Come odds."),
    Deck.DONT: ("Don't", "Don't Pass, Don't Come and their odds."),
    Deck.PROPS: ("Props", "Hardways, hops, the Horn and the other one-roll bets."),
}


@routes.get("/practice")
def show() -> ResponseReturnValue:
    run = Run(request.args)
    status = 200 if run.validate() else 422
    layout = layout_for(run.rules)
    page = render_template(
        "learn/practice.html",
        run=run,
        errors=run.reasons,
        decks=DECKS,
        points=layout.points,
        rounding=rounding(layout),
        spot_name=spot_name,
        stickman_call=stickman_call,
    )
    return page, status
