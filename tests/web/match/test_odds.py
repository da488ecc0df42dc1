"""Don't Pass, odds and the preview, through the forms."""

import pytest


def preview(player):
    return player.texts(".preview:not([hidden]) .prospects > *")


@pytest.mark.parametrize(
    ("rolls", "call"),
    [
        ([7], "roll of 7 (natural - lose)"),
        ([3], "roll of 3 (craps - win)"),
        ([12], "roll of 12 (craps - push)"),
        ([4, 4], "roll of 4 (hit the point - lose)"),
        ([4, 7], "roll of 7 (seven out - win)"),
    ],
)
def test_on_dont_pass_the_calls_follow_the_bettors_money(seat, rolls, call):
    player = seat([*rolls, 7]).press("finish-turn", line="dont-pass")
    assert call in player.text(".stage")
    assert call in player.transcript


def test_odds_of_30_on_the_10_are_shown_as_paying_60(seat):
    player = seat([10, 5]).roll(wager=10)
    assert "pay 2:1. The limit is $30." in player.text("#odds-hint")
    assert "Odds of $30 pay $60." in player.roll(odds=30).text("#odds-hint")


def test_odds_can_be_raised_lowered_left_and_taken_down(seat):
    player = seat([6] + [5] * 6).roll(wager=10)
    for typed, standing in [("20", "20"), ("$50", "50"), (None, "50"), ("", ""), (7, "7"), (0, "")]:
        assert player.roll(odds=typed).value("odds") == standing


def test_the_log_and_the_transcript_keep_line_and_odds_apart(seat):
    player = seat([5, 5, 7], wagers=[5]).roll(wager=5).roll(odds=5)
    account = "You win $5 on the line and win $7.50 on $5 odds"
    assert player.text(".account") == account
    assert f"{account}\n" in player.transcript
    assert "Your current winnings: $12.50" in player.transcript


@pytest.mark.parametrize(
    ("rolls", "typed", "cause"),
    [
        ([], "5", "only while a point is on"),
        ([4], "31", "above the odds limit of $30"),
        ([4], "-1", "below the minimum"),
        ([4], "2.50", "whole dollars only"),
    ],
)
def test_refused_odds_throw_no_dice(seat, rolls, typed, cause):
    player = seat(rolls)
    before = (player.roll(wager=10) if rolls else player).record
    assert player.roll(odds=typed).status == 422
    assert cause in player.alert
    assert player.value("odds") == typed
    assert player.record == before


@pytest.mark.parametrize("none", ["", "0", "$0"])
def test_no_odds_are_accepted_even_in_the_come_out(seat, none):
    assert seat([4]).roll(odds=none).rolls == [[2, 2]]


def test_odds_may_pass_the_table_limit(seat):
    player = seat([4, 7, 7], wagers=[10_000]).roll(wager=10_000, line="dont-pass")
    player.roll(odds="60,000")
    assert player.record["winnings_cents"]["player"] == 4_000_000


def test_before_the_come_out_the_preview_follows_the_remembered_line(seat):
    player = seat([7, 7])
    other = "Any other: sets the point"
    assert preview(player)[1:] == ["7, 11 win", "2, 3, 12 lose", other]
    player.roll(line="dont-pass")
    assert preview(player)[1:] == ["2, 3 win", "12 push", "7, 11 lose", other]


def test_on_a_point_the_preview_gives_the_money_and_names_the_odds_in_it(seat):
    player = seat([5, 6], wagers=[1]).roll(wager=1, line="dont-pass").roll(odds=1)
    assert preview(player) == [
        "If it rolls with $1 odds",
        "7 win $1.66",
        "5 lose $2",
        "Any other: roll again",
    ]
    assert player.text(".goal") == "Roll a 7 before another 5 60% chance"


def test_asking_what_odds_would_pay_places_none(seat):
    player = seat([4]).roll(wager=10)
    assert preview(player.get(f"{player.table}?odds=30"))[1] == "4 win $70"
    assert player.value("odds") == "30"
    assert player.record["rounds"][0]["turns"][0]["odds_cents"] == 0


def test_odds_that_cannot_stand_are_given_no_payout(seat):
    player = seat([4, 5]).roll(wager=10).roll(odds=20)
    assert preview(player.get(f"{player.table}?odds=31"))[:2] == ["If it rolls", "4 win"]
    assert player.text("#odds-hint").endswith("That is above the odds limit of $30.")
    assert preview(player.roll(odds=31))[:2] == ["If it rolls", "4 win"]


def test_both_lines_are_explained_where_they_are_chosen(seat):
    on_pass, on_dont_pass = seat().texts("#line label")
    assert "Win on 7, 11" in on_pass
    assert "Win on 2, 3" in on_dont_pass
