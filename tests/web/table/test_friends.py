"""Several people at one table."""

import pytest


def test_a_visitor_gets_a_preview_a_name_field_and_one_button_but_no_seat(sit):
    host = sit([4], name="Red").roll()
    visitor = host.watcher()
    assert "1 of 6 seats taken" in visitor.page.select_one("[property='og:description']")["content"]
    assert visitor.buttons == ["Sit down"]
    assert [
        field["name"] for field in visitor.page.select("input[name]:not([disabled], #more)")
    ] == [
        "csrf_token",
        "name",
    ]
    assert (visitor.text("#spot-pass .seat-1"), len(host.record["seats"])) == ("10", 1)
    assert host.value("thrown") == "1"
    assert host.page.select_one("#address").text == f"http://localhost{host.table}"


def test_a_browser_has_one_seat_and_moves_only_with_one(sit):
    host = sit([])
    visitor = host.watcher()
    joining = visitor.form()
    token = {"csrf_token": visitor.value("csrf_token"), "thrown": 0}
    assert visitor.post(host.table, token).status == 403
    visitor.post(*joining).post(*joining).press("bet", field=7)
    assert [seat["name"] for seat in host.record["seats"]] == ["Player 1", "Player 2"]
    assert (host.bets(0), host.bets(1)) == ({}, {"pass": 10, "field": 7})


@pytest.mark.parametrize("name", ["rené b", "RENÉ  B", "Rene\u0301 B", "you"])
def test_a_name_that_is_taken_is_refused_and_kept(sit, name):
    visitor = sit(name="René B").friend(name)
    assert (visitor.status, visitor.value("name")) == (422, name)
    assert "taken" in visitor.alert


@pytest.mark.parametrize(("fill", "cause"), [("friend", "is full"), ("leave", "has ended")])
def test_a_visitor_who_comes_too_late_is_told_why(sit, fill, cause):
    host = sit(hands=1, computer=["molly"] * 4)
    late = host.watcher()
    host.friend() if fill == "friend" else host.press("leave")
    assert late.submit().status == 422
    assert cause in late.alert


def test_each_page_says_from_its_own_side_whom_the_dice_wait_for(sit):
    red = sit([4], name="Red")
    blue, green = red.friend("Blue"), red.friend("Green")
    assert (red.look().text("#action"), blue.text("#action")) == ("Roll", "Ready")
    red.roll(field=5)
    assert red.text("#waiting span") == "The dice wait for Blue and Green."
    assert blue.look().text("#waiting span") == "The dice wait for you and Green."
    assert blue.text("#seat-1 h2") == "Red Ready · Shooter"
    assert blue.texts("#seat-1 li") == ["Pass $10", "Field $5"]
    blue.roll()
    assert (green.roll().rolls, green.status) == (
        [4],
        303,
    )  # the others' bets did not void its form


def test_people_whose_names_would_not_fit_in_the_waiting_line_are_counted(sit):
    red = sit([4], name="Red")
    red.friend("Bartholomew"), red.friend("Alexandrina")
    assert red.look().text("#waiting span") == "The dice wait for you and 2 others."
    assert red.roll().text("#waiting span") == "The dice wait for 2 players."


