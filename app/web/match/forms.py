"""Reads the form of a match, in any of its positions."""

from collections.abc import Mapping
from typing import NamedTuple

from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, Bet, Line
from app.game.context import Action, Game
from app.storage.matches import StoredMatch
from app.text.amounts import DOLLARS, ODDS, BadAmount, read_amount
from app.web.forms import UNKNOWN_ACTION, Refused, phrase_reasons

UNKNOWN_LINE = "That line is unknown. Choose Pass or Don't Pass."
ODDS_CLOSED = "Odds are open only while a point is on, not in the come-out. Leave them blank."


class Move(NamedTuple):
    """What the player of a match asks for."""

    bet: Bet
    action: Action
    phrase: str | None  # None once the first roll has fixed it


def read_move(fields: Mapping[str, str], game: Game) -> Move:
    """The move that was sent, or `Refused` with a reason for each field that is wrong."""
    reasons = {}
    action = fields.get("action", Action.ROLL)
    if action not in list(Action):
        reasons["action"] = UNKNOWN_ACTION
    odds = game.round.player.bet.odds if game.round else 0  # left standing if they are not sent
    if "odds" in fields:
        try:
            odds = read_odds(fields["odds"], game)
        except BadAmount as error:
            reasons["odds"] = str(error)

    if game.round:  # only the odds can change
        if reasons:
            raise Refused(reasons)
        return Move(game.round.player.bet.with_odds(odds), Action(action), phrase=None)

    try:
        wager = _read_wager(fields.get("wager", ""))
    except BadAmount as error:
        reasons["wager"] = str(error)
    line = fields.get("line", Line.PASS)
    if line not in list(Line):
        reasons["line"] = UNKNOWN_LINE
    phrase = None if game.rolls_thrown else fields.get("phrase", "")
    reasons |= phrase_reasons(phrase)
    if reasons:
        raise Refused(reasons)
    return Move(Bet(wager, Line(line)), Action(action), phrase)


def read_odds(typed: str, game: Game) -> int:
    """Typed odds in cents, or `BadAmount`. Blank is none."""
    limit = game.round.player.bet.odds_limit(game.state) if game.round else 0
    try:
        return read_amount(typed, ODDS, 0, limit // DOLLAR) * DOLLAR if typed.strip() else 0
    except BadAmount:
        if game.state.odds_open:
            raise
        raise BadAmount(ODDS_CLOSED) from None


def _read_wager(typed: str) -> int:
    return read_amount(typed, DOLLARS, MIN_WAGER // DOLLAR, MAX_WAGER // DOLLAR) * DOLLAR


def repeats_last_move(sent: Mapping[str, str], match: StoredMatch) -> bool:
    """Whether a stale form asks for just what the latest move did, as a second press would."""
    game, latest = match.game, match.latest_round
    if latest is None or game.abandoned or sent.get("step") != str(match.step - 1):
        return False
    action, bet = sent.get("action", Action.ROLL), latest.player.bet
    if action == Action.FINISH_GAME:
        return game.is_over
    if action == Action.FINISH_TURN and game.round:
        return False
    return (
        ("wager" not in sent or _reads_as(sent["wager"], bet.wager))
        and ("odds" not in sent or _reads_as(sent["odds"].strip() or "0", bet.odds))
        and sent.get("line", bet.line) == bet.line
        and sent.get("phrase", match.phrase) == match.phrase
    )


def _reads_as(typed: str, cents: int) -> bool:
    try:
        read_amount(typed, DOLLARS, low=cents // DOLLAR, high=cents // DOLLAR)
    except BadAmount:
        return False
    return True
