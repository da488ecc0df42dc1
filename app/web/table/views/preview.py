""" "If it rolls": what each total would do to the bets on a player's felt, sent or not."""

from collections.abc import Mapping
from typing import NamedTuple

from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.text.table_wording import signed
from app.text.wording import tone


class TotalView(NamedTuple):
    total: int
    short: str  # the least that it would bring, in a few characters
    tone: str
    can_pay_more: bool  # as a hardway or a hop does
    spoken: str


def if_it_rolls(nets: Mapping[Roll, int] | None) -> list[TotalView]:
    """`nets` is None while the bets cannot be made, and so have no preview."""
    if nets is None:
        return [TotalView(total, "?", "push", False, "unknown") for total in range(2, 13)]
    return [_total(total, nets) for total in range(2, 13)]


def _total(total: int, nets: Mapping[Roll, int]) -> TotalView:
    ways = {r: cents for r, cents in nets.items() if r.total == total and r.first <= r.second}
    least = min(ways.values())
    better = [
        f", or {signed(cents)} on {roll.first} and {roll.second}"
        for roll, cents in ways.items()
        if cents > least
    ]
    return TotalView(
        total, _short(least), tone(least), bool(better), signed(least) + "".join(better)
    )


def _short(cents: int) -> str:
    dollars = abs(cents) / DOLLAR
    if dollars >= 10_000:
        amount = f"{dollars / 1000:.0f}k"
    else:
        amount = f"{dollars:.2f}".removesuffix(".00") if dollars < 10 else str(int(dollars))
    return ("+" if cents > 0 else "\N{MINUS SIGN}" if cents < 0 else "") + amount
