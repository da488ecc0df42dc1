"""Reads a number as people type it. Text that could mean two numbers is refused."""

import re
import unicodedata
from typing import NamedTuple


class BadAmount(ValueError):
    """The text is not an acceptable number. The message says why, for the user to read."""


class Unit(NamedTuple):
    name: str
    symbol: str
    spellings: str  # a pattern for what may follow the number
    limit: str  # what its upper bound is called


DOLLARS = Unit("dollars", "$", r"\$|dollars?|bucks?|usd", "the table limit")
ODDS = DOLLARS._replace(limit="the odds limit")
BUY_IN = DOLLARS._replace(limit="the largest buy-in")
ROUNDS = Unit("rounds", "", "rounds?", "the limit")
HANDS = Unit("hands", "", "hands?", "the limit")
HOURS = Unit("hours", "", "hours?|hrs?|h", "the limit")
DAYS = Unit("days", "", "days?", "the limit")

_NUMBER = re.compile(
    r"""
    (?P<whole> [1-9][0-9]{0,2} (?P<group>[,.' ]) [0-9]{3} (?:(?P=group)[0-9]{3})* | [0-9]* )
    (?: (?P<mark>[.,]) (?P<fraction>[0-9]*) )?
    """,
    re.VERBOSE,
)
_AMBIGUOUS = "That could mean more than one number. Type it with digits alone."
_MAX_DIGITS = 30  # more than any limit has; int() raises an error on thousands of digits

# Characters that stand for ASCII ones. Unicode's NFKC form is not used: it would read "2²" as 22.
LOOKALIKES: dict[int, str | None] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "\u2212\u2013\u2014"), "-"),  # minus sign and dashes
    ord("\u2019"): "'",  # a phone's curly apostrophe
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff")),  # invisible, in pasted text
}


def read_amount(typed: str, unit: Unit, low: int, high: int) -> int:
    """The number in `typed`, from `low` to `high`. Raises `BadAmount`."""
    sign, number = _number(typed, unit, example=max(low, min(high, 20)))
    amount = sign * _whole(number, unit)
    if amount < low:
        raise BadAmount(f"That is below the minimum of {unit.symbol}{low:,}.")
    if amount > high:
        raise BadAmount(f"That is above {unit.limit} of {unit.symbol}{high:,}.")
    return amount


def read_cents(typed: str, high: int) -> int:
    """The cents in `typed`, such as "$17.50", up to `high` dollars. Raises `BadAmount`."""
    sign, number = _number(typed, DOLLARS, example=20)
    dollars, fraction = _before_the_mark(number), number["fraction"] or ""
    if len(fraction) > 2:
        raise BadAmount("Cents take two digits at most, as in 17.50.")
    if number["mark"] and number["mark"] == number["group"]:
        raise BadAmount(_AMBIGUOUS)
    cents = sign * (dollars * 100 + int(fraction.ljust(2, "0")))
    if not 0 <= cents <= high * 100:
        raise BadAmount(f"Type an amount from $0 to ${high:,}.")
    return cents


def _number(typed: str, unit: Unit, example: int) -> tuple[int, re.Match[str]]:
    """The sign, as 1 or -1, and the parts of the number."""
    text = _plain(typed)
    if not text:
        raise BadAmount(f"Nothing was entered. Type a number of {unit.name}.")
    symbol = re.escape(unit.symbol)
    parts = re.fullmatch(
        rf"([-+]?) ?(?:{symbol})? ?([-+]?) ?([0-9.,' ]*?) ?(?:{unit.spellings})?", text
    )
    number = _NUMBER.fullmatch(parts[3]) if parts and not (parts[1] and parts[2]) else None
    if not parts or not number or not (number["whole"] or number["fraction"]):
        raise BadAmount(f"That is not a number. Use digits, such as {example}.")
    return -1 if "-" in (parts[1], parts[2]) else 1, number


def _plain(typed: str) -> str:
    """The text with ASCII digits, single spaces and no capitals."""
    text = "".join(str(unicodedata.decimal(c, c)) for c in typed.translate(LOOKALIKES))
    return " ".join(text.lower().split())


def _before_the_mark(number: re.Match[str]) -> int:
    whole = number["whole"]
    amount = int(re.sub("[^0-9]", "", whole).lstrip("0")[:_MAX_DIGITS] or 0)
    if whole.count(".") == 1 and not number["mark"]:
        raise BadAmount(
            f"{whole} could mean {amount / 1000:g} or {amount:,}. Type it without the dot."
        )
    return amount


def _whole(number: re.Match[str], unit: Unit) -> int:
    amount, fraction = _before_the_mark(number), number["fraction"] or ""
    if fraction.strip("0"):
        raise BadAmount(f"That is not a whole number: whole {unit.name} only.")
    # Up to two zeros are cents. More may be thousands, with the separator out of place.
    if len(fraction) > 2 or (number["mark"] and number["mark"] == number["group"]):
        raise BadAmount(_AMBIGUOUS)
    return amount
