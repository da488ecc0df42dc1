"""The two games that the page plays. Each is named by the `game` in the page's address."""

from app.casino.house import Variant
from app.casino.layout import STATES_OF
from app.game.states import State
from app.text.house_wording import UnknownRule, read_rule
from app.text.wording import listed
from app.web.pattern.rolls import quoted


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


def come_out(variant: Variant) -> State:
    return STATES_OF[variant][0]


def state_classes(variant: Variant) -> list[type[State]]:
    """The come-out's class, and then the point's."""
    return list(dict.fromkeys(type(state) for state in STATES_OF[variant].values()))
