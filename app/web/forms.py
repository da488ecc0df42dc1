"""The forms. Each turns what was typed into what `Game` takes, or says what is wrong with it."""

from typing import Any

from flask import request
from flask_wtf import FlaskForm
from wtforms import Field, StringField, ValidationError
from wtforms.validators import AnyOf, Length

from app.amounts import DOLLARS, ODDS, ROUNDS, BadAmount, Unit, read_amount
from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, Line
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import MAX_PHRASE, control_characters

ACTIONS = {"roll": Game.roll, "finish-turn": Game.finish_turn, "finish-game": Game.finish_game}


class AmountField(Field):
    """A number in a text field. `IntegerField` would refuse "$20" and accept "1_0"."""

    def __init__(self, unit: Unit, low: int, high: int, **options: Any) -> None:
        super().__init__(**options)
        self.unit, self.low, self.high = unit, low, high

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = read_amount(valuelist[0] if valuelist else "", self.unit, self.low, self.high)


class Form(FlaskForm):  # type: ignore[misc]
    class Meta:
        csrf = False  # CSRFProtect checks every POST, before it reaches a route

    def __init__(self) -> None:
        super().__init__(request.form)

    @property
    def reasons(self) -> dict[str, str]:
        """Why each refused field was refused."""
        return {name: errors[0] for name, errors in self.errors.items()}


class StartForm(Form):
    rounds = AmountField(ROUNDS, 1, MAX_ROUNDS)


class RollForm(Form):
    """The table's form while a point is on."""

    action = StringField(
        default="roll",
        validators=[AnyOf(ACTIONS, "That action is unknown. Use one of the buttons.")],
    )
    odds = StringField()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.odds_cents: int | None = None  # a request without the field leaves the odds standing

    def validate_odds(self, field: StringField) -> None:
        if field.data is not None:
            self.odds_cents = read_odds(field.data, self.game)


class WagerForm(RollForm):
    """The table's form between rounds."""

    wager = AmountField(DOLLARS, MIN_WAGER // DOLLAR, MAX_WAGER // DOLLAR)
    line = StringField(
        default=Line.PASS.value,
        validators=[AnyOf(list(Line), "That line is unknown. Choose Pass or Don't Pass.")],
    )


class FirstWagerForm(WagerForm):
    """The table's form before the first roll."""

    phrase = StringField(
        default="",
        validators=[Length(max=MAX_PHRASE, message="The phrase is over %(max)d characters long.")],
    )

    def validate_phrase(self, field: StringField) -> None:
        if found := control_characters(field.data or ""):
            raise ValidationError(
                f"The phrase holds a control character (U+{ord(found[0]):04X}). Take it out."
            )


def read_odds(typed: str, game: Game) -> int:
    """Typed odds in cents, or `ValidationError`. Blank is none."""
    limit = game.round.player.bet.odds_limit(game.state) if game.round else 0
    try:
        return read_amount(typed, ODDS, 0, limit // DOLLAR) * DOLLAR if typed.strip() else 0
    except BadAmount as error:
        closed = "Odds are open only while a point is on, not in the come-out. Leave them blank."
        raise ValidationError(str(error) if game.state.odds_open else closed) from None
