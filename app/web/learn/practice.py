"""The drill's page. It stores nothing: its address holds the settings, the seed and the answers."""

import re
import secrets
from functools import cached_property
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import Field, StringField, ValidationError

from app.casino.drill import RUN, Card, Deck, deal
from app.casino.rules.layout import layout_for
from app.game.bets import DOLLAR
from app.text.amounts import BadAmount, read_cents
from app.text.table.bet_help import rounding
from app.text.table.dealer import stickman_call
from app.text.table.how_paid import HowPaid, how_paid
from app.text.wording import listed
from app.web.shared.forms import ChoiceField, SwitchField
from app.web.shared.table_form import RulesForm

routes = Blueprint("practice", __name__)

DECKS = {
    Deck.FIRST_NIGHT: ("First night", "Pass, odds, Place 6 and 8, and the Field."),
    Deck.NUMBERS: ("Numbers", "Place, Buy, Lay and Come odds."),
    Deck.DONT: ("Don't", "Don't Pass, Don't Come and their odds."),
    Deck.PROPS: ("Props", "Hardways, hops, the Horn and the other one-roll bets."),
}
USUAL_TABLE = {"minimum": "10", "chips": "dollars"}  # as a real dealer would pay
MAX_SEED = 40  # characters
MAX_ANSWER = 1_000_000  # dollars


class Reply(NamedTuple):
    number: int  # of the card in the whole run, counted from 1
    card: Card
    cents: int
    how_paid: HowPaid

    @property
    def verdict(self) -> str:
        return "right" if self.cents == self.card.win else "wrong"

    @property
    def counts_the_stake(self) -> bool:
        return self.cents == self.card.win + self.card.stake


class NumbersField(Field):
    """Whole numbers joined by hyphens. Only the drill's own pages write them."""

    def __init__(self, allowed: range, damaged: str, **options: Any) -> None:
        super().__init__(default=(), **options)
        self.allowed, self.damaged = allowed, damaged

    def process_formdata(self, valuelist: list[str]) -> None:
        if text := "".join(valuelist[:1]):
            is_numbers = re.fullmatch(rf"[0-9]{{1,9}}(-[0-9]{{1,9}}){{0,{RUN - 1}}}", text)
            if not is_numbers or any(int(one) not in self.allowed for one in text.split("-")):
                raise ValueError(self.damaged)
            self.data = tuple(map(int, text.split("-")))


def _typed_or_random(seed: str | None) -> str:
    return (seed or "").strip() or str(secrets.randbelow(1_000_000))


class Run(RulesForm):
    """Call `validate` first. A refused setting then holds its default."""

    deck = ChoiceField(
        Deck, f"Deck: There is no such deck. Choose {listed(Deck, 'or')}.", default=Deck.FIRST_NIGHT
    )
    awkward = SwitchField("Awkward amounts", default=False)
    seed = StringField(filters=[_typed_or_random])
    only = NumbersField(
        range(1, RUN + 1), "The address's list of cards (only) is damaged, so all are dealt."
    )
    given = NumbersField(
        range(MAX_ANSWER * DOLLAR + 1),
        "The address's list of answers (given) is damaged, so the run starts again.",
    )
    answer = StringField()

    def __init__(self, sent: MultiDict[str, str]) -> None:
        fields = sent.copy()
        for rule, value in USUAL_TABLE.items():
            fields.setdefault(rule, value)
        super().__init__(fields)

    def validate_deck(self, field: ChoiceField) -> None:
        if not field.data.suits(layout_for(self.rules)):
            field.data = field.default
            raise ValidationError(
                "Deck: A crapless table has no Don't bets. Choose another, or the classic game."
            )

    def validate_seed(self, field: StringField) -> None:
        if len(seed := field.data or "") > MAX_SEED:
            field.data = seed[:MAX_SEED]
            raise ValidationError(f"Seed: Only its first {MAX_SEED} characters count.")

    def validate_answer(self, field: StringField) -> None:
        try:
            if field.data is not None:
                read_cents(field.data, MAX_ANSWER)
        except BadAmount as refusal:
            raise ValidationError(str(refusal)) from None

    @cached_property
    def cards(self) -> dict[int, Card]:
        """By their number in the whole run."""
        dealt = deal(
            self.deck.data, layout_for(self.rules), self.seed.data or "", self.awkward.data
        )
        return {number: dealt[number - 1] for number in self.only.data or range(1, RUN + 1)}

    @cached_property
    def answers(self) -> list[Reply]:
        """A refused setting may have changed the card, so then the new answer is not taken."""
        given, layout = list(self.given.data), layout_for(self.rules)
        if self.answer.data is not None and not self.errors:
            given.append(read_cents(self.answer.data, MAX_ANSWER))
        return [
            Reply(number, card, cents, *how_paid(card.throw, card.throw.seats[0], layout))
            for (number, card), cents in zip(self.cards.items(), given, strict=False)
        ]

    @property
    def card(self) -> Card | None:
        """The one to answer, until the run is over."""
        left = list(self.cards.values())[len(self.answers) :]
        return left[0] if left else None

    @property
    def misses(self) -> list[Reply]:
        return [answer for answer in self.answers if answer.verdict == "wrong"]

    @property
    def settings(self) -> dict[str, str]:
        switch = {"awkward": "on"} if self.awkward.data else {}
        return {"deck": self.deck.data.value, **self.rules.choices, **switch}

    def fields_for(self, answers: list[Reply] | None = None) -> dict[str, str]:
        """What deals this run's cards again, or only those of `answers`."""
        only = self.only.data if answers is None else [answer.number for answer in answers]
        fields = {"seed": self.seed.data or "", "only": "-".join(map(str, only))}
        return self.settings | {name: value for name, value in fields.items() if value}

    @property
    def so_far(self) -> dict[str, str]:
        """What brings the run back as it stands."""
        return self.fields_for() | {"given": "-".join(str(one.cents) for one in self.answers)}


@routes.get("/practice")
def show() -> ResponseReturnValue:
    run = Run(request.args)
    status = 200 if run.validate() else 422
    layout = layout_for(run.rules)
    page = render_template(
        "learn/practice.html",
        run=run,
        errors=run.reasons,
        decks=DECKS,
        points=layout.points,
        rounding=rounding(layout),
        stickman_call=stickman_call,
    )
    return page, status
