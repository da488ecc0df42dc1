"""The form that opens a casino table."""

from wtforms import BooleanField, SelectMultipleField, StringField, ValidationError

from app.casino.house import CHOICES
from app.casino.layout import layout_for
from app.casino.names import SeatRefused, person_name
from app.casino.routines import Routine
from app.casino.strategies import STRATEGIES
from app.casino.table import Table
from app.casino.terms import MAX_SEATS
from app.storage.hosted import HostedTable, RoutineSeat
from app.text.house_wording import READY_MADE
from app.text.routine_mistakes import Mistake
from app.text.routine_reading import read_routine
from app.text.table_wording import SEAT_REFUSALS, spot_name
from app.web.forms import ChoiceField
from app.web.terms_form import TermsForm

MOST_COMPUTERS = MAX_SEATS - 1


class OpenForm(TermsForm):
    name = StringField(default="")
    computer = SelectMultipleField(validate_choice=False, default=())
    routine = StringField(default="")
    routine_seat = ChoiceField(
        RoutineSeat,
        f"Routine seat (routine-seat): Choose {' or '.join(RoutineSeat)}.",
        default=RoutineSeat.MINE,
        name="routine-seat",
    )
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
        if self._routine_takes_a_seat and len(chosen) >= MOST_COMPUTERS:
            raise ValidationError(
                f"There is room for {MOST_COMPUTERS} computers, and your routine is one of them. "
                "Leave one out."
            )
        if len(chosen) > MOST_COMPUTERS:
            raise ValidationError(f"There is room for {MOST_COMPUTERS} computers. Leave one out.")
        layout = layout_for(self.rules)
        for strategy in map(STRATEGIES.__getitem__, chosen):
            if not strategy.can_play(layout):
                assert isinstance(strategy.bets, Routine)
                lacking = spot_name(min(strategy.bets.spots - layout.spots.keys()))
                raise ValidationError(
                    f"{strategy.name} cannot sit here: a {self.rules.game} table has no {lacking}. "
                    "Leave that computer out, or choose another table."
                )

    def validate_routine(self, field: StringField) -> None:
        try:
            self._read_routine()
        except Mistake as mistake:
            raise ValidationError(f"Routine: {mistake}") from None

    @property
    def has_own_rules(self) -> bool:
        """Whether the five rules need showing, since no ready-made table stands for them."""
        is_ready_made = any(table.rules == self.rules for table in READY_MADE.values())
        return not is_ready_made or any(rule in self.reasons for rule in CHOICES)

    def hosted(self, person: str) -> HostedTable:
        table = Table(self.hands.data, self.buy_in_cents, layout_for(self.rules))
        name, routine = self["name"].data, self._read_routine()
        return HostedTable.opened(
            table, person, name, self["computer"].data, routine, self.routine_seat.data
        )

    def _read_routine(self) -> Routine | None:
        text = self.routine.data or ""
        return read_routine(text, layout_for(self.rules)) if text.strip() else None

    @property
    def _routine_takes_a_seat(self) -> bool:
        has_routine = bool((self.routine.data or "").strip())
        return has_routine and self.routine_seat.data is RoutineSeat.COMPUTER
