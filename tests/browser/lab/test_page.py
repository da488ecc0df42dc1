import re

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import ready

PHONE = (375, 553)
THREE = "/lab?hands=2&routine=$5 field&routine=hit: press it&routine=come-out: $10 pass"


def run(page):
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_url("**#answer")


@pytest.mark.parametrize("size", [PHONE, (844, 390), (1366, 768)], ids=str)
def test_run_is_in_view_and_so_is_the_answer(visit, size):
    page = visit(size=size)
    page.goto("/lab")
    expect(page.locator("#run")).to_be_in_viewport(ratio=1)
    assert checks.axe_violations(page) == []
    run(page)
    expect(page.locator(".main-figures").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_routine_is_picked_and_run(visit, scripts):
    page = visit(size=PHONE, java_script_enabled=scripts)
    page.goto("/lab")
    page.get_by_text("Pick a routine").click()
    page.wait_for_timeout(500)  # the pause that follows a new page
    page.get_by_role("button", name="Martingale").click()
    expect(page.locator("#routine-1")).to_have_value(re.compile("# Martingale"))
    expect(page.locator("#routine-1")).to_be_in_viewport()
    page.wait_for_timeout(500)
    run(page)
    expect(page.locator(".verdict h3")).to_have_text("Martingale")


def test_a_run_shows_that_it_is_working(visit):
    page = visit(size=PHONE)
    page.goto("/lab")
    page.route("**/run", lambda route: route.fulfill(status=204))  # which leaves the page as it is
    page.locator("#run").click()
    expect(page.locator("#run")).to_have_text("Rolling the dice…")
    expect(page.get_by_role("status")).to_contain_text("Running")


def test_a_mistake_comes_into_view_with_its_word_selected(visit):
    page = visit(size=PHONE)
    page.goto(THREE)
    page.locator("#routine-3").fill("point on: $12 on sixx and 8\n" + "$5 field\n" * 30)
    run(page)
    expect(page.locator("#routine-3")).to_be_focused()
    expect(page.locator(".refusal")).to_be_in_viewport(ratio=1)
    expect(page.locator(".scripted:not(.arriving)")).to_be_attached()
    page.locator(".refusal a").click()
    expect(page.locator(".faulty")).to_be_in_viewport(ratio=1)
    page.keyboard.type("6")
    expect(page.locator("#routine-3")).to_have_value(re.compile(r"^point on: \$12 on 6 and 8\n"))
    expect(page.locator(".refusal")).to_have_count(0)


def test_the_reading_follows_the_typing_and_a_tap_fixes_or_adds_a_line(visit):
    page = visit(size=PHONE)
    page.goto("/lab")
    field = page.locator("#routine-1")
    field.fill("$4 hardways\n$5 fei")
    expect(page.locator(".reading .said")).to_contain_text("$16")
    page.keyboard.type("ld")
    expect(page.locator(".reading .current")).to_contain_text("feild")
    checks.open_disclosures(page)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")  # where Run covers nothing
    assert checks.faults(page) == []

    page.locator(".rewrites button").first.click()
    expect(field).to_have_value("$4 hardways\n$5 field")
    ready(page).get_by_label("When").select_option(label="You are up by an amount")
    page.get_by_label("What", exact=True).select_option(label="Cash out")
    page.locator("#when-dollars").fill("75")
    expect(page.locator(".preview .said")).to_contain_text("$75")
    page.keyboard.press("Enter")
    expect(field).to_have_value("$4 hardways\n$5 field\nup $75: cash out")


def test_each_number_stays_level_with_a_line_that_wraps(visit):
    page = visit(size=PHONE)
    page.goto("/lab")
    page.locator("#routine-1").fill(f"{'$12 on 6 and 8, ' * 9}\n\n{'x' * 90}  \n{'i ' * 70}")
    heights = page.locator("#routine-1").evaluate("""field => {
        Object.assign(field.style, {height: 0, minHeight: 0, paddingTop: 0, overflow: "hidden"});
        const rows = [...field.previousElementSibling.children];
        const [first, last] = [rows[0], rows.at(-1)].map(row => row.getBoundingClientRect());
        return [field.scrollHeight, last.bottom - first.top];
    }""")
    assert heights[0] == pytest.approx(heights[1], abs=3)


def test_the_answer_has_no_faults_on_a_small_phone_or_with_large_text(visit):
    page = visit(size=(320, 553))
    page.goto(THREE)
    run(page)
    assert checks.faults(page) + checks.spoilt_text(page) == []
    checks.enlarge_text(page)
    # A table of amounts scrolls sideways by design.
    page.locator(".chart details").evaluate_all("all => all.forEach(one => one.open = false)")
    assert checks.spoilt_text(page) == []


def test_undo_takes_a_rewrite_back_whole(visit):
    page = visit()
    page.goto("/lab?routine=")
    field = page.locator("#routine-1")
    field.press_sequentially("$5 feild")
    page.locator(".rewrites button").first.click()
    expect(field).to_have_value("$5 field")
    field.press("Control+z")
    expect(field).to_have_value("$5 feild")


def test_a_double_tap_adds_one_line_to_the_routine_that_was_last_worked_on(visit):
    page = visit(size=(1366, 768))
    page.goto(THREE)
    page.locator("#routine-2").click()
    ready(page).get_by_text("Add a line").click()
    page.get_by_role("button", name="Add this line").dblclick(delay=120)
    expect(ready(page).locator("#routine-2")).to_have_value(
        "hit: press it\npoint on: $12 on 6 and 8"
    )


def test_my_routines_and_a_replayed_night_have_no_faults(visit):
    page = visit(size=PHONE)
    page.goto("/lab/answer?routine=%23 Mine%0A$5 field&rolls=6 8 7")
    assert checks.faults(page) == []
    ready(page).locator("#name-1").press("Enter")
    expect(page.locator("#saved")).to_have_text("“Mine” is saved.")
    page.goto("/routines")
    assert checks.faults(page) + checks.spoilt_text(page) == []
