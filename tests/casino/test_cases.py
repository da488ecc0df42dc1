"""Worked cases. Most of them are faults that other craps programs have had."""

import json
from pathlib import Path

import pytest

from app.casino.limits import BetsRefused
from tests.casino.tables import Loaded, cents, seated

CASES = json.loads((Path(__file__).parents[1] / "fixtures/table-cases.json").read_text())["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rule"])
def test_a_worked_case_holds(case):
    table = seated()
    seat = table.seats[0]
    for step in case["steps"]:
        wanted = cents(step.get("set", {}))
        if step.get("refused"):
            before = dict(seat.bets)
            with pytest.raises(BetsRefused):
                table.set_bets(0, wanted)
            assert seat.bets == before
        else:
            table.set_bets(0, wanted, step.get("working"))
            assert table.throw(Loaded(step["dice"])).seats[0].nets == step["net_cents"]
    assert (seat.bets, seat.bankroll) == (case["bets_cents"], case["bankroll_cents"])
