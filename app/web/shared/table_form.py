"""The form that opens a casino table, which the table's page and the lab both send."""

from flask import redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, SelectMultipleField, StringField, ValidationError

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import STRATEGIES
from app.casino.rules.house import CHOICES
from app.casino.rules.layout import layout_for
from app.casino.rules.terms import MAX_SEATS
from app.casino.seats.names import SeatRefused, person_name
from app.casino.table.hosted import HostedTable, RoutineSeat
from app.casino.table.table import Table
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_routine
from app.text.table.wording import SEAT_REFUSALS, spot_name
from app.web.shared.forms import ChoiceField
from app.web.shared.starting import id_for_new_game
from app.web.shared.terms_form import TermsForm
from app.web.shared.visit import browser_id, store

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


def open_chosen(chosen: OpenForm) -> ResponseReturnValue:
    table_id = id_for_new_game()
    store().tables.create(chosen.hosted(browser_id()), table_id)
    if has_rules(request.form):
        session["rules"] = chosen.rules.choices
    invite = 1 if chosen.friends.data else None
    return redirect(url_for("table.show", table_id=table_id, invite=invite), 303)


def has_rules(fields: MultiDict[str, str]) -> bool:
    return any(rule in fields for rule in CHOICES)
