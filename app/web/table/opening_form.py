"""The form that opens a casino table."""

from wtforms import BooleanField, SelectMultipleField, StringField, ValidationError

from app.casino.house import CHOICES
from app.casino.layout import layout_for
from app.casino.names import SeatRefused, person_name
from app.casino.strategies import STRATEGIES
from app.casino.table import Table
from app.casino.terms import MAX_SEATS
from app.storage.hosted import HostedTable
from app.text.house_wording import READY_MADE
from app.text.table_wording import SEAT_REFUSALS
from app.web.terms_form import TermsForm

MOST_COMPUTERS = MAX_SEATS - 1


class OpenForm(TermsForm):
    name = StringField(default="")
    computer = SelectMultipleField(validate_choice=False, default=())
    friends = BooleanField(false_values=("", "off"))  # the table opens with its invitation showing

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
        if "dont-odds" in chosen and "dont-pass" not in layout_for(self.rules).spots:
            raise ValidationError("Don't Odds cannot sit here: this table has no Don't Pass.")

    @property
    def has_own_rules(self) -> bool:
        """Whether the five rules need showing, since no ready-made table stands for them."""
        is_ready_made = any(table.rules == self.rules for table in READY_MADE.values())
        return not is_ready_made or any(rule in self.reasons for rule in CHOICES)

    def hosted(self, person: str) -> HostedTable:
        table = Table(self.hands.data, self.buy_in_cents, layout_for(self.rules))
        return HostedTable.opened(table, person, self["name"].data, self["computer"].data)
