"""Short ways to set up a table and throw chosen dice at it."""

from dataclasses import dataclass

from app.casino.layout import SPOTS
from app.casino.table import Table
from app.game.bets import DOLLAR
from app.game.dice import ROLLS, Roll


@dataclass
class Loaded:
    """Dice that always show the same faces."""

    faces: tuple

    def roll(self, n):
        return Roll(*self.faces)


def faces(total):
    """A way to roll that total: the easy way, where there is one."""
    return next(roll for roll in ROLLS if roll.total == total)


def cents(dollars):
    return {spot: amount * DOLLAR for spot, amount in dollars.items()}


def seated(people=1, computers=(), **terms):
    table = Table(**terms)
    for _ in range(people):
        table.sit()
    for strategy in computers:
        table.sit_computer(strategy)
    return table


def throw(table, *totals):
    return [table.throw(Loaded(faces(total))) for total in totals]


def cover_the_layout(table, seat, dollars):
    """Bet on every empty spot that is open, as much as `dollars()` says or the spot takes."""
    player = table.seats[seat]
    for name, spot in SPOTS.items():
        most = min(spot.limits(table.state, player.bets).high.cents, player.rail)
        if name not in player.bets and most >= DOLLAR:
            table.set_bets(seat, {name: min(dollars(), most // DOLLAR) * DOLLAR})
