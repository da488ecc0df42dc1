"""The people at a table: who is ready, who is away, and so when the dice are thrown.

Nothing runs on a timer. The move that makes everyone ready throws the dice, and is told
the time and given the dice.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from app.casino.seats.history import TableThrow
from app.casino.table.table import Table
from app.game.context import IllegalMove
from app.game.dice import Dice

SECONDS_BEFORE_SKIP = 20  # that each absent seat is given, before the dice go on without it
SECONDS_BEFORE_CLOSE = 5 * 60  # with no move, for someone who is out to end the table


class TableAction(StrEnum):
    ROLL = "roll"
    ROLL_ON = "roll-on"
    BET = "bet"
    WAIT = "wait"
    SKIP = "skip"
    LEAVE = "leave"
    CLOSE = "close"
    TAKE_BACK = "take-back"  # for a table with its own dice, whose earlier positions are stored

    @property
    def sets_bets(self) -> bool:
        return self in (TableAction.ROLL, TableAction.ROLL_ON, TableAction.BET, TableAction.SKIP)


@dataclass(frozen=True)
class Ready:
    since: float  # when the seat became ready for this roll, in seconds
    rolling_on: bool = False


class TooSoon(IllegalMove):
    """The others have not yet had their time, so the seat cannot roll without them."""


class StillInPlay(IllegalMove):
    """The table cannot be closed by that seat, or not yet."""


@dataclass
class Readiness:
    table: Table
    ready: dict[int, Ready] = field(default_factory=dict)  # by seat
    away: set[int] = field(default_factory=set)
    expected: list[str] = field(default_factory=list)  # at a rematch, the names yet to sit down
    # In seconds: when each seat last sat down or moved, and when any did.
    seen_at: dict[int, float] = field(default_factory=dict)
    last_move_at: float = field(default=0, compare=False)

    def move(self, seat: int, action: TableAction, now: float, dice: Dice) -> list[TableThrow]:
        """Make a move that `require_may_move` has allowed, and return the throws that it led to."""
        match action:
            case TableAction.ROLL | TableAction.ROLL_ON:
                since = self.ready[seat].since if seat in self.ready else now
                self.ready[seat] = Ready(since, rolling_on=action is TableAction.ROLL_ON)
            case TableAction.BET | TableAction.WAIT:
                self.ready.pop(seat, None)
            case TableAction.SKIP:
                self.away.update(self.waited_for)
                self.expected = []
            case TableAction.LEAVE:
                self.table.cash_out(seat)
                self.ready.pop(seat, None)
            case TableAction.CLOSE:
                for person in self.table.people_in:
                    self.table.cash_out(person)
                self.ready, self.away = {}, set()
        if action is not TableAction.CLOSE:
            self.see(seat, now)
        return self._throw_while_due(dice, now)

    def see(self, seat: int, now: float) -> None:
        """The person has done something, so they are not away. One who was ready stays so."""
        self.away.discard(seat)
        self.last_move_at = self.seen_at[seat] = now

    def join(self, name: str = "", expected_as: str = "", now: float = 0) -> int:
        """Seat a person, whom the dice then wait for. Returns the seat. Raises `SeatRefused`."""
        seat = self.table.sit(name)
        self.seen_at[seat] = now
        self.expected = [other for other in self.expected if other != expected_as]
        return seat

    def stop_expecting(self, name: str, now: float, dice: Dice) -> list[TableThrow]:
        """Wait no longer for someone who has yet to sit. Returns the throws that this led to."""
        self.expected = [other for other in self.expected if other != name]
        return self._throw_while_due(dice, now)

    # Questions

    @property
    def waited_for(self) -> list[int]:
        """The people who are in, and neither ready nor away."""
        if self.table.is_over:
            return []
        return [s for s in self.table.people_in if s not in self.ready and s not in self.away]

    @property
    def yet_to_sit(self) -> list[str]:
        """The names of the people without a seat whom the dice also wait for."""
        return [] if self.table.is_over or self.table.is_full else self.expected

    @property
    def all_are_away(self) -> bool:
        return self.away.issuperset(self.table.people_in)

    def may_skip_from(self, seat: int) -> float | None:
        """The time from which the seat may roll without the others: None unless it is ready."""
        if seat not in self.ready:
            return None
        seen = [self.seen_at.get(other, 0) for other in self.waited_for]
        return max([self.ready[seat].since, *seen]) + SECONDS_BEFORE_SKIP

    def may_close_from(self, seat: int) -> float | None:
        """The time from which the seat may end the table: None unless it is out."""
        if self.table.is_over or self.table.seats[seat].is_in:
            return None
        return 0 if self.all_are_away else self.last_move_at + SECONDS_BEFORE_CLOSE

    def require_may_move(self, seat: int, action: TableAction, now: float) -> None:
        """Raises `IllegalMove`."""
        if action is TableAction.CLOSE:
            if not _has_come(self.may_close_from(seat), now):
                raise StillInPlay(
                    "only someone who is out may close a table, once play has stopped"
                )
            return
        self.table.require_in(seat)
        if action is TableAction.SKIP and not _has_come(self.may_skip_from(seat), now):
            raise TooSoon(f"each absent seat has {SECONDS_BEFORE_SKIP} seconds")

    @property
    def _throw_is_due(self) -> bool:
        if self.table.is_over:
            return False
        everyone_is_ready = bool(self.ready) and not self.waited_for and not self.yet_to_sit
        return everyone_is_ready or not self.table.people_in

    def _throw_while_due(self, dice: Dice, now: float) -> list[TableThrow]:
        throws = []
        while self._throw_is_due:
            throw = self.table.throw(dice, self.away)
            throws.append(throw)
            self.ready = {
                seat: Ready(now, rolling_on=True)  # each roll has its own wait
                for seat, ready in self.ready.items()
                if ready.rolling_on and not self._stops_rolling_on(throw, seat)
            }
            self.away.intersection_update(self.table.people_in)
        return throws

    def _stops_rolling_on(self, throw: TableThrow, seat: int) -> bool:
        """Whether a throw moved the puck, or decided or moved one of the seat's bets."""
        before = throw.seats[seat]
        puck_moved = throw.puck != self.table.state
        return puck_moved or bool(before.nets) or before.bets != self.table.seats[seat].bets


def _has_come(moment: float | None, now: float) -> bool:
    return moment is not None and now >= moment
