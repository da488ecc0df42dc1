"""What is staked is what the player asked for, across tabs, reloads and slow answers."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import held_move, ready
from tests.browser.table.moves import on_the_felt, post, press, record, staked, tap, tell


def test_a_chip_shows_at_once_and_stands_after_a_reload(phone):
    page, held = phone([4]), []
    page.route("**/actions", lambda route: held.append(route), times=1)
    expect(tap(page, "field").locator("#spot-field .on-its-way")).to_be_visible()
    while not held:
        page.wait_for_timeout(20)
    assert record(page)["seats"][0]["bets_cents"] == {}
    held[0].continue_()
    expect(ready(page).locator(".on-its-way")).to_have_count(0)
    page.reload()
    assert on_the_felt(page) == {"pass": 10, "field": 5}


def test_a_lost_answer_neither_doubles_a_bet_nor_leaves_an_error(phone):
    page = phone([4])
    page.route("**/actions", lambda route: (route.fetch(), route.abort()), times=1)
    expect(tap(page, "place-6", chip=100).locator("#connection")).to_be_visible()
    assert staked(press(page))["place-6"] == 102
    expect(page.locator(".alert, #connection:visible")).to_have_count(0)


def test_an_offer_that_another_tab_has_declined_is_not_staked(phone):
    page = phone([4])
    page.route("**/news?*", lambda route: route.fulfill(status=204))
    post(page, page.url, [("thrown", 0), ("action", "bet"), ("pass", ""), ("field", 5)])
    assert staked(press(page)) == {"field": 5}


@pytest.mark.parametrize(
    ("chips", "before", "after"),
    [(0, "", "25"), (1, "", "25"), (1, "5", "0")],
    ids=["empty", "selected", "half typed, and the same as it was"],
)
def test_a_late_answer_does_not_change_a_total_that_is_being_typed(phone, chips, before, after):
    page, held = ready(tap(phone([4], buy_in=10_000), *["place-5"] * chips)), []
    page.route("**/actions", lambda route: held.append(route), times=1)
    tap(page, "place-5")
    while not held:
        page.wait_for_timeout(20)
    page.locator("#place-5").select_text()  # as Tab does
    page.keyboard.type(before)
    held[0].continue_()
    expect(ready(page).locator("#spot-place-5 .pile")).to_have_text(str(5 * chips + 5))
    page.keyboard.type(after)
    assert staked(press(page))["place-5"] == int(before + after)


def test_a_total_that_cannot_be_read_holds_the_roll(phone):
    page = phone([4])
    page.fill("#field", "lots")
    expect(press(page).locator("#tip")).to_contain_text("Field:")
    assert (record(page)["rolls"], on_the_felt(page)) == ([], {"pass": 10})


def test_chips_added_while_the_dice_fly_outlast_the_bet_that_they_take_and_can_be_undone(phone):
    page = press(tap(phone([9, 6]), "field", chip=100))
    with held_move(page):
        tap(page, "field", "field", "place-8", chip=5)
    expect(page.locator("#throw-2")).to_be_attached()
    for left in [{"field": 10, "place-8": 6}, {"field": 10}, {"field": 5}]:
        assert on_the_felt(page) == {"pass": 10} | left
        page.click("#undo")
    assert on_the_felt(page) == {"pass": 10}


def test_a_double_tap_presses_once_and_no_shortcut_counts_during_a_throw(phone):
    page = press(tell(press(phone([6, 8, 8, 4], minimum=15)), "#inside"))
    expect(page.locator("#now-press")).to_have_text("Press 8 to $36")
    page.locator("#now-press").evaluate("button => [button.click(), button.click()]")
    pressed = {"pass": 15, "place-5": 15, "place-6": 18, "place-8": 36, "place-9": 15}
    assert staked(press(page)) == pressed
    with held_move(page):
        page.locator("#now-press").evaluate("button => button.click()")
    assert on_the_felt(page) == pressed


def test_a_double_tap_in_the_dealers_sheet_bets_nothing_on_the_felt_beneath(phone):
    page = ready(tell(phone([]), "#inside"))
    page.click("#dealer summary")
    box = page.locator("#all-down").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert on_the_felt(page) == {}
