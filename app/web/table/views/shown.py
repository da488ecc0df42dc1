"""The viewer's bets as the page shows them: those that stand, and the dashed ones over them."""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from app.casino.rules.bet_limits import BetsRefused
from app.casino.seats.seat import Seat
from app.casino.table.betting import MODE, Betting
from app.game.bets import DOLLAR
from app.text.table.changes import describe
from app.web.table.forms import MoveForm


class Shown(NamedTuple):
    betting: Betting
    dashed: dict[str, int]  # each total that does not stand: an offer, or one of a refused form
    seat: Seat  # a copy with those totals too, if they can be bet
    can_be_bet: bool
    typed: dict[str, str]  # by spot, what a refused form held
    offers: str  # as Roll names them
    advice: str | None  # None for a seat with no routine

    @property
    def has_changes(self) -> bool:
        return bool(self.dashed) or self.seat.mode is not self.betting.seat.mode


def shown_bets(betting: Betting, refused: MoveForm | None) -> Shown:
    table, offered, mode = betting.table, betting.offered, betting.offered_mode
    named: dict[str, object] = {name: total // DOLLAR for name, total in offered.items()}
    if mode is not betting.seat.mode:
        named[MODE] = mode
    totals, typed, can_be_bet = offered, {}, True
    if refused:
        typed = {name: text for name, text in refused.typed.items() if name in table.layout.spots}
        totals = offered | {name: refused.bets[name] for name in typed if name in refused.bets}
        mode, can_be_bet = refused.mode or mode, typed.keys() <= refused.bets.keys()
    seat = replace(betting.seat, mode=mode)
    try:
        seat.set_bets(totals, table.layout, table.situation)
    except BetsRefused:
        can_be_bet = False
    dashed = {n: total for n, total in totals.items() if total != betting.seat.bets.get(n, 0)}
    return Shown(betting, dashed, seat, can_be_bet, typed, urlencode(named), _advice(betting))


def _advice(betting: Betting) -> str | None:
    routine = betting.table.routines.get(betting.index)
    if routine is None or routine.is_refused:
        return None
    by_line: dict[int, list[str]] = {}
    for change in betting.advice.changes if betting.advice else ():
        by_line.setdefault(change.line, []).append(describe(change))
    told = [f"“{routine.source(line)}”: {', '.join(made)}." for line, made in by_line.items()]
    return " ".join(told) or "Your routine changes nothing for this roll."
