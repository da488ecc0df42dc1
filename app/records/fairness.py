"""The public facts about a game's dice. Only this module decides when a seed is revealed."""

from typing import Protocol

from msgspec import Struct

from app.game.dice import commitment


class Fairness(Struct):
    commitment: str
    phrase: str
    seed: str | None


class Context(Protocol):
    """A match's `Game`, or a casino `Table`."""

    @property
    def is_over(self) -> bool: ...


def fairness_of(context: Context, seed: bytes, phrase: str) -> Fairness:
    # Whoever has the seed can foresee every roll.
    return Fairness(commitment(seed), phrase, seed.hex() if context.is_over else None)
