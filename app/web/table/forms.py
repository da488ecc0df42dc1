"""The form of a move at a casino table."""

from collections.abc import Mapping

from app.casino.layout import Layout
from app.casino.readiness import Move, TableAction
from app.casino.spots import BetsMode
from app.casino.table import Table
from app.game.bets import DOLLAR
from app.text.amounts import DOLLARS, BadAmount, read_amount
from app.text.table_wording import spot_name
from app.web.forms import UNKNOWN_ACTION, Refused, phrase_reasons

_ANY_AMOUNT = 10**30  # each spot has its own limit, and knows the reason for it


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
    bets, reasons = read_bets(fields, table.layout)
    if reasons or bad_phrase:
        raise Refused(reasons | bad_phrase)
    # An unticked checkbox is not sent, but neither is one in a bare request to skip.
    mode = None if action is TableAction.SKIP and not bets else read_mode(fields)
    return Move(action, bets, mode, phrase)


def read_bets(fields: Mapping[str, str], layout: Layout) -> tuple[dict[str, int], dict[str, str]]:
    """The cents wanted on each spot that was sent, and why any of them cannot be read."""
    bets, reasons = {}, {}
    for spot in filter(fields.__contains__, layout.spots):
        typed = fields[spot].strip()
        try:
            bets[spot] = read_amount(typed, DOLLARS, 0, _ANY_AMOUNT) * DOLLAR if typed else 0
        except BadAmount as error:
            reasons[spot] = f"{spot_name(spot)}: {error}"
    return bets, reasons


def read_mode(fields: Mapping[str, str]) -> BetsMode:
    return BetsMode.of(fields.get("working", "").lower() not in ("", "0", "false", "off"))
