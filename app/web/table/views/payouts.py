"""What every spot pays, and its house edge, for the table and for the rules page."""

from functools import lru_cache
from typing import NamedTuple

from app.casino.layout import Layout
from app.casino.line_bets import LineBet, Odds
from app.text.table_wording import FAMILIES, payout, spot_name
from app.text.wording import percent


class PayoutRow(NamedTuple):
    name: str
    pays: str
    edge: str


@lru_cache(maxsize=16)
def payout_rows(layout: Layout) -> list[PayoutRow]:
    """A Come bet on a number is told with Come, and its odds with the odds behind its line."""
    rows = []
    for name, spot in layout.spots.items():
        if isinstance(spot, LineBet | Odds) and spot.number:
            continue
        title = spot_name(name)
        if isinstance(spot, Odds):
            bets = (one for one in layout.spots.values() if isinstance(one, LineBet))
            families = {FAMILIES[bet.family]: None for bet in bets if bet.line is spot.behind.line}
            title = f"Odds behind {' or '.join(families)}"
        rows.append(PayoutRow(title, payout(name, layout), percent(spot.house_edge, 2)))
    return rows
