"""The forms that describe a casino table: its house rules, its terms, and who sits at it."""

from typing import Any

from flask import redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import Field, SelectMultipleField, StringField, ValidationError

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import STRATEGIES
from app.casino.rules import house
from app.casino.rules.house import CHOICES, Chips, Fee, HouseRules, buy_ins
from app.casino.rules.layout import layout_for
from app.casino.seats.names import SeatRefused, person_name
from app.casino.table.hosted import HostedTable, RoutineSeat
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.text.amounts import BUY_IN, HANDS
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_routine
from app.text.table.house import DOLLARS_NEAREST, READY_MADE, read_rule
from app.text.table.wording import SEAT_REFUSALS, spot_name
from app.text.wording import money
from app.web.shared.forms import AmountField, ChoiceField, Form, SwitchField
from app.web.shared.offers import offered_routines
from app.web.shared.starting import id_for_new_game
from app.web.shared.visit import browser_id, store

MOST_COMPUTERS = house.MAX_SEATS - 1


class RuleField(Field):
    """One house rule. If it is left out or refused, it holds the rule's default."""

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name=name, default=CHOICES[name][0], **options)

    def process_formdata(self, valuelist: list[str]) -> None:
        if valuelist:
            self.data = read_rule(self.name, valuelist[0])


class RulesForm(Form):
    minimum = RuleField(name="minimum")
    odds = RuleField(name="odds")
    field_12 = RuleField(name="field-12")
    chips = RuleField(name="chips")
    game = RuleField(name="game")
    fee = RuleField(name="fee")

    def __init__(self, sent: MultiDict[str, str] | None = None) -> None:
        fields = (request.form if sent is None else sent).copy()
        if fields.get("chips") == DOLLARS_NEAREST:
            fields["chips"], fields["fee"] = Chips.DOLLARS.value, Fee.NEAREST.value
        super().__init__(fields)

    @property
    def rules(self) -> HouseRules:
        rule_fields = (field for field in self if isinstance(field, RuleField))
        return HouseRules.chosen({field.name: field.data for field in rule_fields})


class TermsForm(RulesForm):
    hands = AmountField(HANDS, 1, house.MAX_HANDS, label="Hands", default=house.DEFAULT_HANDS)
    buy_in = AmountField(
        BUY_IN,
        house.MIN_BUY_IN // DOLLAR,
        house.MAX_BUY_IN // DOLLAR,
        label="Buy-in",
        default=house.DEFAULT_BUY_IN // DOLLAR,
        name="buy-in",
    )

    def validate_buy_in(self, field: AmountField) -> None:
        if not field.errors and self.buy_in_cents not in buy_ins(self.rules):
            raise ValidationError(
                f"That is below this table's minimum bet of {money(self.rules.minimum)}."
            )

    @property
    def buy_in_cents(self) -> int:
        return int(self.buy_in.data) * DOLLAR

    @property
    def typed(self) -> dict[str, str]:
        """What each field shows: the text as it was sent, or else its default."""
        return {
            field.name: field.raw_data[0] if field.raw_data else str(field.default or "")
            for field in self
        }

    @property
    def reasons(self) -> dict[str, str]:
        """The reason for an amount does not say which one it is, so its label goes first."""
        reasons = super().reasons
        for field in self:
            if field.errors and isinstance(field, AmountField):
                reasons[field.name] = f"{field.label.text}: {field.errors[0]}"
        return reasons


def with_ready_made(sent: MultiDict[str, str]) -> MultiDict[str, str]:
    """Without scripts, the button of a ready-made table has the server set the rules."""
    fields = sent.copy()
    if table := READY_MADE.get(fields.pop("ready-made", "")):
        for rule, value in table.rules.choices.items():
            fields[rule] = value
    return fields


class OpenForm(TermsForm):
    name = StringField(default="")
    computer = SelectMultipleField(validate_choice=False, default=())
    routine = StringField(default="")
    pick = StringField(default="")  # the key of an offered routine, in place of a typed one
    routine_seat = ChoiceField(
        RoutineSeat,
        f"Routine seat (routine-seat): Choose {' or '.join(RoutineSeat)}.",
        default=RoutineSeat.MINE,
        name="routine-seat",
    )
    friends = SwitchField("Friends")  # the table opens with its invitation showing
    own_dice = SwitchField("Own dice", name="own-dice")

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

    def validate_own_dice(self, field: SwitchField) -> None:
        if field.data and self.friends.data:
            raise ValidationError(
                "Own dice are for one person. Leave out the friends, or the dice."
            )

    def validate_pick(self, field: StringField) -> None:
        if field.data and field.data not in offered_routines():
            raise ValidationError("That routine has been deleted. Pick another.")
        if field.data and (self.routine.data or "").strip():
            raise ValidationError("You picked a routine and typed one too. Clear one of them.")

    def validate_routine(self, field: StringField) -> None:
        try:
            self._read_routine()
        except Mistake as mistake:
            raise ValidationError(f"Routine: {mistake}") from None

    def hosted(self, person: str) -> HostedTable:
        table = Table(self.hands.data, self.buy_in_cents, layout_for(self.rules))
        table.has_own_dice = bool(self.own_dice.data)
        name, routine = self["name"].data, self._read_routine()
        return HostedTable.opened(
            table, person, name, self["computer"].data, routine, self.routine_seat.data
        )

    def _read_routine(self) -> Routine | None:
        return read_routine(self.text, layout_for(self.rules)) if self.text.strip() else None

    @property
    def text(self) -> str:
        """Of the routine that was typed or picked."""
        picked = offered_routines().get(self.pick.data) if self.pick.data else None
        return picked.text if picked else self.routine.data or ""

    @property
    def _routine_takes_a_seat(self) -> bool:
        return bool(self.text.strip()) and self.routine_seat.data is RoutineSeat.COMPUTER


def open_chosen(chosen: OpenForm) -> ResponseReturnValue:
    table_id = id_for_new_game()
    store().tables.create(chosen.hosted(browser_id()), table_id)
    if has_rules(request.form):
        session["rules"] = chosen.rules.choices
    invite = 1 if chosen.friends.data else None
    return redirect(url_for("table.show", table_id=table_id, invite=invite), 303)


def has_rules(fields: MultiDict[str, str]) -> bool:
    return any(rule in fields for rule in CHOICES)
