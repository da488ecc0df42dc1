"""What the answer tells a player to expect, and to do."""

import re

import pytest

from app.casino.simulation.figures import Estimate, TableResult, Tally, WithPlenty
from app.text.advice import findings

PASS = "# Pass\ncome-out: $15 pass"
FULL_ODDS = "# Full odds\ncome-out: $15 pass\nfull odds"
NOVICE = {"hands": "35", "buy-in": "300", "minimum": "15"}


def dollars(text):
    return [float(found.replace(",", "")) for found in re.findall(r"\$([\d,.]*\d)", text)]


def figures(lab, number=1):
    """The average loss, how often it ends ahead, and the money to bring."""
    return lab.words(f".seat-{number} .main-figures b")


def test_a_novice_learns_that_full_odds_costs_the_same_and_needs_five_times_the_money(lab):
    warning, *_ = lab.run(PASS, FULL_ODDS, **NOVICE).words(".summary > *")
    assert re.match(r"With \$300, Full odds runs short of money in [67]\d% of sessions", warning)
    assert re.fullmatch(
        r"For an hour of betting, Pass and Full odds cost about the same: \$6\.[23]0\.",
        lab.words(".headline")[1],
    )
    less, more = dollars(figures(lab)[2] + figures(lab, 2)[2])
    assert 4 < more / less < 5.5
    assert re.search(r"runs short in .*, usually after \d+ minutes", lab.text(".seat-2 .further"))
    assert "35 hands, or about 3 hours" in lab.text(".summary")
    assert lab.text("#length") == "35 hands, or about 3 hours."


def test_leaving_early_makes_no_routine_cheaper_and_a_smaller_edge_does(lab):
    leaves = "# Leaves\nup $15: cash out\ncome-out: $15 pass"
    (comparison,) = lab.run(PASS, leaves, "# Field\n$15 field").words(".headline")
    assert re.search(r"Pass and Leaves cost about the same: .*, against \$4\d.* Field", comparison)
    assert "Pass costs the least" in lab.run("# Field\n$15 field", PASS).text(".headline")


def test_the_costs_are_the_house_edge_on_the_bets_made(lab):
    # A hand has 495/196 Pass bets, and Pass loses 7/495 of each: $5.36 in ten hands of $15.
    assert dollars(figures(lab.run(PASS, hands=10))[0]) == [pytest.approx(5.36, abs=0.4)]
    assert dollars(lab.words(".further")[1]) == [pytest.approx(6.28, abs=0.3), 1.41, 100]
    low, high, *_ = dollars(lab.words(".method p")[-1])
    assert low < 5.36 < high < low + 1


def test_the_money_to_bring_is_the_same_whatever_the_buy_in_and_is_enough(lab):
    (bring,) = {figures(lab.run(FULL_ODDS, **{"buy-in": typed}))[2] for typed in (20, 9000)}
    assert not lab.run(FULL_ODDS, **{"buy-in": bring}).words(".headline")
    assert lab.run(FULL_ODDS, **{"buy-in": int(0.8 * dollars(bring)[0])}).words(".headline")


def test_the_money_to_bring_is_rounded_alike_for_a_buy_in_that_is_just_enough(lab):
    bring = figures(lab.run("come-out: $47 pass", hands=5))[2]
    assert figures(lab.run(**{"buy-in": int(dollars(bring)[0]) - 1}))[2] == bring


def test_a_need_over_the_largest_buy_in_is_said_to_be(lab):
    assert "over the largest buy-in, $100,000" in lab.run("$10000 any 7").text(".main-figures")


def test_a_routine_that_can_never_pay_for_its_bet_is_told_so(lab):
    lab.run("$25 pass", **{"buy-in": 10})
    assert lab.words(".main-figures div")[0] == "Average loss $0 skipping bets it can't afford"
    assert lab.words(".further")[0] == "Your $10 runs short in 100% of sessions, at once."


def test_a_routine_that_never_bets_is_not_called_the_cheapest(lab):
    assert figures(lab.run("cash out", PASS))[:2] == ["$0", "0%"]
    assert not lab.words(".headline")


@pytest.mark.parametrize(
    ("text", "cashes_out", "fee"),
    [
        ("$10 don't pass\nfull odds", False, False),
        (f"{PASS}\nup $15: cash out", True, False),
        ("point on: $20 buy the point", False, True),
        ("$40 lay 4", False, True),
    ],
)
def test_what_does_not_apply_is_left_out(lab, text, cashes_out, fee):
    said = lab.run(text).text(".verdict")
    assert ("quits" in said, "fee" in said) == (cashes_out, fee)


@pytest.mark.parametrize(
    ("cents", "error", "said"),
    [
        (357.4, 0.1, "$3.57"),
        (357.4, 4, "$3.60"),
        (1123, 25, "$11"),
        (123_456, 1, "$1,230"),
        (357, 900, "$4"),
        (357, None, "$4"),
    ],
)
def test_a_cost_has_no_more_digits_than_the_run_supports(cents, error, said):
    assert findings.amount(Estimate(cents, error)) == said


def test_other_figures_are_rounded_without_misleading():
    assert list(map(findings.share, [0.001, 0.5, 0.999])) == ["under 1%", "50%", "over 99%"]
    assert list(map(findings.rounded_up, [96_00, 101_00, 1200_00])) == [96_00, 110_00, 1200_00]
    assert findings.interval(Estimate(1000, 25)) == "$9.50 to $10.50"
    assert list(map(findings.duration, [1, 85, 98, 250])) == [
        "1 minute",
        "50 minutes",
        "1 hour",
        "2½ hours",
    ]


def test_the_money_to_bring_is_rounded_up():
    tally, with_plenty = Tally(keep_results=True), WithPlenty(1210_00, -1, 1, 1)
    for _ in range(200):
        tally.add(TableResult(0, 0, 0, False, False, None, False, [], with_plenty))
    assert findings.Found("", tally, 1000_00).main_figures()[2][1] == "$1,300"
