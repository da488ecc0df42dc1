"""Plays chosen totals on a real `Game`, and notes what its state was asked and answered."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from app.casino.rules.house import Variant
from app.casino.rules.layout import STATES_OF
from app.game.bets import DOLLAR, Line
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import ROLLS, Roll, ScriptedDice
from app.game.rounds import Round
from app.game.states import Outcome, State
from app.text import wording

# The reference match. Other totals are played at the same wagers, over and over.
REFERENCE_TOTALS = [5, 6, 8, 7, 2, 7, 9, 6, 8, 9]
PLAYER_WAGERS = [10, 20]
COMPUTER_WAGERS = [20, 15]


@dataclass(frozen=True)
class Exchange:
    """One call of `handle`."""

    state: State
    roll: Roll
    outcome: Outcome
    next_state: State
    phrase: str
    round: Round

    @property
    def asked(self) -> str:
        return as_code(self.state)

    @property
    def call(self) -> str:
        return f"{self.asked}.handle({self.roll.total})"

    @property
    def answer(self) -> str:
        return f"Outcome.{self.outcome.name}, {as_code(self.next_state)}"


def as_code(state: State) -> str:
    """The state as a programmer would write it: `ComeOut()` or `Point(5)`."""
    arguments = ", ".join(map(str, vars(state).values()))
    return f"{type(state).__name__}({arguments})"


def follows_reference(variant: Variant, totals: Sequence[int]) -> bool:
    return variant is Variant.CLASSIC and list(totals) == REFERENCE_TOTALS[: len(totals)]


def walk(variant: Variant, totals: Sequence[int]) -> tuple[Game, list[Exchange]]:
    rounds = len(PLAYER_WAGERS) if follows_reference(variant, totals) else MAX_ROUNDS
    game = Game(rounds, state=STATES_OF[variant][0])
    dice = ScriptedDice([_roll_of(total) for total in totals], COMPUTER_WAGERS * len(totals))
    steps = [_throw(game, dice) for _ in totals]
    return game, steps


def _throw(game: Game, dice: ScriptedDice) -> Exchange:
    if game.awaits_wager:
        dollars = PLAYER_WAGERS[game.rounds_played % len(PLAYER_WAGERS)]
        game.place_bet(dollars * DOLLAR, Line.PASS, dice)
    state, shooter, round_ = game.state, game.shooter, game.round
    assert round_ is not None

    game.throw(dice)

    turn = round_.turn(shooter)
    roll, outcome = turn.throws[-1]
    return Exchange(state, roll, outcome, game.state, wording.calls(turn)[-1], round_)


def _roll_of(total: int) -> Roll:
    """The states look only at the total, so any faces that make it will do."""
    ways = [roll for roll in ROLLS if roll.total == total]
    return ways[len(ways) // 2]


@cache
def totals_for(variant: Variant, outcome: Outcome) -> str:
    """For the diagram: the totals with this outcome, in words where they depend on the point."""
    found: dict[int, set[int]] = {}
    for point, state in STATES_OF[variant].items():
        if totals := {roll.total for roll in ROLLS if state.handle(roll)[0] is outcome}:
            found[point] = totals

    in_any_state = set[int]().union(*found.values())
    if all(totals == in_any_state for totals in found.values()):
        return ", ".join(map(str, sorted(in_any_state)))
    if all(totals == {point} for point, totals in found.items()):
        return "the point"
    return "any other"


def state_classes(variant: Variant) -> list[type[State]]:
    """The come-out's class, and then the point's."""
    return list(dict.fromkeys(type(state) for state in STATES_OF[variant].values()))
