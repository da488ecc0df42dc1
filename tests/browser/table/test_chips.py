"""Betting with chips, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.moves import open_table, press, record, staked, tap


@pytest.fixture
def phone(visit):
    def at_table(rolls, **choices):
        page = visit(rolls, has_touch=True, is_mobile=True, reduced_motion="reduce")
        return open_table(page, **choices)

    return at_table


def test_pass_with_odds_and_two_come_bets_with_odds(phone):
    page = press(phone([6, 9, 4, 9, 7], hands=1))
    for _ in range(2):
        page.click("#full")
        tap(page, "come")
        press(page)
    page.click("[data-spot=place-4]")
    press(page)
    assert staked(page) == {
        "pass": 10,
        "pass-odds": 50,
        "come-9": 10,
        "come-odds-9": 40,
        "come-4": 10,
        "come-odds-4": 10,
    }
    expect(press(page).locator("h1")).to_have_text("Table Closed – Down $10")


def test_placing_the_6_and_8_pressing_after_a_hit_and_taking_them_down(phone):
    page = press(phone([4, 6, 8, 7], hands=1))
    tap(page, "place-6", "place-8")
    assert record(page)["seats"][0]["bets_cents"] == {"pass": 1000}  # nothing is staked yet
    tap(press(page), "place-6")
    press(page).get_by_role("button", name="Take down").click()
    tap(page, "place-6", "place-8")
    expect(press(page).locator("h1")).to_have_text("Table Closed – Up $18!")
    assert [staked(page, n).get("place-6") for n in range(4)] == [None, 12, 24, None]


def test_same_bets_puts_the_iron_cross_back_after_each_loss(phone):
    cross = {"pass": 10, "place-5": 10, "place-6": 12, "place-8": 12, "field": 5}
    page = press(phone([4, 6, 7, 10, 7], hands=2))
    tap(page, "place-5", "place-6", "place-8")
    page.get_by_role("button", name="$5", exact=True).click()
    tap(page, "field")
    for _ in range(2):
        press(page).click("#same")
    press(press(page))
    assert [staked(page, n) for n in range(1, 5)] == [cross] * 4
    expect(page.locator("h1")).to_contain_text("Table Closed")


def test_undo_takes_back_one_tap_at_a_time_and_the_preview_follows(phone):
    page = phone([])
    tap(page, "field", "field")
    expect(page.locator("#preview p").first).to_have_text("12 +$50")
    expect(page.locator("#rail")).to_have_text("Rail $970 · Bets $30")
    expect(page.locator(".spot input:focus")).to_have_count(0)  # which would raise the keyboard
    for left in ["10", ""]:
        page.click("#undo")
        expect(page.locator("#field")).to_have_value(left)
    expect(page.locator("#preview p").first).to_have_text("7, 11 +$10")


def test_a_tap_that_can_do_nothing_says_why(phone):
    page = phone([])
    page.locator("#come").click(force=True)
    expect(page.locator("#tip")).to_contain_text("only while a point is on")
    page.get_by_role("button", name="$100").click()
    tap(page, *["field"] * 11)
    expect(page.locator("#field")).to_have_value("990")
    expect(page.locator("#tip")).to_contain_text("not enough left")


def test_a_dont_come_bet_takes_odds_and_comes_down_after_them(phone):
    page = press(phone([4, 9, 5, 5]))
    tap(page, "dont-come")
    box = press(page).locator(".behind:has(#dont-come-9)")
    box.click()
    assert staked(press(page)) == {"pass": 10, "dont-come-9": 10, "dont-come-odds-9": 10}
    page.get_by_role("button", name="Take down").click()
    box.click()
    box.click()
    assert staked(press(page)) == {"pass": 10}


def test_full_odds_go_only_behind_a_bet_that_is_staying(phone):
    page = phone([4])
    tap(page, "dont-pass")
    press(page).get_by_role("button", name="Take down").click()
    tap(page, "dont-pass")
    page.click("#full")
    assert [page.input_value(odds) for odds in ("#pass-odds", "#dont-pass-odds")] == ["30", ""]


@pytest.mark.parametrize(("button", "news"), [("#action", ".stage .dice"), ("#leave", "h1")])
def test_a_move_made_from_far_down_the_page_shows_its_result(phone, button, news):
    page = phone([4, 7], hands=1)
    page.click("#buttons summary")
    page.locator("#leave").scroll_into_view_if_needed()
    expect(press(page, button).locator(news)).to_be_in_viewport(ratio=1)


def test_a_failed_preview_says_so(phone):
    page = phone([])
    page.route("**/preview?*", lambda route: route.abort())
    tap(page, "field")
    expect(page.locator("#preview p")).to_have_text(["This could not be worked out just now."])


def test_two_quick_presses_roll_once(phone):
    page = phone([4, 5])
    page.locator("#action").dblclick(delay=20)
    expect(page.locator("#throw-1")).to_be_visible()
    page.wait_for_timeout(600)
    assert len(record(page)["rolls"]) == 1


@pytest.mark.parametrize("scripts", [True, False])
def test_amounts_can_be_typed_and_enter_rolls(visit, scripts):
    page = open_table(visit([4], java_script_enabled=scripts))
    page.get_by_label("Place 9").focus()
    page.keyboard.type("$15\n")
    expect(page.locator("#throw-1")).to_be_visible()
    assert staked(page) == {"pass": 10, "place-9": 15}
