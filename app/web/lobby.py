"""The pages away from play: starting a match, and this browser's games."""

import time
from contextlib import suppress
from functools import partial

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from app.casino.table.hosted import HostedTable, Move
from app.casino.table.readiness import TableAction
from app.game.context import MAX_ROUNDS, Game
from app.storage.formats.decoding import DamagedGame, NewerGame
from app.storage.games.rows import derived_id
from app.storage.games.store import ListedGame
from app.storage.games.tables import StoredTable
from app.text.amounts import ROUNDS
from app.text.listing import Summary, match_summary, table_summary, totals
from app.web.shared.forms import AmountField, Form
from app.web.shared.starting import id_for_new_game, note_deletion, was_deleted
from app.web.shared.visit import (
    browser_id,
    dice_from,
    last_page,
    remember_browser,
    requested_page,
    store,
    stored_table,
)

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
    last = last_page(verdicts.total(), GAMES_PER_PAGE)
    if request.args.get("page", 1, type=int) > last:  # its games have been deleted since
        return redirect(_games_url(last), 303)
    page = requested_page(verdicts.total(), GAMES_PER_PAGE)
    entries = store().lists.entries(browser, page.offset, GAMES_PER_PAGE)
    return render_template(
        "lobby/games.html",
        totals=totals(verdicts),
        entries=[EntryView(entry, page.number) for entry in entries],
        page=page,
    )


@routes.get("/games/<game:game_id>/delete")
@routes.get("/tables/<game:game_id>/delete")
def ask_to_delete(game_id: str) -> ResponseReturnValue:
    entry, page = _to_delete(game_id), _page_of_games()
    if entry is None:  # the player may have gone Back, after deleting it
        return redirect(_games_url(page), 303) if was_deleted(game_id) else abort(404)
    return render_template(
        "lobby/delete.html",
        entry=EntryView(entry, page),
        is_shared=store().lists.owners(game_id) > 1,
        ticket=_ticket(game_id),
        back=_games_url(page),
    )


@routes.post("/games/<game:game_id>/delete")
@routes.post("/tables/<game:game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    entry = _to_delete(game_id)
    if entry is None and request.form.get("ticket") != _ticket(game_id):
        abort(404)
    if entry and entry.is_table:
        _walk_away(game_id)
    elif entry:
        store().matches.delete(game_id)
    note_deletion(game_id)
    if store().lists.owners(game_id):
        flash("The table is off your list. It stays for the others, at its address.")
    else:
        flash("The game is deleted.")
    return redirect(_games_url(_page_of_games()), 303)


def _to_delete(game_id: str) -> ListedGame | None:
    """Raises `NewerGame`, since such a game must be left as it is."""
    entry = store().lists.entry(browser_id(), game_id)
    if entry and isinstance(entry.context, NewerGame):
        raise entry.context
    return entry


def _ticket(game_id: str) -> str:
    """Shows that the game was this browser's, when a second press finds it gone."""
    return derived_id(browser_id(), "delete", game_id)


def _walk_away(table_id: str) -> None:
    """Take a table off this browser's list, without keeping its friends waiting."""
    with suppress(DamagedGame, NotFound):  # nobody can be waiting at such a table
        _decline_rematch(_cash_out(table_id))
    store().tables.disown(table_id, browser_id())


def _cash_out(table_id: str) -> StoredTable:
    while True:  # the loser of a race loads the table again
        stored = stored_table(table_id)
        hosted, guest = stored.hosted, stored.hosted.guests.get(browser_id())
        if not guest or guest.seat not in hosted.table.people_in or hosted.table.is_over:
            return stored
        dice_for = partial(dice_from, stored.seed)
        throws = hosted.move(browser_id(), Move(TableAction.LEAVE), time.time(), dice_for)
        if store().tables.save(stored, throws):
            return stored


def _decline_rematch(stored: StoredTable) -> None:
    """The table's own rematch stops waiting for this browser."""
    while later := store().tables.with_rematches(stored)[1:]:
        rematch = later[0]
        if browser_id() not in rematch.hosted.reserved:
            return
        dice_for = partial(dice_from, rematch.seed)
        throws = rematch.hosted.stop_expecting(browser_id(), time.time(), dice_for)
        if store().tables.save(rematch, throws):
            return


def _page_of_games() -> int:
    """The page that the player came from, or the last one if the list has shrunk."""
    last = last_page(store().lists.verdicts(browser_id()).total(), GAMES_PER_PAGE)
    return max(1, min(request.args.get("page", 1, type=int), last))


def _games_url(page: int) -> str:
    return url_for(".games", page=page if page > 1 else None)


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
                self.summary = Summary(
                    "From a newer version", score="This server is too old for this game."
                )
                self.delete_address = ""
            case _:
                self.summary = Summary("Damaged")
