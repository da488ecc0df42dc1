"""What a table may be opened for. The forms, the commands, storage and the verifier ask here."""

from enum import StrEnum

from app.casino.rules.house import HouseRules
from app.game.bets import DOLLAR

MAX_SEATS = 6
DEFAULT_HANDS = 10
MAX_HANDS = 50
MIN_BUY_IN = 10 * DOLLAR
DEFAULT_BUY_IN = 1_000 * DOLLAR
MAX_BUY_IN = 100_000 * DOLLAR

SEAT_COUNTS = range(1, MAX_SEATS + 1)
HAND_COUNTS = range(1, MAX_HANDS + 1)


class Term(StrEnum):
    HANDS = "hands"
    SEATS = "seats"
    BUY_IN = "buy-in"


def buy_ins(rules: HouseRules) -> range:
    return range(max(MIN_BUY_IN, rules.minimum), MAX_BUY_IN + DOLLAR, DOLLAR)


def impossible_term(hands: int, seats: int, buy_in: int, rules: HouseRules) -> Term | None:
    """The first of these that no table can have."""
    if hands not in HAND_COUNTS:
        return Term.HANDS
    if seats not in SEAT_COUNTS:
        return Term.SEATS
    return None if buy_in in buy_ins(rules) else Term.BUY_IN
