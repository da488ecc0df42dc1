import re
from fractions import Fraction

import pytest

from app.casino.rules.house import HouseRules
from app.casino.rules.layout import layout_for
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode
from app.casino.seats.history import Settlement, TableThrow
from app.game.dice import ROLLS, Roll
from app.text.table.how_paid import how_paid
from app.text.wording import money

AMOUNT = r"\$([\d,]*\d(?:\.\d\d)?)"


def worked(layout, bets, situation, roll, mode=BetsMode.WORKING):
    nets, _ = layout.settle(bets, mode, situation, roll)
    settlement = Settlement(mode, bets, nets)
    return nets, how_paid(TableThrow(roll, situation.puck, 0, [settlement]), settlement, layout)


def cents(figure):
    return Fraction(figure.replace(",", "")) * 100


@pytest.mark.parametrize(
    ("name", "dollars", "dice", "chips", "steps"),
    [
        ("place-6", 18, (2, 4), "cents", "Every $6 pays $7, so $18 pays $21."),
        ("place-6", 6, (2, 4), "cents", "Every $6 pays $7."),
        ("pass", 15, (4, 5), "cents", "$15 at even money: $15."),
        ("field", 15, (6, 6), "cents", "The 12 pays extra. $15 at 3 to 1: $45."),
        (
            "horn",
            *(20, (6, 6), "cents"),
            "$20 Horn on a 12: $5 at 30 to 1, less the $15 that lost: $135.",
        ),
        (
            "horn",
            *(5, (1, 1), "dollars"),
            "$5 Horn on a 2: $1.25 at 30 to 1, less the $3.75 that lost: $33.75, "
            "rounded down to $33.",
        ),
        ("world", 5, (3, 4), "cents", "$5 World on a 7: $1 at 4 to 1, less the $4 that lost: $0."),
        (
            "dont-pass-odds",
            *(30, (3, 4), "cents"),
            "Odds against the 9 pay 2 to 3. Every $3 pays $2, so $30 pays $20.",
        ),
        (
            "place-6",
            *(20, (2, 4), "dollars"),
            "Every $6 pays $7, so $18 pays $21. "
            "The other $2 pays $2.33, rounded down to $2. Together: $23.",
        ),
        (
            "place-6",
            *(5, (2, 4), "cents"),
            "Every $6 pays $7, so $5 pays $5.83, rounded down to the cent.",
        ),
        (
            "buy-4",
            *(25, (2, 2), "dollars"),
            "$25 at 2 to 1: $50. The fee is 5% of the stake ($1.25), rounded down. "
            "$50 less $1: $49.",
        ),
        (
            "buy-4",
            *(5, (2, 2), "dollars"),
            "$5 at 2 to 1: $10. The fee is 5% of the stake, but at least $1. $10 less $1: $9.",
        ),
        (
            "lay-4",
            *(40, (3, 4), "cents"),
            "Every $2 pays $1, so $40 pays $20. The fee is 5% of the win. $20 less $1: $19.",
        ),
        (
            "lay-10",
            *(201, (3, 4), "dollars"),
            "Every $2 pays $1, so $200 pays $100. The other $1 pays $0.50, rounded "
            "down to $0. Together: $100. The fee is 5% of the win before rounding ($5.02), "
            "rounded down. $100 less $5: $95.",
        ),
    ],
)
def test_how_it_is_paid_reads_as_a_dealer_would_say_it(name, dollars, dice, chips, steps):
    layout = layout_for(HouseRules.chosen({"chips": chips}))
    _, (paid,) = worked(layout, {name: dollars * 100}, DiceSituation(layout.states[9]), Roll(*dice))
    assert paid.steps == steps


def situations(layout):
    """Each state, and the last step to each prize of the bets with a memory."""
    yield from map(DiceSituation, layout.states.values())
    for made in ({4, 5, 6, 8}, {4, 5, 6, 8, 9}):
        yield DiceSituation(layout.states[10], 30, frozenset(made), frozenset(range(3, 12)))
    for missing in (2, 12):
        yield DiceSituation(layout.come_out, 30, totals=frozenset(range(2, 13)) - {7, missing})


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"chips": "dollars", "field-12": "2"},
        {"game": "crapless", "odds": "10"},
        {"game": "crapless", "chips": "dollars", "minimum": "15"},
    ],
    ids=str,
)
def test_on_every_spot_the_steps_add_up_and_the_last_figure_is_the_payout(rules):
    layout = layout_for(HouseRules.chosen(rules))
    wins = {
        (name, fate.pays): (situation, roll)
        for situation in situations(layout)
        for name, spot in layout.spots.items()
        for roll in ROLLS
        if ((fate := spot.fate(situation, roll)).pays or 0) > 0
    }
    assert {name for name, _ in wins} == layout.spots.keys()
    for (name, _), (situation, roll) in wins.items():
        for dollars in [*range(1, 32), 50, 99, 1234]:
            nets, (paid,) = worked(layout, {name: dollars * 100}, situation, roll)
            assert cents(re.findall(AMOUNT, paid.steps)[-1]) == nets[name], paid
            assert follow(paid.steps, dollars * 100) == nets[name], paid


def follow(steps, stake):
    """What a reader gets by doing the sums that the steps describe."""
    total = 0
    if found := re.search(rf"{AMOUNT} at (?:(\d+) to 1|even money)", steps):
        total = cents(found[1]) * int(found[2] or 1)
    if found := re.search(rf"Every {AMOUNT} pays {AMOUNT}", steps):
        units, rest = divmod(stake, cents(found[1]))
        total = units * cents(found[2])
        if units > 1:
            assert f"so {money(stake - rest)} pays {money(total)}." in steps
        if rest:
            part = rf"(?:so|other) {re.escape(money(rest))} pays (?:\S+, rounded down to )?{AMOUNT}"
            total += cents(re.search(part, steps)[1])
    if found := re.search(f"less (?:the )?{AMOUNT}", steps):
        total -= cents(found[1])
    return total // 100 * 100 if re.search("lost: .* rounded", steps) else total


def test_a_bet_that_loses_pushes_or_is_handed_back_is_not_explained():
    layout = layout_for(HouseRules())
    bets = {"come-4": 500, "come-odds-4": 500, "place-6": 600, "field": 500}
    come_out = DiceSituation(layout.come_out)
    nets, found = worked(layout, bets, come_out, Roll(3, 4), BetsMode.ON)
    assert (len(nets), found) == (3, [])
    assert worked(layout, {"dont-pass": 500}, come_out, Roll(6, 6)) == ({"dont-pass": 0}, [])
