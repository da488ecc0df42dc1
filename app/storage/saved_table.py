"""A table's context and its throws, to and from the JSON that the store keeps."""

from collections.abc import Iterable, Mapping

import msgspec

from app.casino.history import TableThrow
from app.casino.layout import SPOTS
from app.casino.readiness import Readiness, Ready
from app.casino.seat import Seat
from app.casino.strategies import STRATEGIES
from app.casino.table import MAX_BUY_IN, MAX_HANDS, MAX_SEATS, MIN_BUY_IN, Table
from app.game.dice import Roll
from app.game.states import STATES
from app.storage.hosted import Guest, HostedTable
from app.storage.saved import DamagedGame, NewerGame, decode, encode

FORMAT = 1


class _Context(msgspec.Struct):
    format: int  # covers the table's throws too
    hands_planned: int
    buy_in: int
    seats: list[Seat]
    point: int
    shooter: int
    hands_played: int
    rolls_thrown: int
    ready: dict[int, Ready]
    away: list[int]
    guests: dict[str, Guest]
    recent: list[tuple[Roll, int]]
    last_throw: TableThrow | None


def dump_table(hosted: HostedTable) -> str:
    table, readiness = hosted.table, hosted.readiness
    context = _Context(
        format=FORMAT,
        hands_planned=table.hands_planned,
        buy_in=table.buy_in,
        seats=table.seats,
        point=table.point,  # all there is to save of a state
        shooter=table.shooter,
        hands_played=table.hands_played,
        rolls_thrown=table.rolls_thrown,
        ready=readiness.ready,
        away=sorted(readiness.away),
        guests=hosted.guests,
        recent=hosted.recent,
        last_throw=hosted.last_throw,
    )
    return encode(context)


def load_table(text: str) -> HostedTable:
    saved = decode(text, _Context, FORMAT)
    if not _is_possible(saved):
        raise DamagedGame("no play leads to this position")
    for seat in saved.seats:
        _require_known(seat.bets, SPOTS)
    for guest in saved.guests.values():
        _require_known([*guest.offered, *guest.lost, *guest.nets_since_move], SPOTS)
    _require_known((seat.strategy for seat in saved.seats if seat.strategy is not None), STRATEGIES)
    if saved.last_throw:
        _check(saved.last_throw, len(saved.seats))
    table = Table(
        hands_planned=saved.hands_planned,
        buy_in=saved.buy_in,
        seats=saved.seats,
        state=STATES[saved.point],
        shooter=saved.shooter,
        hands_played=saved.hands_played,
        rolls_thrown=saved.rolls_thrown,
    )
    readiness = Readiness(table, saved.ready, set(saved.away))
    return HostedTable(readiness, saved.guests, saved.recent, saved.last_throw)


def dump_throw(throw: TableThrow) -> str:
    return encode(throw)


def load_throw(text: str, seats: int) -> TableThrow:
    throw = decode(text, TableThrow, FORMAT)
    _check(throw, seats)
    return throw


def _check(throw: TableThrow, seats: int) -> None:
    if throw.point not in STATES or not 0 <= throw.shooter < len(throw.seats) <= seats:
        raise DamagedGame("a roll does not fit its table")
    for settlement in throw.seats:
        _require_known(settlement.bets, SPOTS)
        if not settlement.nets.keys() <= settlement.bets.keys():
            raise DamagedGame("a roll pays a bet that was not made")


def _require_known(names: Iterable[str], known: Mapping[str, object]) -> None:
    """A later version may add a spot or a strategy without changing the format."""
    if unknown := [name for name in names if name not in known]:
        raise NewerGame(f"this version does not know {unknown[0]!r}")


def _is_possible(saved: _Context) -> bool:
    """Whether the fields, each of the right type, also agree with one another."""
    people = [index for index, seat in enumerate(saved.seats) if seat.is_person]
    return (
        saved.format == FORMAT
        and 1 <= saved.hands_planned <= MAX_HANDS
        and 0 <= saved.hands_played <= saved.hands_planned
        and MIN_BUY_IN <= saved.buy_in <= MAX_BUY_IN
        and 0 <= saved.shooter < len(saved.seats) <= MAX_SEATS
        and {saved.point, *(point for _, point in saved.recent)} <= STATES.keys()
        and (saved.last_throw is None) == (saved.rolls_thrown == 0)
        and all(0 <= seat.on_layout <= seat.bankroll for seat in saved.seats)
        and sorted(guest.seat for guest in saved.guests.values()) == people
        and {*saved.ready, *saved.away} <= set(people)
    )
