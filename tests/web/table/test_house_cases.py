"""The worked cases of the house rules, through the forms."""

import json

import pytest

from tests.casino.tables import rules_of
from tests.servers import ROOT

CASES = json.loads((ROOT / "tests/fixtures/house-cases.json").read_text("utf-8"))["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rule"])
def test_each_worked_case_holds_through_the_form(sit, case):
    rolls = [tuple(step["dice"]) for step in case["steps"] if "dice" in step]
    gambler = sit(rolls, **rules_of(case).choices)
    token = gambler.value("csrf_token")
    for step in case["steps"]:
        before = gambler.record
        mode = "off" if step.get("off") else "working" if step.get("working") else "on"
        fields = {"csrf_token": token, "thrown": len(before["rolls"]), "bets-mode": mode}
        gambler.post(gambler.table, fields | step.get("set", {}))
        if step.get("refused"):
            assert (gambler.status, gambler.record) == (422, before)
        else:
            assert gambler.record["rolls"][-1]["seats"][0]["net_cents"] == step["net_cents"]
    seat = gambler.record["seats"][0]
    assert seat["bets_cents"] == case["bets_cents"]
    assert seat["bankroll_cents"] == case["bankroll_cents"]
