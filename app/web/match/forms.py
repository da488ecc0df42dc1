"""The form of a match, in each of its positions."""

from wtforms import StringField, ValidationError
from wtforms.validators import AnyOf

from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, Bet, Line
from app.game.context import Action, Game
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


def read_odds(typed: str, game: Game) -> int:
    """Typed odds in cents, or `ValidationError`. Blank is none."""
    limit = game.round.player.bet.odds_limit(game.state) if game.round else 0
    try:
        return read_amount(typed, ODDS, 0, limit // DOLLAR) * DOLLAR if typed.strip() else 0
    except BadAmount as error:
        closed = "Odds are open only while a point is on, not in the come-out. Leave them blank."
        raise ValidationError(str(error) if game.state.odds_open else closed) from None
