"""The scores and the felt, which the page of play and the result share."""

from typing import NamedTuple

from app.game.context import Game
from app.game.rounds import Round, Shooter
from app.game.states import POINTS
from app.text import wording
from app.web.match.views.replay import Replay, replay
from app.web.match.views.turns import TurnView, turn_view

UNDECIDED = "Your turn was not decided"


class Score(NamedTuple):
    shooter: Shooter
    label: str
    tally: str


class FeltView(NamedTuple):
    scores: list[Score]
    points: tuple[int, ...]
    point: int
    caption: str
    turns: list[TurnView]  # of the latest round: the player's, then the computer's
    is_decided: bool
    is_still: bool  # nothing was thrown just now, so nothing moves
    replay: Replay | None


def felt_view(game: Game, latest: Round | None, is_still: bool) -> FeltView:
    turns = [turn_view(shooter, latest.turn(shooter)) for shooter in Shooter] if latest else []
    is_decided = latest is not None and game.round is None
    return FeltView(
        scores=[
            Score(shooter, wording.WINNINGS[shooter], wording.money(game.tallies[shooter]))
            for shooter in Shooter
        ],
        points=POINTS,
        point=game.point,
        caption=UNDECIDED if game.abandoned else wording.SHOOTING[Shooter.PLAYER],
        turns=turns,
        is_decided=is_decided,
        is_still=is_still or not latest,
        replay=replay(game, latest, *turns) if latest and is_decided and not is_still else None,
    )
