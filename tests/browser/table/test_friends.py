"""Several browsers at one table."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.moves import ready
from tests.browser.table.moves import (
    another_browser,
    cash_out,
    caught_up,
    friend_of,
    on_the_felt,
    open_table,
    press,
    record,
    sit_down,
    staked,
    tap,
)

LISTEN = """() => {
    window.heard = [];
    const news = document.querySelector("#news");
    new MutationObserver(() => heard.push(news.textContent)).observe(news, {childList: true});
}"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""
WATCH_SOUND = """() => {
    window.sounds = [];
    AudioContext.prototype.resume = () => sounds.push("started");
    navigator.vibrate = () => sounds.push("buzz");
}"""
PLACES = """() => [...document.querySelectorAll(".dock :is(button, summary), .spot")]
    .filter(one => !one.matches("#at-hand *"))  // these suit the moment, so a roll changes them
    .filter(one => one.checkVisibility())
    .map(one => [one.id, JSON.stringify(one.getBoundingClientRect())])"""


def test_friends_with_and_without_scripts_play_a_table_through_to_its_rematch(phone, monkeypatch):
    red = phone([8, 6, 7], hands=1, name="Red")
    table = red.url
    green = sit_down(another_browser(red, java_script_enabled=False), "Green")
    green.fill("#place-6", "6")
    press(green)
    press(tap(caught_up(red), "field"))
    assert [staked(red, seat=n) for n in (0, 1)] == [
        {"pass": 10, "field": 5},
        {"pass": 10, "place-6": 6},
    ]

    expect(press(red).locator("#waiting span")).to_have_text("The dice wait for Green.")
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 20)
    red.reload()
    press(red, "#skip")
    expect(caught_up(green).locator(".happened")).to_contain_text("Place 6 pays $7")
    cash_out(press(green, "#wait"))
    press(caught_up(red))

    green.goto(table)
    press(green, "#rematch-button")
    expect(green.locator("#waiting")).to_contain_text("Red has yet to sit")
    expect(red.locator("#rematch-news")).to_contain_text("Green", timeout=5_000)
    press(red, "#rematch-button")
    assert red.url == green.url != table
    assert [seat["name"] for seat in record(red)["seats"]] == ["Green", "Red"]


def test_an_update_keeps_chips_and_focus_moves_no_control_and_speaks_only_its_news(phone):
    red = phone([4], name="Red")
    blue = friend_of(red)
    tap(press(caught_up(red)), "field").get_by_label("Place 9").focus()
    red.keyboard.type("1")
    red.evaluate("window.focused = document.activeElement")
    red.evaluate(LISTEN)
    places = red.evaluate(PLACES)

    blue.press("bet")
    expect(caught_up(red).locator("#spot-pass .seat-2")).to_be_attached()
    assert red.evaluate("heard") == []
    blue.roll()
    caught_up(red).keyboard.type("5")
    assert red.evaluate("document.activeElement === focused")
    assert (red.input_value("#field"), red.input_value("#place-9")) == ("5", "15")
    (heard,) = red.evaluate("heard")
    assert heard.startswith("Roll 1. Hard four is the point.")
    assert red.evaluate(PLACES) == places


def test_holding_the_dice_counts_while_a_friends_roll_is_in_the_air(visit):
    red = open_table(visit([4, 2]))
    blue = friend_of(red)
    press(caught_up(red))
    blue.roll()
    press(caught_up(red), "#roll-on")
    # The 2 decides nothing, so Red stays ready. The press comes as the dice leave the hand.
    hold = "() => setTimeout(() => document.querySelector('#wait').click())"
    red.evaluate(f"addEventListener('page:updating', {hold}, {{once: true}})")
    blue.roll()
    expect(red.locator("#waiting span")).to_have_text("The dice wait for you and Blue.")
    expect(red.locator("#throw-2")).to_be_attached()


def test_roll_without_them_says_when_it_opens_and_then_opens_by_itself(phone):
    red = phone([4])
    friend_of(red)
    red.clock.install()
    red.reload()
    press(red).locator("#skip").click(force=True)
    expect(red.locator("#tip")).to_contain_text("ready for 20 seconds")
    red.clock.run_for(20_500)
    expect(red.locator("#skip")).to_have_attribute("aria-disabled", "false")


