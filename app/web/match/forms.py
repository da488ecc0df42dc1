"""The form of a match, in each of its positions."""

from collections.abc import Mapping

from wtforms import StringField, ValidationError
from wtforms.validators import AnyOf

from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, Bet, Line
from app.game.context import Action, Game
from app.storage.matches import StoredMatch
from app.text.amounts import DOLLARS, ODDS, BadAmount, read_amount
from app.web.forms import AmountField, Form, phrase_field


class RollForm(Form):
    """The form while a point is on."""

    action = StringField(
        default="roll",
        validators=[AnyOf(list(Action), "That action is unknown. Use one of the buttons.")],
    )
    odds = StringField()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        # A request without the field leaves the odds standing.
        self.odds_cents = game.round.player.bet.odds if game.round else 0

    @property
    def bet(self) -> Bet:
        assert self.game.round is not None
        return self.game.round.player.bet.with_odds(self.odds_cents)

    def validate_odds(self, field: StringField) -> None:
        if field.data is not None:
            self.odds_cents = read_odds(field.data, self.game)


class WagerForm(RollForm):
    """The form between rounds."""

    wager = AmountField(DOLLARS, MIN_WAGER // DOLLAR, MAX_WAGER // DOLLAR)
    line = StringField(
        default=Line.PASS.value,
        validators=[AnyOf(list(Line), "That line is unknown. Choose Pass or Don't Pass.")],
    )

    @property
    def bet(self) -> Bet:
        return Bet(self.wager.data * DOLLAR, Line(self["line"].data))


class FirstWagerForm(WagerForm):
    """The form before the first roll."""

    phrase = phrase_field()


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


def read_odds(typed: str, game: Game) -> int:
    """Typed odds in cents, or `ValidationError`. Blank is none."""
    limit = game.round.player.bet.odds_limit(game.state) if game.round else 0
    try:
        return read_amount(typed, ODDS, 0, limit // DOLLAR) * DOLLAR if typed.strip() else 0
    except BadAmount as error:
        closed = "Odds are open only while a point is on, not in the come-out. Leave them blank."
        raise ValidationError(str(error) if game.state.odds_open else closed) from None
