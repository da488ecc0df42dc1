"""Several browsers at one table."""

import json
import time

from click.testing import CliRunner
from playwright.sync_api import expect

from app.cli import main
from app.storage.schema import tables
from tests.browser.checks import open_disclosures
from tests.browser.moves import rested
from tests.browser.table.moves import (
    another_browser,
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


def caught_up(page):
    """By its own polls if it has scripts, or else by the Refresh link."""
    step = page.request.get(f"{page.url}/news").text().strip()
    if page.locator("html:not(.live)").count():
        page.locator("a.refresh").first.click()
    expect(page.locator(f"#play[data-step='{step}']")).to_be_attached(timeout=15_000)
    return rested(page)


def test_three_browsers_play_a_table_through_to_its_rematch(visit, monkeypatch):
    red = open_table(visit(reduced_motion="reduce"), hands=3, name="Red")
    table = red.url
    # With the phrase "lucky", this seed rolls 8, 7, 6, 6 and 5.
    with red.store.engine.begin() as connection:
        connection.execute(tables.update().values(seed=bytes(range(32)).hex()))
    blue = sit_down(another_browser(red), "Blue")
    for person, phrase in [(red, "lucky"), (blue, "")]:
        open_disclosures(person)
        person.fill("#phrase", phrase)
    for person in [red, blue] * 3:
        press(caught_up(person))
    expect(blue.locator("#action")).to_have_text("Roll")  # the dice have passed

    green = sit_down(another_browser(red, java_script_enabled=False), "Green")
    green.fill("#place-6", "6")
    press(green)
    tap(caught_up(blue), "field")
    press(press(blue), "#hold")
    browser = blue.context
    blue.close()

    press(caught_up(red))
    expect(red.locator("#waiting bdi")).to_have_text("The dice wait for Blue.")
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 20)
    red.reload()
    press(red, "#skip")
    bets = [staked(red, seat=seat) for seat in range(3)]
    assert bets == [{"pass": 10}, {"pass": 10, "field": 10}, {"place-6": 6}]

    blue = browser.new_page()
    blue.goto(table)
    expect(blue.locator(".results")).to_have_text("Pass +$10 Field -$10")
    for person in (blue, green, red):
        open_disclosures(caught_up(person))
        press(person, "#leave")
    green.goto(table)
    records = []
    for person in (red, blue, green):
        expect(person.locator("h1")).to_contain_text("Table Closed", timeout=15_000)
        expect(person.locator(".standings bdi")).to_have_text(["Green", "Red", "Blue"])
        records.append(record(person))
        person.get_by_role("button", name="Rematch").click()
        expect(person.locator("#action")).to_be_visible()
    assert records == records[:1] * 3
    assert CliRunner().invoke(main, ["verify", "-"], input=json.dumps(records[0])).exit_code == 0
    assert red.url == blue.url == green.url != table
    assert [seat["name"] for seat in record(red)["seats"]] == ["Red", "Blue", "Green"]


def test_an_update_keeps_chips_focus_and_disclosures_and_speaks_only_its_news(visit):
    red = open_table(visit([4, 5]), name="Red")
    blue = sit_down(another_browser(red), "Blue")
    press(caught_up(red))
    tap(red, "field")
    red.click("#payouts summary")
    red.get_by_label("Place 9").focus()
    red.keyboard.type("1")
    red.evaluate("window.focused = document.activeElement")
    red.evaluate(LISTEN)

    open_disclosures(blue)
    press(blue, "#bet")
    expect(caught_up(red).locator("#spot-pass .seat-2")).to_be_attached()
    assert red.evaluate("heard") == []
    press(blue)
    expect(red.locator("#throw-1")).to_be_attached(timeout=15_000)
    red.keyboard.type("5")
    assert red.evaluate("document.activeElement === focused")
    assert (red.input_value("#field"), red.input_value("#place-9")) == ("10", "15")
    expect(red.locator("#payouts")).to_have_attribute("open", "")
    assert red.evaluate("heard") == [
        "Throw 1, roll of 4 (hard, point). Point is 4. The dice wait for you and Blue."
    ]
    expect(red.locator("#rail")).to_have_text("Rail $965 · Bets $35")


def test_unsent_chips_outlast_holding_the_dice_but_a_lost_bet_does_not_come_back(visit):
    red = open_table(visit([6]))
    blue = sit_down(another_browser(red), "Blue")
    tap(caught_up(red), "field", "field")
    tap(press(red), "place-4")
    assert press(red, "#hold").input_value("#place-4") == "10"
    tap(press(red), "field")
    press(blue)
    assert caught_up(red).input_value("#field") == "10"


def test_roll_without_them_appears_by_itself_when_it_is_allowed(visit):
    red = open_table(visit([4]))
    sit_down(another_browser(red), "Blue")
    red.clock.install()
    red.reload()
    expect(press(red).locator("#skip")).to_be_hidden()
    red.clock.run_for(20_000)
    expect(red.locator("#skip")).to_be_visible()


def polls_in(page, seconds):
    """How many polls the page makes in that much of its own time."""
    before = len(page.polls)
    for _ in range(seconds):
        page.clock.run_for(1000)
        page.wait_for_timeout(150)
    return len(page.polls) - before


def test_polling_slows_at_a_quiet_table_and_stops_when_hidden_or_over(visit):
    page = open_table(visit())
    page.clock.install()
    page.polls = []
    page.on("request", lambda request: "/news" in request.url and page.polls.append(request))
    page.reload()
    assert polls_in(rested(page), 12) >= 5
    page.clock.fast_forward(121_000)
    assert 1 <= polls_in(page, 12) <= 4

    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }"""
    page.evaluate(hide, True)
    assert polls_in(page, 12) == 0
    page.evaluate(hide, False)
    assert polls_in(page, 2) >= 1
    open_disclosures(page)
    assert polls_in(press(page, "#leave"), 12) == 0


def test_a_lost_connection_is_told_until_it_is_back(visit):
    page = open_table(visit())
    tap(page, "field")
    page.route("**/news?*", lambda route: route.abort())
    expect(page.locator("#connection")).to_be_visible(timeout=15_000)
    expect(page.get_by_role("status")).to_contain_text("The connection is lost")
    page.unroute("**/news?*")
    expect(page.locator("#connection")).to_be_hidden(timeout=15_000)
