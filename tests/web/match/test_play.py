"""A match, played through the forms."""

import pytest

from tests.player import Player
from tests.servers import ROOT


def test_the_reference_match_gives_the_reference_transcript(seat):
    player = seat([5, 6, 8, 7, 2, 7, 9, 6, 8, 9], rounds=2, wagers=[20, 15])
    player.roll(wager="10").roll().roll().roll().roll(wager="20")
    response = player.request("GET", player.page.select_one('a[type="text/plain"]')["href"])
    assert response.text == (ROOT / "tests/fixtures/reference-match.txt").read_text("utf-8")
    assert response.mimetype == "text/plain"


def test_the_table_shows_where_the_game_stands(seat):
    player = seat([11, 3, 5, 8], wagers=[15, 7]).roll(wager=10).roll(wager=12).roll()
    assert player.text(".heading") == "Round 2 of 3 You are shooting · Point is 5"
    assert player.text(".scores") == "Your current winnings: $10 My current winnings: -$15"
    assert player.text(".stakes") == "You wager $12 I wager $7"
    assert player.text(".points .on") == "5ON"
    assert player.page.select_one(".stage .dice")["aria-label"] == "Dice: 4 and 4"
    assert player.text(".calls") == (
        "roll of 5 (point) roll of 8 roll of 11 (natural - win) roll of 3 (craps)"
    )
    assert player.page.title.text == "Round 2 of 3 · Point is 5 · Craps"


def test_6_4_5_6_is_announced_as_a_win(seat):
    player = seat([6, 4, 5, 6, 2]).roll(wager=10).roll().roll().roll()
    assert "roll of 6 (hit the point - win) You win $10" in player.text(".stage")
    assert player.text("#news").startswith("roll of 6 (hit the point - win). You win $10.")


def test_10_12_leaves_the_bet_standing_and_announces_no_loss(seat):
    player = seat([10, 12]).roll(wager=10).roll()
    assert player.record["rounds"][0]["turns"][0]["net_cents"] is None
    assert player.text(".calls") == "roll of 10 (point) roll of 12"
    assert player.text("#news") == "Throw 2, roll of 12. Point is 10"
    assert not player.page.select(".badge")


def test_a_wager_after_the_last_round_changes_nothing(seat):
    player = seat([7, 2], rounds=1)
    address, fields = player.form(action="roll", wager=10)
    before = player.post(address, fields).record
    assert player.post(address, fields | {"step": "1", "wager": "500"}).status == 303
    assert player.record == before


@pytest.mark.parametrize(
    ("rolls", "ending"),
    [([7, 2], "Humans Rule!"), ([2, 7], "Computers Rule!"), ([7, 7], "It's a Tie!")],
)
def test_a_match_has_three_endings(seat, rolls, ending):
    player = seat(rolls, rounds=1).roll(wager=20)
    assert player.text("h1") == f"Game Over – {ending}"
    assert player.transcript.endswith(f"Game Over – {ending}\n")


@pytest.mark.parametrize(
    ("rolls", "margin"),
    [
        ([7, 2], "You finished $40 ahead"),
        ([2, 7], "I finished $40 ahead"),
        ([7, 7], "We finished level"),
    ],
)
def test_the_final_page_says_who_led_and_by_how_much(seat, rolls, margin):
    assert seat(rolls, rounds=1).roll(wager=20).text(".verdict p") == f"{margin} after 1 round."


def test_the_last_wager_and_line_are_remembered(seat):
    player = seat([7, 7]).roll(wager="$1,250", line="dont-pass")
    assert player.form()[1].items() >= {"wager": "1250", "line": "dont-pass"}.items()


def test_a_form_with_only_a_wager_rolls_on_the_pass_line(seat):
    player = seat([4, 5]).submit(wager=5, line=None, phrase=None)
    assert player.rolls == [[2, 2]]
    assert player.record["rounds"][0]["turns"][0]["line"] == "pass"
    assert player.record["fairness"]["phrase"] == ""


def test_finish_my_turn_stops_after_the_computers_turn(seat):
    player = seat([4, 5, 6, 4, 8, 7]).press("finish-turn", wager=10)
    assert player.text("h1") == "Round 2 of 3"
    assert player.record["winnings_cents"] == {"player": 1000, "computer": -2000}


def test_finishing_the_game_is_tucked_away_and_roll_is_the_default(seat):
    buttons = seat().page.select("form button:not([type=button])")
    assert [button["value"] for button in buttons] == ["roll", "finish-turn", "finish-game"]
    assert not buttons[2].find_parent("details").has_attr("open")


def test_a_rematch_is_one_click_and_as_long(seat):
    player = seat(rounds=7).finish().submit()
    assert player.path != player.table
    assert player.text("h1") == "Round 1 of 7"


def test_a_returning_visitor_is_offered_the_game_and_starting_another_keeps_it(seat):
    player = seat([4]).roll()
    first = player.table
    assert player.get("/").follow("Resume").path == first
    player.start(5)
    assert "Point is 4" in player.get(first).text()


def test_the_paged_log_holds_every_roll_of_every_round(seat):
    player = seat(rounds=120).finish().follow("Full log")
    rounds, calls = [], []
    while True:
        rounds += [heading.text for heading in player.page.select(".log h3")]
        calls += [int(call.text.split()[2]) for call in player.page.select(".calls span")]
        if not player.page.select("[rel=next]"):
            break
        player.follow("Next")
    assert rounds == [f"Round {n}" for n in range(1, 121)]
    turns = [turn for round_ in player.record["rounds"] for turn in round_["turns"]]
    assert calls == [sum(roll) for turn in turns for roll in turn["rolls"]]


def test_the_record_lists_an_undecided_turn_outside_the_tallies(seat):
    player = seat([(1, 3)]).roll(wager=10)
    link = player.page.select_one('a[type="application/json"]')["href"]
    record = player.request("GET", link).json
    assert (record["format"], record["status"], record["rounds_planned"]) == (1, "playing", 3)
    assert record["winnings_cents"] == {"player": 0, "computer": 0}
    turn = {"shooter": "player", "line": "pass", "wager_cents": 1000, "odds_cents": 0}
    assert record["rounds"] == [{"turns": [turn | {"rolls": [[1, 3]], "net_cents": None}]}]


def test_the_final_page_sums_up_the_match(seat):
    player = seat([4, 5, 4, 7, 2, 7, 11, 3], wagers=[99, 99, 99]).finish(wager=165)
    rows = [" ".join(row.stripped_strings) for row in player.page.select("tr")]
    for row in [
        "Wins 2 2",
        "Losses 1 1",
        "Longest turn 3 rolls 1 roll",
        "Result $165 $99",
        "Expected result -$7 -$4.20",
        "2 $0 $198",  # the tallies after round 2
        "7 2 1.3",  # two sevens in eight rolls
    ]:
        assert row in rows


@pytest.mark.parametrize("rounds", [1, 1000])
def test_the_tally_chart_has_a_step_for_every_round_and_few_labels(seat, rounds):
    chart = seat(rounds=rounds).finish().page.select_one(".chart svg")
    assert [path["d"].count("l") for path in chart.select(".plot path")] == [rounds, rounds]
    assert 4 <= len(chart.select("text")) <= 12


def test_a_restart_loses_neither_the_game_nor_the_open_form(seat, make_app):
    before = seat([4, 5]).roll()
    after = Player(make_app([4, 5]))
    after.client.set_cookie("craps_session", before.client.get_cookie("craps_session").value)
    assert "roll of 5" in after.post(*before.form()).text(".stage")
