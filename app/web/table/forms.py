"""The forms of a casino table: opening one, and a move."""

from collections.abc import Mapping

from wtforms import SelectMultipleField, StringField, ValidationError

from app.casino.layout import SPOTS
from app.casino.names import SeatRefused, person_name
from app.casino.readiness import Move, TableAction
from app.casino.strategies import STRATEGIES
from app.casino.table import (
    DEFAULT_BUY_IN,
    DEFAULT_HANDS,
    MAX_BUY_IN,
    MAX_HANDS,
    MAX_SEATS,
    MIN_BUY_IN,
    Table,
)
from app.game.bets import DOLLAR
from app.storage.hosted import HostedTable
from app.text.amounts import DOLLARS, HANDS, BadAmount, read_amount
from app.text.table_wording import SEAT_REFUSALS, spot_name
from app.web.forms import UNKNOWN_ACTION, AmountField, Form, Refused, phrase_reasons

MOST_COMPUTERS = MAX_SEATS - 1
_ANY_AMOUNT = 10**30  # each spot has its own limit, and knows the reason for it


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


def read_move(fields: Mapping[str, str], table: Table) -> Move:
    """The move that was sent, or `Refused`. Whether the table allows it is not asked here."""
    phrase = None if table.rolls_thrown else fields.get("phrase")  # the first roll fixes it
    bad_phrase = phrase_reasons(phrase)
    pressed = fields.get("action", TableAction.ROLL)
    if pressed not in list(TableAction):
        raise Refused({"action": UNKNOWN_ACTION} | bad_phrase)
    action = TableAction(pressed)
    if not action.sets_bets:  # nothing that was typed may stop someone from waiting or leaving
        return Move(action, phrase=None if bad_phrase else phrase)
    bets, reasons = read_bets(fields)
    if reasons or bad_phrase:
        raise Refused(reasons | bad_phrase)
    # An unticked checkbox is not sent, but neither is one in a bare request to skip.
    working = None if action is TableAction.SKIP and not bets else is_working(fields)
    return Move(action, bets, working, phrase)


def read_bets(fields: Mapping[str, str]) -> tuple[dict[str, int], dict[str, str]]:
    """The cents wanted on each spot that was sent, and why any of them cannot be read."""
    bets, reasons = {}, {}
    for spot in filter(fields.__contains__, SPOTS):
        typed = fields[spot].strip()
        try:
            bets[spot] = read_amount(typed, DOLLARS, 0, _ANY_AMOUNT) * DOLLAR if typed else 0
        except BadAmount as error:
            reasons[spot] = f"{spot_name(spot)}: {error}"
    return bets, reasons


def is_working(fields: Mapping[str, str]) -> bool:
    return fields.get("working", "").lower() not in ("", "0", "false", "off")
