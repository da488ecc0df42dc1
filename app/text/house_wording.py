"""The house rules in words, and as people type them."""

from app.casino.house import CHOICES, Chips, HouseRules, Variant
from app.text.wording import listed, money

RULE_NAMES = {
    "minimum": "Minimum bet",
    "odds": "Odds",
    "field-12": "Field pays on 12",
    "chips": "Wins are paid",
    "game": "Game",
}
_WORDS = {
    Chips.CENTS.value: "To the cent",
    Chips.DOLLARS.value: "In whole dollars",
    Variant.CLASSIC.value: "Classic",
    Variant.CRAPLESS.value: "Crapless",
}


class UnknownRule(ValueError):
    """The message names the rule and its values."""


def value_name(rule: str, value: str) -> str:
    """One of a rule's values, as a form offers it: "$15", "10×" or "2:1"."""
    numbers = {"minimum": f"${value}", "odds": f"{value}×", "field-12": f"{value}:1"}
    return numbers.get(rule) or _WORDS[value]


def read_rule(rule: str, typed: str) -> str:
    """One of the rule's `CHOICES`, typed as it is or as a form offers it. Raises `UnknownRule`."""
    for value in CHOICES[rule]:
        if _plain(typed) in (value, _plain(value_name(rule, value))):
            return value
    values = listed(CHOICES[rule], "or")
    raise UnknownRule(f"{RULE_NAMES[rule]} ({rule}): no table has that. Choose {values}.")


def placard(rules: HouseRules) -> list[str]:
    """Every rule, as the sign on a table gives it."""
    return [
        f"{money(rules.minimum)} minimum",
        f"{value_name('odds', rules.odds)} odds",
        f"Field pays {rules.field_12}:1 on 12",
        f"Wins paid {_WORDS[rules.chips].lower()}",
        f"{_WORDS[rules.game]} craps",
    ]


def _plain(typed: str) -> str:
    return "".join(typed.lower().replace("×", "x").replace("–", "-").split())
