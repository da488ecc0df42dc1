import re

import pytest
from playwright.sync_api import expect

from app.casino.drill import Deck
from tests.browser import checks
from tests.browser.moves import ready
from tests.browser.table.moves import on_the_felt, open_table, press, tap
from tests.drill import right_answer

ABOVE_THE_NUMBER_PAD = (375, 300)
CARD = """Object.fromEntries(
    [...document.querySelector(".card").attributes].map(({name, value}) => [name, value]))"""
ALL_IN_VIEW = """[".card", "[data-verdict=right]"].every(part => {
    const {top, bottom} = document.querySelector(part).getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
})"""


def answer(page, typed):
    card = page.evaluate(CARD)["id"]
    page.keyboard.insert_text(typed)
    page.keyboard.press("Enter")
    expect(page.locator(f"#{card}")).to_have_count(0)


@pytest.mark.parametrize("deck", Deck)
def test_a_run_is_typed_above_the_number_pad_without_losing_the_field(visit, deck):
    page = visit(size=ABOVE_THE_NUMBER_PAD, reduced_motion="reduce")
    page.goto(f"/practice?seed=1&minimum=15&deck={deck}")
    expect(page.locator("html.scripted")).to_have_count(1)
    page.evaluate("window.field = answer")
    for _ in range(19):
        answer(page, right_answer(page.evaluate(CARD).get, minimum="15"))
        assert page.evaluate(ALL_IN_VIEW)
    assert page.evaluate("document.activeElement === field")
    answer(page, "0")
    expect(page.locator("#score")).to_have_text("19 of 20 right")
    expect(page.locator("#score")).to_be_focused()
    page.reload()
    expect(page.locator("#pace")).to_contain_text("seconds a card")


def test_check_keeps_the_focus_and_a_reload_keeps_the_card(visit):
    page = visit()
    page.goto("/practice")
    page.fill("#answer", "1")
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".count b")).to_have_text("2 of 20")
    expect(page.locator("#answer")).to_be_focused()
    card = page.locator(".card").inner_text()
    page.reload()
    assert page.locator(".card").inner_text() == card


def test_a_double_tap_on_check_shows_no_error(visit):
    page = visit()
    page.goto("/practice")
    page.fill("#answer", "1")
    # The second tap comes just after the answer to the first.
    page.evaluate(
        """addEventListener("page:updated", () => setTimeout(() => {
            document.querySelector(".reply button").click();
        }, 100), {once: true})"""
    )
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".count b")).to_have_text("2 of 20")
    page.wait_for_timeout(800)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_network_cut_keeps_the_card_and_the_answer(visit):
    page = visit()
    page.goto("/practice")
    page.route("**/practice?*", lambda route: route.abort(), times=1)
    page.fill("#answer", "1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.keyboard.press("Enter")
    expect(page.locator(".count b")).to_have_text("2 of 20")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_change_the_deck_leaves_no_older_page_of_the_run_to_go_back_to(visit):
    page = visit()
    page.goto("/practice")
    ready(page).get_by_role("link", name="Change the deck").click()
    expect(page.locator("#settings :checked").first).to_be_in_viewport()
    page.focus("#answer")
    answer(page, "1")
    page.go_back()
    page.wait_for_url("**/")
    page.go_forward()
    expect(page.locator(".count b")).to_have_text("2 of 20")


@pytest.mark.parametrize("address", ["/rules", "/rules/casino", "/lab/answer?routine=$5 field"])
def test_it_prints_in_black(visit, address):
    page = visit()
    page.goto(address)
    page.emulate_media(media="print")
    colors = page.evaluate(
        """[...document.querySelectorAll("main *")]
            .filter(one => one.checkVisibility() && one.textContent.trim() && !one.children.length)
            .map(one => getComputedStyle(one)[one.matches("text") ? "fill" : "color"])"""
    )
    assert set(colors) == {"rgb(0, 0, 0)", "rgb(51, 51, 51)"}


def test_an_upgrade_of_the_server_keeps_the_run(visit):
    def upgraded(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("/static/", "/static/0"))

    page = visit()
    page.goto("/practice?seed=1&deck=props&given=1-2")
    card = page.locator(".card").inner_text()
    page.route("**/practice?*", upgraded, times=1)
    page.fill("#answer", "1")
    with page.expect_event("load"):
        page.keyboard.press("Enter")
    expect(page.locator(".count b")).to_have_text("3 of 20")
    assert page.locator(".card").inner_text() == card


@pytest.mark.parametrize("size", [(375, 553), (844, 390)])
def test_the_start_page_shows_every_way_without_scrolling(visit, size):
    page = visit(size=size)
    for way in ("/tables", "/lab", "/learn"):
        expect(page.locator(f"main [href='{way}']")).to_be_in_viewport(ratio=1)


def test_the_drill_is_typed_without_scripts(visit):
    page = visit(size=ABOVE_THE_NUMBER_PAD, java_script_enabled=False)
    page.goto("/practice?seed=1&minimum=15&only=1-2")
    for typed in ("30", "35"):
        expect(page.locator("#answer")).to_be_focused()
        expect(page.locator(".card")).to_be_in_viewport(ratio=0.99)
        answer(page, typed)
        page.wait_for_load_state()
    expect(page.locator("#score")).to_have_text("2 of 2 right")
    expect(page.locator("#pace")).to_be_hidden()


@pytest.mark.parametrize(
    "address",
    [
        "/practice?seed=1&deck=numbers&game=crapless&given=1&answer=x",
        "/practice?seed=1&only=1-2&given=1-2&odds=7",
        "/first-night",
        "/learn",
        "/rules/casino",
    ],
)
def test_the_pages_have_no_faults_on_a_small_phone_or_with_large_text(visit, address):
    page = visit(size=(320, 553), reduced_motion="reduce")
    page.goto(address)
    assert checks.faults(page) + checks.spoilt_text(page) == []
    checks.enlarge_text(page)
    assert checks.spoilt_text(page) == []


def test_first_night_prints_on_one_sheet(visit):
    page = visit()
    page.goto("/first-night")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_tap_on_a_payout_opens_how_it_is_paid_and_adds_no_chip(visit):
    page = open_table(visit([4, 6], has_touch=True, is_mobile=True, reduced_motion="reduce"))
    press(tap(press(page), "place-6"))
    bets = on_the_felt(page)
    for payout in ("#spot-place-6 .result", ".net"):
        page.tap(payout)
        expect(page.locator(".how-paid")).to_be_in_viewport(ratio=1)
        assert checks.axe_violations(page) == []
        page.keyboard.press("Escape")
    assert on_the_felt(page) == bets
    page.tap("#spot-place-6")
    expect(page.locator("#place-6")).to_have_value("12")
