"""crapssim, written by others, settles the same bets on the same dice."""

import math
import random
from collections import Counter
from functools import partial

import crapssim
import pytest
from crapssim import bet
from crapssim.rules import ClassicRules, CraplessRules

from app.casino.rules.spots import BetsMode
from app.game.dice import ROLLS
from tests.casino.tables import Loaded, cover_the_layout, house, seated

PLAIN = {
    "pass": bet.PassLine,
    "dont-pass": bet.DontPass,
    "come": bet.Come,
    "dont-come": bet.DontCome,
    "field": bet.Field,
    "any-7": bet.Any7,
    "any-craps": bet.AnyCraps,
    "two": bet.Two,
    "three": bet.Three,
    "eleven": bet.Yo,
    "twelve": bet.Boxcars,
    "horn": bet.Horn,
    "c-and-e": bet.CAndE,
    "world": bet.World,
    **{f"hard-{n}": partial(bet.HardWay, n) for n in (4, 6, 8, 10)},
    **{f"hop-{a}-{b}": partial(bet.Hop, (a, b)) for a, b in ROLLS},
}
# Each of these keeps its own marks, so it is made once and kept until it is decided.
WITH_MEMORY = {
    "fire": bet.Fire,
    "all-small": bet.Small,
    "all-tall": bet.Tall,
    "make-em-all": bet.All,
}


def their_table(choices):
    rules = CraplessRules() if choices["game"] == "crapless" else ClassicRules()
    table = crapssim.Table(rules=rules)
    table.settings.update(vig_rounding="none", vig_paid_on_win=True)
    if choices["chips"] == "dollars":
        table.settings.update(vig_rounding="nearest_dollar", vig_floor=1)
    table.settings["field_payouts"][12] = int(choices["field-12"])
    return table


def their_bets(table, working):
    """For each of our spots, how to make crapssim's bet from a stake."""
    bets = PLAIN | {
        "pass-odds": partial(bet.Odds, bet.PassLine, table.point.number),
        "dont-pass-odds": partial(bet.Odds, bet.DontPass, table.point.number),
    }
    for n in table.rules.point_numbers():
        bets |= {
            f"come-{n}": partial(bet.Come, number=n),
            f"dont-come-{n}": partial(bet.DontCome, number=n),
            f"come-odds-{n}": partial(bet.Odds, bet.Come, n, always_working=working),
            f"dont-come-odds-{n}": partial(bet.Odds, bet.DontCome, n, always_working=True),
            f"place-{n}": partial(bet.Place, n, always_working=working),
            f"buy-{n}": partial(bet.Buy, n, always_working=working),
            f"lay-{n}": partial(bet.Lay, n, always_working=True),
        }
    return bets


def their_net(result, smallest_chip):
    """In cents; None if the bet stands. crapssim never rounds a win down, so that is done here."""
    if result.lost:
        return round(result.amount * 100)
    if result.won or result.pushed:
        cents = round((result.amount - result.bet_amount) * 100, 4)
        return math.floor(cents / smallest_chip) * smallest_chip
    return None


@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"minimum": 15, "odds": 2, "field_12": 2, "chips": "dollars", "fee": "nearest"},
        {"game": "crapless"},
        {"minimum": 10, "odds": 100, "chips": "dollars", "fee": "nearest", "game": "crapless"},
    ],
    ids=str,
)
def test_crapssim_settles_20_000_bets_over_every_spot_alike(choices):
    layout, luck = house(**choices), random.Random(1)
    ours = seated(hands_planned=40, buy_in=10**12, layout=layout)
    theirs = their_table(layout.rules.choices)
    smallest_chip = 100 if "chips" in choices else 1
    weights = [1 if roll.total == 7 else 4 for roll in ROLLS]  # so that the long shots win too
    kept, decided, won = {}, Counter(), set()

    while not ours.is_over:
        working, (faces,) = luck.random() < 0.5, luck.choices(ROLLS, weights)
        ours.set_bets(0, {}, BetsMode.of(working))
        cover_the_layout(ours, 0, lambda: luck.randint(1, luck.choice([60, 10_000])))
        (settlement,) = ours.throw(Loaded(faces)).seats
        theirs.dice.fixed_roll(faces)
        make = their_bets(theirs, working) | WITH_MEMORY
        for spot, stake in settlement.bets.items():
            if spot.startswith("hard-") and not (working or theirs.point.number):
                continue  # crapssim's hardways are never off
            if spot not in make:
                continue  # a spot that was added since
            their_bet = kept.pop(spot, None) or make[spot](stake / 100)
            due = their_net(their_bet.get_result(theirs), smallest_chip)
            assert settlement.nets.get(spot) == due, (spot, stake, faces, working)
            if due is None and spot in WITH_MEMORY:
                kept[spot] = their_bet
            decided[spot] += due is not None
            won |= {spot} if due and due > 0 else set()
        theirs.point.update(theirs.dice, theirs.rules.point_numbers())
        assert ours.point == (theirs.point.number or 0)

    assert decided.total() >= 20_000
    assert won == layout.spots.keys() & make.keys()
    assert len(won) == (87 if "game" in choices else 83)
