"""The scores and the felt, with its turns and their replay, for play and for the result."""

from typing import NamedTuple

from app.game.context import Game
from app.game.dice import Roll
from app.game.rounds import Round, Shooter, Turn
from app.game.states import POINTS, ComeOut, Outcome, State
from app.text import wording

UNDECIDED = "Your turn was not decided"
SIDES = {Shooter.PLAYER: "You", Shooter.COMPUTER: "Computer"}
MOODS = {(Outcome.HIT_POINT, "win"): "point-made", (Outcome.SEVEN_OUT, "lose"): "seven-out"}


RESULT_BEATS = 8  # for a roll that decides a turn
WAGER_BEATS = 5
ROLL_BEATS = (6, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2)  # a long turn speeds up; then 1 each
LAST_CUE = 99  # a cue has two digits


class Badge(NamedTuple):
    text: str
    tone: str  # "win", "lose" or "push", always for the player


class ThrowView(NamedTuple):
    roll: Roll
    call: str  # "roll of 7"
    label: str  # "(natural - win)"


class TurnView(NamedTuple):
    shooter: Shooter
    throws: list[ThrowView]
    stake: str
    cents: int  # the wager and its odds
    badge: Badge | None  # None until the turn is decided


def badge(shooter: Shooter, turn: Turn) -> Badge | None:
    if turn.payout is None:
        return None
    net = turn.payout.net
    text = f"{wording.SUBJECTS[shooter]} {wording.gain(net)}"
    return Badge(text, wording.tone(net if shooter is Shooter.PLAYER else -net))


def wager(shooter: Shooter, turn: Turn) -> str:
    return f"{wording.SUBJECTS[shooter]} wager {wording.wager(turn)}"


def _turn_view(shooter: Shooter, turn: Turn) -> TurnView:
    bet = turn.bet
    odds = f" + {wording.money(bet.odds)} odds" if bet.odds else ""
    throws = [
        ThrowView(throw.roll, wording.roll_of(throw.roll.total), label)
        for throw, label in zip(turn.throws, wording.labels(turn), strict=True)
    ]
    stake = wager(shooter, turn) + odds
    return TurnView(shooter, throws, stake, bet.wager + bet.odds, badge(shooter, turn))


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
    """The end of a round, told one roll at a time.

    The server has already played all of it. Each scene gets a cue, in beats of a fifth of a
    second, and static/match/match.css hides the scene until then. So it needs no script.
    """

    heading: str
    earlier_tally: str  # the computer's, before this turn
    scenes: list[Scene]
    computer_rolls: list[Scene]
    end: int


def _replay(game: Game, round_: Round, player: TurnView, computer: TurnView) -> Replay:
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
    turns = [_turn_view(shooter, latest.turn(shooter)) for shooter in Shooter] if latest else []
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
        replay=_replay(game, latest, *turns) if latest and is_decided and not is_still else None,
    )


def _mood(turn: Turn) -> str:
    if turn.payout is None:
        return ""
    tone = wording.tone(turn.payout.net)
    return MOODS.get((turn.throws[-1].outcome, tone), tone)
