"""A roll, and the kinds of dice that a game can be played with."""

import hashlib
import hmac
import random
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, get_args

Face = Literal[1, 2, 3, 4, 5, 6]

MAX_PHRASE = 100


class Roll(NamedTuple):
    first: Face
    second: Face

    @property
    def total(self) -> int:
        return self.first + self.second


# The order is part of the fairness scheme: roll v shows v // 6 + 1 and v % 6 + 1.
ROLLS = tuple(Roll(first, second) for first in get_args(Face) for second in get_args(Face))


class Dice(Protocol):
    """Everything random in a game. The game numbers its rolls, so dice need not be saved."""

    def roll(self, n: int) -> Roll:
        """Roll `n` of the game, counted from 0 across both shooters."""

    def wager(self, round_number: int, low: int, high: int) -> int:
        """The computer's wager in that round: `low` to `high` dollars."""


@dataclass(frozen=True)
class FairDice:
    """Dice that anyone can derive again, once the seed is revealed. See docs/fairness.md."""

    seed: bytes = field(repr=False)
    phrase: str

    def roll(self, n: int) -> Roll:
        return ROLLS[self._draw("dice", n, len(ROLLS))]

    def wager(self, round_number: int, low: int, high: int) -> int:
        return low + self._draw("wager", round_number, high - low + 1)

    def _draw(self, label: str, n: int, k: int) -> int:
        digest = hmac.digest(self.seed, f"{label}:{self.phrase}:{n}".encode(), "sha256")
        return int.from_bytes(digest, "big") % k


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def control_characters(phrase: str) -> list[str]:
    """The control characters in a phrase, which must have none."""
    return [character for character in phrase if unicodedata.category(character) == "Cc"]


class SeededDice:
    """Quick, repeatable dice for the simulator."""

    def __init__(self, seed: int | None) -> None:
        # Unlike choice() and randint(), random() gives the same run on every version of Python.
        self._random = random.Random(seed).random

    def roll(self, n: int) -> Roll:
        return ROLLS[int(self._random() * len(ROLLS))]

    def wager(self, round_number: int, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))


@dataclass(frozen=True)
class ScriptedDice:
    """Dice that follow a script, for tests and examples."""

    rolls: Sequence[tuple[Face, Face]]
    wagers: Sequence[int]

    def roll(self, n: int) -> Roll:
        return Roll(*self.rolls[n])

    def wager(self, round_number: int, low: int, high: int) -> int:
        """The scripted wager, or the nearest one that the computer could make."""
        return max(low, min(self.wagers[round_number - 1], high))