@pytest.mark.parametrize("way_out", ["[data-close]", "#action"])
def test_a_name_typed_in_the_invitation_is_kept_however_that_is_closed(phone, way_out):
    page = phone([4])
    page.click("#invitation summary")
    page.fill("#name", "Red")
    page.click(way_out)
    expect(page.locator("#name")).to_have_attribute("placeholder", "Red")
    assert (record(page)["seats"][0]["name"], record(page)["rolls"]) == ("Red", [])


def test_sound_is_switched_in_every_tab_starts_on_a_tap_and_calls_whoever_is_awaited(phone):
    red = phone([4])
    blue, other_tab = friend_of(red), red.context.new_page()
    red.evaluate(WATCH_SOUND)
    other_tab.goto(red.url)
    ready(other_tab).click("#menu > summary")
    other_tab.get_by_role("button", name="Sound").click()
    other_tab.close()
    expect(red.locator(".sound")).to_have_attribute("aria-pressed", "true")
    assert red.evaluate("sounds") == []
    caught_up(red).click("h1")
    assert red.evaluate("sounds") == ["started"]
    blue.roll()
    caught_up(red).wait_for_function("() => sounds.includes('buzz')")


@pytest.mark.parametrize("is_sent", [True, False])
def test_a_phrase_typed_after_ready_is_sent_or_said_to_be_unused(phone, is_sent):
    red = phone([4])
    blue = friend_of(red)
    press(caught_up(red)).click("#menu > summary")
    red.click("#own-phrase summary")
    red.click("#phrase")
    red.keyboard.type("lucky")
    if is_sent:
        press(red, "#send-phrase")
    blue.roll()
    assert (record(caught_up(red))["fairness"]["phrase"] == "lucky") == is_sent
    assert ("not used" in red.text_content("#tip")) != is_sent


def counting_polls(page):
    page.clock.install()
    page.polls = []
    page.on("request", lambda request: "/news" in request.url and page.polls.append(request))
    page.reload()
    return ready(page)


def polls_in(page, seconds):
    """How many polls the page makes in that much of its own time."""
    before = len(page.polls)
    for _ in range(seconds):
        page.clock.run_for(1000)
        page.wait_for_timeout(80)
    return len(page.polls) - before


def test_polls_slow_down_when_quiet_and_when_hidden_go_on_only_for_friends(visit):
    page = counting_polls(open_table(visit()))
    assert polls_in(page, 12) >= 5
    assert "craps_session" in page.polls[0].all_headers()["cookie"]
    page.clock.fast_forward(121_000)
    assert 1 <= polls_in(page, 12) <= 5
    page.evaluate(HIDE, True)
    assert polls_in(page, 12) == 0

    friend = friend_of(page)
    page.evaluate(HIDE, False)
    caught_up(page).evaluate(HIDE, True)
    friend.roll()
    assert 1 <= polls_in(page, 12) <= 2
    expect(page).to_have_title("Your move! Casino table · Hand 1 of 10 · Craps")


def test_a_failed_poll_is_no_news_is_told_and_is_retried_ever_more_slowly(visit):
    page = open_table(visit())
    page.route("**/news?*", lambda route: route.fulfill(status=401))
    page.route("**/preview?*", lambda route: pytest.fail("a failure was taken for news"))
    assert 2 <= polls_in(counting_polls(page), 20) <= 5
    expect(page.get_by_role("status")).to_contain_text("The connection is lost")
    page.unroute("**/news?*")
    expect(caught_up(page).locator("#connection")).to_be_hidden()


def test_a_tab_that_was_watching_bets_once_another_tab_has_sat_down(phone):
    watching = another_browser(phone([4]), reduced_motion="reduce")
    other_tab = watching.context.new_page()
    other_tab.goto(watching.url)
    sit_down(ready(other_tab), "Blue")
    assert on_the_felt(tap(caught_up(watching), "field")) == {"pass": 10, "field": 5}


@pytest.mark.parametrize("is_seated", [True, False])
def test_a_friends_move_leaves_a_refused_name_and_its_reason(phone, is_seated):
    page = phone([4])
    blue = friend_of(page)
    if is_seated:
        caught_up(page).click("#invitation summary")
    else:
        page = another_browser(page, reduced_motion="reduce")
    page.fill("#name", "Blue")
    page.press("#name", "Enter")
    reason = page.locator(".alert:visible").first
    expect(reason).to_contain_text("is taken")
    blue.press("bet", field=5)
    expect(page.locator("#spot-field .others")).to_be_attached()
    expect(page.locator("#name")).to_have_value("Blue")
    expect(reason).to_contain_text("is taken")
