import re

import pytest

from app.casino.simulation.figures import Figures
from app.web.lab import sentences
from app.web.lab.pictures import bands, histograms

PASS = "# Line\ncome-out: $10 pass"
NO_FIGURES = Figures(*[0] * len(Figures._fields))


def dollars(text):
    return float(re.search(r"\$([\d,.]*\d)", text)[1].replace(",", ""))


def test_the_cost_is_the_house_edge_on_the_bets_made(lab):
    # A hand has 495/196 Pass bets, and Pass loses 7/495 of each: $3.57 in ten hands of $10.
    assert dollars(lab.run(PASS).words(".cost")[0]) == pytest.approx(3.57, abs=0.4)
    assert "played 40 tables" in lab.words(".summary")[0]


def test_a_lucky_mean_is_still_a_cost():
    lucky = NO_FIGURES._replace(
        mean_net_cents=900, expected_net_cents=-476.2, expected_net_error_cents=4.4
    )
    assert "".join(sentences.cost(lucky)).startswith("It costs $4.76 an evening")
    assert "give or take $0.04" in sentences.cost(lucky).after


@pytest.mark.parametrize(("cost", "said"), [(520, "too close"), (600, "A costs the least")])
def test_a_routine_is_called_cheaper_only_beyond_the_noise(cost, said):
    def costing(cents):
        return NO_FIGURES._replace(expected_net_cents=-cents, expected_net_error_cents=10)

    assert said in sentences.comparison({"B": costing(cost), "A": costing(500)})


def test_a_rare_event_is_not_rounded_to_never_or_always():
    assert list(map(sentences.share, [0.001, 0.5, 0.999])) == ["under 1%", "50%", "over 99%"]


def test_a_buy_in_that_runs_short_is_not_called_enough(lab):
    lab.run("$50 field", **{"buy-in": "60"})
    assert "Bring more than $60." in lab.words(".verdict")[0]
    assert "because there was not enough money" in lab.words(".left-out")[0]


def test_each_line_that_never_acted_is_pointed_out_with_the_cause(lab):
    lab.run("come-out: $10 pass\nhit 2: press 6\ncome-out: $20 pass\ncome-out: $5 come")
    assert "Lines 2, 3 and 4 never acted." in lab.words(".verdict")[0]
    acted, unheld, idle, refused = lab.words(".lines li")
    assert "times an evening" in acted
    assert "moment never came" in unheld
    assert "nothing to change" in idle
    assert "only while a point is on" in refused


def test_routines_meet_the_same_dice_and_keep_names_of_their_own(lab):
    lab.run(PASS, "", PASS)
    assert lab.words(".verdict h3") == ["Line", "Line 2"]
    first, second = (words.partition("It costs")[2] for words in lab.words(".verdict"))
    assert first == second


def test_the_pictures_of_a_run_share_their_axes():
    for small, large in (
        histograms([[-500, 0, 700], [-90_000, 100, 40_000]]),
        bands([[[100] * 3, [90, 100, 110]], [[100] * 3, [0, 5_000, 90_000]]]),
    ):
        assert (small.levels, small.marks) == (large.levels, large.marks)


def test_each_picture_has_a_table_of_its_figures(lab):
    lab.run(PASS, hands="2")
    shares = lab.words("[aria-labelledby=results] td")
    assert sum(float(share.rstrip("%")) for share in shares) == pytest.approx(100)
    assert lab.words("[aria-labelledby=bankroll] th[scope=row]") == ["1", "2"]


def test_an_even_result_is_not_drawn_as_ahead():
    (chart,) = histograms([[0, 0, 0, 1]])
    assert [bar.is_ahead for bar in chart.bars] == [False, True]
    assert [row.cells for row in chart.rows] == [["75.0%"], ["25.0%"]]


def test_a_routine_that_never_bets_has_an_answer(lab):
    assert "next to nothing" in lab.run("cash out").words(".cost")[0]


def test_the_sample_shows_the_line_behind_each_bet_and_adds_up(lab):
    lab.run(PASS, hands="3")
    assert lab.words(".sample .act")[0] == "Line 2: come-out: $10 pass $10 on Pass."
    assert lab.words(".sample h4") == ["Hand 1", "Hand 2", "Hand 3"]
    net = sum(int(words.replace("$", "")) for words in lab.words(".sample .roll b"))
    assert dollars(lab.words(".sample .roll b + small")[-1]) == 1000 + net


def test_a_name_and_a_text_stay_text(lab):
    text = '# <i>"a"</i>&amp;\n$5 field # </textarea><i>'
    lab.run(text, text)
    assert not lab.page.select("main i")
    assert lab.texts == [text, text]
    assert lab.words(".verdict h3")[0] == '<i>"a"</i>&amp;'


def test_a_routine_that_never_could_bet_is_not_said_to_fall_behind(lab):
    summary = " ".join(lab.run("$25 pass", **{"buy-in": 10}).words("main"))
    assert "more than $10" in summary
    assert "$0 behind" not in summary
