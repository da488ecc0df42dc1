"""The end of a round, told one roll at a time.

The server has already played all of it. Each scene gets a cue, in beats of a fifth of a
second, and static/match/match.css hides the scene until then. So it needs no script.
"""

from typing import NamedTuple

from app.game.context import Game
from app.game.rounds import Round, Shooter, Turn
from app.game.states import ComeOut, State
from app.text import wording
from app.web.match.views.turns import Badge, ThrowView, TurnView

RESULT_BEATS = 8  # for a roll that decides a turn
WAGER_BEATS = 5
ROLL_BEATS = (6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2)  # a long turn speeds up; then 1 each
LAST_CUE = 99  # a cue has two digits


class Scene(NamedTuple):
    start: int
    end: int
    turn: TurnView
    caption: str
    point: int
    throw: ThrowView | None  # None while the computer only shows its wager
    badge: Badge | None
    goal: str


class Replay(NamedTuple):
    heading: str
    earlier_tally: str  # the computer's, before this turn
    scenes: list[Scene]
    computer_rolls: list[Scene]
    end: int


def replay(game: Game, round_: Round, player: TurnView, computer: TurnView) -> Replay:
    """Of the round that has just been finished."""
    assert round_.computer.payout is not None
    scenes: list[Scene] = []
    lead_before = game.lead + round_.computer.payout.net
    settled = wording.out_of_reach(lead_before, round_.computer.bet.wager) if game.is_over else ""

    def add(beats: int, turn: TurnView, state: State, throw: ThrowView | None, goal: str) -> None:
        start = scenes[-1].end if scenes else 0
        end, caption = min(start + beats, LAST_CUE), wording.SHOOTING[turn.shooter]
        result = None if goal else turn.badge
        scenes.append(Scene(start, end, turn, caption, state.point, throw, result, goal))

    add(RESULT_BEATS, player, _deciding_state(round_.player), player.throws[-1], goal="")
    add(WAGER_BEATS, computer, ComeOut(), None, settled or wording.goal_against(ComeOut()))
    state = _deciding_state(round_.computer)
    for number, throw in enumerate(computer.throws[:-1]):
        beats = ROLL_BEATS[number] if number < len(ROLL_BEATS) else 1
        add(beats, computer, state, throw, settled or wording.goal_against(state))
    add(RESULT_BEATS, computer, state, computer.throws[-1], goal="")

    return Replay(
        heading=wording.round_of(round_.number, game),
        earlier_tally=wording.money(game.tallies[Shooter.COMPUTER] - round_.computer.payout.net),
        scenes=scenes,
        computer_rolls=scenes[2:],
        end=scenes[-1].end,
    )


def _deciding_state(turn: Turn) -> State:
    """Where a turn stands from its first roll until it is decided."""
    _, state = ComeOut().handle(turn.throws[0].roll)
    return state
