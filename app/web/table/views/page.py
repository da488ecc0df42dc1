"""A table in play, as one viewer sees it."""

from collections.abc import Mapping
from typing import NamedTuple

from app.casino.terms import MAX_SEATS
from app.game.bets import DOLLAR
from app.records.fairness import Fairness, fairness_of
from app.storage.hosted import Guest, HostedTable
from app.storage.tables import StoredTable
from app.text.table_wording import against_buy_in, progress, stakes
from app.text.wording import count, money
from app.web.downloads import Downloads, downloads
from app.web.table.views import seats
from app.web.table.views.dock import DockView, dock_view
from app.web.table.views.felt import FeltView, felt_view
from app.web.table.views.payouts import PayoutRow, payout_rows
from app.web.table.views.preview import PreviewView, draft_of, preview_view
from app.web.table.views.stage import StageView, stage_view


class Own(NamedTuple):
    """What only someone with a seat has."""

    bankroll: str
    dollars: int  # the most that the bets may come to
    preview: PreviewView
    phrase: str
    dock: DockView | None  # None once the seat is out
    farewell: str


class PageView(NamedTuple):
    id: str
    address: str
    step: int
    thrown: int
    progress: str
    shooting: str
    description: str  # for a link's preview
    lead: str
    waiting: str
    seats: list[seats.SeatView]
    strip: list[seats.SeatView]  # the same, in the order that they sit
    stage: StageView | None
    felt: FeltView
    own: Own | None
    has_free_seat: bool
    typed_name: str
    news: str
    payouts: list[PayoutRow]
    fairness: Fairness
    links: Downloads


def page_view(
    stored: StoredTable,
    browser: str,
    address: str,
    typed: Mapping[str, str],
    errors: Mapping[str, str],
    now: float,
) -> PageView:
    hosted, table = stored.hosted, stored.hosted.table
    guest = hosted.guests.get(browser)
    viewer = guest.seat if guest else None
    own, working = None, False
    if guest:
        draft = draft_of(table, guest, typed)
        own = _own(hosted, guest, preview_view(table, draft), typed, now)
        working = draft.seat.mode == "working"
    stage, waiting = stage_view(hosted, guest), seats.waiting(hosted.readiness, viewer)
    standings = seats.seat_views(hosted, viewer)
    return PageView(
        id=stored.id,
        address=address,
        step=stored.step,
        thrown=table.rolls_thrown,
        progress=progress(table),
        shooting=seats.shooting(table, viewer),
        description=(
            f"Watch or sit down at a craps table: {count(table.hands_planned, 'hand')}, "
            f"{money(table.buy_in)} of play money each, "
            f"{len(table.seats)} of {MAX_SEATS} seats taken."
        ),
        lead=seats.lead(table, viewer),
        waiting=waiting,
        seats=standings,
        strip=sorted(standings),
        stage=stage,
        felt=felt_view(hosted, guest, working, typed, errors),
        own=own,
        has_free_seat=not table.is_full,
        typed_name=typed.get("name", ""),
        news=f"{_news(hosted, guest, stage)}. {waiting}".strip(),
        payouts=payout_rows(table.layout),
        fairness=fairness_of(table, stored.seed, table.phrase),
        links=downloads(address, stored.id),
    )


def _own(
    hosted: HostedTable, guest: Guest, preview: PreviewView, typed: Mapping[str, str], now: float
) -> Own:
    table, seat = hosted.table, hosted.table.seats[guest.seat]
    farewell = ""
    if seat.is_broke:
        farewell = "You are out of chips. Stay and watch the others finish."
    elif seat.cashed_out:
        farewell = f"You cashed out, {against_buy_in(table, guest.seat)}. Stay and watch the rest."
    return Own(
        bankroll=money(seat.bankroll),
        dollars=seat.bankroll // DOLLAR,
        preview=preview,
        phrase=typed.get("phrase", seat.phrase),
        dock=dock_view(hosted.readiness, guest.seat, now) if seat.is_in else None,
        farewell=farewell,
    )


def _news(hosted: HostedTable, guest: Guest | None, stage: StageView | None) -> str:
    """What a screen reader says: a roll once, and after a move without one, the bets."""
    if stage and stage.is_fresh:
        return stage.spoken
    if guest and guest.receipt:
        return f"You have {stakes(hosted.table.seats[guest.seat].bets, hosted.table.layout)}"
    return progress(hosted.table)
