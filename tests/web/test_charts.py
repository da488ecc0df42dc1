from app.game.summary import TotalCount
from app.web.shared.charts import Series, line_chart, totals_chart


def test_more_money_is_drawn_higher_and_level_with_its_label():
    chart = line_chart([Series("Up", [0, 1000, 2000]), Series("Down", [0, -1000, -2000])])
    levels = {level.label: level.y for level in chart.levels}
    assert levels == {"-$20": 160, "-$10": 122.5, "$0": 85, "$10": 47.5, "$20": 10}
    assert [line.end_y for line in chart.lines] == [levels["$20"], levels["-$20"]]
    assert chart.description.startswith("Up: between $0 and $20, ending at $20.")


def test_a_line_may_start_late_and_end_early():
    chart = line_chart([Series("Red", [100] * 5), Series("Lucky", [100, 300], start=2)])
    late = chart.lines[1]
    assert (late.path, late.end_x) == ("M2 1000l1 -1000", chart.marks[3].x)
    assert [row.cells[1] for row in chart.rows] == ["–", "$1", "$3", "–"]


def test_the_scale_leaves_out_zero_where_the_lines_are_far_from_it():
    chart = line_chart([Series("Red", [100_000, 104_000])])
    assert [level.label for level in chart.levels][::4] == ["$1,000", "$1,040"]


def test_a_single_value_can_be_drawn():
    assert line_chart([Series("Red", [0])]).lines[0].path == "M0 1000"


def test_a_bar_rises_from_zero_to_its_count():
    chart = totals_chart([TotalCount(2, 10, 20.0), TotalCount(3, 40, 30.0)])
    levels = {level.label: level.y for level in chart.levels}
    assert levels["0"] == 160
    assert [(bar.rolled_y, bar.expected_y) for bar in chart.bars] == [
        (levels["10"], levels["20"]),
        (levels["40"], levels["30"]),
    ]


def test_the_frame_widens_for_a_long_label_and_only_then():
    assert line_chart([Series("Red", [100_000, 104_000])]).frame == "0 0 340 190"
    assert line_chart([Series("Red", [10_000_000, 10_150_000])]).frame == "-13 0 353 190"
