"""A table's result, its log and the list, as a browser lays them out and comes back to them."""

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import ready
from tests.gambler import Gambler

# The texts of those elements that take more than one line.
BROKEN = """found => found.filter(one => {
    const range = document.createRange();
    range.selectNodeContents(one);
    return new Set([...range.getClientRects()].map(box => Math.round(box.bottom))).size > 1;
}).map(one => one.textContent)"""
CLIPPED = """found => found.filter(
    one => one.getBoundingClientRect().left < one.ownerSVGElement.getBoundingClientRect().left
).map(one => one.textContent)"""


@pytest.fixture
def browser_of(chromium, serve):
    """A page in a browser that has a gambler's cookie."""
    contexts = []

    def open_page(gambler, path, width=375, **options):
        address, name = serve(gambler.app), gambler.app.config["SESSION_COOKIE_NAME"]
        viewport = {"width": width, "height": 553}
        contexts.append(chromium.new_context(base_url=address, viewport=viewport, **options))
        cookie = {"name": name, "value": gambler.client.get_cookie(name).value, "url": address}
        contexts[-1].add_cookies([cookie])
        page = contexts[-1].new_page()
        page.goto(path)
        return ready(page)

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def rich(make_app):
    """The winner at a full table with the largest buy-in, and a friend with a long name."""
    host = Gambler(make_app([7, 8, 8, 4, 7]))
    host.open(hands=1, buy_in=100_000, computer=["molly", "iron-cross", "pass-odds", "dont-odds"])
    friend = host.friend("W" * 20).roll()
    host.look().roll(**{"pass": 700}), friend.look().press("leave")
    return host.look().roll().press("leave"), friend


def test_no_amount_is_broken_or_clipped_on_a_small_phone(rich, browser_of):
    page = browser_of(rich[0], rich[0].table, width=320)
    assert checks.spoilt_text(page) == []
    assert checks.faults(page) == []
    assert "$100,500" in page.locator(".scale").all_text_contents()
    assert page.locator(".scale").evaluate_all(CLIPPED) == []
    assert page.locator("td").evaluate_all(BROKEN) == []
    checks.enlarge_text(page)
    assert checks.spoilt_text(page) + page.locator("td").evaluate_all(BROKEN) == []


def test_the_log_keeps_each_total_with_its_roll_on_a_small_phone(rich, browser_of):
    page = browser_of(rich[0], f"{rich[0].table}/log", width=320)
    assert checks.faults(page) == []
    checks.enlarge_text(page)
    assert checks.spoilt_text(page) == []
    assert page.locator(".log-call b, .log-money .badge").evaluate_all(BROKEN) == []


def test_back_after_a_delete_shows_the_list_as_it_stands(make_app, browser_of):
    page = browser_of(Gambler(make_app()).open().start(1), "/games")
    page.get_by_role("link", name="Delete").first.click()
    ready(page).get_by_role("button", name="Delete the game").click()
    expect(page.locator(".notice")).to_have_text("The game is deleted.")
    for _ in range(2):
        page.go_back()
        expect(page.locator("h1")).to_have_text("Your games")
        expect(page.locator(".listings li")).to_have_count(1)


@pytest.mark.parametrize("scripts", [True, False])
def test_an_open_result_learns_who_has_opened_a_rematch(rich, browser_of, scripts):
    host, friend = rich
    page = browser_of(host, host.table, java_script_enabled=scripts)
    refresh = page.get_by_role("link", name="Refresh")
    expect(refresh).to_have_count(0 if scripts else 1)
    address = friend.look().submit().path
    if not scripts:
        refresh.click()
    expect(page.locator("#rematch-news")).to_contain_text("W has opened a rematch", timeout=5000)
    ready(page).get_by_role("button", name="Rematch").click()
    page.wait_for_url(f"**{address}")
