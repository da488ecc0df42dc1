"""Plays strategies side by side at many tables, for `craps compare` and the lab."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from app.casino.routines.routine import Plan, Routine
from app.casino.routines.strategies import Strategy
from app.casino.rules.house import buy_ins
from app.casino.rules.layout import Layout
from app.casino.seats.history import TableThrow
from app.casino.simulation.expectation import Expectation
from app.casino.simulation.figures import TableResult, Tally, WithPlenty
from app.casino.simulation.length import Length
from app.casino.simulation.playbook import PLENTY, ROOM, LineNotes, Playbook
from app.casino.table.table import Table
from app.game.bets import MIN_WAGER
from app.game.dice import Dice, Roll

LAB_TABLES = 1_000
USUAL_DICE = 2  # the lab's default seed, chosen because its sessions of Pass are typical ones


class Simulation:
    """Gives the results that `Table` gives on the same dice. Each strategy must suit the layout."""

    def __init__(
        self,
        strategies: Sequence[Strategy],
        layout: Layout,
        length: Length,  # by hands, unless every strategy is a routine
        buy_in: int,
        dice: Dice,
        keep_results: bool = False,  # of every table, for the figures that only the lab shows
    ) -> None:
        self.layout, self.length, self.buy_in, self.dice = layout, length, buy_in, dice
        self.tables = self.rolls = 0
        self.tallies = [Tally(keep_results) for _ in strategies]
        expectation = Expectation(layout)
        self.playbooks = [Playbook(strategy, expectation, ROOM) for strategy in strategies]

    def play_table(self) -> None:
        players = [
            _Player(index, playbook, self.buy_in, self.tallies[index].notes)
            for index, playbook in enumerate(self.playbooks)
        ]
        if self.length.rolls:
            self._play_rolls(players)
        else:
            self._play_hands(players)
        self.tables += 1
        for player, tally in zip(players, self.tallies, strict=True):
            others = [other.bankroll for other in players if other is not player]
            tally.add(player.result(others))

    def _play_hands(self, players: list["_Player"]) -> None:
        for hands_left in range(self.length.hands, 0, -1):
            self._throw(players, hands_left)
            self._finish_the_hand(players, hands_left)
            for player in players:
                player.bankrolls.append(player.bankroll)

    def _play_rolls(self, players: list["_Player"]) -> None:
        for first, last in pairwise(self.length.steps):
            for _ in range(first, last):
                self._throw(players)
            for player in players:
                player.bankrolls.append(player.bankroll)
        if self.length.cashes_out:
            for player in players:
                player.run_out_of_time()
            # A seven out decides every contract bet. The dice go on to it whatever stands, so that
            # routines which are simulated apart still meet the same dice.
            self._finish_the_hand(players)
            for player in players:
                player.bankrolls[-1] = player.bankroll

    def _finish_the_hand(self, players: list["_Player"], hands_left: int = 1) -> None:
        while not players[0].after_roll.memory.last.ended_the_hand:
            self._throw(players, hands_left)

    def _throw(self, players: list["_Player"], hands_left: int = 1) -> None:
        roll, bankrolls = self.dice.roll(self.rolls), [player.bankroll for player in players]
        self.rolls += 1
        for player in players:
            player.play(roll, hands_left, bankrolls)


class _Player:
    """One seat at one table."""

    def __init__(
        self, index: int, playbook: Playbook, buy_in: int, notes: Counter[LineNotes]
    ) -> None:
        self.index, self.playbook, self.buy_in, self.notes = index, playbook, buy_in, notes
        self.after_roll = playbook.start
        self.bankroll = self.lowest = buy_in
        self.least_free = buy_in  # the least money that it has had off the felt
        self.expected = 0.0
        self.rolls = self.cents_decided = 0
        self.bankrolls = [buy_in]
        self.is_out_of_time = False
        self.short_after: int | None = None
        # Once it runs short, a copy plays on with plenty, to learn how much it would have needed.
        self.twin: _Player | None = None

    def play(self, roll: Roll, hands_left: int, bankrolls: Sequence[int]) -> None:
        bankroll = self.bankroll
        for decision in self.after_roll.decisions:
            if decision.low <= bankroll < decision.high:
                break
        else:
            decision = self.playbook.decide(
                self.after_roll, hands_left, bankrolls, self.index, self.buy_in
            )
        if decision.is_short and self.short_after is None:
            self.short_after = self.rolls
            self.twin = self._twin() if self.playbook.is_routine else None
        if self.twin:
            self.twin.play(roll, hands_left, [self.twin.bankroll])
        after_roll = decision.by_roll.get(roll) or self.playbook.settle(decision, roll)
        self.after_roll = after_roll

        if bankroll - decision.most_staked < self.least_free:
            self.least_free = bankroll - decision.most_staked
        self.bankroll = bankroll = bankroll + after_roll.net
        if bankroll < self.lowest:
            self.lowest = bankroll
        self.expected += decision.expected + after_roll.expected
        if decision.is_playing and not self.is_out_of_time:
            self.rolls += 1
        self.cents_decided += after_roll.cents_decided
        self.notes[decision.notes] += 1

    def run_out_of_time(self) -> None:
        """Cash out, unless the routine already has."""
        if not self.after_roll.cashed_out:
            self.after_roll = self.playbook.leaving(self.after_roll)
            self.is_out_of_time = True
        if self.twin:
            self.twin.run_out_of_time()

    def result(self, other_bankrolls: list[int]) -> TableResult:
        is_broke = self.bankroll < MIN_WAGER
        return TableResult(
            net=self.bankroll - self.buy_in,
            expected=self.expected,
            deepest_loss=self.buy_in - self.lowest,
            broke=is_broke,
            first=all(self.bankroll > other for other in other_bankrolls),
            short_after=self.rolls if is_broke and self.short_after is None else self.short_after,
            cashed_out=self.after_roll.cashed_out and not self.is_out_of_time,
            bankrolls=self.bankrolls,
            with_plenty=(self.twin or self)._result_with_plenty()
            if self.playbook.is_routine
            else None,
        )

    def _twin(self) -> "_Player":
        twin, extra = copy.copy(self), PLENTY - self.buy_in
        twin.index, twin.buy_in, twin.notes = 0, PLENTY, Counter()
        twin.bankroll += extra
        twin.lowest += extra
        twin.least_free += extra
        return twin

    def _result_with_plenty(self) -> WithPlenty:
        # A seat that loses its last dollar has run short too.
        spare = min(self.least_free, self.lowest - MIN_WAGER)
        needed = max(self.buy_in - spare, buy_ins(self.playbook.layout.rules)[0])
        return WithPlenty(needed, self.expected, self.rolls, self.cents_decided)


class SampleRoll(NamedTuple):
    number: int  # counted from 1, as the hand is
    hand: int
    plan: Plan | None  # None once the seat is out
    throw: TableThrow  # whose one settlement is the routine's
    bankroll: int  # after it


def sample_table(
    routine: Routine, layout: Layout, length: Length, buy_in: int, dice: Dice
) -> Iterator[SampleRoll]:
    """One table roll by roll, until it ends or the routine is out and has no bet left."""
    table = Table(length.hands or length.rolls, buy_in, layout)  # a hand takes at least a roll
    seat = table.seats[table.sit_routine(routine)]
    while not table.is_over and (seat.is_in or seat.bets):
        hand, plan = table.hands_played + 1, table.computers_plans().get(0)
        throw = table.throw(dice)
        yield SampleRoll(table.rolls_thrown, hand, plan, throw, seat.bankroll)
        if table.rolls_thrown == length.rolls:
            if not length.cashes_out:
                return
            if seat.is_in:
                table.cash_out(0)
