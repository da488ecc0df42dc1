"""The next table of the same people."""

import time
from concurrent.futures import ThreadPoolExecutor

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.casino.table.hosted import HostedTable
from app.casino.table.table import Table
from app.storage.games.rows import derived_id
from app.storage.games.tables import Tables
from app.text.routines.parser import read_routine
from tests.storage.samples import save_in_format_3


def seats(gambler):
    return [(seat["name"], seat["strategy"]) for seat in gambler.record["seats"]]


def test_a_rematch_keeps_the_hands_the_buy_in_and_the_seats(sit):
    gambler = sit(hands=2, buy_in=300, name="Red", computer=["rival", "molly"]).press("leave")
    before = gambler.record
    gambler.table = gambler.submit().path
    after = gambler.record
    assert (after["hands_planned"], after["buy_in_cents"], after["rolls"]) == (2, 30_000, [])
    assert seats(gambler) == [("Red", None), ("Rival", "rival"), ("Molly", "molly")]
    assert after["fairness"]["commitment"] != before["fairness"]["commitment"]


def test_everyone_who_presses_rematch_sits_at_one_new_table(sit):
    host = sit(hands=1, name="Red")
    friend, onlooker = host.friend("Blue"), host.watcher()
    token = onlooker.value("csrf_token")
    host.press("leave"), friend.press("leave")
    form = host.look().form()
    assert friend.submit().path == host.post(*form).path == host.post(*form).path != host.table
    assert onlooker.post(form[0], {"csrf_token": token}).status == 403
    host.table = host.path
    assert seats(host) == [("Blue", None), ("Red", None)]


def test_a_rematch_never_leads_to_a_table_that_is_over(sit):
    gambler = sit(hands=1).press("leave")
    first = gambler.form()
    second = gambler.submit().press("leave").form()
    assert gambler.post(*first).text("h1") == "Hand 1 of 1"
    assert gambler.path == gambler.post(*second).path


def finished(sit, *names, settings=None, **choices):
    """People who have all left one table, each with its result open."""
    host = sit(None, settings, hands=2, name=names[0], **choices)
    people = [host, *(host.friend(name) for name in names[1:])]
    for person in people:
        person.look().press("leave")
    return [person.look() for person in people]


def rematch(person):
    """Press Rematch on the old table's result, and return the address that it leads to."""
    return person.look().submit().path


def hosted(person, address):
    return person.app.extensions["store"].tables.load(address.rpartition("/")[2]).hosted


def names(person, address):
    return [seat.name for seat in hosted(person, address).table.seats]


def delete(person, address):
    person.get(f"{address}/delete").submit()


def just_before(monkeypatch, method, interruption):
    """Let another request in, once, between a request's load and its save."""
    original = getattr(Tables, method)

    def interrupted(*arguments, **keywords):
        monkeypatch.setattr(Tables, method, original)
        with ThreadPoolExecutor() as other_request:
            other_request.submit(interruption).result()
        return original(*arguments, **keywords)

    monkeypatch.setattr(Tables, method, interrupted)


def test_a_rematch_keeps_the_house_rules():
    rules = HouseRules(minimum=15_00, game=Variant.CRAPLESS)
    ended = HostedTable.opened(Table(layout=layout_for(rules)), "me", "Red")
    assert ended.rematch("me").table.rules == rules


def test_the_others_are_told_who_opened_it_and_a_watcher_gets_a_link(sit):
    red, blue = finished(sit, "Red", "Blue")
    poll = f"{red.table}/news?step={red.page.select_one('[data-poll]')['data-step']}"
    assert red.request("GET", poll).status_code == 204
    address = rematch(blue)
    assert red.request("GET", poll).status_code == 200
    assert red.look().text("#rematch-news").startswith("Blue has opened a rematch.")
    assert blue.look().text("#rematch button") == "Back to the rematch"
    assert red.watcher().follow("Watch the rematch").path == address


def test_a_rematch_does_not_expect_someone_who_has_deleted_the_table(sit, database):
    red, blue, _ = finished(sit, "Red", "Blue", "Green", settings=database)
    delete(blue, blue.table)
    assert hosted(red, rematch(red)).readiness.yet_to_sit == ["Green"]


def test_the_dice_of_a_rematch_go_when_the_last_one_expected_deletes_the_table(sit):
    red, blue = finished(sit, "Red", "Blue")
    red.table = rematch(red)
    assert red.roll().rolls == []
    delete(blue, blue.table)
    assert len(red.rolls) == 1


def test_the_dice_wait_until_each_of_the_others_has_sat(sit):
    red, blue, green = finished(sit, "Red", "Blue", "Green")
    address = rematch(red)
    red.roll()
    assert hosted(red, address).readiness.yet_to_sit == ["Blue", "Green"]
    rematch(green), green.roll()
    assert hosted(red, address).readiness.yet_to_sit == ["Blue"]
    rematch(blue)
    assert (hosted(red, address).readiness.yet_to_sit, hosted(red, address).recent) == ([], [])
    blue.roll()
    assert hosted(red, address).table.rolls_thrown == 1


def test_after_20_seconds_the_first_can_roll_without_them_and_they_can_still_sit(sit, monkeypatch):
    red, blue = finished(sit, "Red", "Blue")
    address = rematch(red)
    assert red.roll().press("skip").status == 422
    later = time.time() + 20
    monkeypatch.setattr(time, "time", lambda: later)
    red.press("skip").roll()
    assert hosted(red, address).table.rolls_thrown == 2
    assert (rematch(blue), names(red, address)) == (address, ["Red", "Blue"])


