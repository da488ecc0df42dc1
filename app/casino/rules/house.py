"""What differs from one table to another: its house rules, and the terms that it is opened for."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from app.game.bets import DOLLAR

MAX_SEATS = 6
DEFAULT_HANDS = 10
MAX_HANDS = 50
MIN_BUY_IN = 10 * DOLLAR
DEFAULT_BUY_IN = 1_000 * DOLLAR
MAX_BUY_IN = 100_000 * DOLLAR


class Chips(StrEnum):
    """The smallest amount that a win is paid in."""

    CENTS = "cents"
    DOLLARS = "dollars"


class Fee(StrEnum):
    """How the fee on Buy and Lay is rounded, where wins are paid in whole dollars."""

    DOWN = "down"
    NEAREST = "nearest"


class Variant(StrEnum):
    CLASSIC = "classic"
    CRAPLESS = "crapless"


# Each rule's values, the default first, by its name in forms and on the command line.
CHOICES: dict[str, tuple[str, ...]] = {
    "minimum": ("1", "5", "10", "15", "25", "50", "100"),
    "odds": ("3-4-5", "1", "2", "3", "5", "10", "20", "100"),
    "field-12": ("3", "2"),
    "chips": tuple(chips.value for chips in Chips),
    "game": tuple(variant.value for variant in Variant),
    "fee": tuple(fee.value for fee in Fee),
}


@dataclass(frozen=True)
class HouseRules:
    """Saved field by field with its table. Raises `ValueError` for a value that no table has."""

    minimum: int = DOLLAR
    odds: str = "3-4-5"
    field_12: int = 3
    chips: Chips = Chips.CENTS
    game: Variant = Variant.CLASSIC
    fee: Fee = Fee.DOWN

    def __post_init__(self) -> None:
        for name, value in self.choices.items():
            if value not in CHOICES[name]:
                raise ValueError(f"no table has {value!r} for {name}")

    @classmethod
    def chosen(cls, choices: Mapping[str, str]) -> Self:
        """From values of `CHOICES`. A rule that is left out takes its default."""
        minimum, odds, field_12, chips, game, fee = (
            choices.get(name, values[0]) for name, values in CHOICES.items()
        )
        least = int(minimum) * DOLLAR
        return cls(least, odds, int(field_12), Chips(chips), Variant(game), Fee(fee))

    @property
    def choices(self) -> dict[str, str]:
        dollars, odd_cents = divmod(self.minimum, DOLLAR)
        minimum = f"{dollars}.{odd_cents:02}" if odd_cents else dollars  # $5.50 is not "5"
        values = (minimum, self.odds, self.field_12, self.chips, self.game, self.fee)
        return dict(zip(CHOICES, map(str, values), strict=True))


DEFAULT_RULES = HouseRules()


def buy_ins(rules: HouseRules) -> range:
    return range(max(MIN_BUY_IN, rules.minimum), MAX_BUY_IN + DOLLAR, DOLLAR)


def impossible_term(hands: int, seats: int, buy_in: int, rules: HouseRules) -> str:
    """The name of the first of these that no table can have, or else a blank."""
    if not 1 <= hands <= MAX_HANDS:
        return "hands"
    if not 1 <= seats <= MAX_SEATS:
        return "seats"
    return "" if buy_in in buy_ins(rules) else "buy-in"
