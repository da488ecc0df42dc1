"""Opening a table."""

import pytest

from tests.gambler import Gambler


def seats(gambler):
    return [(seat["name"], seat["strategy"]) for seat in gambler.record["seats"]]


@pytest.mark.parametrize(
    ("button", "expected"),
    [({}, [("Player 1", None)]), ({"computer": "rival"}, [("Player 1", None), ("Rival", "rival")])],
)
def test_the_form_opens_a_table_with_the_defaults(make_app, button, expected):
    gambler = Gambler(make_app()).get("/")
    assert gambler.form()[0] == "/"  # the match comes first
    gambler.table = gambler.follow("Casino table").submit(**button).path
    assert (gambler.record["hands_planned"], gambler.record["buy_in_cents"]) == (10, 100_000)
    assert seats(gambler) == expected


def test_the_choices_are_read_as_people_type_them(sit):
    gambler = sit(hands="3 hands", buy_in="$2,500.00", name="  Red ", computer=["molly", "molly"])
    assert (gambler.record["hands_planned"], gambler.record["buy_in_cents"]) == (3, 250_000)
    assert seats(gambler) == [("Red", None), ("Molly", "molly"), ("Molly 2", "molly")]


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("hands", "51", "above the limit of 50"),
        ("hands", "", "Nothing was entered"),
        ("buy-in", "9", "below the minimum of $10"),
        ("buy-in", "100,001", "above the largest buy-in of $100,000"),
        ("name", "x" * 21, "over 20 characters"),
        ("name", "a\0b", "control character"),
    ],
)
def test_a_refused_choice_opens_nothing_and_loses_nothing(sit, field, typed, cause):
    gambler = sit(computer="molly", **{field: typed})
    assert (gambler.status, gambler.value(field)) == (422, typed)
    assert cause in gambler.alert
    assert gambler.page.select_one("[checked]")["value"] == "molly"
    assert "no games yet" in gambler.get("/games").text()


@pytest.mark.parametrize(
    ("computers", "cause"),
    [(["molly"] * 6, "room for 5"), (["martingale"], "Choose from pass-odds")],
)
def test_a_table_takes_up_to_five_known_computers(sit, computers, cause):
    gambler = sit(computer=computers)
    assert gambler.status == 422
    assert cause in gambler.alert
    assert len(seats(sit(computer=["molly"] * 5))) == 6


def test_each_computer_is_offered_with_a_line_on_how_it_plays(make_app):
    offers = Gambler(make_app()).get("/tables").page.select("#computer label")
    assert len(offers) == 6
    assert "$10 on Pass, with full odds" in offers[0].text


def test_tables_and_matches_share_the_limit_on_new_games(sit):
    gambler = sit(settings={"CRAPS_GAMES_PER_HOUR": "2"}).press("leave")
    rematch = gambler.form()
    gambler.start(1)
    assert gambler.post(*rematch).status == gambler.open().status == 429


def test_an_old_form_does_not_lead_back_to_a_shared_table_that_was_deleted(make_app):
    gambler = Gambler(make_app())
    form = gambler.get("/tables").form()
    gambler.table = gambler.post(*form).path
    gambler.friend()
    gambler.get("/games").follow("Delete").submit()
    assert gambler.post(*form).path != gambler.table