def test_the_dice_wait_for_nobody_who_has_no_seat_left_and_that_person_is_told(sit):
    red, blue = finished(sit, "Red", "Blue", computer=["molly"] * 4)
    old, red.table = red.table, rematch(red)
    red.friend("Green").roll(), red.look().roll()
    assert (len(red.rolls), blue.table) == (1, old)
    assert rematch(blue) == red.table
    assert "Every seat at the rematch is taken" in blue.text()


def test_neither_a_stranger_nor_a_computer_takes_the_name_of_someone_yet_to_sit(sit):
    molly, blue, third = finished(sit, "Molly", "Blue", "", computer="molly")
    blue.table = rematch(blue)
    stranger = blue.friend("MOLLY")
    assert (stranger.status, "taken" in stranger.alert) == (422, True)
    token = {"csrf_token": stranger.value("csrf_token")}
    stranger.post(f"{blue.table}/join", token)
    assert stranger.post(f"{blue.table}/join", token | {"name": "Player 4"}).status == 422
    rematch(molly)
    third.get(blue.table).submit(name="")  # by the invitation, and not by Rematch
    assert names(blue, blue.table) == ["Blue", "Molly 2", "Player 5", "Molly", "Player 4"]
    assert hosted(blue, blue.table).readiness.yet_to_sit == []


def test_a_deleted_rematch_stays_dead_and_the_next_press_opens_a_fresh_one(sit):
    red, blue = finished(sit, "Red", "Blue")
    dead = rematch(red)
    delete(red, dead)
    assert not blue.look().page.select("#rematch-news")
    assert rematch(blue) == rematch(red) != dead
    assert red.get(dead).status == 404


def test_two_who_press_at_once_sit_at_one_table(sit, database, monkeypatch):
    red, blue = finished(sit, "Red", "Blue", settings=database)
    just_before(monkeypatch, "create_rematch", lambda: rematch(blue))
    assert rematch(red) == blue.path
    assert names(red, red.path) == ["Blue", "Red"]
    assert len(red.get("/games").page.select(".listings li")) == 2


def test_someone_who_sits_as_the_rematch_is_deleted_gets_a_fresh_one(sit, database, monkeypatch):
    red, blue = finished(sit, "Red", "Blue", settings=database)
    dead = rematch(red)
    just_before(monkeypatch, "save", lambda: delete(red, dead))
    fresh = rematch(blue)
    assert (fresh != dead, names(blue, fresh)) == (True, ["Blue"])
    assert (rematch(red), red.get(dead).status) == (fresh, 404)


def test_deleting_a_table_in_between_does_not_part_friends(sit, database, monkeypatch):
    red, blue, green = finished(sit, "Red", "Blue", "Green", settings=database)
    between = rematch(red)
    red.press("leave")
    just_before(monkeypatch, "create_rematch", lambda: delete(red, between))
    assert rematch(blue) == rematch(green) == rematch(red) != between
    assert names(red, red.path) == ["Blue", "Green", "Red"]


def test_someone_who_missed_a_rematch_is_led_to_the_one_after_it(sit):
    red, blue = finished(sit, "Red", "Blue")
    rematch(red)
    latest = red.press("leave").submit().path
    assert (rematch(blue), names(blue, latest)) == (latest, ["Red", "Blue"])


def test_a_rematch_that_version_1_1_opened_is_still_found(sit):
    red, blue = finished(sit, "Red", "Blue")
    save_in_format_3(red)
    old = hosted(red, red.table)
    derived = derived_id(min(old.guests), "rematch", red.table.rpartition("/")[2])
    opened = HostedTable.opened(Table(), next(iter(old.guests)), "Red")
    red.app.extensions["store"].tables.create(opened, derived)
    assert (rematch(blue), names(blue, blue.path)) == (f"/tables/{derived}", ["Red", "Blue"])


def test_a_routine_follows_its_own_person_whoever_opens_the_rematch():
    routine = read_routine("$10 pass", DEFAULT_LAYOUT)
    ended = HostedTable.opened(Table(), "host", "Red", routine=routine)
    ended.join("friend", "Blue")
    fresh = ended.rematch("friend")
    fresh.join_from(ended, "host")
    assert fresh.table.routines == {1: routine}


def test_a_delete_that_is_overtaken_by_its_own_second_press_ends_on_the_list(sit, monkeypatch):
    (red,) = finished(sit, "Red")
    address, fields = red.get(f"{rematch(red)}/delete").form()
    just_before(monkeypatch, "save", lambda: red.request("POST", address, fields))
    assert (red.post(address, fields).status, red.path) == (303, "/games")


def test_a_table_that_had_one_person_leads_nobody_else_to_its_rematch(sit):
    (red,) = finished(sit, "Red")
    table_id = rematch(red).rpartition("/")[2]
    assert table_id not in red.watcher().response.text
    assert "sit down" not in red.look().text()


def test_the_share_hint_of_a_shared_table_says_that_readers_can_sit_down(sit):
    red, _ = finished(sit, "Red", "Blue")
    assert "sit down" in red.text()


def test_the_line_at_a_rematch_names_everyone_who_would_be_skipped(sit):
    red, blue, _ = finished(sit, "Red", "Blue", "Green")
    address = rematch(red)
    rematch(blue)
    assert "The dice wait for Blue. Green has yet to sit." in red.get(address).text(".dock")


def test_two_seats_with_nothing_left_both_went_broke(sit):
    red = sit([2, 4, 7], name="Red", buy_in=10, hands=1)
    blue = red.friend("Blue")
    red.look().roll(), blue.look().roll()
    assert red.look().text("h1").endswith("You and Blue Both Went Broke")
    assert "first" not in red.text("#account")
