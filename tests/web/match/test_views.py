"""What the felt says of a turn, and how it replays a round."""

import pytest

from app.game.bets import Line
from app.game.states import ComeOut, Point
from app.text import wording


@pytest.fixture
def after(seat):
    """The page after the player's first turn, in which the computer wagers $18."""

    def play(totals, line="pass", rounds=3):
        return seat(totals, rounds=rounds, wagers=[18]).press("finish-turn", line=line)

    return play


def toned(player, selector):
    return [(found.text, found["class"][-1]) for found in player.page.select(selector)]


@pytest.mark.parametrize(
    ("state", "line", "hope"),
    [
        (ComeOut(), Line.PASS, "Roll a 7 or 11 to win at once"),
        (ComeOut(), Line.DONT_PASS, "Roll a 2 or 3 to win at once"),
        (Point(9), Line.PASS, "Roll another 9 before a 7"),
        (Point(8), Line.DONT_PASS, "Roll a 7 before another 8"),
    ],
)
def test_a_plain_line_says_what_to_hope_for(state, line, hope):
    assert wording.goal(state, line) == hope


@pytest.mark.parametrize(
    ("totals", "rounds", "standing"),
    [
        ([2, 7], 2, ("You trail by $28. Last round.", "lose")),
        ([2, 2], 3, ("You lead by $8.", "win")),
    ],
)
def test_a_plain_line_says_where_the_match_stands(after, totals, rounds, standing):
    assert toned(after(totals, rounds=rounds), ".standing") == [standing]


@pytest.mark.parametrize(
    ("totals", "line", "badges"),
    [
        ([7, 7], Line.PASS, [("You win $10", "win"), ("I win $18", "lose")]),
        ([2, 2], Line.PASS, [("You lose $10", "lose"), ("I lose $18", "win")]),
        ([12, 2], Line.DONT_PASS, [("You push", "push"), ("I lose $18", "win")]),
    ],
)
def test_color_means_good_or_bad_for_the_player(after, totals, line, badges):
    player = after(totals, line)
    assert toned(player, ".recap .badge") == toned(player, ".log .badge") == badges


def test_the_replay_tells_every_roll_and_keeps_the_result_for_the_last(after):
    player = after([4, 4, 9, 6, 9])
    told = [
        [found.text for found in scene.select(".lit, .call strong, .badge, .goal")]
        for scene in player.page.select(".scene")
    ]
    assert told == [
        ["4ON", "roll of 4", "You win $10"],
        ["Hope that I roll a 2, 3 or 12"],
        ["9ON", "roll of 9", "Hope that I roll a 7 before another 9"],
        ["9ON", "roll of 6", "Hope that I roll a 7 before another 9"],
        ["9ON", "roll of 9", "I win $18"],
    ]
    assert player.text(".heading .before") == "Round 1 of 3"
    assert player.page.select_one("[data-was]")["data-was"] == "$0"


@pytest.mark.parametrize("length", [15, 40, 200])
def test_a_long_turn_speeds_up_and_its_scenes_never_overlap(after, length):
    page = after([7, 4] + [5] * length + [7]).page
    starts = [int(scene["data-cue"]) for scene in page.select(".scene")]
    ends = [int(scene.parent["data-cue"]) for scene in page.select(".scene")]
    assert [*starts, int(page.select_one(".match")["data-cue"])] == [0, *ends]
    beats = [end - start for start, end in zip(starts, ends, strict=True)][2:-1]
    assert beats == sorted(beats, reverse=True)
    assert beats[0] > beats[-1]
    assert ends[-1] < 100


@pytest.mark.parametrize("sent", [{"wager": "no"}, {"step": 99}])
def test_nothing_is_replayed_where_nothing_was_thrown(after, sent):
    player = after([7, 7])
    assert player.page.select(".replay")
    assert not player.roll(**sent).page.select(".replay")


@pytest.mark.parametrize(
    ("sent", "focus"), [({}, "action"), ({"line": "?"}, "action"), ({"odds": "?"}, "odds")]
)
def test_the_focus_is_on_roll_or_on_the_first_refused_field(seat, sent, focus):
    assert [one["id"] for one in seat([4]).roll(**sent).page.select("[autofocus]")] == [focus]
