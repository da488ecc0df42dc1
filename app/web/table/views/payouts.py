"""What every spot pays, and its house edge, for the table and for the rules page."""

from functools import lru_cache
from typing import NamedTuple

from app.casino.rules.house import Chips
from app.casino.rules.layout import Layout
from app.casino.rules.line_bets import LineBet, Odds
from app.casino.rules.side_bets import Hop
from app.casino.rules.spots import Spot
from app.text.table.bet_help import rounding
from app.text.table.wording import FAMILIES, payout, spot_name
from app.text.wording import percent


class PayoutRow(NamedTuple):
    name: str
    pays: str
    edge: str


@lru_cache(maxsize=16)
def payout_rows(layout: Layout) -> list[PayoutRow]:
    """A Come bet on a number is told with Come, and its odds with the odds behind its line."""
    rows = [
        PayoutRow(*_name_and_payout(spot, layout), percent(spot.house_edge, 2))
        for spot in layout.spots.values()
        if not (isinstance(spot, LineBet | Odds) and spot.number)
    ]
    if layout.rules.chips is Chips.DOLLARS:
        note = f"{rounding(layout)} The edges below are before rounding."
        rows.insert(0, PayoutRow("Whole-dollar chips", note, ""))
    return list(dict.fromkeys(rows))  # hops that pay alike share a row


def _name_and_payout(spot: Spot, layout: Layout) -> tuple[str, str]:
    match spot:
        case Hop(faces=(low, high)):
            faces = "a double" if low == high else "two different faces"
            return f"Hop on {faces}", f"{spot.pays}:1 on those dice; loses on any other roll"
        case Odds():
            bets = (one for one in layout.spots.values() if isinstance(one, LineBet))
            families = {FAMILIES[bet.family]: None for bet in bets if bet.line is spot.behind.line}
            return f"Odds behind {' or '.join(families)}", payout(spot.name, layout)
    return spot_name(spot.name), payout(spot.name, layout)
