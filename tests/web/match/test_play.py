"""A match, played through the forms."""

import pytest

from tests.player import Player
from tests.servers import ROOT


def wagers(player):
    """In words, without the figures that are drawn on the chips."""
    for drawing in player.page.select(".stakes [aria-hidden]"):
        drawing.decompose()
    return player.texts(".stakes > *")


def test_the_reference_match_gives_the_reference_transcript(seat):
    player = seat([5, 6, 8, 7, 2, 7, 9, 6, 8, 9], rounds=2, wagers=[20, 15])
    player.roll(wager="10").roll().roll().roll().roll(wager="20")
    response = player.request("GET", player.page.select_one('a[type="text/plain"]')["href"])
    assert response.text == (ROOT / "tests/fixtures/reference-match.txt").read_text("utf-8")
    assert response.mimetype == "text/plain"


def test_the_table_shows_where_the_game_stands(seat):
    player = seat([11, 3, 5, 8], wagers=[15, 7]).roll(wager=10).roll(wager=12).roll()
    assert player.text(".heading") == "Round 2 of 3 You lead by $25."
    assert player.text(".scores") == "Your current winnings: $10 My current winnings: -$15"
    assert wagers(player) == ["You wager $12", "I wager $7"]
    assert player.text(".points .lit") == "5ON"
    assert player.page.select_one(".stage .dice")["aria-label"] == "Dice: 4 and 4"
    assert player.text(".calls") == (
        "roll of 5 (point) roll of 8 roll of 11 (natural - win) roll of 3 (craps)"
    )
    assert player.page.title.text == "Round 2 of 3 · Point is 5 · Craps"


def test_play_and_then_roll_needs_nothing_typed(make_app):
    player = Player(make_app([4])).get("/").submit().submit()
    assert (player.status, player.text("h1")) == (303, "Round 1 of 5")
    assert wagers(player) == ["You wager $10", "I wager $20"]


@pytest.mark.parametrize("action", ["roll", "finish-turn", "finish-game"])
def test_a_move_that_prefers_its_page_gets_the_one_that_a_redirect_would(seat, action):
    player = seat([4, 5, 4, 6, 7, 11, 2] * 3, rounds=6)
    player.headers["Prefer"] = "return=representation"
    while player.page.select("#play"):
        answered = player.press(action).text("title, main, #news")
        assert (player.status, player.response.headers["Content-Location"]) == (200, player.table)
        step = player.page.select("[name=step]")
        assert (player.get(player.table).text("title, main, #news"), step) == (
            answered,
            player.page.select("[name=step]"),
        )


def test_a_stale_move_that_prefers_its_page_gets_the_notice_once(seat):
    player = seat([])
    player.headers["Prefer"] = "return=representation"
    assert "already moved on" in player.roll(step=5).text(".notice")
    assert (player.status, player.get(player.table).text(".notice")) == (200, "")


@pytest.mark.parametrize(
    ("prefer", "status"),
    [
        ('wait=5, Return="representation"', 200),
        ("return=minimal", 303),
        ("respond-async", 303),
        ("", 303),
    ],
)
def test_only_a_preference_for_the_page_replaces_the_redirect(seat, prefer, status):
    player = seat([4])
    player.headers["Prefer"] = prefer
    assert player.roll().status == status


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


def test_the_last_wager_and_line_are_remembered(seat):
    player = seat([7, 7], wagers=[1000]).roll(wager="$1,250", line="dont-pass")
    assert player.form()[1].items() >= {"wager": "1250", "line": "dont-pass"}.items()


def test_a_form_with_only_a_wager_rolls_on_the_pass_line(seat):
    player = seat([4, 5]).submit(wager=15, line=None, phrase=None)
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


def test_a_returning_visitor_is_offered_the_game_and_starting_another_keeps_it(seat):
    player = seat([4]).roll()
    first = player.table
    assert player.get("/").follow("Resume").path == first
    player.start(5)
    assert "Roll another 4 before a 7" in player.get(first).text()


def test_the_record_lists_an_undecided_turn_outside_the_tallies(seat):
    player = seat([(1, 3)]).roll(wager=10)
    link = player.follow("Full log").page.select_one('a[type="application/json"]')["href"]
    record = player.request("GET", link).json
    assert (record["format"], record["status"], record["rounds_planned"]) == (1, "playing", 3)
    assert record["winnings_cents"] == {"player": 0, "computer": 0}
    turn = {"shooter": "player", "line": "pass", "wager_cents": 1000, "odds_cents": 0}
    assert record["rounds"] == [{"turns": [turn | {"rolls": [[1, 3]], "net_cents": None}]}]


def test_a_restart_loses_neither_the_game_nor_the_open_form(seat, make_app):
    before = seat([4, 5]).roll()
    after = Player(make_app([4, 5]))
    after.client.set_cookie("craps_session", before.client.get_cookie("craps_session").value)
    assert "roll of 5" in after.post(*before.form()).text(".stage")
