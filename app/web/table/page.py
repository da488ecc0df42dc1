"""A table in play, as one viewer sees it."""

import math
import time
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from app.casino.rules.house import DEFAULT_RULES, MAX_SEATS
from app.casino.seats.history import TableThrow
from app.casino.table.readiness import SECONDS_BEFORE_SKIP, Readiness
from app.game.states import Outcome
from app.records.formats import fairness_of
from app.storage.games.tables import StoredTable
from app.text.table import dealer
from app.text.wording import tone
from app.web.shared.visit import browser_id, is_loopback
from app.web.table.dock import Dock, OwnBets
from app.web.table.felt import Felt
from app.web.table.routine import RoutineView

BIG_WIN = Fraction(1, 10)  # of the buy-in


class TableView:
    most_seats = MAX_SEATS

    def __init__(
        self, stored: StoredTable, own_bets: OwnBets | None, errors: Mapping[str, str]
    ) -> None:
        """A watcher has no `own_bets`."""
        hosted, table, readiness = stored.hosted, stored.hosted.table, stored.hosted.readiness
        guest = hosted.guests.get(browser_id())
        self.id, self.step, self.table, self.last = stored.id, stored.step, table, hosted.last_throw
        self.taken_back = hosted.taken_back
        self.viewer = guest.seat if guest else None
        self.own = table.seats[guest.seat] if guest else None
        self.choices = {} if table.rules == DEFAULT_RULES else table.rules.choices  # for a link
        self.is_local = is_loopback()
        self.is_shared = len(hosted.guests) > 1 or bool(readiness.yet_to_sit)
        self.fairness = fairness_of(table, stored.seed, table.phrase)
        self.rehearsal = RoutineView(table, self.viewer)
        self.may_edit_routine = hosted.editable_routine(browser_id()) is not None

        self.seats = list(table.seats)  # each computer with the bets that it will make next
        for index, plan in table.computers_plans().items():
            self.seats[index] = replace(table.seats[index], bets=dict(plan.bets), mode=plan.mode)
        self.statuses = [dealer.status(readiness, index) for index in range(len(table.seats))]
        self.waiting = Waiting(readiness, self.viewer)
        self.dock = Dock(readiness, own_bets) if own_bets and own_bets.betting.seat.is_in else None
        self.talk = dealer.Talk(hosted, guest, own_bets.betting if own_bets else None)
        self.mood = _mood(self.last, self.talk.net or 0, table.buy_in) if self.last else ""
        self.recent = [
            (roll.total, table.layout.states[point].handle(roll)[0])
            for roll, point in hosted.recent
        ]
        own_part = self.talk.own if self.talk.is_fresh else None
        self.felt = Felt(table, self.seats, own_bets, own_part, errors)

        # The contest is who would be first on a 7. It counts the offers, since Roll stakes them.
        seats, has_offers = list(self.seats), False
        if own_bets and own_bets.has_changes and own_bets.can_be_bet:
            seats[own_bets.betting.index], has_offers = own_bets.seat, True
        self.contest = dealer.first_on_a_seven(table, seats, self.viewer, has_offers)
        self.news = " ".join(filter(None, [self.talk.news, self.contest, self.waiting.line]))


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
        self.skip_in = self.close_in = None
        if viewer is not None:
            self.skip_in = _seconds_until(readiness.may_skip_from(viewer))
            self.close_in = _seconds_until(readiness.may_close_from(viewer))


def _seconds_until(moment: float | None) -> int | None:
    return None if moment is None else max(0, math.ceil(moment - time.time()))
