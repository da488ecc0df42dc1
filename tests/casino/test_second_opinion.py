"""crapssim, written by others, settles the same bets on the same dice."""

import math
import random
from collections import Counter
from functools import partial

import crapssim
from crapssim import bet

from app.casino.spots import BetsMode
from app.game.dice import ROLLS
from app.game.states import POINTS
from tests.casino.tables import SPOTS, Loaded, cover_the_layout, seated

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
    **{f"hard-{n}": partial(bet.HardWay, n) for n in (4, 6, 8, 10)},
}


def their_bets(point, working):
    """For each of our spots, how to make crapssim's bet from a stake."""
    bets = PLAIN | {
        "pass-odds": partial(bet.Odds, bet.PassLine, point),
        "dont-pass-odds": partial(bet.Odds, bet.DontPass, point),
    }
    for n in POINTS:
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


def their_net(result):
    """In cents, rounded down; None if the bet stands."""
    if result.lost:
        return round(result.amount * 100)
    if result.won or result.pushed:
        return math.floor(round((result.amount - result.bet_amount) * 100, 4))
    return None


def test_crapssim_settles_20_000_bets_over_every_spot_to_the_cent():
    theirs = crapssim.Table()
    theirs.settings.update(vig_rounding="none", vig_paid_on_win=True)
    theirs.settings["field_payouts"][12] = 3
    ours, luck, decided = seated(hands_planned=150, buy_in=10**12), random.Random(1), Counter()

    while not ours.is_over:
        working, faces = luck.random() < 0.5, luck.choice(ROLLS)
        ours.set_bets(0, {}, BetsMode.of(working))
        cover_the_layout(ours, 0, lambda: luck.randint(1, 10_000))
        (settlement,) = ours.throw(Loaded(faces)).seats
        theirs.dice.fixed_roll(faces)
        make = their_bets(theirs.point.number, working)
        for spot, stake in settlement.bets.items():
            if spot.startswith("hard-") and not (working or theirs.point.number):
                continue  # crapssim's hardways are never off
            if spot in make:
                due = their_net(make[spot](stake / 100).get_result(theirs))
                assert settlement.nets.get(spot) == due, (spot, stake, faces, working)
                decided[spot] += due is not None
        theirs.point.update(theirs.dice)

    assert decided.total() >= 20_000
    assert set(+decided) == set(make) <= set(SPOTS)
    assert len(make) == 61
