"""The house rules in words, and as people type them."""

from typing import NamedTuple

from app.casino.rules.house import CHOICES, DEFAULT_RULES, Chips, Fee, HouseRules, Variant
from app.text.wording import listed, money

RULE_NAMES = {
    "minimum": "Minimum bet",
    "odds": "Odds",
    "field-12": "Field pays on 12",
    "chips": "Wins are paid",
    "game": "Game",
    "fee": "Rounding of the Buy and Lay fee",
}
_WORDS = {
    Chips.CENTS.value: "To the cent",
    Chips.DOLLARS.value: "In whole dollars",
    Fee.DOWN.value: "Down",
    Fee.NEAREST.value: "To the nearest dollar",
    Variant.CLASSIC.value: "Classic",
    Variant.CRAPLESS.value: "Crapless",
}
# The pages offer `chips` and `fee` as one choice, since the fee matters only with whole dollars.
DOLLARS_NEAREST = "dollars-nearest"
HOW_WINS_ARE_PAID = {
    Chips.CENTS.value: "To the cent",
    Chips.DOLLARS.value: "In whole dollars, fee rounded down",
    DOLLARS_NEAREST: "In whole dollars, fee to the nearest dollar",
}


class ReadyMade(NamedTuple):
    name: str
    note: str
    rules: HouseRules


READY_MADE = {
    "standard": ReadyMade("Standard", "Bets from $1. The best place to learn.", DEFAULT_RULES),
    "fifteen": ReadyMade(
        "$15 table",
        "Wins are paid in whole dollars.",
        HouseRules.chosen({"minimum": "15", "chips": "dollars"}),
    ),
    "ten": ReadyMade(
        "$10 table",
        "Odds go up to 10× your bet.",
        HouseRules.chosen({"minimum": "10", "odds": "10"}),
    ),
    "crapless": ReadyMade(
        "Crapless", "2, 3, 11 and 12 are points too.", HouseRules.chosen({"game": "crapless"})
    ),
}


def value_name(rule: str, value: str) -> str:
    """One of a rule's values, as a form offers it: "$15", "10×" or "2:1"."""
    numbers = {"minimum": f"${value}", "odds": f"{value}×", "field-12": f"{value}:1"}
    return numbers.get(rule) or _WORDS[value]


def options(rule: str) -> dict[str, str]:
    """The words for each value that a page offers."""
    if rule == "chips":
        return HOW_WINS_ARE_PAID
    return {value: value_name(rule, value) for value in CHOICES[rule]}


def read_rule(rule: str, typed: str) -> str:
    """One of the rule's `CHOICES`, typed as it is or as a form offers it. Raises `ValueError`."""
    for value in CHOICES[rule]:
        if _plain(typed) in (value, _plain(value_name(rule, value))):
            return value
    values = listed(CHOICES[rule], "or")
    label = RULE_NAMES[rule]
    field = label if rule in label.lower() else f"{label} ({rule})"
    raise ValueError(f"{field}: No table has that. Choose {values}.")


def folded_choices(rules: HouseRules) -> dict[str, str]:
    """The five choices of a page."""
    choices = rules.choices
    if choices.pop("fee") == Fee.NEAREST and rules.chips is Chips.DOLLARS:
        choices["chips"] = DOLLARS_NEAREST
    return choices


def is_ready_made(rules: HouseRules) -> bool:
    return any(folded_choices(one.rules) == folded_choices(rules) for one in READY_MADE.values())


def placard(rules: HouseRules) -> list[str]:
    """Every rule, as the sign on a table gives it."""
    return [
        f"{money(rules.minimum)} minimum",
        f"{value_name('odds', rules.odds)} odds",
        f"Field pays {rules.field_12}:1 on 12",
        f"Wins paid {HOW_WINS_ARE_PAID[folded_choices(rules)['chips']].lower()}",
        f"{_WORDS[rules.game]} craps",
    ]


def sign(rules: HouseRules) -> str:
    """The rules that matter most, in a few words."""
    kind = "crapless" if rules.game is Variant.CRAPLESS else "table"
    return f"{money(rules.minimum)} {kind} · {value_name('odds', rules.odds)} odds"


def _plain(typed: str) -> str:
    return "".join(typed.lower().replace("×", "x").replace("–", "-").split())
