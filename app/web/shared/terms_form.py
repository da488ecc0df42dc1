"""The terms of a table as form fields: the hands, the buy-in and the house rules."""

from typing import Any, NamedTuple

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import Field, ValidationError

from app.casino.rules import terms
from app.casino.rules.house import CHOICES, DEFAULT_RULES, Chips, Fee, HouseRules
from app.game.bets import DOLLAR
from app.text.amounts import BUY_IN, HANDS
from app.text.table.house import (
    DOLLARS_NEAREST,
    HOW_WINS_ARE_PAID,
    READY_MADE,
    RULE_NAMES,
    ReadyMade,
    folded_choices,
    read_rule,
    value_name,
)
from app.text.wording import money
from app.web.shared.forms import AmountField, Form


class RuleChoice(NamedTuple):
    """A rule as `parts/house.html` draws it."""

    name: str
    label: str
    options: dict[str, str]  # the words for each value
    chosen: str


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
        return HouseRules.chosen({field.name: field.data for field in self._rule_fields})

    @property
    def rule_choices(self) -> list[RuleChoice]:
        choices = []
        for rule, chosen in folded_choices(self.rules).items():
            options = {value: value_name(rule, value) for value in CHOICES[rule]}
            if rule == "chips":
                options = HOW_WINS_ARE_PAID
            choices.append(RuleChoice(rule, RULE_NAMES[rule], options, chosen))
        return choices

    @property
    def ready_made(self) -> dict[str, ReadyMade]:
        return READY_MADE

    @property
    def has_own_rules(self) -> bool:
        """Whether the five rules need showing, since no ready-made table stands for them."""
        is_ready_made = any(
            table.choices == folded_choices(self.rules) for table in READY_MADE.values()
        )
        return not is_ready_made or any(rule in self.reasons for rule in CHOICES)

    @property
    def _rule_fields(self) -> list[RuleField]:
        return [field for field in self if isinstance(field, RuleField)]


class TermsForm(RulesForm):
    hands = AmountField(
        HANDS,
        terms.HAND_COUNTS[0],
        terms.HAND_COUNTS[-1],
        label="Hands",
        default=terms.DEFAULT_HANDS,
    )
    buy_in = AmountField(
        BUY_IN,
        terms.buy_ins(DEFAULT_RULES)[0] // DOLLAR,
        terms.buy_ins(DEFAULT_RULES)[-1] // DOLLAR,
        label="Buy-in",
        default=terms.DEFAULT_BUY_IN // DOLLAR,
        name="buy-in",
    )

    def validate_buy_in(self, field: AmountField) -> None:
        if not field.errors and self.buy_in_cents not in terms.buy_ins(self.rules):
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
        for field in (self.hands, self.buy_in):
            if field.errors:
                reasons[field.name] = f"{field.label.text}: {field.errors[0]}"
        return reasons


def with_ready_made(sent: MultiDict[str, str]) -> MultiDict[str, str]:
    """Without scripts, the button of a ready-made table has the server set the five rules."""
    fields = sent.copy()
    if table := READY_MADE.get(fields.pop("ready-made", "")):
        for rule, value in table.rules.choices.items():
            fields[rule] = value
    return fields
