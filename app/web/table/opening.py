"""Opening a casino table: the form, and its routes."""

from flask import Blueprint, redirect, render_template, request, session, url_for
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
from app.text.table.house import READY_MADE
from app.text.table.wording import HOW_IT_PLAYS, SEAT_REFUSALS, spot_name
from app.web.forms import ChoiceField
from app.web.reviews import reviewed, with_rewrite
from app.web.starting import id_for_new_game
from app.web.terms_form import TermsForm, with_ready_made
from app.web.visit import browser_id, remember_browser, store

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


routes = Blueprint("opening", __name__, url_prefix="/tables")


@routes.get("")
def form() -> ResponseReturnValue:
    remember_browser()
    fields = request.args.copy()
    if not _has_rules(fields):  # a link with rules gives everyone the same table
        fields.update(session.get("rules", {}))
    filled = OpenForm(fields)
    is_valid = filled.validate()
    return _form_page(filled), 200 if is_valid else 422


@routes.post("")
def open_table() -> ResponseReturnValue:
    if request.form.get("ready-made") in READY_MADE:
        return _form_page(OpenForm(with_ready_made(request.form)))
    if "rewrite" in request.form:
        fields = request.form.copy()
        fields["routine"] = with_rewrite(fields.get("routine", ""), fields["rewrite"])
        mended = OpenForm(fields)
        mended.validate()
        return _form_page(mended)
    chosen = OpenForm()
    return open_chosen(chosen) if chosen.validate() else (_form_page(chosen), 422)


def open_chosen(chosen: OpenForm) -> ResponseReturnValue:
    table_id = id_for_new_game()
    store().tables.create(chosen.hosted(browser_id()), table_id)
    if _has_rules(request.form):
        session["rules"] = chosen.rules.choices
    invite = 1 if chosen.friends.data else None
    return redirect(url_for("table.show", table_id=table_id, invite=invite), 303)


def _has_rules(fields: MultiDict[str, str]) -> bool:
    return any(rule in fields for rule in CHOICES)


def _form_page(filled: OpenForm) -> str:
    is_refused = "routine" in filled.reasons
    return render_template(
        "table/open.html",
        form=filled,
        lines=reviewed(filled.routine.data or "", layout_for(filled.rules)) if is_refused else [],
        errors=filled.reasons,
        computers=[(key, found.name, HOW_IT_PLAYS[key]) for key, found in STRATEGIES.items()],
        most_computers=MOST_COMPUTERS,
    )
