"""Worked cases. Many of them are faults that other craps programs have had."""

import pytest

from app.casino.rules.bet_limits import BetsRefused
from app.casino.rules.layout import layout_for
from app.casino.rules.spots import BetsMode
from tests.casino.tables import CASES, Loaded, cents, rules_of, seated


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rule"])
def test_a_worked_case_holds(case):
    table = seated(layout=layout_for(rules_of(case)))
    seat = table.seats[0]
    for step in case["steps"]:
        wanted = cents(step.get("set", {}))
        if step.get("refused"):
            before = dict(seat.bets)
            with pytest.raises(BetsRefused):
                table.set_bets(0, wanted)
            assert seat.bets == before
        else:
            table.set_bets(0, wanted, BetsMode.of(step.get("working"), step.get("off")))
            assert table.throw(Loaded(step["dice"])).seats[0].nets == step["net_cents"]
    assert (seat.bets, seat.bankroll) == (case["bets_cents"], case["bankroll_cents"])
