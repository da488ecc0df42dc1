"""The form that opens a casino table."""

from wtforms import SelectMultipleField, StringField, ValidationError

from app.casino.names import SeatRefused, person_name
from app.casino.strategies import STRATEGIES
from app.casino.table import Table
from app.casino.terms import (
    DEFAULT_BUY_IN,
    DEFAULT_HANDS,
    MAX_BUY_IN,
    MAX_HANDS,
    MAX_SEATS,
    MIN_BUY_IN,
)
from app.game.bets import DOLLAR
from app.storage.hosted import HostedTable
from app.text.amounts import DOLLARS, HANDS
from app.text.table_wording import SEAT_REFUSALS
from app.web.forms import AmountField, Form

MOST_COMPUTERS = MAX_SEATS - 1


class OpenForm(Form):
    hands = AmountField(HANDS, 1, MAX_HANDS, default=DEFAULT_HANDS)
    buy_in = AmountField(
        DOLLARS._replace(limit="the largest buy-in"),
        MIN_BUY_IN // DOLLAR,
        MAX_BUY_IN // DOLLAR,
        default=DEFAULT_BUY_IN // DOLLAR,
        name="buy-in",
    )
    name = StringField(default="")
    computer = SelectMultipleField(validate_choice=False, default=())

    def validate_name(self, field: StringField) -> None:
        try:
            person_name(field.data or "", taken=[])
        except SeatRefused as refusal:
            raise ValidationError(SEAT_REFUSALS[refusal.reason]) from None

    def validate_computer(self, field: SelectMultipleField) -> None:
        chosen = field.data or []
        if not set(chosen) <= STRATEGIES.keys():
            raise ValidationError(f"That strategy is unknown. Choose from {', '.join(STRATEGIES)}.")
        if len(chosen) > MOST_COMPUTERS:
            raise ValidationError(f"There is room for {MOST_COMPUTERS} computers. Leave one out.")

    def hosted(self, person: str) -> HostedTable:
        table = Table(self.hands.data, self.buy_in.data * DOLLAR)
        return HostedTable.opened(table, person, self["name"].data, self["computer"].data)
