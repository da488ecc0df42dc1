"""The bets now on a player's felt, sent or not, and what the next roll would do to them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from app.casino.limits import BetsRefused
from app.casino.seat import Seat
from app.casino.table import Table
from app.game.dice import Roll
from app.storage.hosted import Guest
from app.text.table_wording import refusal
from app.text.wording import money
from app.web.table.forms import read_bets, read_mode
from app.web.table.views.nets import Net, net


class Draft(NamedTuple):
    seat: Seat  # a copy, with the bets as they would stand
    reasons: dict[str, str]  # why the typed bets would be refused; the copy then lacks them


class Prospect(NamedTuple):
    totals: str
    net: Net


class PreviewView(NamedTuple):
    rail: str
    on_layout: str
    prospects: list[Prospect]
    message: str  # shown in place of the prospects


def refusals(refused: BetsRefused) -> dict[str, str]:
    return {spot: refusal(spot, limit) for spot, limit in refused.refusals.items()}


def draft_of(table: Table, guest: Guest, typed: Mapping[str, str]) -> Draft:
    """With nothing typed, the felt shows the standing bets and the one that is offered."""
    seat = replace(table.seats[guest.seat])
    if typed:
        seat.mode = read_mode(typed)
    bets, reasons = (
        read_bets(typed, table.layout) if typed else (guest.reminders.offer(table, guest.seat), {})
    )
    try:
        if not reasons:
            seat.set_bets(bets, table.layout, table.situation)
    except BetsRefused as refused:
        reasons = refusals(refused)
    return Draft(seat, reasons)


def preview_view(table: Table, draft: Draft) -> PreviewView:
    seat, prospects, message = draft.seat, [], ""
    if draft.reasons:
        message = f"These bets cannot be made. {next(iter(draft.reasons.values()))}"
    elif not seat.bets:
        message = "You have no bets, so nothing changes."
    else:
        prospects = _prospects(seat.preview(table.layout, table.situation))
    return PreviewView(money(seat.rail), money(seat.on_layout), prospects, message)


def _prospects(nets: Mapping[Roll, int]) -> list[Prospect]:
    """The totals that pay alike, together: the best first, and those that change nothing last."""
    hard: dict[int, int] = {}
    easy: dict[int, int] = {}
    for roll, cents in nets.items():
        (hard if roll.first == roll.second else easy)[roll.total] = cents

    groups = defaultdict(list)
    for total, cents in sorted((hard | easy).items()):
        if hard.get(total, cents) == cents:
            groups[cents].append(str(total))
        else:
            groups[hard[total]].append(f"hard {total}")
            groups[cents].append(f"easy {total}")
    order = sorted(groups, key=lambda cents: (not cents, -cents))
    return [Prospect(", ".join(groups[cents]), net(cents)) for cents in order]
