"""An amount as a dealer would stack it, for templates/parts/chips.html."""

from typing import NamedTuple

from app.game.bets import DOLLAR

DENOMINATIONS = (5000, 1000, 500, 100, 25, 5, 1)  # static/felt.css has a colour for each
MOST_PILES = 3
TALLEST = 5


class Pile(NamedTuple):
    dollars: int  # of one chip
    height: int


def piles(cents: int) -> list[Pile]:
    """The fewest chips that make the amount, largest first, as far as there is room."""
    left, found = cents // DOLLAR, []
    for dollars in DENOMINATIONS:
        height, left = divmod(left, dollars)
        if height:
            found.append(Pile(dollars, min(height, TALLEST)))
    return found[:MOST_PILES]
