"""A table's throw, to and from the JSON that the store keeps. It is the same in every format."""

import msgspec

from app.casino.rules.spots import BetsMode
from app.casino.seats.history import Settlement, TableThrow
from app.casino.table.table import Table
from app.game.dice import Roll
from app.storage.formats.decoding import DamagedGame, NewerGame, decode, encode


class _Settlement(msgspec.Struct, omit_defaults=True):
    working: bool
    bets: dict[str, int]
    nets: dict[str, int]
    off: bool = False


class SavedThrow(msgspec.Struct):
    dice: Roll
    point: int
    shooter: int
    seats: list[_Settlement]


def dump_throw(throw: TableThrow) -> str:
    return encode(saved_throw(throw))


def load_throw(text: str, table: Table) -> TableThrow:
    return restore_throw(decode(text, SavedThrow, newest_format=0), table)  # it names no format


def saved_throw(throw: TableThrow) -> SavedThrow:
    seats = [
        _Settlement(seat.mode is BetsMode.WORKING, seat.bets, seat.nets, seat.mode is BetsMode.OFF)
        for seat in throw.seats
    ]
    return SavedThrow(throw.dice, throw.point, throw.shooter, seats)


def restore_throw(saved: SavedThrow, table: Table) -> TableThrow:
    states, spots = table.layout.states, table.layout.spots
    if saved.point not in states or not 0 <= saved.shooter < len(saved.seats) <= len(table.seats):
        raise DamagedGame("a roll does not fit its table")
    for seat in saved.seats:
        if unknown := seat.bets.keys() - spots.keys():
            raise NewerGame(f"this version does not know {min(unknown)!r}")
        if not seat.nets.keys() <= seat.bets.keys():
            raise DamagedGame("a roll pays a bet that was not made")
    seats = [
        Settlement(BetsMode.of(seat.working, seat.off), seat.bets, seat.nets)
        for seat in saved.seats
    ]
    return TableThrow(saved.dice, states[saved.point], saved.shooter, seats)
