"""The head of the felt: the last roll, and what the dealer says of it to the viewer."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from app.casino.routines.routine import Plan
from app.casino.seats.history import TableThrow
from app.casino.table.hosted import Guest, HostedTable
from app.casino.table.table import Table
from app.game.dice import Roll
from app.game.states import Outcome
from app.text.table import dealer
from app.text.table.wording import Net, net, signed, stakes
from app.text.table.working import Working, workings
from app.text.wording import tone

WELCOME = "Tap a spot to bet a chip. Chips in a dashed ring are bet when you roll."
CASH_OUT = "Your routine says to cash out."
BIG_WIN = Fraction(1, 10)  # of the buy-in


class Recent(NamedTuple):
    total: int
    outcome: Outcome


class StageView(NamedTuple):
    dice: Roll | None  # None before the first roll
    call: str
    net: Net | None  # of the last roll alone; None if it decided no bet of the viewer's
    warning: str  # what the viewer must not miss; or blank
    happened: str
    needed: str
    mood: str  # how the roll should feel: see `_mood`
    is_fresh: bool  # whether it came after the viewer's last move
    recent: list[Recent]  # the newest first
    workings: Sequence[Working] = ()  # of the viewer's bets that the last roll paid
    lost: str = ""  # the stakes that the roll took, where the dealer's words do not list them

    @property
    def spoken(self) -> str:
        in_all = f"In all, {self.net.text}." if self.net and self.happened.count("$") > 1 else ""
        return " ".join(filter(None, [self.call, self.happened, in_all, self.warning, self.needed]))


def stage_view(
    hosted: HostedTable, guest: Guest | None, is_playing: bool, advice: Plan | None
) -> StageView:
    table, last = hosted.table, hosted.last_throw
    needed = dealer.what_is_needed(table, guest.seat if guest else None)
    warning = CASH_OUT if advice and advice.cashes_out else ""
    if last is None:
        welcome = WELCOME if is_playing else "No dice have been thrown."
        return StageView(None, "Place your bets!", None, warning, welcome, needed, "", False, [])

    own = last.settlement_of(guest.seat) if guest else None
    happened = dealer.what_happened(last, own, table.layout) if own else []
    if guest and guest.rolls_since_move > 1:
        total = sum(guest.nets_since_move.values())
        happened.append(f"{guest.rolls_since_move} rolls since your move: {signed(total)}.")
    paid = workings(last, own, table.layout) if own else []
    lost = {name: -cents for name, cents in own.nets.items() if cents < 0} if own else {}
    is_a_sum = lost and (paid or len(lost) > dealer.MOST_NAMED)
    return StageView(
        dice=last.dice,
        call=dealer.stickman_call(last),
        net=net(own.net) if own and own.nets else None,
        warning=warning,
        happened=" ".join(happened),
        needed=needed,
        mood=_mood(table, last, own.net if own else 0),
        is_fresh=guest is None or guest.rolls_since_move > 0,
        recent=[
            Recent(roll.total, table.layout.states[point].handle(roll)[0])
            for roll, point in reversed(hosted.recent)
        ],
        workings=paid,
        lost=stakes(lost, table.layout) if is_a_sum else "",
    )


def _mood(table: Table, throw: TableThrow, won: int) -> str:
    if won >= BIG_WIN * table.buy_in:
        return "big-win"
    if throw.outcome is Outcome.SEVEN_OUT and won <= 0:
        return "seven-out"
    if throw.outcome is Outcome.HIT_POINT and won >= 0:
        return "point-made"
    return tone(won) if won else "quiet"