@pytest.mark.parametrize(
    ("host", "is_local"),
    [
        *[(host, True) for host in ("localhost", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000")],
        *[(host, False) for host in ("192.168.1.20:8000", "localhost.example")],
    ],
)
def test_an_address_that_no_phone_can_use_gets_advice_and_no_qr_code(sit, host, is_local):
    gambler = sit()
    gambler.headers["Host"] = host
    assert bool(gambler.look().page.select("#invitation img")) != is_local
    assert ("craps serve --host 0.0.0.0" in gambler.text("#invitation")) == is_local


def test_transcript_and_record_are_in_the_log_and_the_result_only(sit):
    files = "a[href$='transcript.txt'], a[href$='record.json']"
    gambler = sit(hands=1)
    assert not gambler.page.select(files)
    assert len(gambler.follow("Full log").page.select(files)) == 2
    assert gambler.look().press("leave").page.select(files)


def test_a_ready_player_can_change_bets_or_hold_the_dice_with_any_form(sit):
    red = sit([4, 5], name="Red")
    blue, old_hold = red.friend("Blue"), red.move_form("wait", field=99)
    red.roll(), blue.roll()
    red.look().roll().roll(field=5)
    assert (red.text("#action"), red.can_press("wait")) == ("Update bets", True)
    red.post(*old_hold)
    assert (blue.roll().rolls, red.bets()) == ([4], {"pass": 10, "field": 5})


def test_cashing_out_after_the_throw_must_be_pressed_again(sit):
    red = sit([4])
    blue = red.friend()
    late = red.roll().move_form("leave")
    blue.roll()
    told = "The dice had already rolled, so that changed nothing. Press it again."
    assert red.post(*late).text(".notice") == told
    assert "Roll" in red.buttons


def test_a_change_that_arrives_after_the_throw_is_not_applied_and_says_so(sit):
    red = sit([4])
    blue = red.friend()
    late = red.roll().move_form(field=5)
    blue.roll()
    told = "The dice had already rolled, so that changed nothing. Check your bets."
    assert red.post(*late).text(".notice") == told
    assert red.bets() == {"pass": 10}


def test_rolling_without_them_opens_after_20_seconds_and_they_learn_what_they_missed(sit, wait):
    red = sit([4, 6, 6, 8], name="Red")
    blue = red.friend("Blue").press("bet", place_6=12)
    assert "after 20 seconds" in red.look().text("#skip")
    assert not red.roll().can_press("skip")
    assert red.text("#skip small").startswith("in 0:")
    assert (red.press("skip").status, red.rolls) == (422, [])
    wait(20)
    assert red.look().can_press("skip")
    assert red.press("skip").roll().roll().rolls == [4, 6, 6]
    assert blue.look().text(".happened") == "Place 6 pays $14. 3 rolls since your move: +$28."
    assert blue.text(".net") == "+$14"  # beside the call stands what that roll alone did
    assert "go on without you" in blue.text("#waiting")
    assert blue.can_press("wait")
    blue.press("bet")
    assert red.roll().rolls == [4, 6, 6]


@pytest.mark.parametrize("arrival", ["holds the dice", "sits down"])
def test_someone_who_has_just_shown_up_cannot_be_marked_away(sit, wait, arrival):
    red = sit([4])
    blue = red.friend()
    red.roll()
    wait(60)
    blue.press("wait") if arrival == "holds the dice" else red.friend()
    wait(2)
    assert (red.look().can_press("skip"), red.press("skip").status) == (False, 422)
    wait(18)
    assert red.press("skip").rolls == [4]


@pytest.mark.parametrize("whole_form", [True, False])
def test_rolling_without_them_stakes_what_is_sent_and_leaves_the_rest(sit, wait, whole_form):
    red = sit([4])
    red.friend()
    red.roll(bets_mode="working")
    assert (red.press("skip", field=5).status, red.bets()) == (422, {"pass": 10})
    wait(20)
    address, fields = red.move_form("skip")
    bare = {name: fields[name] for name in ("csrf_token", "thrown", "action")}
    settled = red.post(address, fields if whole_form else bare).record["rolls"][0]["seats"][0]
    assert (settled["working"], "field" in settled["bets_cents"]) == (True, whole_form)


def test_someone_away_who_holds_the_dice_is_still_told_what_they_missed(sit, wait):
    red = sit([4, 6, 5])
    blue = red.friend().roll(field=5, place_6=12)
    red.roll().roll()
    wait(20)
    red.press("skip").roll()
    assert blue.press("wait").text(".happened") == "3 rolls since your move: +$14."
    assert red.look().roll().rolls == [4, 6, 5]


def test_someone_who_has_cashed_out_is_not_asked_to_resume(sit):
    leaver = sit().friend().press("leave")
    assert "Resume" not in leaver.get("/").text() + leaver.get("/games").text()


def test_a_poll_is_empty_until_something_happens(sit):
    host = sit([4])
    news = f"{host.table}/news?step={host.page.select_one('#play')['data-step']}"
    assert host.request("GET", news).status_code == 204
    host.friend()
    assert host.request("GET", news).status_code == 200
    assert host.request("GET", f"/tables/{'0' * 32}/news").status_code == 404


def test_deleting_a_shared_table_cashes_that_seat_out(sit, database):
    red = sit([4], database)
    blue = red.friend().roll()
    assert "stays for the others" in red.get("/games").follow("Delete").text()
    assert "no games yet" in red.submit().text()
    assert blue.look().rolls == [4]  # the dice had been waiting for the one who left
    assert "Cashed out" in blue.text("#seats")
    assert red.watcher().get(f"{red.table}/delete").status == 404


def test_a_table_goes_with_its_last_person(sit, database):
    red = sit(None, database)
    blue = red.friend()
    for person, warning, status in [(red, "stays for the", 200), (blue, "stops working", 404)]:
        assert warning in person.get("/games").follow("Delete").text()
        person.submit()
        assert red.look().status == status


def test_the_seed_is_hidden_from_everyone_until_the_table_ends(sit):
    red = sit(hands=2)
    leaver, watcher = red.friend().press("leave"), red.watcher()
    red.look().roll()
    for person in (red, leaver, watcher):
        for page in ("", "/log", "/transcript.txt", "/record.json", "/news", "/preview"):
            person.get(red.table + page)
    told = [
        f"{answer.headers}{answer.text}" for one in (red, leaver, watcher) for answer in one.seen
    ]
    seed = red.look().press("leave").record["fairness"]["seed"]
    assert not [text for text in told if seed in text]
    assert seed in watcher.look().text("#proof")


def test_a_name_stays_text_on_every_page(sit):
    name = '"><b id=x>{{7*7}}'
    host = sit(hands=1, name=name)
    friend = host.friend().roll()
    assert name in friend.text("#waiting")
    host.roll().press("leave"), friend.look().press("leave")
    for page in ("", "/log"):
        assert name in friend.get(host.table + page).text()
        assert not friend.page.select("#x")
