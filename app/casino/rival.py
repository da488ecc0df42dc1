"""The computer that plays to finish first."""

from app.casino.position import Position
from app.casino.spots import Bets
from app.game.bets import DOLLAR, MAX_WAGER


def rival(position: Position) -> Bets:
    """Nothing while it leads; in the last hands, the whole gap on the Field."""
    others = [cents for seat, cents in enumerate(position.bankrolls) if seat != position.seat]
    gap = max(others, default=0) - position.bankroll
    if gap < 0 or position.hands_left > 2:
        return {"field": 0}
    stake = min(gap + 50 * DOLLAR, position.bankroll, MAX_WAGER)
    return {"field": stake // DOLLAR * DOLLAR}
