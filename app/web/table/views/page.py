"""A table in play, as one viewer sees it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.casino.rules.house import DEFAULT_RULES, Variant
from app.casino.rules.terms import MAX_SEATS
from app.casino.seats.seat import Seat
from app.casino.table.hosted import Guest, HostedTable
from app.records.fairness import Fairness, fairness_of
from app.storage.games.tables import StoredTable
from app.text.table import dealer
from app.text.table.house import placard, value_name
from app.text.table.wording import against_buy_in, progress, stakes
from app.text.wording import count, money
from app.web.shared.visit import browser_id, is_loopback
from app.web.table.views import seats
from app.web.table.views.dock import (
    Buttons,
    DockView,
    TotalView,
    buttons,
    dock_view,
    if_it_rolls,
)
from app.web.table.views.felt import FeltView, felt_view
from app.web.table.views.rehearsal import Rehearsal, rehearsal
from app.web.table.views.seats import WaitingView, waiting_view
from app.web.table.views.shown import Shown
from app.web.table.views.stage import StageView, stage_view


class Own(NamedTuple):
    """What only someone with a seat has."""

    name: str
    phrase: str
    bankroll: str
    staked: str
    farewell: str  # blank while the seat is in


class Dock(NamedTuple):
    """What only someone who is still in has."""

    shown: Shown
    note: str  # the dealer's, on the offers
    can_undo: bool
    totals: list[TotalView]
    buttons: Buttons
    dock: DockView


class PageView(NamedTuple):
    id: str
    address: str
    step: int
    thrown: int
    title: str
    progress: str
    sign: str  # the rules that matter most, in a few words
    placard: list[str]
    choices: dict[str, str]  # the same, as an address has them
    description: str  # for a link's preview
    is_local: bool  # whether its address works only on the server's own computer
    is_shared: bool
    has_free_seat: bool
    waiting: WaitingView
    contest: str
    seats: list[seats.SeatView]
    stage: StageView
    felt: FeltView
    own: Own | None
    betting: Dock | None
    news: str
    fairness: Fairness
    rehearsal: Rehearsal
    may_edit_routine: bool


def page_view(
    stored: StoredTable,
    guest: Guest | None,
    shown: Shown | None,
    address: str,
    errors: Mapping[str, str],
    now: float,
) -> PageView:
    hosted, table = stored.hosted, stored.hosted.table
    viewer, coming = guest.seat if guest else None, seats.as_they_will_bet(table)
    is_playing = shown is not None and shown.betting.seat.is_in
    stage = stage_view(hosted, guest, is_playing, shown.betting.advice if shown else None)
    waiting = waiting_view(hosted.readiness, viewer, now)
    contest = _contest(hosted, coming, shown)
    last = hosted.last_throw if stage.is_fresh else None
    own_part = last.settlement_of(guest.seat) if last and guest else None
    return PageView(
        id=stored.id,
        address=address,
        step=stored.step,
        thrown=table.rolls_thrown,
        # A tab that is out of sight must still show that the others are waiting.
        title=f"{'Your move! ' if waiting.is_awaited else ''}Casino table · {progress(table)}",
        progress=progress(table),
        sign=_sign(hosted),
        placard=placard(table.rules),
        choices={} if table.rules == DEFAULT_RULES else table.rules.choices,
        description=(
            f"Watch or sit down at a craps table: {count(table.hands_planned, 'hand')}, "
            f"{money(table.buy_in)} of play money each, "
            f"{len(table.seats)} of {MAX_SEATS} seats taken."
        ),
        is_local=is_loopback(),
        is_shared=len(hosted.guests) > 1 or bool(hosted.readiness.yet_to_sit),
        has_free_seat=not table.is_full,
        waiting=waiting,
        contest=contest,
        seats=seats.seat_views(hosted, coming, viewer),
        stage=stage,
        felt=felt_view(table, coming, shown, own_part, errors),
        own=_own(hosted, guest) if guest else None,
        betting=_dock(hosted, shown) if shown and is_playing else None,
        news=" ".join(filter(None, [_news(hosted, guest, stage), contest, waiting.line])),
        fairness=fairness_of(table, stored.seed, table.phrase),
        rehearsal=rehearsal(table, viewer),
        may_edit_routine=hosted.editable_routine(browser_id()) is not None,
    )


def _own(hosted: HostedTable, guest: Guest) -> Own:
    table, seat = hosted.table, hosted.table.seats[guest.seat]
    farewell = ""
    if seat.is_broke:
        farewell = "You are out of chips. Stay and watch the others finish."
    elif seat.cashed_out:
        riding = f", with {money(seat.on_layout)} still to be decided" if seat.bets else ""
        farewell = f"You cashed out, {against_buy_in(table, guest.seat)}{riding}. Stay and watch."
    return Own(
        name=seat.name,
        phrase=seat.phrase,
        bankroll=money(seat.bankroll),
        staked=money(seat.on_layout),
        farewell=farewell,
    )


def _dock(hosted: HostedTable, shown: Shown) -> Dock:
    table, index = hosted.table, shown.betting.index
    nets = shown.seat.preview(table.layout, table.situation) if shown.can_be_bet else None
    is_alone = table.people_in == [index] and not hosted.readiness.yet_to_sit
    return Dock(
        shown=shown,
        note=dealer.lost_cents(shown.dashed, table),
        can_undo=bool(shown.betting.since_roll.undo),
        totals=if_it_rolls(nets),
        buttons=buttons(shown.betting),
        dock=dock_view(hosted.readiness, index, is_alone),
    )


def _sign(hosted: HostedTable) -> str:
    rules = hosted.table.rules
    kind = "crapless" if rules.game is Variant.CRAPLESS else "table"
    return f"{money(rules.minimum)} {kind} · {value_name('odds', rules.odds)} odds"


def _contest(hosted: HostedTable, coming: Sequence[Seat], shown: Shown | None) -> str:
    """With the viewer's offers, which Roll would stake."""
    viewer = shown.betting.index if shown else None
    if shown is None or not shown.has_changes or not shown.can_be_bet:
        return seats.first_on_a_seven(hosted.table, coming, viewer)
    with_offers = [shown.seat if index == viewer else seat for index, seat in enumerate(coming)]
    told = seats.first_on_a_seven(hosted.table, with_offers, viewer)
    return f"{told.removesuffix('.')}, with these chips." if told else ""


def _news(hosted: HostedTable, guest: Guest | None, stage: StageView) -> str:
    """What a screen reader says: a roll once, and after a move without one, the bets."""
    table = hosted.table
    if stage.is_fresh:
        return f"Roll {table.rolls_thrown}. {stage.spoken}"  # the count makes like rolls differ
    if guest and (guest.receipt or guest.tabs):
        return f"You have {stakes(table.seats[guest.seat].bets, table.layout)}."
    return f"{progress(table)}."
