"""The casino's context of the State pattern: the seats, the puck, the hands and the shooter.

Like the match's `Game`, `Table` never asks which state it is in. See `Table.throw`.
Seats are known by their index in `Table.seats`, which never changes.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from app.casino.routines.calling import SeatPosition
from app.casino.routines.routine import Plan, Routine
from app.casino.routines.strategies import ROUTINE, STRATEGIES, Strategy
from app.casino.rules.house import DEFAULT_BUY_IN, DEFAULT_HANDS, MAX_SEATS, HouseRules
from app.casino.rules.layout import DEFAULT_LAYOUT, Layout
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import Bets, BetsMode
from app.casino.seats.history import Settlement, TableThrow
from app.casino.seats.memory import Counter, LastRoll, Memory
from app.casino.seats.names import NoSeat, SeatRefused, computer_name, is_blank, person_name
from app.casino.seats.seat import Departure, Seat
from app.game.context import IllegalMove, Verdict
from app.game.dice import Dice
from app.game.states import Outcome, State


@dataclass
class Table:
    """A throw returns its entry for the history, so the table itself stays small."""

    hands_planned: int = DEFAULT_HANDS
    buy_in: int = DEFAULT_BUY_IN
    layout: Layout = DEFAULT_LAYOUT
    seats: list[Seat] = field(default_factory=list)
    situation: DiceSituation = field(init=False)  # it holds the state, which is the puck
    shooter: int = 0  # keeps the hand to its seven out, even after leaving
    hands_played: int = 0
    rolls_thrown: int = 0
    # By seat. A computer plays its routine, and a person is advised by theirs.
    routines: dict[int, Routine] = field(default_factory=dict)
    has_own_dice: bool = False  # its one person may choose each roll, and take it back

    def __post_init__(self) -> None:
        self.situation = DiceSituation(self.layout.come_out)

    def throw(self, dice: Dice, away: Container[int] = ()) -> TableThrow:
        """Let the computers bet, then throw the dice once and settle every seat.

        After a seven out, the dice pass over the seats that are `away`, if any other is in.
        """
        self._require_in_play()
        self._let_computers_bet()
        self._move_advice_on()
        roll = dice.roll(self.rolls_thrown)

        outcome, next_state = self.state.handle(roll)  # the state says what the roll means
        settlements = [
            seat.settle(roll, self.layout, self.situation, self._counters(index))
            for index, seat in enumerate(self.seats)
        ]
        throw = TableThrow(roll, self.state, self.shooter, settlements)
        self.situation = self.situation.after(roll, outcome, next_state)  # the only transition

        self.rolls_thrown += 1
        if outcome is Outcome.SEVEN_OUT:
            self._pass_the_dice(away)
        self._note_who_went_broke(throw)
        self._clear_away()
        return throw

    # Questions

    @property
    def rules(self) -> HouseRules:
        return self.layout.rules

    @property
    def state(self) -> State:
        return self.situation.puck

    @property
    def point(self) -> int:
        return self.state.point

    @property
    def hands_left(self) -> int:
        return self.hands_planned - self.hands_played

    @property
    def is_over(self) -> bool:
        return self.hands_played == self.hands_planned

    @property
    def is_full(self) -> bool:
        return len(self.seats) == MAX_SEATS

    @property
    def people_in(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_person and seat.is_in]

    @property
    def phrase(self) -> str:
        """What the players have mixed into the dice. It is final from the first throw on."""
        return "\n".join(seat.phrase for seat in self.seats if seat.phrase)

    def place(self, seat: int) -> int:
        """Counted from 1. Equal bankrolls share one."""
        return 1 + sum(other.bankroll > self.seats[seat].bankroll for other in self.seats)

    @property
    def standings(self) -> list[tuple[int, int]]:
        """Each seat after its place, the highest bankroll first."""
        return sorted((self.place(seat), seat) for seat in range(len(self.seats)))

    @property
    def leaders(self) -> list[int]:
        """The seats in first place: the winners, once the table is over."""
        return [seat for place, seat in self.standings if place == 1]

    def verdict(self, seat: int) -> Verdict | None:
        """How the table ended for a seat: against the others, or alone against its buy-in."""
        if not self.is_over:
            return None
        others = [other.bankroll for index, other in enumerate(self.seats) if index != seat]
        return Verdict.for_lead(self.seats[seat].bankroll - max(others, default=self.buy_in))

    def position(self, seat: int) -> SeatPosition:
        player, bankrolls = self.seats[seat], [other.bankroll for other in self.seats]
        return SeatPosition(
            player.bets,
            self.layout,
            self.situation,
            self.hands_left,
            bankrolls,
            seat,
            self.buy_in,
            player.mode,
            player.memory,
        )

    def computers_plans(self) -> dict[int, Plan]:
        """By seat, what each computer that is in will do at the next throw."""
        return {
            index: self._strategy(index, seat.strategy).plan(self.position(index))
            for index, seat in enumerate(self.seats)
            if seat.strategy and seat.is_in and not self.is_over
        }

    def advice(self, seat: int, bets: Bets, mode: BetsMode) -> Plan | None:
        """What a person's routine wants for the next roll, given what the last one left them."""
        if seat in self.routines and seat in self.people_in and not self.is_over:
            return self.routines[seat].plan(self.position(seat)._replace(bets=bets, mode=mode))
        return None

    # Moves

    def sit(self, name: str = "") -> int:
        """Seat a person with a full buy-in, and return the seat. Raises `SeatRefused`."""
        self._require_a_free_seat()
        if self.has_own_dice and any(seat.is_person for seat in self.seats):
            raise SeatRefused(NoSeat.OWN_DICE)
        memory = Memory.on_sitting_down(
            self.seats[0].memory.last.total if self.seats else 0, self.situation
        )
        self.seats.append(Seat(person_name(name, self._names), self.buy_in, memory=memory))
        return len(self.seats) - 1

    def sit_computer(self, strategy: str) -> int:
        """Seat one of `STRATEGIES`, and return the seat. Raises `SeatRefused`."""
        return self._sit_computer(strategy, STRATEGIES[strategy])

    def sit_routine(self, routine: Routine) -> int:
        """Seat a computer that plays the routine, and return the seat. Raises `SeatRefused`."""
        seat = self._sit_computer(ROUTINE, Strategy.of(routine))
        self.routines[seat] = routine
        return seat

    def set_bets(self, seat: int, wanted: Bets, mode: BetsMode | None = None) -> None:
        """Make each spot in `wanted` hold that total. Raises `BetsRefused`, and changes none."""
        self.require_in(seat)
        self.seats[seat].set_bets(wanted, self.layout, self.situation)
        if mode is not None:
            self.seats[seat].mode = mode

    def replace_routine(self, seat: int, routine: Routine, throws: Iterable[TableThrow]) -> None:
        """Its counts come from the table's `throws`, and each series is on its first step."""
        self._require_in_play()
        player, memory = self.seats[seat], Memory()
        for throw in throws:
            part = throw.settlement_of(seat) or Settlement(BetsMode.ON, {}, {})
            last = LastRoll.of(throw.dice.total, throw.outcome, part, self.layout)
            memory = memory.after(last, routine.counters)
        # The old routine may have answered the last win or loss, which must not count twice.
        last = memory.last._replace(nets={}, won=(), was_hit=False)
        self.routines[seat], player.memory = routine, Memory(last, memory.counts)

    def rename(self, seat: int, name: str) -> None:
        """A blank name changes nothing. Raises `SeatRefused`."""
        self._require_in_play()
        if not is_blank(name):
            others = [other.name for index, other in enumerate(self.seats) if index != seat]
            self.seats[seat].name = person_name(name, others)

    def set_phrase(self, seat: int, phrase: str) -> None:
        """A phrase sent after the first roll is ignored, since the dice are fixed by then."""
        if not self.rolls_thrown:
            self.seats[seat].phrase = phrase if phrase.strip() else ""

    def cash_out(self, seat: int) -> None:
        self.require_in(seat)
        self.seats[seat].cashed_out = True
        self.seats[seat].left = self._departure
        self._clear_away()

    def require_in(self, seat: int) -> None:
        """Raise `IllegalMove` unless that seat can still make a move."""
        self._require_in_play()
        if not self.seats[seat].is_in:
            raise IllegalMove("that seat is out")

    def _sit_computer(self, key: str, strategy: Strategy) -> int:
        self._require_a_free_seat()
        if not strategy.can_play(self.layout):
            raise SeatRefused(NoSeat.NEEDS_A_SPOT)
        self.seats.append(Seat(computer_name(strategy.name, self._names), self.buy_in, key))
        return len(self.seats) - 1

    def _strategy(self, seat: int, key: str) -> Strategy:
        return Strategy.of(self.routines[seat]) if key == ROUTINE else STRATEGIES[key]

    def _counters(self, seat: int) -> tuple[Counter, ...]:
        if seat in self.routines:
            return self.routines[seat].counters
        key = self.seats[seat].strategy
        return STRATEGIES[key].counters if key else ()

    def _let_computers_bet(self) -> None:
        for index, plan in self.computers_plans().items():
            seat = self.seats[index]
            seat.set_bets(plan.totals(seat.bets), self.layout, self.situation)
            seat.mode, seat.memory = plan.mode, seat.memory._replace(counts=plan.counts)
            if plan.cashes_out:
                self.cash_out(index)

    def _move_advice_on(self) -> None:
        """A person's routine takes its steps and its waits, whatever they really bet."""
        for index in self.routines.keys() & self.people_in:
            seat, plan = self.seats[index], self.routines[index].plan(self.position(index))
            seat.memory = seat.memory._replace(counts=plan.counts)

    def _pass_the_dice(self, away: Container[int]) -> None:
        self.hands_played += 1
        still_in = [index for index, seat in enumerate(self.seats) if seat.is_in]
        takers = [index for index in still_in if index not in away] or still_in
        if takers and not self.is_over:
            further_on = [index for index in takers if index > self.shooter]
            self.shooter = (further_on or takers)[0]

    def _note_who_went_broke(self, throw: TableThrow) -> None:
        for seat, settlement in zip(self.seats, throw.seats, strict=True):
            if settlement.nets and seat.is_broke and not seat.cashed_out:
                seat.left = self._departure

    @property
    def _departure(self) -> Departure:
        return Departure(self.rolls_thrown, self.hands_played + bool(self.situation.hand_rolls))

    def _clear_away(self) -> None:
        """A winner stays up, but not for a seat that has left, nor on a table that is over."""
        for seat in self.seats:
            if seat.cashed_out or self.is_over:
                seat.take_down(self.layout, self.situation)

    @property
    def _names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def _require_in_play(self) -> None:
        if self.is_over:
            raise IllegalMove("the table is over")

    def _require_a_free_seat(self) -> None:
        if self.is_over:
            raise SeatRefused(NoSeat.TABLE_OVER)
        if self.is_full:
            raise SeatRefused(NoSeat.TABLE_FULL)
