"""Reads the page's address, as people type it: the totals, and which of the two games to play."""

import re
from collections.abc import Sequence

from app.casino.rules.house import Variant
from app.casino.rules.layout import STATES_OF
from app.game.dice import ROLLS
from app.game.states import State
from app.text.amounts import BadAmount, Unit, read_amount
from app.text.table.house import UnknownRule, read_rule
from app.text.wording import listed

MAX_ROLLS = 200
TOTALS = sorted({roll.total for roll in ROLLS})

_PIPS = Unit("pips", symbol="", spellings="", limit="the highest total")
_SEPARATOR = re.compile(r"\s*[,\uff0c\u3001]\s*|\s+")  # with the commas of East Asian keyboards
_MAX_QUOTED = 20


class BadRolls(ValueError):
    """The message says what is wrong, and `kept` has the totals that came before it."""

    def __init__(self, reason: str, kept: Sequence[int]) -> None:
        super().__init__(reason)
        self.kept = kept


def read_totals(typed: str) -> list[int]:
    entries = _SEPARATOR.split(typed.strip())
    if not entries[-1]:  # a trailing comma, or no rolls at all
        entries.pop()

    totals: list[int] = []
    for number, entry in enumerate(entries, start=1):
        if number > MAX_ROLLS:
            reason = f"That is {len(entries):,} rolls, and this page takes at most {MAX_ROLLS}."
            raise BadRolls(reason, totals)
        try:
            totals.append(read_amount(entry, _PIPS, TOTALS[0], TOTALS[-1]))
        except BadAmount:
            raise BadRolls(_not_a_total(number, entry), totals) from None
    return totals


def quoted(typed: str) -> str:
    return f"“{typed}”" if len(typed) <= _MAX_QUOTED else f"“{typed[:_MAX_QUOTED]}…”"


def _not_a_total(number: int, entry: str) -> str:
    found = quoted(entry) if entry else "blank"
    return (
        f"Roll {number} is {found}, which is not a total of two dice. "
        f"Use whole numbers from {TOTALS[0]} to {TOTALS[-1]}, with commas between them."
    )


class UnknownGame(ValueError):
    """The message names the games that there are."""


def read_variant(typed: str) -> Variant:
    if not typed.strip():
        return Variant.CLASSIC
    try:
        return Variant(read_rule("game", typed))
    except UnknownRule:
        reason = f"There is no game called {quoted(typed)}. Choose {listed(Variant, 'or')}."
        raise UnknownGame(reason) from None


def state_classes(variant: Variant) -> list[type[State]]:
    """The come-out's class, and then the point's."""
    return list(dict.fromkeys(type(state) for state in STATES_OF[variant].values()))
