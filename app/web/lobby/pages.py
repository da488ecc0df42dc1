"""The start page, which offers the game in play, and Your games, which lists them all."""

from itertools import accumulate

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.casino.table.hosted import HostedTable
from app.game.context import MAX_ROUNDS, Game
from app.storage.formats.decoding import NewerGame
from app.storage.games.store import ListedGame
from app.text.amounts import ROUNDS
from app.text.listing import DAMAGED, TOO_NEW, match_summary, table_summary, totals
from app.web.shared.charts import Curve, LineChart
from app.web.shared.forms import AmountField, Form
from app.web.shared.paging import last_page, requested_page
from app.web.shared.starting import id_for_new_game
from app.web.shared.visit import browser_id, remember_browser, store

routes = Blueprint("lobby", __name__)

DEFAULT_ROUNDS = 5
GAMES_PER_PAGE = 20


class StartForm(Form):
    rounds = AmountField(ROUNDS, 1, MAX_ROUNDS)


@routes.get("/")
def start() -> ResponseReturnValue:
    return _start_page(str(DEFAULT_ROUNDS), errors={})


@routes.post("/")
def start_game() -> ResponseReturnValue:
    form = StartForm()
    if not form.validate():
        return _start_page(request.form.get("rounds", ""), form.reasons), 422
    game_id = id_for_new_game()
    store().matches.create(browser_id(), Game(form.rounds.data), game_id)
    # A rematch suggests the last match's bet.
    wager, line = request.form.get("wager"), request.form.get("line")
    return redirect(url_for("match.show", game_id=game_id, wager=wager, line=line), 303)


@routes.get("/games")
def games() -> ResponseReturnValue:
    browser = browser_id()
    verdicts = store().lists.verdicts(browser)
    asked = request.args.get("page", 1, type=int)
    if asked > last_page(verdicts.total(), GAMES_PER_PAGE):  # its games have been deleted since
        return redirect(games_url(), 303)
    page = requested_page(verdicts.total(), GAMES_PER_PAGE)
    entries = store().lists.entries(browser, page.offset, GAMES_PER_PAGE)
    running_total = list(accumulate(store().lists.table_nets(browser), initial=0))
    return render_template(
        "lobby/games.html",
        running_total=running_total,
        chart=LineChart([Curve("Running total", running_total)]),
        totals=totals(verdicts),
        entries=[EntryView(entry, page.number) for entry in entries],
        page=page,
    )


def games_url() -> str:
    """Of the page that the request names, or of the last one if the list has shrunk."""
    last = last_page(store().lists.verdicts(browser_id()).total(), GAMES_PER_PAGE)
    page = min(request.args.get("page", 1, type=int), last)
    return url_for("lobby.games", page=page if page > 1 else None)


def _start_page(rounds: str, errors: dict[str, str]) -> str:
    # The id is given out with the form, so that two tabs cannot each be given their own.
    browser = remember_browser()
    entry = store().lists.in_play(browser)
    return render_template(
        "lobby/start.html",
        in_play=EntryView(entry) if entry else None,
        rounds=rounds,
        most_rounds=MAX_ROUNDS,
        errors=errors,
    )


class EntryView:
    def __init__(self, entry: ListedGame, page: int = 1) -> None:
        self.id, self.started = entry.id, entry.started
        self.awaits_move = entry.awaits(browser_id())
        if entry.is_table:
            self.address = url_for("table.show", table_id=entry.id)
        else:
            self.address = url_for("match.show", game_id=entry.id)
        self.delete_address = f"{self.address}/delete" + (f"?page={page}" if page > 1 else "")
        match entry.context:
            case Game() as game:
                self.summary = match_summary(game)
            case HostedTable() as hosted if browser_id() in hosted.guests:
                self.summary = table_summary(hosted, browser_id(), self.awaits_move)
            case NewerGame():
                self.summary = TOO_NEW
                self.delete_address = ""
            case _:
                self.summary = DAMAGED
