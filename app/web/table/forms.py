"""The form of a move at a casino table."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, StringField

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import layout_for
from app.casino.rules.spots import Bets, BetsMode
from app.casino.table.readiness import TableAction
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.text.amounts import DOLLARS, BadAmount, read_amount
from app.text.table.wording import spot_name
from app.web.forms import UNKNOWN_ACTION, ChoiceField, Form, PhraseField

UNKNOWN_MODE = "That bets-mode is unknown. Choose on, working or off."

# Of every kind of table, so that a bet which this one lacks is refused, and not ignored.
SPOT_NAMES = list(
    {name: None for game in Variant for name in layout_for(HouseRules(game=game)).spots}
)
_ANY_AMOUNT = 10**30  # each spot has its own limit, and knows the reason for it


class MoveForm(Form):
    """What was typed. Whether the table allows it is not asked here."""

    action = ChoiceField(TableAction, UNKNOWN_ACTION, default=TableAction.ROLL)
    bets_mode = ChoiceField(BetsMode, UNKNOWN_MODE, name="bets-mode")
    working = BooleanField(false_values=("", "0", "false", "off"))  # version 1.1's checkbox
    call = StringField(default="")
    tell = StringField(default="")  # the call of a dealer's button, which throws no dice
    phrase = PhraseField()

    def __init__(self, table: Table, sent: MultiDict[str, str]) -> None:
        super().__init__(sent)
        self.typed = {name: sent[name] for name in SPOT_NAMES if name in sent}
        self.bets, self._unreadable = read_bets(self.typed)
        self.working.data = sent.get("working", "").lower() not in self.working.false_values
        if self.tell.data:
            self.action.data = TableAction.BET
        if table.rolls_thrown:  # the first roll fixes the phrase
            self.phrase.data = None
        # The rolls and the stakes that the page showed. Only our own pages send `against`.
        self.thrown = _count(sent.get("thrown", ""), table.rolls_thrown)
        self.against = read_bets(dict(parse_qsl(sent["against"])))[0] if "against" in sent else None
        self.number = _numbered(sent.get("move", ""))
        self.validate()

    @property
    def reasons(self) -> dict[str, str]:
        """Nothing that was typed may stop someone from waiting or leaving."""
        return self._unreadable | super().reasons if self.action.data.sets_bets else {}

    @property
    def good_phrase(self) -> str | None:
        return None if self.phrase.errors else self.phrase.data

    @property
    def mode(self) -> BetsMode | None:
        """None leaves it as it stands. With neither field sent, it is an unticked checkbox.

        But the script sends only what has changed, and a bare request to skip sends nothing.
        """
        is_bare_skip = self.action.data is TableAction.SKIP and not self.bets
        if self.bets_mode.data or self.number or is_bare_skip:
            chosen: BetsMode | None = self.bets_mode.data
            return chosen
        return BetsMode.of(bool(self.working.data))


def read_bets(typed: Mapping[str, str]) -> tuple[dict[str, int], dict[str, str]]:
    """The cents wanted on each spot, and why any of them cannot be read."""
    bets, reasons = {}, {}
    for spot, text in typed.items():
        try:
            bets[spot] = read_amount(text, DOLLARS, 0, _ANY_AMOUNT) * DOLLAR if text.strip() else 0
        except BadAmount as error:
            reasons[spot] = f"{spot_name(spot)}: {error}"
    return bets, reasons


def write_bets(bets: Bets) -> str:
    """As the field `against` holds them."""
    return urlencode({spot: cents // DOLLAR for spot, cents in bets.items()})


def _count(text: str, most: int) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) and int(text) <= most else None


def _numbered(move: str) -> tuple[str, int] | None:
    """The tab that a script sent the move from, and the move's number there."""
    found = re.fullmatch("([a-z0-9]{1,16})-([0-9]{1,9})", move)
    return (found[1], int(found[2])) if found else None
