"""A table's context and its throws, to and from the JSON that the store keeps."""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any

import msgspec

from app.casino.routines.strategies import ROUTINE, STRATEGIES
from app.casino.rules.house import HouseRules, impossible_term
from app.casino.rules.layout import layout_for
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import Settlement, TableThrow
from app.casino.seats.seat import Seat
from app.casino.table.hosted import Guest, HostedTable
from app.casino.table.readiness import Readiness, Ready
from app.casino.table.table import Table
from app.game.dice import Roll
from app.storage.formats.decoding import DamagedGame, NewerGame, decode, encode
from app.storage.formats.upgrades import TableRows, upgraded
from app.text.routines.parser import read_saved

FORMAT = 4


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


class _Context(msgspec.Struct):
    format: int  # covers the table's throws too
    hands_planned: int
    buy_in: int
    rules: HouseRules
    seats: list[Seat]
    point: int  # all there is to save of a state
    hand_rolls: int
    points_made: list[int]
    totals: list[int]
    shooter: int
    hands_played: int
    rolls_thrown: int
    ready: dict[int, Ready]
    away: list[int]
    guests: dict[str, Guest]
    recent: list[tuple[Roll, int]]
    last_throw: SavedThrow | None
    routines: dict[int, str] = {}  # their texts, by seat
    expected: list[str] = []
    reserved: dict[str, str] = {}
    rematch_id: str = ""
    seen_at: dict[int, float] = {}
    has_own_dice: bool = False
    taken_back: int = 0


def dump_table(hosted: HostedTable) -> str:
    table, readiness, situation = hosted.table, hosted.readiness, hosted.table.situation
    context = _Context(
        format=FORMAT,
        hands_planned=table.hands_planned,
        buy_in=table.buy_in,
        rules=table.rules,
        seats=table.seats,
        point=table.point,
        hand_rolls=situation.hand_rolls,
        points_made=sorted(situation.points_made),
        totals=sorted(situation.totals),
        shooter=table.shooter,
        hands_played=table.hands_played,
        rolls_thrown=table.rolls_thrown,
        ready=readiness.ready,
        away=sorted(readiness.away),
        guests=hosted.guests,
        recent=hosted.recent,
        last_throw=saved_throw(hosted.last_throw) if hosted.last_throw else None,
        routines={seat: routine.text for seat, routine in table.routines.items()},
        expected=readiness.expected,
        reserved=hosted.reserved,
        rematch_id=hosted.rematch_id,
        seen_at=readiness.seen_at,
        has_own_dice=table.has_own_dice,
        taken_back=hosted.taken_back,
    )
    return encode(context)


def load_table(text: str, rows: TableRows) -> HostedTable:
    saved = decode(upgraded(text, rows), _Context, FORMAT)
    if not _is_possible(saved):
        raise DamagedGame("no play leads to this position")
    layout = layout_for(saved.rules)
    for seat in saved.seats:
        _require_known(seat.bets, layout.spots)
    for guest in saved.guests.values():
        reminders = guest.reminders
        remembered = [*guest.since_roll.offers.lines, *reminders.first_made, *reminders.last_hand]
        remembered += [name for earlier in guest.since_roll.undo for name in earlier.bets]
        _require_known([*remembered, *guest.nets_since_move], layout.spots)
    strategies = (seat.strategy for seat in saved.seats if seat.strategy is not None)
    _require_known(strategies, {*STRATEGIES, ROUTINE})
    table = Table(
        hands_planned=saved.hands_planned,
        buy_in=saved.buy_in,
        layout=layout,
        seats=saved.seats,
        shooter=saved.shooter,
        hands_played=saved.hands_played,
        rolls_thrown=saved.rolls_thrown,
        routines={seat: read_saved(text, saved.rules) for seat, text in saved.routines.items()},
        has_own_dice=saved.has_own_dice,
    )
    table.situation = DiceSituation(
        layout.states[saved.point],
        saved.hand_rolls,
        frozenset(saved.points_made),
        frozenset(saved.totals),
    )
    last_throw = restore_throw(saved.last_throw, table) if saved.last_throw else None
    readiness = Readiness(table, saved.ready, set(saved.away), saved.expected, saved.seen_at)
    return HostedTable(
        readiness,
        saved.guests,
        saved.recent,
        last_throw,
        saved.reserved,
        saved.rematch_id,
        saved.taken_back,
    )


class _Money(msgspec.Struct):
    """The part of a context that has been the same in every format."""

    buy_in: int
    seats: list[dict[str, Any]]
    guests: dict[str, dict[str, Any]]


def net_of(text: str, browser: str) -> int | None:
    """What that person won or lost, without the cost of loading the table. None if unreadable."""
    with suppress(msgspec.DecodeError, LookupError, TypeError):
        table = msgspec.json.decode(text, type=_Money)
        return int(table.seats[table.guests[browser]["seat"]]["bankroll"] - table.buy_in)
    return None


def _require_known(names: Iterable[str], known: Container[str]) -> None:
    """A later version may add a spot or a strategy without changing the format."""
    if unknown := [name for name in names if name not in known]:
        raise NewerGame(f"this version does not know {unknown[0]!r}")


def _is_possible(saved: _Context) -> bool:
    """Whether the fields, each of the right type, also agree with one another."""
    people = [index for index, seat in enumerate(saved.seats) if seat.is_person]
    routine_seats = {index for index, seat in enumerate(saved.seats) if seat.strategy == ROUTINE}
    points = {saved.point, *saved.points_made, *(point for _, point in saved.recent)}
    return (
        saved.format == FORMAT
        and not impossible_term(saved.hands_planned, len(saved.seats), saved.buy_in, saved.rules)
        and 0 <= saved.hands_played <= saved.hands_planned
        and 0 <= saved.shooter < len(saved.seats)
        and points <= layout_for(saved.rules).states.keys()
        and (saved.last_throw is None) == (saved.rolls_thrown == 0)
        and all(0 <= seat.on_layout <= seat.bankroll for seat in saved.seats)
        and sorted(guest.seat for guest in saved.guests.values()) == people
        and {*saved.ready, *saved.away} <= set(people)
        and routine_seats == saved.routines.keys() - people
    )
