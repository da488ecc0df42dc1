"""The form of a move at a casino table, which a page without scripts sends."""

import re
from collections.abc import Mapping

from werkzeug.datastructures import MultiDict
from wtforms import Field, StringField

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import layout_for
from app.casino.rules.spots import BetsMode
from app.casino.table.readiness import TableAction
from app.casino.table.shortcuts import Shortcut
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.text.amounts import DOLLARS, LOOKALIKES, BadAmount, read_amount
from app.text.table.wording import spot_name
from app.web.shared.forms import UNKNOWN_ACTION, ChoiceField, Form, PhraseField

UNKNOWN_MODE = "That bets-mode is unknown. Choose on, working or off."

# Of every kind of table, so that a bet which this one lacks is refused, and not ignored.
SPOT_NAMES = list(
    {name: None for game in Variant for name in layout_for(HouseRules(game=game)).spots}
)
# The page has these too.
_OTHER_FIELDS = ("csrf_token", "thrown", "taken-back", "step", "name", "more")
_ANY_AMOUNT = 10**30  # each spot has its own limit, and knows the reason for it


class FacesField(Field):
    """None if it is blank, and then the dice are random."""

    def process_formdata(self, valuelist: list[str]) -> None:
        if typed := "".join(valuelist[:1]).translate(LOOKALIKES).strip():
            if not (faces := re.fullmatch(r"([1-6])[\s,+-]+([1-6])", typed)):
                raise ValueError("Those are not two faces. Give each from 1 to 6, as in 3 5.")
            self.data = Roll._make(map(int, faces.groups()))


class MoveForm(Form):
    """What was typed. Whether the table allows it is not asked here."""

    action = ChoiceField(TableAction, UNKNOWN_ACTION, default=TableAction.ROLL)
    bets_mode = ChoiceField(BetsMode, UNKNOWN_MODE, name="bets-mode")
    call = StringField(default="")
    rewrite = StringField(default="")  # a button's call, in the place of the one that was refused
    shortcut = ChoiceField(Shortcut, UNKNOWN_ACTION)
    phrase = PhraseField()
    faces = FacesField()

    def __init__(self, table: Table, sent: MultiDict[str, str]) -> None:
        super().__init__(sent)
        self.typed = {name: sent[name] for name in SPOT_NAMES if name in sent}
        self.bets, self._unreadable = read_bets(self.typed)
        known = {*SPOT_NAMES, *_OTHER_FIELDS, *(field.name for field in self)}
        if unknown := [name for name in sent if name not in known]:
            self._unreadable["action"] = (
                f"The form has an unknown field, “{unknown[0][:40]}”, so nothing changed. "
                "Check your bets, and press again."
            )
        if "shortcut" in sent:
            self.action.data = TableAction.BET
        if table.rolls_thrown or table.has_own_dice:  # the first roll fixes the phrase
            self.phrase.data = None
        self.validate()

    @property
    def reasons(self) -> dict[str, str]:
        """Nothing that was typed may stop someone from waiting or leaving."""
        if not self.action.data.sets_bets:
            return {}
        reasons = self._unreadable | super().reasons
        if "faces" in reasons:  # the pad has no field to point to
            reasons["action"] = reasons.pop("faces")
        return reasons

    @property
    def words(self) -> str:
        """What the dealer is told."""
        return (self.rewrite.data or self.call.data or "").strip()

    @property
    def good_phrase(self) -> str | None:
        return None if self.phrase.errors else self.phrase.data

    @property
    def mode(self) -> BetsMode | None:
        """None leaves it as it stands."""
        chosen: BetsMode | None = self.bets_mode.data
        return chosen


def read_bets(typed: Mapping[str, str]) -> tuple[dict[str, int], dict[str, str]]:
    """The cents wanted on each spot, and why any of them cannot be read."""
    bets, reasons = {}, {}
    for spot, text in typed.items():
        try:
            bets[spot] = read_amount(text, DOLLARS, 0, _ANY_AMOUNT) * DOLLAR if text.strip() else 0
        except BadAmount as error:
            reasons[spot] = f"{spot_name(spot)}: {error}"
    return bets, reasons
