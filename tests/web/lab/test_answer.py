import re
from functools import partial

import pytest

from app.casino.simulation.length import Length
from app.web.lab.pictures import Band, Histogram

PASS = "# Line\ncome-out: $10 pass"


def dollars(text):
    return float(re.search(r"\$([\d,.]*\d)", text)[1].replace(",", ""))


def test_each_line_says_how_often_it_acted_and_why_it_was_left_out(lab):
    lab.run("come-out: $10 pass\nhit 2: press 6\n$5 come", hands=10)
    acted, idle, refused = lab.words(".lines li")
    assert re.search(r"Used about 1[23] times a session", acted)  # a bet that wins stays up
    assert idle.endswith("Never used.")
    assert "only while a point is on" in refused


def test_routines_meet_the_same_dice_and_keep_names_of_their_own(lab):
    lab.run(PASS, "", PASS)
    assert lab.words(".verdict h3") == ["Line", "Line 2"]
    first, second = (words.partition("Average loss")[2] for words in lab.words(".verdict"))
    assert first == second


def test_the_pictures_of_a_run_share_their_axes():
    results = [[-500, 0, 700], [-90_000, 100, 40_000]]
    bankrolls = [[[100] * 3, [90, 100, 110]], [[100] * 3, [0, 5_000, 90_000]]]
    band = partial(Band, length=Length(1))
    for picture, all_routines in [(Histogram, results), (band, bankrolls)]:
        small, large = (picture(own, all_routines) for own in all_routines)
        assert (small.axis.ticks, small.marks) == (large.axis.ticks, large.marks)


def test_an_axis_has_one_format():
    hands, nets = [[1000_00] * 3, [800_00, 1000_00, 1400_00]], [-1000_00, 500_00]
    axis = Band(hands, [hands], Length(1)).axis
    assert list(map(axis.label, axis.ticks)) == ["$800", "$1,000", "$1,200", "$1,400"]
    assert list(Histogram(nets, [nets]).marks.values()) == ["-$1,000", "-$500", "$0", "+$500"]


def test_each_picture_has_a_table_of_its_figures(lab):
    lab.run(PASS, hands="2")
    shares = lab.words("[aria-labelledby=results] td")
    assert sum(float(share.rstrip("%")) for share in shares) == pytest.approx(100)
    assert lab.words("[aria-labelledby=bankroll] th[scope=row]") == ["1", "2"]


def test_an_even_result_is_not_drawn_as_ahead():
    nets = [0, 0, 0, 1]
    assert Histogram(nets, [nets]).rows == {
        "Over -$1, up to $0": ["75.0%"],
        "Over $0, up to +$1": ["25.0%"],
    }


def test_the_sample_shows_the_line_behind_each_bet_and_adds_up(lab):
    lab.run(PASS, hands="3")
    assert lab.words(".sample .act")[0] == "Line 2: come-out: $10 pass Bet $10 on Pass."
    assert lab.words(".sample h4") == ["Hand 1", "Hand 2", "Hand 3"]
    net = sum(int(words.replace("$", "")) for words in lab.words(".sample .roll b"))
    assert dollars(lab.words(".sample .roll b + small")[-1]) == 1000 + net


def test_a_name_and_a_text_stay_text(lab):
    text = '# <i>"a"</i>&amp;\n$5 field # </textarea><i>'
    lab.run(text, text)
    assert not lab.page.select("main i")
    assert lab.texts == [text, text]
    assert lab.words(".verdict h3")[0] == '<i>"a"</i>&amp;'
