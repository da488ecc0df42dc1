"""An amount as one short pile of chips, for templates/parts/chips.html."""

from app.game.bets import DOLLAR

DENOMINATIONS = (5000, 1000, 500, 100, 25, 5, 1)  # static/felt.css has a colour for each
TALLEST = 5


def pile(cents: int) -> list[int]:
    """The dollars of the fewest chips that make the amount, from the bottom, while they fit."""
    left, chips = max(cents // DOLLAR, 1), list[int]()
    for dollars in DENOMINATIONS:
        count, left = divmod(left, dollars)
        chips += [dollars] * min(count, TALLEST)
    return chips[:TALLEST]
