"""Plays a routine once, on rolls that someone wrote down."""

from collections.abc import Sequence
from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import Layout
from app.casino.simulation.expectation import Expectation
from app.casino.simulation.playbook import Playbook
from app.game.dice import Roll


class ListedRoll(NamedTuple):
    line: int  # of the list, counted from 1
    ways: tuple[Roll, ...]  # the faces that it may have shown, each pair once


class FacesUnknown(Exception):
    """A hardway or a hop stood for a roll whose faces would decide it."""

    def __init__(self, roll: ListedRoll, spot: str) -> None:
        super().__init__(roll, spot)
        self.roll, self.spot = roll, spot


class Replay(NamedTuple):
    bankrolls: list[int]  # the buy-in, and then after each roll, with the bets at face value
    short_after: int | None  # the rolls before it first ran short

    @property
    def net(self) -> int:
        return self.bankrolls[-1] - self.bankrolls[0]

    def standing(self, nets: Sequence[int]) -> tuple[float, float]:
        """The shares of other results that are worse than this one, and better."""
        worse, better = sum(net < self.net for net in nets), sum(net > self.net for net in nets)
        return worse / len(nets), better / len(nets)


def replay(routine: Routine, layout: Layout, buy_in: int, rolls: Sequence[ListedRoll]) -> Replay:
    """From a come-out. Raises `FacesUnknown`."""
    playbook = Playbook(Strategy.of(routine), Expectation(layout), room=0)
    seat, bankrolls, short_after = playbook.start, [buy_in], None
    for thrown, roll in enumerate(rolls):
        decision = playbook.decide(seat, 1, bankrolls[-1:], 0, buy_in)
        if decision.is_short and short_after is None:
            short_after = thrown
        seat, *otherwise = (playbook.settle(decision, faces) for faces in roll.ways)
        for other in otherwise:
            if differences := seat.memory.last.nets.items() ^ other.memory.last.nets.items():
                raise FacesUnknown(roll, spot=min(differences)[0])
        bankrolls.append(bankrolls[-1] + seat.net)
    return Replay(bankrolls, short_after)
