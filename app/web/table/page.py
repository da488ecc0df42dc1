"""A table in play, as one viewer sees it."""

import math
import time
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from app.casino.rules.house import DEFAULT_RULES, MAX_SEATS
from app.casino.seats.history import TableThrow
from app.casino.table.hosted import Guest, HostedTable
from app.casino.table.readiness import SECONDS_BEFORE_SKIP, Readiness
from app.game.states import Outcome
from app.records.formats import fairness_of
from app.storage.games.tables import StoredTable
from app.text.table import dealer
from app.text.table.wording import progress, stakes
from app.text.table.working import workings
from app.text.wording import signed, tone
from app.web.shared.visit import browser_id, is_loopback
from app.web.table.dock import Dock, Shown
from app.web.table.felt import Felt
from app.web.table.routine import Rehearsal

BIG_WIN = Fraction(1, 10)  # of the buy-in


class TableView:
    most_seats = MAX_SEATS

    def __init__(self, stored: StoredTable, shown: Shown | None, errors: Mapping[str, str]) -> None:
        """A watcher has no `shown`."""
        hosted, table, readiness = stored.hosted, stored.hosted.table, stored.hosted.readiness
        guest = hosted.guests.get(browser_id())
        self.id, self.step, self.table, self.last = stored.id, stored.step, table, hosted.last_throw
        self.viewer = guest.seat if guest else None
        self.own = table.seats[guest.seat] if guest else None
        self.choices = {} if table.rules == DEFAULT_RULES else table.rules.choices  # for a link
        self.is_local = is_loopback()
        self.is_shared = len(hosted.guests) > 1 or bool(readiness.yet_to_sit)
        self.fairness = fairness_of(table, stored.seed, table.phrase)
        self.rehearsal = Rehearsal(table, self.viewer)
        self.may_edit_routine = hosted.editable_routine(browser_id()) is not None

        self.seats = list(table.seats)  # each computer with the bets that it will make next
        for index, plan in table.computers_plans().items():
            self.seats[index] = replace(table.seats[index], bets=dict(plan.bets), mode=plan.mode)
        self.statuses = [dealer.status(readiness, index) for index in range(len(table.seats))]
        self.waiting = Waiting(readiness, self.viewer)
        self.dock = Dock(readiness, shown) if shown and shown.betting.seat.is_in else None
        self.stage = Stage(hosted, guest, shown)
        self.felt = Felt(table, self.seats, shown, self.stage.fresh_part, errors)
        self.contest = self._contest(shown)
        self.news = " ".join(filter(None, [self._news(guest), self.contest, self.waiting.line]))

    def _contest(self, shown: Shown | None) -> str:
        """With the viewer's offers, which Roll would stake."""
        if not (shown and shown.has_changes and shown.can_be_bet):
            return dealer.first_on_a_seven(self.table, self.seats, self.viewer)
        seats = list(self.seats)
        seats[shown.betting.index] = shown.seat
        told = dealer.first_on_a_seven(self.table, seats, self.viewer)
        return f"{told.removesuffix('.')}, with these chips." if told else ""

    def _news(self, guest: Guest | None) -> str:
        """What a screen reader says: a roll once, and after a move without one, the bets."""
        table = self.table
        if self.stage.is_fresh:
            return f"Roll {table.rolls_thrown}. {self.stage.spoken}"  # the count makes rolls differ
        if guest and (guest.receipt or guest.tabs):
            return f"You have {stakes(table.seats[guest.seat].bets, table.layout)}."
        return f"{progress(table)}."


class Stage:
    """The head of the felt: the last roll, and what the dealer says of it to the viewer."""

    def __init__(self, hosted: HostedTable, guest: Guest | None, shown: Shown | None) -> None:
        table, last, layout = hosted.table, hosted.last_throw, hosted.table.layout
        own = last.settlement_of(guest.seat) if last and guest else None
        advice = shown.betting.advice if shown else None
        # A roll is fresh until the viewer's next move.
        self.is_fresh = last is not None and (guest is None or guest.rolls_since_move > 0)
        self.fresh_part = own if self.is_fresh else None
        self.call = dealer.stickman_call(last) if last else "Place your bets!"
        self.net = own.net if own and own.nets else None
        self.mood = _mood(last, self.net or 0, table.buy_in) if last else ""
        self.warning = "Your routine says to cash out." if advice and advice.cashes_out else ""
        self.needed = dealer.what_is_needed(table, guest.seat if guest else None)
        self.recent = [
            (roll.total, layout.states[point].handle(roll)[0]) for roll, point in hosted.recent
        ]

        happened = dealer.what_happened(last, own, layout) if last and own else []
        if last is None:
            is_playing = shown and shown.betting.seat.is_in
            happened = [dealer.WELCOME if is_playing else "No dice have been thrown."]
        elif guest and guest.rolls_since_move > 1:
            total = sum(guest.nets_since_move.values())
            happened.append(f"{guest.rolls_since_move} rolls since your move: {signed(total)}.")
        self.happened = " ".join(happened)

        self.workings = workings(last, own, layout) if last and own else []
        lost = {name: -cents for name, cents in own.nets.items() if cents < 0} if own else {}
        # The lost stakes are listed only where the roll's result is a sum of several bets.
        is_a_sum = lost and (self.workings or len(lost) > dealer.MOST_NAMED)
        self.lost = stakes(lost, layout) if is_a_sum else ""

    @property
    def spoken(self) -> str:
        has_several = self.net is not None and self.happened.count("$") > 1
        in_all = f"In all, {signed(self.net or 0)}." if has_several else ""
        return " ".join(filter(None, [self.call, self.happened, in_all, self.warning, self.needed]))


def _mood(throw: TableThrow, won: int, buy_in: int) -> str:
    """How the roll should look and sound."""
    if won >= BIG_WIN * buy_in:
        return "big-win"
    if throw.outcome is Outcome.SEVEN_OUT and won <= 0:
        return "seven-out"
    if throw.outcome is Outcome.HIT_POINT and won >= 0:
        return "point-made"
    return tone(won) if won else "quiet"


class Waiting:
    """Whom the dice wait for, and in how many seconds the viewer may go on without them."""

    skip_after = SECONDS_BEFORE_SKIP

    def __init__(self, readiness: Readiness, viewer: int | None) -> None:
        self.line = dealer.whom_the_dice_wait_for(readiness, viewer)
        self.is_awaited = bool(readiness.ready) and viewer in readiness.waited_for
        self.can_hold = bool(readiness.ready) or viewer in readiness.away
        if viewer is not None:
            self.skip_in = _seconds_until(readiness.may_skip_from(viewer))
            self.close_in = _seconds_until(readiness.may_close_from(viewer))


def _seconds_until(moment: float | None) -> int | None:
    return None if moment is None else max(0, math.ceil(moment - time.time()))
