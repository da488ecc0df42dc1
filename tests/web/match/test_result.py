"""The page of a match that is over."""

import pytest

from tests.player import Player


def rows(player):
    return [" ".join(row.stripped_strings) for row in player.page.select("tr")]


@pytest.mark.parametrize(
    ("rolls", "own", "shared"),
    [
        ([7, 2], "You finished $40 ahead of me", "The player finished $40 ahead of the computer"),
        ([2, 7], "I finished $40 ahead of you", "The computer finished $40 ahead of the player"),
        ([7, 7], "We tied", "Player and computer tied"),
    ],
)
def test_the_result_says_who_finished_ahead_of_whom(seat, rolls, own, shared):
    player = seat(rolls, rounds=1).roll(wager=20)
    assert player.text(".verdict p") == f"{own} after 1 round."
    assert Player(player.app).get(player.table).text(".verdict p") == f"{shared} after 1 round."


def test_a_visitor_is_told_who_speaks_and_sees_no_replay_or_history(seat):
    player = seat([7, 2], rounds=1).roll()
    visitor = Player(player.app).get(player.table)
    assert not visitor.page.select(".replay, .history")
    assert visitor.page.title.text == "Game Over – Humans Rule! · Craps"
    for page in ["", "/log"]:
        assert "“I” is the computer" in visitor.get(player.table + page).text()
        assert "“I” is the computer" not in player.get(player.table + page).text()


def test_the_title_does_not_tell_the_verdict_before_the_replay_does(seat):
    assert seat([7, 2], rounds=1).roll().page.title.text == "Game Over · Craps"


def test_a_rematch_keeps_the_rounds_the_wager_and_the_line(seat):
    player = seat(rounds=7).finish(wager=25, line="dont-pass").submit()
    assert not player.path.startswith(player.table)
    assert player.text("h1") == "Round 1 of 7"
    assert player.form()[1].items() >= {"wager": "25", "line": "dont-pass"}.items()


def test_an_address_cannot_choose_the_phrase_or_an_unknown_line(seat):
    player = seat()
    fields = player.get(f"{player.table}?phrase=theirs&line=field").form()[1]
    assert (player.value("phrase"), fields["line"]) == ("", "pass")


def test_the_result_counts_this_browsers_wins_and_losses(seat):
    player = seat([7, 2, 7, 2], rounds=1).roll().start(2).finish()
    assert player.text(".history") == "Your matches so far: 2 won, 0 lost"
    player.start(1).roll(wager=40, line="dont-pass")
    assert player.text(".history") == "Your matches so far: 2 won, 1 lost"


def test_the_result_offers_the_rival(seat):
    assert seat().finish().submit(within=".rival").path.startswith("/tables/")


def test_a_short_match_is_summed_up_without_luck_or_a_histogram(seat):
    player = seat([4, 5, 4, 7, 2, 7, 11, 3], wagers=[99, 99, 99]).finish(wager=165)
    assert rows(player) == [
        "After round You Me",
        "1 $165 $99",
        "2 $0 $198",
        "3 $165 $99",
        "You Me",
        "Wins 2 2",
        "Losses 1 1",
        "Longest turn 3 rolls 1 roll",
        "Result $165 $99",
    ]


def test_a_long_match_shows_its_luck_and_its_totals(seat):
    player = seat([7, 2] * 50, rounds=50, wagers=[99] * 50).finish(wager=99)
    for row in ["Result $4,950 -$4,950", "Expected result -$70 -$70", "Luck $5,020 -$4,880"]:
        assert row in rows(player)
    assert "7 50 16.7" in rows(player)


@pytest.mark.parametrize("rounds", [2, 1000])
def test_the_tally_chart_has_a_step_for_every_round_and_few_labels(seat, rounds):
    chart = seat(rounds=rounds).finish().page.select_one(".chart svg")
    assert [path["d"].count("l") for path in chart.select(".plot path")] == [rounds, rounds]
    assert 4 <= len(chart.select("text")) <= 12


def test_the_chart_draws_each_tally_under_its_own_name(seat):
    player = seat([7, 2] * 2, rounds=2, wagers=[10, 10]).finish()
    assert player.texts(".key [class^=series]") == ["You", "Me"]
    assert player.page.select_one(".plot .series-1")["d"] == "M0 500l1 -250l1 -250"
    assert player.page.select_one(".plot .series-2")["d"] == "M0 500l1 250l1 250"


def test_check_the_dice_links_the_record_and_says_how_to_get_the_command(seat):
    player = seat().finish()
    assert player.page.select_one("#proof a[download]")["href"] == f"{player.table}/record.json"
    assert "pip install ." in player.text("#proof")


@pytest.mark.parametrize(
    ("rolls", "wager", "rounds", "line"),
    [
        ([7], 9, 1, "I cannot catch you now"),
        ([2], 9, 1, "You cannot catch me now"),
        ([2], 10, 1, "Hope that I roll a 2, 3 or 12"),
        ([2], 9, 2, "Hope that I roll a 2, 3 or 12"),
    ],
)
def test_the_computers_turn_holds_out_hope_only_while_there_is_some(
    seat, rolls, wager, rounds, line
):
    assert seat([*rolls, 7], rounds, wagers=[wager]).roll(wager=10).text(".scene .goal") == line
