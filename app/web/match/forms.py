"""Reads the form of a match, in any of its positions."""

from collections.abc import Mapping

from wtforms import StringField, ValidationError

from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, Bet, Line
from app.game.context import Action, Game
from app.storage.games.matches import StoredMatch
from app.text.amounts import DOLLARS, ODDS, BadAmount, read_amount
from app.web.shared.forms import UNKNOWN_ACTION, AmountField, ChoiceField, Form, PhraseField

UNKNOWN_LINE = "That line is unknown. Choose Pass or Don't Pass."
ODDS_CLOSED = "Odds are open only while a point is on, not in the come-out. Leave them blank."


class MatchForm(Form):
    """A move in `game`. A field that the game's position does not use is ignored."""

    action = ChoiceField(Action, UNKNOWN_ACTION, default=Action.ROLL)
    odds = StringField()
    wager = AmountField(DOLLARS, MIN_WAGER // DOLLAR, MAX_WAGER // DOLLAR)
    line = ChoiceField(Line, UNKNOWN_LINE, default=Line.PASS)
    phrase = PhraseField(default="")

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        if game.round:  # only the odds can change during a turn
            del self.wager, self.line
        if game.rolls_thrown:  # the first roll fixes the phrase
            del self.phrase

    def validate_odds(self, field: StringField) -> None:
        try:
            read_odds(field.data or "", self.game)
        except BadAmount as error:
            raise ValidationError(str(error)) from None

    def bet(self) -> Bet:
        """The bet that a valid form asks for. Odds that were not sent stay as they stand."""
        if not self.game.round:
            return Bet(self.wager.data * DOLLAR, self.line.data)
        bet, typed = self.game.round.player.bet, self.odds.data
        return bet if typed is None else bet.with_odds(read_odds(typed, self.game))


def read_odds(typed: str, game: Game) -> int:
    """The typed odds in cents, where blank means none. Raises `BadAmount`."""
    limit = game.round.player.bet.odds_limit(game.state) if game.round else 0
    try:
        return read_amount(typed, ODDS, 0, limit // DOLLAR) * DOLLAR if typed.strip() else 0
    except BadAmount:
        if game.state.odds_open:
            raise
        raise BadAmount(ODDS_CLOSED) from None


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
    # `thrown` shows whether the latest move threw more than this one could.
    yours = len(latest.player.throws) if action == Action.FINISH_TURN else 1
    rolls = range(game.rolls_thrown - yours - len(latest.computer.throws), game.rolls_thrown)
    if sent.get("thrown", "") not in map(str, rolls):
        return False
    return (
        ("wager" not in sent or _reads_as(sent["wager"], bet.wager))
        and ("odds" not in sent or _reads_as(sent["odds"].strip() or "0", bet.odds))
        and sent.get("line", bet.line) == bet.line
        and sent.get("phrase", match.phrase).strip("\r\n") == match.phrase
    )


def _reads_as(typed: str, cents: int) -> bool:
    """Whether `typed` is exactly that amount, however it is spelled."""
    try:
        read_amount(typed, DOLLARS, low=cents // DOLLAR, high=cents // DOLLAR)
    except BadAmount:
        return False
    return True
