"""Nothing typed is lost: each path of Back and reload, in Chromium and in Safari's engine."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from app.web.lab.running import LabBusy, Runner
from tests.browser.moves import ready
from tests.storage.samples import FIXTURES

MINE, THEIRS = "$7 field", "$9 pass"
TOO_LONG = f"{MINE} #{'?' * 1100}"
TEXTS = "[...document.querySelectorAll('.numbered textarea')].map(one => one.value).join('|')"

# Selenium's own WebKitGTK class calls something that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


class Chromium:
    def __init__(self, page):
        self.page = page
        self.go, self.reload = page.goto, page.reload
        self.back, self.forward = page.go_back, page.go_forward

    def until(self, test):
        self.page.wait_for_function(f"() => {test}")

    def click(self, selector):
        has(self, ".scripted:not(.paused, .busy)")
        self.page.locator(selector).first.click()

    def type(self, selector, text):
        self.page.locator(selector).fill(text)


class WebKit:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address
        self.reload, self.back, self.forward = driver.refresh, driver.back, driver.forward

    def go(self, path):
        self.driver.get(self.address + path)

    def until(self, test):
        patient = WebDriverWait(self.driver, 60, 0.05, [WebDriverException])
        patient.until(lambda driver: driver.execute_script(f"return {test}"), test)

    def click(self, selector):
        has(self, ".scripted:not(.paused, .busy)")
        self._in_view(selector).click()

    def type(self, selector, text):
        field = self._in_view(selector)
        self.driver.execute_script("arguments[0].value = arguments[1]", field, text[:-1])
        field.send_keys(text[-1])

    def _in_view(self, selector):
        found = self.driver.find_element(By.CSS_SELECTOR, selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found


@pytest.fixture(params=["chromium", "webkit"])
def browser(request, need, make_app, serve):
    """Asking for `need` marks its tests as external: a browser that is fetched by name does not."""
    if request.param == "chromium":
        return Chromium(request.getfixturevalue("visit")())
    return WebKit(request.getfixturevalue("webkit"), serve(make_app()))


def shows(browser, *texts, buy_in="1000"):
    browser.until(
        f"{TEXTS} === {'|'.join(texts)!r} && document.querySelector('#buy-in').value === {buy_in!r}"
        " && document.querySelector('.scripted:not(.busy)')"
    )


def has(browser, selector):
    browser.until(f"document.querySelector({selector!r})")


@pytest.mark.parametrize("text", [MINE, TOO_LONG], ids=["short", "too long for a link"])
def test_text_and_settings_survive_every_way_of_leaving(browser, text):
    def still_there():
        shows(browser, THEIRS, text, buy_in="200")

    browser.go("/lab")
    browser.type("#routine-1", THEIRS)
    browser.click("[value='2 blank']")
    has(browser, "#routine-2")
    browser.type("#buy-in", "200")
    browser.type("#routine-2", text)
    browser.reload()
    still_there()

    browser.click("#run")
    has(browser, ".verdict")
    browser.click("nav a")
    has(browser, ".start")
    browser.back()
    still_there()
    browser.reload()
    still_there()
    browser.back()
    still_there()
    browser.forward()
    still_there()

    browser.click("#run")
    has(browser, ".verdict")
    browser.click("[value=computer]")
    has(browser, ".casino")
    browser.back()
    still_there()
    browser.go("/")
    browser.click("nav [href='/lab']")
    still_there()


def test_a_rewrite_taken_from_the_answer_is_run_and_the_lab_reopens_on_it(browser):
    browser.go("/lab")
    browser.type("#routine-1", "$6 on 6\nafter 2 hits: press 6")
    browser.click("#run")
    browser.click(".notes [name=rewrite]")
    has(browser, ".answer:not(:has(.notes))")
    browser.go("/lab")
    shows(browser, "$6 on 6\nhit 2: press 6")


def test_editing_a_friends_link_does_not_replace_my_last_run(browser):
    browser.go("/lab")
    browser.type("#routine-1", MINE)
    browser.click("#run")
    has(browser, ".verdict")
    browser.go("/lab?" + urlencode({"routine": THEIRS}))
    browser.type("#routine-1", "$8 pass")
    browser.reload()
    shows(browser, "$8 pass")
    browser.go("/lab")
    shows(browser, MINE)


def test_a_page_that_waits_for_a_run_refreshes_until_it_has_the_answer(browser, monkeypatch):
    answer, waits = Runner.answer, [LabBusy(True, 0.5)]

    def answer_after_a_wait(*arguments):
        if waits:
            raise waits.pop()
        return answer(*arguments)

    monkeypatch.setattr(Runner, "answer", answer_after_a_wait)
    browser.go("/lab/answer?" + urlencode({"routine": MINE}) + "#answer")
    has(browser, ".verdict")
    assert not waits


def test_each_tab_keeps_its_own_text(visit):
    first = visit()
    tabs = {first: TOO_LONG, first.context.new_page(): TOO_LONG.replace(MINE, THEIRS)}
    for page, text in tabs.items():
        page.goto("/lab")
        page.fill("#routine-1", text)
    for page, text in tabs.items():
        page.reload()
        expect(page.locator("#routine-1")).to_have_value(text)


def test_the_drafts_of_version_1_3_are_offered_until_each_is_saved_or_forgotten(visit):
    page = visit()
    drafts = json.loads((FIXTURES / "lab-drafts-1.3.json").read_text("utf-8"))
    page.evaluate("drafts => localStorage.setItem('lab', JSON.stringify(drafts))", drafts)
    page.goto("/lab")
    offered = page.locator("#kept pre")
    expect(offered).to_have_text(["# Mine\n$7 field", "$9 pass", "half a li"])
    ready(page).locator("#kept li").first.get_by_role("button", name="Save").click()
    expect(page.locator(".my-routines h2")).to_have_text(["Mine"])
    page.locator("#kept li").first.get_by_role("button", name="Forget").click()
    page.goto("/lab")
    expect(offered).to_have_text(["half a li"])


@pytest.mark.parametrize("text", [MINE, TOO_LONG], ids=["short", "too long for a link"])
def test_without_scripts_what_was_run_survives_back_and_reload(visit, text):
    page = visit(java_script_enabled=False)
    page.goto("/lab")
    page.locator("#routine-1").fill(text)
    page.locator("#run").press("Enter")
    answer = page.locator(".verdict").inner_text()
    page.get_by_role("link", name="Match").press("Enter")
    page.wait_for_url("**/")
    (cookie,) = page.context.cookies()  # as if it had been renewed a second later
    page.context.add_cookies([cookie | {"name": "another"}])
    for move in (page.go_back, page.reload):
        move()
        expect(page.locator("#routine-1")).to_have_value(text)
        assert page.locator(".verdict").inner_text() == answer


def test_after_an_edit_the_answer_is_out_of_date_and_the_link_is_the_new_text(visit):
    page = visit()
    page.goto("/lab/answer?" + urlencode({"routine": MINE}))
    notice, link = page.locator("#out-of-date"), page.locator("#address")
    expect(notice).to_be_hidden()
    page.locator("#routine-1").fill(THEIRS)
    expect(notice).to_be_visible()
    assert urlencode({"routine": THEIRS}) in link.input_value()
    page.wait_for_url(lambda url: "/lab?" + urlencode({"routine": THEIRS}) in url)

    page.locator("#routine-1").fill(MINE)
    expect(notice).to_be_hidden()
    page.get_by_role("button", name="$15 table").click()
    expect(notice).to_be_visible()
    page.get_by_role("button", name="Run again").click()
    expect(page.locator(".summary")).to_contain_text("$15 minimum")
