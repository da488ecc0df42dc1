"""The scores and the felt, which the page of play and the result share."""

from typing import NamedTuple

from app.game.context import Game
from app.game.rounds import Round, Shooter, Turn
from app.game.states import POINTS, Outcome
from app.text import wording
from app.web.match.views.replay import Replay, replay
from app.web.match.views.turns import TurnView, turn_view

UNDECIDED = "Your turn was not decided"
SIDES = {Shooter.PLAYER: "You", Shooter.COMPUTER: "Computer"}
MOODS = {(Outcome.HIT_POINT, "win"): "point-made", (Outcome.SEVEN_OUT, "lose"): "seven-out"}


class Score(NamedTuple):
    shooter: Shooter
    side: str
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
    mood: str  # of the player's latest roll, as static/shared/sound.js names it
    replay: Replay | None


def felt_view(game: Game, latest: Round | None, is_still: bool) -> FeltView:
    turns = [turn_view(shooter, latest.turn(shooter)) for shooter in Shooter] if latest else []
    is_decided = latest is not None and game.round is None
    return FeltView(
        scores=[
            Score(
                shooter,
                SIDES[shooter],
                wording.WINNINGS[shooter],
                wording.money(game.tallies[shooter]),
            )
            for shooter in Shooter
        ],
        points=POINTS,
        point=game.point,
        caption=UNDECIDED if game.abandoned else wording.SHOOTING[Shooter.PLAYER],
        turns=turns,
        is_decided=is_decided,
        is_still=is_still or not latest,
        mood=_mood(latest.player) if latest else "",
        replay=replay(game, latest, *turns) if latest and is_decided and not is_still else None,
    )


def _mood(turn: Turn) -> str:
    if turn.payout is None:
        return ""
    tone = wording.tone(turn.payout.net)
    return MOODS.get((turn.throws[-1].outcome, tone), tone)
