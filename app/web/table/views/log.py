"""The rolls of a table, as its log lists them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino.history import Settlement, TableThrow
from app.casino.table import Table
from app.game.dice import Roll
from app.text.table_wording import call, decision, stakes
from app.web.table.views.nets import Net, net


class Part(NamedTuple):
    """One seat's part in a roll."""

    name: str
    bets: str
    decisions: str
    net: Net | None


class LogEntry(NamedTuple):
    number: int
    dice: Roll
    call: str
    shooter: str
    parts: list[Part]  # of the seats that had a bet


def log_entries(table: Table, throws: Sequence[TableThrow], first: int) -> list[LogEntry]:
    names = [seat.name for seat in table.seats]
    return [
        LogEntry(
            number=number,
            dice=throw.dice,
            call=call(throw),
            shooter=names[throw.shooter],
            parts=[
                _part(names[seat], one, table) for seat, one in enumerate(throw.seats) if one.bets
            ],
        )
        for number, throw in enumerate(throws, first)
    ]


def _part(name: str, settlement: Settlement, table: Table) -> Part:
    decisions = ", ".join(decision(spot, cents) for spot, cents in settlement.nets.items())
    total = net(settlement.net) if settlement.nets else None
    return Part(name, stakes(settlement.bets, table.layout), decisions, total)
