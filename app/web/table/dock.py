"""The viewer's own bets, and the controls under the felt."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.situation import THROWS
from app.casino.table import shortcuts
from app.casino.table.betting import MODE, Betting
from app.casino.table.readiness import Readiness, TableAction
from app.casino.table.shortcuts import IN_THE_SHEET, Shortcut
from app.casino.table.table import Table
from app.game.bets import DOLLAR
from app.game.dice import Roll
from app.text.table.calls import LABELS, detail
from app.text.table.changes import advice
from app.text.table.dealer import lost_cents
from app.text.table.wording import net_by_faces, short_net
from app.web.table.forms import MoveForm

LOW_CHIPS = (1, 5, 25, 100)
HIGH_CHIPS = (1000, 500)


class OwnBets:
    """The bets that stand, and the dashed ones over them: offers, or those of a refused form."""

    def __init__(self, betting: Betting, refused: MoveForm | None) -> None:
        table, totals, mode = betting.table, betting.offered, betting.offered_mode
        self.betting, self.can_be_bet = betting, True
        self.typed: dict[str, str] = {}  # by spot, what a refused form held
        named = {name: str(total // DOLLAR) for name, total in totals.items()}
        self.offers_query = urlencode(named if mode is betting.seat.mode else named | {MODE: mode})
        if refused:
            self.typed = {n: text for n, text in refused.typed.items() if n in table.layout.spots}
            totals |= {name: cents for name, cents in refused.bets.items() if name in self.typed}
            mode = refused.mode or mode
            self.can_be_bet = all(name in refused.bets for name in self.typed)  # each was readable
        self.seat = replace(betting.seat, mode=mode)  # a copy, with the dashed bets too
        try:
            self.seat.set_bets(totals, table.layout, table.situation)
        except BetsRefused:
            self.can_be_bet = False
        self.dashed = {
            n: cents for n, cents in totals.items() if cents != betting.seat.bets.get(n, 0)
        }
        self.has_changes = bool(self.dashed) or mode is not betting.seat.mode


class Dock:
    """For someone who is still in. Each control keeps its place, whether or not it can be used."""

    def __init__(self, readiness: Readiness, own_bets: OwnBets) -> None:
        table, betting = readiness.table, own_bets.betting
        self.own_bets, self.note = own_bets, lost_cents(own_bets.dashed, table)
        routine = table.routines.get(betting.index)
        plan = betting.advice if routine and not routine.is_refused else None
        self.advice = advice(plan, betting.start.bets, betting.start.mode) if plan else ""
        self.should_leave = bool(plan and plan.cashes_out)
        nets = own_bets.seat.preview(table.layout, table.situation) if own_bets.can_be_bet else {}
        self.totals = [IfItRolls(total, nets) for total in range(2, 13)]

        self.rack, self.pad = _rack(table), THROWS if table.has_own_dice else ()
        usual_chip = max(table.rules.minimum, 5 * DOLLAR)
        self.first_chip = max(chip for chip in self.rack if chip * DOLLAR <= usual_chip)
        self.has_too_little = not betting.seat.bets and betting.seat.bankroll < table.rules.minimum

        in_sheet = {one: Button(one, betting) for one in IN_THE_SHEET}
        at_hand, self.is_timely = shortcuts.at_hand(betting, in_sheet[Shortcut.SAME_BETS].is_useful)
        self.in_sheet = list(in_sheet.values())
        self.at_hand = [in_sheet.get(one) or Button(one, betting) for one in at_hand]

        ready = readiness.ready.get(betting.index)
        is_alone = table.people_in == [betting.index] and not readiness.yet_to_sit
        self.label = "Roll" if is_alone or betting.index == table.shooter else "Ready"
        self.action = TableAction.ROLL_ON if ready and ready.rolling_on else TableAction.ROLL
        self.is_ready = ready is not None
        self.would_throw = set(readiness.waited_for) <= {betting.index} and not readiness.yet_to_sit


def _rack(table: Table) -> tuple[int, ...]:
    """It goes by the buy-in and not the bankroll, so that the chips never change during play."""
    rack = tuple(chip for chip in LOW_CHIPS if chip * DOLLAR <= table.buy_in)
    largest_useful = max(table.buy_in // 10, 5 * table.rules.minimum)
    for chip in HIGH_CHIPS:  # there is room for one more
        if chip * DOLLAR <= largest_useful:
            return (*rack, chip)
    return rack


class Button:
    def __init__(self, shortcut: Shortcut, betting: Betting) -> None:
        try:
            called = shortcuts.trying(shortcut, betting)
        except BetsRefused:
            called = None
        self.shortcut, self.label = shortcut, LABELS[shortcut]
        self.detail = detail(shortcut, called, betting)
        self.is_useful = called is not None and betting.is_changed_by(called)


class IfItRolls:
    """What one total would bring. `nets` is empty while the bets cannot be made."""

    def __init__(self, total: int, nets: Mapping[Roll, int]) -> None:
        ways = {roll: nets[roll] for roll in THROWS if roll.total == total and roll in nets}
        self.total, self.least = total, min(ways.values(), default=0)
        # A hardway or a hop makes some faces pay more.
        self.better = {roll: cents for roll, cents in ways.items() if cents > self.least}
        self.spoken = net_by_faces(self.least, self.better) if ways else "unknown"
        self.short = short_net(self.least) if ways else "?"
