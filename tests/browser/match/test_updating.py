"""How a page takes the answer to a move."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import held_move, move, ready, rolls_made, start


def test_a_move_is_one_request_and_keeps_what_is_open_typed_or_a_scripts_own(visit):
    page = start(visit([4, 5, 7, 7], reduced_motion="reduce"), 2)
    move(page)
    page.get_by_text("Honest dice").click()
    page.locator(".options").evaluate("""options => options.prepend(
        Object.assign(document.createElement("p"), {id: "mine"}))""")
    page.locator("#mine").evaluate("mine => mine.dataset.keep = ''")
    posts = []
    page.on("request", lambda sent: sent.method == "POST" and posts.append(sent))

    with held_move(page):
        page.click("#odds")
        page.keyboard.type("1")
    page.keyboard.type("5")
    expect(page.locator("#odds-hint")).to_contain_text("Odds of $15 pay $30.")
    expect(page.locator("#commitment code")).to_be_visible()
    expect(page.locator("#mine")).to_be_attached()
    assert len(posts) == 1


def test_a_script_hears_of_a_move(visit):
    page = start(visit([4], reduced_motion="reduce"), 1)
    page.evaluate("""() => {
        window.heard = [];
        addEventListener("move:sending", ({detail}) => {
            heard.push(detail.submitter.value);
        });
        for (const type of ["page:updating", "page:updated"]) addEventListener(type, ({detail}) =>
            heard.push([detail.cause, detail.page.title === document.title]));
    }""")
    move(page)
    assert page.evaluate("heard") == ["roll", ["move", False], ["move", True]]


def test_an_answer_from_an_upgraded_server_loads_the_page_anew(visit):
    def upgraded(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("/static/", "/static/0"))

    page = start(visit([4], reduced_motion="reduce"), 1)
    page.route(page.url, upgraded, times=1)
    with page.expect_event("load"):
        page.click("#action")
    expect(page.locator(".call")).to_have_text("roll of 4 (point)")


def test_where_the_script_lacks_something_the_plain_form_takes_over(visit):
    page = visit([4])
    page.add_init_script("delete AbortSignal.timeout")
    start(page, 1)
    with page.expect_event("load"):
        move(page)
    assert rolls_made(page) == 1


@pytest.mark.parametrize("reaches_server", [True, False])
def test_a_failed_request_says_so_and_trying_again_cannot_roll_twice(visit, reaches_server):
    def fail(route):
        if reaches_server:
            route.fetch(max_redirects=0)
        route.abort()

    page = start(visit([4, 5], reduced_motion="reduce"), 1)
    page.route(page.url, fail, times=1)
    page.fill("#wager", "17")
    page.click("#action")
    expect(page.get_by_role("alert")).to_contain_text("Try again")
    expect(ready(page).locator("#wager")).to_have_value("17")
    move(page)
    assert rolls_made(page) == 1
