"""Listing, giving up, deleting and sharing."""

import re

from tests.gambler import Gambler
from tests.player import Player


def test_the_list_has_each_result_under_the_overall_score(seat):
    player = seat([7, 7], rounds=1, wagers=[10])
    player.roll(wager=11).start(1).roll(wager=12).start(1).roll(wager=9).start(1).roll(wager=10)
    player.start(1).give_up().start(2).get("/games")
    assert player.text(".overall") == "Wins2 Losses1 Ties1 Given up1 In play1"
    assert player.text(".listings b") == "In play Given up A tie You lost You won You won"
    assert len(player.page.select(".listings time[datetime]")) == 6
    assert player.follow("Resume").path == player.table
    assert "no games yet" in Player(player.app).get("/games").text()


def test_the_list_is_paged(seat):
    player = seat()
    oldest = player.table
    for _ in range(20):
        player.start(1)
    assert len(player.get("/games").page.select(".listings li")) == 20
    assert player.follow("Next").follow("Resume").path == oldest


def test_giving_up_is_confirmed_first_and_leaves_no_winner(seat):
    player = seat([7, 2, 4]).roll(wager=10).roll().follow("Give up instead")
    assert player.record["status"] == "playing"
    assert player.submit().text("h1") == "Game Over – No Contest"
    assert "Your turn was not decided" in player.text(".last-round")
    record = player.record
    assert record["status"] == "abandoned"
    assert record["rounds"][1]["turns"][0]["net_cents"] is None
    assert record["winnings_cents"]["player"] == 1000
    assert record["fairness"]["seed"] in player.text(".proof")
    assert player.transcript.endswith("roll of 4 (point)\n\nGame Over – No Contest\n")


def test_a_confirmation_from_before_a_move_gives_nothing_up(seat):
    player = seat([4])
    confirmation = player.follow("Give up instead").form()
    player.get(player.table).roll().post(*confirmation)
    assert player.record["status"] == "playing"


def test_deleting_is_confirmed_first_and_takes_that_game_alone(seat):
    player = seat()
    kept = player.table
    player.start(2).finish().get("/games").follow("Delete")
    assert player.record["status"] == "finished"
    assert "The game is deleted." in player.submit().text()
    assert (player.get(player.table).status, player.get(kept).status) == (404, 200)


def test_anyone_with_the_address_reads_a_finished_game_and_changes_nothing(seat):
    owner = seat().finish()
    address, before = owner.page.select_one("#address")["value"], owner.record
    assert re.fullmatch("http://localhost/games/[0-9a-f]{32}", address)

    guest = Player(owner.app)
    assert guest.get(address).text("h1") == owner.text("h1")
    assert not guest.page.select("form")
    for page in ["/log", "/transcript.txt", "/record.json"]:
        assert guest.get(address + page).status == 200
    token = guest.get("/").form()[1]["csrf_token"]
    for page in ["", "/give-up", "/delete"]:
        assert guest.post(address + page, {"csrf_token": token, "step": 1}).status == 404
    assert owner.record == before


def test_your_matches_so_far_leaves_tables_out(make_app):
    gambler = Gambler(make_app([7, 4, 7, 7, 7], wagers=[10])).open(hands=1)
    gambler.roll().roll(**{"pass": 1}).roll()
    gambler.start(1).submit(action="roll", wager=11)
    assert gambler.text(".history") == "Your matches so far: 1 won, 0 lost"


def test_resume_looks_past_a_table_that_the_player_has_left(make_app, database):
    host = Gambler(make_app(**database)).open()
    leaver = host.watcher().start(3)
    leaver.get(host.table).submit().press("leave")
    assert leaver.get("/").follow("Resume").path == leaver.table != host.table
    assert leaver.get("/games").text(".listings b") == "The others are still playing In play"


def test_back_after_each_delete_leads_to_the_list(seat):
    player = seat().start(1)
    asked = []
    for _ in range(2):
        asked.append(player.get("/games").follow("Delete").path)
        player.submit()
    assert [player.request("GET", path).location for path in asked] == ["/games"] * 2


def test_a_shared_table_is_not_said_to_be_deleted_while_a_friend_has_it(make_app):
    host = Gambler(make_app()).open()
    friend = host.friend()
    assert host.get("/games").follow("Delete").text("h1") == "Take this table off your list?"
    assert host.submit().text(".notice").startswith("The table is off your list.")
    assert friend.get("/games").follow("Delete").submit().text(".notice") == "The game is deleted."


def test_each_table_has_its_net_and_routine_and_the_total_leaves_out_chosen_dice(
    make_app, database
):
    gambler = Gambler(make_app([7, 4, 7], **database))
    assert not gambler.get("/games").page.select("#running-total")
    gambler.open(hands=1, routine="# Mine\ncome-out: $25 pass").roll().press("leave")
    gambler.open(hands=1, own_dice="on").roll(faces="5 6").press("leave")
    gambler.open(hands=1).roll(**{"pass": "", "field": 5}).press("leave")
    gambler.open(hands=1).roll().get("/games")
    assert "Up $25, with “Mine”" in gambler.texts(".listings li")[-1]
    assert gambler.text("#total") == "Running total: up $20 after 2 tables"
    assert gambler.texts("#running-total td") == ["$25", "$20"]
