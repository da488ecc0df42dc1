"""A table's result, its history, and its place among a browser's games."""

import json

from click.testing import CliRunner

from app.cli import main


def rows(gambler, within):
    return [" ".join(row.stripped_strings) for row in gambler.page.select(f"{within} tr")]


def test_the_result_has_each_kind_of_bet_against_its_expectation_and_the_longest_hand(sit):
    gambler = sit([4, 7, 5, 6, 6, 7], hands=2).roll(**{"pass": 99}).roll(pass_odds=1)
    gambler.roll(**{"pass": ""}).roll(place_6=66).roll().roll()
    assert gambler.text("h1") == "Table Closed – Down $12"
    assert rows(gambler, "#bets")[1:] == [
        "Pass $99 -$99 -$1.40",
        "Odds $1 -$1 $0",
        "Place $198 +$88 -$3",
        "All bets $298 -$12 -$4.40",
    ]
    assert gambler.text("#longest") == "The longest hand was 4 rolls, by you in hand 2."
    assert rows(gambler, ".chart")[-5:] == ["2 $900", "3 $900", "4 $977", "5 $1,054", "6 $988"]


def test_everyone_sees_the_same_standings_and_a_line_for_each_seat(sit):
    red = sit([4, 7], hands=1, name="Red", computer="dont-odds").roll()
    blue = red.friend("Blue")
    red.roll(), blue.roll()
    endings = [one.look().text("h1") for one in (red, blue, red.watcher())]
    assert endings == ["Table Closed – Don't Odds Wins!"] * 3
    for one in (red, blue):
        assert one.text(".final-standings bdi") == "Don't Odds Blue Red"
    assert len(red.page.select(".plot path")) == 3


def test_the_result_shows_the_last_roll_and_what_it_did_to_the_reader(sit):
    gambler = sit([4, 5, 7], hands=1, computer="dont-odds").roll().press("roll-on")
    assert gambler.text(".deciding-roll").startswith(
        "The last roll roll of 7 (seven out) Pass loses $10."
    )


def test_the_result_of_someone_alone_stops_where_they_went_out(sit):
    gambler = sit([2, 4, 5, 6, 7], hands=1, buy_in=10).roll()
    assert gambler.text(".deciding-call") == "roll of 2 (craps)"
    assert rows(gambler, ".chart")[-1] == "1 $0"
    assert sit(hands=1).press("leave").text("h1") == "Cashed Out – Even"


def test_an_onlooker_is_told_whose_result_it_is_and_can_change_nothing(sit):
    onlooker = sit([4, 7], hands=1, name="Red").roll().roll().watcher()
    assert "Down $10 Red bought in for $1,000, and played 1 hand." in onlooker.text(".ending")
    assert not onlooker.page.select("form")


def test_the_linked_record_verifies_and_the_paged_log_has_each_of_its_rolls(sit):
    gambler = sit(hands=30, computer=["molly", "rival"]).roll(phrase="é").press("leave")
    record = gambler.request("GET", gambler.page.select_one('[type="application/json"]')["href"])
    assert CliRunner().invoke(main, ["verify", "-"], input=record.text).exit_code == 0
    told = gambler.request("GET", gambler.page.select_one('a[type="text/plain"]')["href"])
    assert told.text.count("roll of") == len(json.loads(record.text)["rolls"])

    logged = []
    gambler.follow("Full log")
    while True:
        logged += [int(call.text.split()[2]) for call in gambler.page.select(".log-call")]
        if not gambler.page.select("[rel=next]"):
            break
        gambler.follow("Next")
    assert logged == gambler.rolls


def test_a_table_is_resumed_listed_and_counted_beside_the_matches(sit):
    gambler = sit([7, 4, 7], hands=1).roll()
    table = gambler.table
    assert gambler.get("/").follow("Resume").path == table
    gambler.start(1).get(table).roll(**{"pass": ""}).roll().get("/games")
    assert gambler.text(".listings b") == "In play You won"
    assert "Up $10" in gambler.text(".listings")
    assert gambler.text(".overall") == "Wins1 Losses0 In play1"
    assert gambler.follow("View").path == table


def test_alone_the_result_says_its_figure_once_and_folds_the_rest_away(sit):
    gambler = sit([7, 11, 4, 7], hands=1).roll(**{"pass": 17}).roll().press("leave")
    assert not gambler.page.select("#to-lab")
    for folded in gambler.page.select("details:not([open])"):
        folded.extract()
    assert gambler.text().count("$34") == 1
    assert gambler.text("main button, main a") == "Play again"
