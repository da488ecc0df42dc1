"""The game and the rolls live in the address, and nowhere else."""

import random
from urllib.parse import quote

import pytest
from sqlalchemy import event

from app.game.dice import ROLLS


def rolled(reader):
    return [int(said.text.split()[2]) for said in reader.page.select(".trace .said")]


def links(reader):
    return [link["href"] for link in reader.page.select("main a[href]")]


@pytest.mark.parametrize(
    "typed",
    [
        "5,6,10",
        " 5 , 6,  10 ",
        "5 6 10",
        "5,6,10,",
        "5, 6, 10, ",
        "5,6,10.",
        "05,06,10",
        "5\n6\t10",
        "\uff15\uff0c\uff16\uff0c\uff11\uff10\uff0c",  # full-width
        "\uff15\u3001\uff16\u3000\uff11\uff10",
    ],
)
def test_rolls_are_read_as_people_type_them(reader, typed):
    clean = reader.get("/pattern?rolls=5,6,10").response.text
    assert rolled(reader) == [5, 6, 10]
    assert reader.get(f"/pattern?rolls={quote(typed)}").response.text == clean


def test_rolls_given_twice_are_all_played(reader):
    assert rolled(reader.get("/pattern?rolls=5,6&rolls=8")) == [5, 6, 8]


@pytest.mark.parametrize("entry", ["1", "13", "0", "-7", "7.5", "seven", "3+4", "2²", "<b>7</b>"])
def test_what_is_not_a_total_is_refused_by_name_and_earlier_rolls_are_kept(reader, entry):
    reader.get(f"/pattern?rolls=5,6,{quote(entry)},8")
    assert reader.status == 422
    assert reader.alert.startswith(f"Roll 3 is “{entry}”, which is not a total")
    assert "from 2 to 12" in reader.alert
    assert rolled(reader.follow("Play up to roll 2")) == [5, 6]


def test_a_missing_total_is_not_guessed(reader):
    assert reader.get("/pattern?rolls=5,,8").alert.startswith("Roll 2 is blank")


def test_a_long_entry_is_quoted_short(reader):
    assert f"“{'7' * 20}…”" in reader.get(f"/pattern?rolls={'7' * 5000}").alert
    assert reader.follow("Start again").path == "/pattern"


def test_more_than_200_rolls_are_refused(reader):
    reader.get(f"/pattern?rolls={'7,' * 201}")
    assert reader.status == 422
    assert reader.alert == "That is 201 rolls, and this page takes at most 200."


def test_at_200_rolls_no_link_leads_to_a_refusal(reader):
    reader.get(f"/pattern?rolls={'7,' * 199}").follow("Throw at random")
    reader.get(reader.response.location)
    assert len(rolled(reader)) == 200
    assert "stops at 200 rolls" in reader.text(".notice")
    assert [reader.get(link).status for link in links(reader)] == [200] * 4


def test_links_add_a_roll_undo_it_and_start_again(reader):
    assert reader.follow("4").follow("11").follow("9").path == "/pattern?rolls=4,11,9"
    assert reader.follow("Undo").path == "/pattern?rolls=4,11"
    assert reader.follow("Start again").path == "/pattern"
    assert reader.page.select("#undo[href], #restart[href]") == []


def test_every_link_on_the_crapless_page_stays_crapless_but_the_switch(reader):
    found = links(reader.get("/pattern?game=crapless&rolls=5,6"))
    assert len(found) == 15
    assert [link for link in found if "game=crapless" not in link] == ["/pattern?rolls=5,6"]
    thrown = reader.follow("Throw at random").response.location
    assert thrown.startswith("/pattern?game=crapless&rolls=5,6,")
    for path in ["/pattern", "/pattern/random"]:
        assert reader.get(f"{path}?game=crapless&rolls=5,13").status == 422
        assert links(reader) == ["/pattern?game=crapless&rolls=5"]


def test_the_switch_plays_the_same_rolls_in_the_other_game(reader):
    reader.get("/pattern?rolls=5,5,11").follow("Switch to crapless")
    assert reader.text(".state.lit .name") == "CraplessPoint(11)"
    assert "Game, did not change" in reader.text("#added")
    assert reader.follow("Switch to classic").path == "/pattern?rolls=5,5,11"
    assert reader.text("#added") == ""


@pytest.mark.parametrize(
    ("typed", "clean"), [("", ""), ("classic", ""), ("+Crapless+", "game=crapless")]
)
def test_the_game_is_read_as_people_type_it(reader, typed, clean):
    expected = reader.get(f"/pattern?{clean}").response.text
    assert reader.get(f"/pattern?game={typed}").response.text == expected


@pytest.mark.parametrize("path", ["/pattern", "/pattern/random"])
def test_an_unknown_game_is_refused_by_name_and_the_rolls_are_kept(reader, path):
    assert reader.get(f"{path}?game=<b>poker&rolls=5,6").status == 422
    assert reader.alert == "There is no game called “<b>poker”. Choose classic or crapless."
    assert reader.follow("Play crapless").path == "/pattern?game=crapless&rolls=5,6"


def test_a_random_throw_is_of_two_dice_and_ends_on_an_address_with_its_total(reader, monkeypatch):
    draws = iter(range(36))
    monkeypatch.setattr(random, "choice", lambda choices: choices[next(draws)])
    for roll in ROLLS:
        reader.get("/pattern?rolls=4").follow("Throw at random")
        assert reader.status == 303
        assert reader.response.location == f"/pattern?rolls=4,{roll.total}"


def test_the_page_uses_no_database_and_sets_no_cookie(reader):
    queries = []
    engine = reader.app.extensions["store"].engine
    event.listen(engine, "before_cursor_execute", lambda *query: queries.append(query))
    for link in [*links(reader.get("/pattern?rolls=5,6")), "/pattern?rolls=1", "/pattern?game=1"]:
        reader.get(link)
    assert queries == []
    assert {response.status_code for response in reader.seen} == {200, 303, 422}
    assert not any("Set-Cookie" in response.headers for response in reader.seen)


@pytest.mark.parametrize("query", ["rolls=5,6", "game=crapless", "game=poker"])
def test_the_page_loads_no_script(reader, query):
    assert reader.get(f"/pattern?{query}").page.select("script") == []
