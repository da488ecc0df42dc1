"""A turn as the felt shows it: its dice, its stake and its result."""

from typing import NamedTuple

from app.game.dice import Roll
from app.game.rounds import Shooter, Turn
from app.text import wording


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


def turn_view(shooter: Shooter, turn: Turn) -> TurnView:
    bet = turn.bet
    odds = f" + {wording.money(bet.odds)} odds" if bet.odds else ""
    throws = [
        ThrowView(throw.roll, wording.roll_of(throw.roll.total), label)
        for throw, label in zip(turn.throws, wording.labels(turn), strict=True)
    ]
    stake = wager(shooter, turn) + odds
    return TurnView(shooter, throws, stake, bet.wager + bet.odds, badge(shooter, turn))
