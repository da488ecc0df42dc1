"""One press starts one game, and one press deletes one."""

import pytest

from tests.player import Player


def games(player):
    return len(player.get("/games").page.select(".listings li"))


@pytest.mark.parametrize("page", ["/", "/tables"])
def test_a_doubled_press_starts_one_game_and_counts_once(make_app, database, page):
    player = Player(make_app(CRAPS_GAMES_PER_HOUR="1", **database))
    sent = player.get(page).form()
    assert player.post(*sent).path == player.post(*sent).path
    assert (player.status, games(player)) == (303, 1)


def test_a_doubled_rematch_starts_one_game(seat):
    player = seat().finish()
    rematch = player.form()
    assert player.post(*rematch).path == player.post(*rematch).path
    assert games(player) == 2


def test_the_documented_fields_alone_start_a_new_game_each_time(make_app):
    player = Player(make_app())
    sent = player.get("/").form(once=None)
    assert player.post(*sent).path != player.post(*sent).path


def test_an_old_form_starts_another_game_once_its_first_has_begun(make_app):
    player = Player(make_app())
    sent = player.get("/").form()
    first = player.post(*sent).roll().path
    assert first != player.post(*sent).path == player.post(*sent).path


def test_two_browsers_with_the_same_mark_get_different_games(make_app):
    app = make_app()
    assert len({Player(app).get("/").submit(once="same").path for _ in range(2)}) == 2


def test_a_repeated_delete_ends_on_its_true_result(seat):
    player = seat()
    address, fields = player.get("/games").follow("Delete").form()
    player.post(address, fields).post(address, fields)
    assert (player.status, player.text(".notice")) == (303, "The game is deleted.")
    assert player.post(address, fields | {"ticket": ""}).status == 404


def test_your_games_keeps_its_page_after_a_delete_while_that_page_has_games(seat):
    player = seat()
    for _ in range(21):
        player.start(1)
    assert player.get("/games?page=2").follow("Delete").submit().path == "/games?page=2"
    assert player.follow("Delete").submit().path == "/games"


def test_a_page_of_your_games_that_has_emptied_leads_to_the_last_one(seat):
    response = seat().request("GET", "/games?page=2")
    assert (response.status_code, response.location) == (303, "/games")


def test_a_trailing_slash_works(seat):
    player = seat()
    for path in ["/games/", "/rules/", "/tables/", f"{player.table}/", f"{player.table}/log/"]:
        assert player.get(path).status == 200, path


def test_the_start_page_has_the_match_and_three_more_ways_and_so_has_the_navigation(make_app):
    reader = Player(make_app()).get("/")

    def ways(part):
        return [one.get("href") or one.text for one in reader.page.select(f"{part} :is(a, button)")]

    assert ways("main") == ["Play", "/tables", "/lab", "/learn"]
    assert (ways("nav"), ways("footer")) == (["/", *ways("main")[1:], "/games"], ["/pattern"])
