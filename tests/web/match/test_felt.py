"""The dice and the chips, as they are drawn."""

import re

import pytest

from app.game.dice import ROLLS

# Where a real die has its pips, on a grid of 3 by 3.
CORNERS = {(1, 1), (3, 1), (1, 3), (3, 3)}
PIPS = {
    1: {(2, 2)},
    2: {(3, 1), (1, 3)},
    3: {(3, 1), (2, 2), (1, 3)},
    4: CORNERS,
    5: CORNERS | {(2, 2)},
    6: CORNERS | {(1, 2), (3, 2)},
}


def drawn(player, selector):
    """The rolls that the pips show, whatever their labels say."""

    def face(die):
        pips = {(int(x), int(y)) for x, y in re.findall(r"M(\d) (\d)h", die["d"])}
        return next(face for face, places in PIPS.items() if places == pips)

    pairs = player.page.select(f"{selector} .dice")
    return [tuple(face(die) for die in pair.select("path")) for pair in pairs]


def test_the_stage_and_the_trail_draw_the_dice_that_were_thrown(seat):
    rolls = [(1, 3), *(roll for roll in ROLLS if roll.total not in (4, 7))]
    player = seat(rolls)
    for number, roll in enumerate(rolls, 1):
        assert drawn(player.roll(), ".stage") == [roll]
        assert drawn(player, ".trail") == rolls[:number]
    assert player.texts(".trail b") == [str(sum(roll)) for roll in rolls]


def test_the_end_of_a_round_draws_each_shooters_own_dice(seat):
    player = seat([(5, 6), (1, 3), (2, 6), (2, 5)]).roll()
    assert drawn(player, ".replay") == [(5, 6), (1, 3), (2, 6), (2, 5)]
    assert drawn(player, ".recap") == [(5, 6), (2, 5)]
    assert drawn(player, ".now .trail") == [(1, 3), (2, 6), (2, 5)]
    assert player.texts(".replay .trail b") == ["4", "8", "7"]


def test_the_idle_dice_do_not_show_a_7(seat):
    ((first, second),) = drawn(seat(), ".stage")
    assert first + second != 7


@pytest.mark.parametrize(
    ("wager", "chips"),
    [(1, [1]), (10, [5, 5]), (1230, [1000, 100, 100, 25, 5]), (99, [25, 25, 25, 5, 5])],
)
def test_a_stake_is_one_short_pile_with_its_amount(seat, wager, chips):
    stack = seat([4], wagers=[wager]).roll(wager=wager).page.select_one(".stakes .stack")
    assert [chip["class"] for chip in stack.select("i")] == [[f"chip-{one}"] for one in chips]
    assert stack.text == f"{wager:,}"


def test_the_commitment_is_tucked_away_and_no_fraction_is_shown(seat):
    player = seat([4]).roll(phrase="mine")
    assert player.page.select("details:not([open]) code")
    assert player.page.select_one(".phrase")["translate"] == "no"
    assert not re.search(r"\d/\d", player.text())


@pytest.mark.parametrize(
    ("rolls", "line", "mood"),
    [
        ([7], "pass", "win"),
        ([2], "pass", "lose"),
        ([4, 4], "pass", "point-made"),
        ([4, 7], "pass", "seven-out"),
        ([4, 4], "dont-pass", "lose"),
        ([4, 7], "dont-pass", "win"),
    ],
)
def test_a_turn_sounds_as_it_went_for_the_players_money(seat, rolls, line, mood):
    player = seat([*rolls, 7]).press("finish-turn", line=line)
    assert player.page.select_one(".match")["data-mood"] == mood


def test_each_tally_says_whose_side_it_is(seat):
    player = seat([7, 2]).roll()
    assert [score["data-side"] for score in player.page.select(".score")] == ["You", "Computer"]
    assert player.texts(".score.computer .after") == ["-$20"]
