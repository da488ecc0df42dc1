"""The end of a round, told one roll at a time.

The server has already played all of it. Each scene gets a cue, in beats of a fifth of a second, and
static/match/match.css hides the scene until then. So it needs no script.
"""

from typing import NamedTuple

from app.game.context import Game
from app.game.rounds import Round, Shooter, Turn
from app.game.states import ComeOut, State
from app.text import wording

RESULT_BEATS = 8  # for a roll that decides a turn
WAGER_BEATS = 5
ROLL_BEATS = (6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2)  # a long turn speeds up; then 1 each
LAST_CUE = 99  # a cue has two digits


class Scene(NamedTuple):
    start: int
    end: int
    shooter: Shooter
    point: int
    throw: int | None  # its index in the turn; None while the computer only shows its wager
    goal: str  # blank once the turn is decided


class Replay:
    """Of the round that has just been finished."""

    def __init__(self, game: Game, finished: Round) -> None:
        player, computer = finished.player, finished.computer
        self.heading = wording.round_of(finished.number, game)
        self.earlier_tally = game.tallies[Shooter.COMPUTER] - computer.net
        self.scenes: list[Scene] = []
        self.end = 0

        lead_before = game.lead + computer.net
        settled = wording.out_of_reach(lead_before, computer.bet.wager) if game.is_over else ""
        self._add(RESULT_BEATS, Shooter.PLAYER, _deciding_state(player), throw=-1)
        goal = settled or wording.goal_against(ComeOut())
        self._add(WAGER_BEATS, Shooter.COMPUTER, ComeOut(), None, goal)
        state = _deciding_state(computer)
        for index in range(len(computer.throws) - 1):
            beats = ROLL_BEATS[index] if index < len(ROLL_BEATS) else 1
            self._add(beats, Shooter.COMPUTER, state, index, settled or wording.goal_against(state))
        self._add(RESULT_BEATS, Shooter.COMPUTER, state, throw=-1)

    def _add(
        self, beats: int, shooter: Shooter, state: State, throw: int | None, goal: str = ""
    ) -> None:
        start, self.end = self.end, min(self.end + beats, LAST_CUE)
        self.scenes.append(Scene(start, self.end, shooter, state.point, throw, goal))


def _deciding_state(turn: Turn) -> State:
    """Where a turn stands from its first roll until it is decided."""
    _, state = ComeOut().handle(turn.throws[0].roll)
    return state
