"""What is staked is what the player last asked for, whatever the network and the friends do."""

import random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.moves import ready
from tests.browser.table.moves import (
    caught_up,
    friend_of,
    on_the_felt,
    post,
    press,
    record,
    staked,
    tap,
    tell,
)


def cut_off_news(page):
    """Neither a poll nor a preview tells the page what others have done."""
    for address in ("**/news?*", "**/preview?*"):
        page.route(address, lambda route: route.abort())


def press_and_lose(page, button, answer_only):
    """The request is lost, or only its answer. Returns its fields, to send it late."""
    sent = []

    def lose(route):
        sent.extend(parse_qsl(route.request.post_data, keep_blank_values=True))
        if answer_only:
            route.fetch()
        route.abort()

    page.route(page.url, lose, times=1)
    with ready(page).expect_event("requestfailed", lambda request: request.method == "POST"):
        page.locator(button).evaluate("button => button.click()")
    ready(page)
    return sent


@pytest.mark.parametrize("button", ["#action", "#bet"])
def test_a_lost_answer_neither_doubles_a_bet_nor_leaves_an_error(phone, button):
    page = tap(phone([4, 5]), "place-6", chip=100)
    press_and_lose(page, button, answer_only=True)
    assert on_the_felt(caught_up(page))["place-6"] == 102
    expect(page.locator(".alert, .unsent, #tip:visible")).to_have_count(0)
    assert staked(press(page))["place-6"] == 102


@pytest.mark.parametrize("has_heard", [True, False])
def test_chips_that_a_second_tab_has_sent_too_are_not_added_again(phone, has_heard):
    page = phone([4])
    if not has_heard:
        cut_off_news(page)
    tap(page, "place-6", chip=100)
    # The other tab declines the offered Pass bet, which this one shows until it hears of that.
    post(page, page.url, [("thrown", 0), ("action", "bet"), ("place-6", 102), ("field", 5)])
    if has_heard:
        caught_up(page)
    offered = {} if has_heard else {"pass": 10}
    assert staked(press(page)) == {"place-6": 102, "field": 5} | offered


def test_unsent_chips_outlast_a_late_press_a_reload_and_a_visit_to_the_rules(phone):
    page = phone([6])
    friend = friend_of(page)
    tap(press(tap(caught_up(page), "field")), "place-8", "dont-pass")
    expect(page.locator("#preview.stale")).to_have_count(0)
    page.route("**/news?*", lambda route: route.fulfill(status=204))
    friend.roll()
    expect(press(page).locator(".notice")).to_contain_text("already rolled")
    expect(page.locator("#tip")).to_contain_text("Don't Pass came back")
    for go in (page.reload, lambda: (page.goto("/rules"), page.go_back())):
        go()
        expect(page.locator(".pile .unsent")).to_have_text(["6"])
    assert record(page)["seats"][0]["bets_cents"] == {"pass": 1000}


def test_a_bet_that_loses_on_the_roll_that_staked_it_is_not_staked_again(phone):
    page = press(tap(phone([6, 5]), "field", chip=100))
    assert on_the_felt(page) == {"pass": 10}
    assert staked(press(page)) == {"pass": 10}


def test_a_chip_added_while_the_dice_fly_does_not_bring_back_the_bet_that_they_take(phone):
    page, answers = tap(phone([6]), "field", chip=100), []
    page.route(page.url, lambda route: answers.append(route), times=1)
    ready(page).click("#action")
    tap(page, "field", chip=5)
    answers[0].continue_()
    expect(page.locator("#throw-1")).to_be_attached()
    assert on_the_felt(page) == {"pass": 10, "field": 5}


def test_a_browser_that_refuses_storage_still_plays(phone):
    page = phone([4])
    page.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw 1 }})")
    page.reload()
    assert staked(press(tell(tap(page, "field"), "#inside")))["field"] == 5


@pytest.mark.parametrize("seed", [1, 2])
def test_any_mix_of_taps_moves_polls_rolls_and_losses_stakes_what_was_last_asked(phone, seed):
    # No roll decides a Place bet, so only the player can change one.
    page, luck = phone([2] * 100), random.Random(seed)
    friend = friend_of(page)
    tap(caught_up(page), "pass", chip="take-down")
    asked, held_up = {"place-5": 0, "place-9": 0}, []

    def change(spot, tool, total):
        asked[spot] = total
        tap(page, spot, chip=tool)
        page.click("[data-tool='1']")

    for _ in range(40):
        spot, event = luck.choice(list(asked)), luck.randrange(10)
        button = luck.choice(["#action", "#bet"])
        if event < 3:
            change(spot, 5, asked[spot] + 5)
        elif event == 3:
            change(spot, "take-down", 0)
        elif event == 4:
            press(page)
        elif event == 5:
            press_and_lose(page, button, answer_only=True)
        elif event == 6:
            held_up.append(press_and_lose(page, button, answer_only=False))
        elif event == 7 and held_up:
            post(page, page.url, held_up.pop(luck.randrange(len(held_up))))
        elif event == 8:
            friend.look().roll(**{"pass": ""})
        else:
            luck.choice([caught_up, lambda page: page.reload()])(page)
        shown = on_the_felt(page)
        assert {spot: shown.get(spot, 0) for spot in asked} == asked

    caught_up(page).click("#dealer summary")
    press(page, "#bet")
    for late in held_up:
        post(page, page.url, late)
    bets = record(page)["seats"][0]["bets_cents"]
    assert bets == {spot: dollars * 100 for spot, dollars in asked.items() if dollars}
