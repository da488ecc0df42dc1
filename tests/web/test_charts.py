from app.web.shared.charts import Curve, LineChart


def levels(chart):
    return {chart.axis.label(tick): chart.axis.y(tick) for tick in chart.axis.ticks}


def test_more_money_is_drawn_higher_and_level_with_its_label():
    chart = LineChart([Curve("Up", [0, 1000, 2000]), Curve("Down", [0, -1000, -2000])])
    assert levels(chart) == {"-$20": 160, "-$10": 122.5, "$0": 85, "$10": 47.5, "$20": 10}
    assert chart.paths["Up"] == "M0 500l1 -250l1 -250"
    assert chart.description.startswith("Up: between $0 and $20, ending at $20.")


def test_a_line_may_start_late_and_end_early():
    late = Curve("Lucky", [100, 300], start=2)
    chart = LineChart([Curve("Red", [100] * 5), late])
    assert (chart.paths["Lucky"], chart.marks[chart.ends[1][0]]) == ("M2 1000l1 -1000", "3")
    assert [cells[1] for cells in chart.rows.values()] == ["–", "$1", "$3", "–"]


def test_the_scale_leaves_out_zero_where_the_lines_are_far_from_it():
    assert list(levels(LineChart([Curve("Red", [100_000, 104_000])])))[::4] == ["$1,000", "$1,040"]


def test_a_single_value_can_be_drawn():
    assert LineChart([Curve("Red", [0])]).paths == {"Red": "M0 1000"}


def test_a_bar_rises_from_zero_to_its_count(seat):
    player = seat([7] * 120, rounds=60).finish()
    chart = player.page.select_one("[aria-labelledby=totals] svg")
    heights = {label.text: label["y"] for label in chart.select(".scale")}
    assert (heights["0"], heights["150"]) == ("160.0", "10.0")
    assert [bar["d"] for bar in chart.select(".rolled")][4:6] == ["M167 160V160.0", "M192 160V40.0"]
    assert chart.select(".expected")[5]["d"].startswith("M192 140.1")  # 20 sevens in 120 rolls


def test_the_frame_widens_for_a_long_label_and_only_then():
    assert LineChart([Curve("Red", [100_000, 104_000])]).axis.frame == "0 0 340 190"
    assert LineChart([Curve("Red", [10_000_000, 10_150_000])]).axis.frame == "-13 0 353 190"
