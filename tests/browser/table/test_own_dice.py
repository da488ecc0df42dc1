import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import ready
from tests.browser.table.moves import on_the_felt, open_table, press, record, tap


def rolls(page):
    return [roll["dice"] for roll in record(page)["rolls"]]


@pytest.mark.parametrize("size", [(375, 553), (844, 390), (1366, 768)], ids=str)
def test_the_pad_fits_beside_the_felt_with_computers_and_a_routine(visit, size):
    page = open_table(visit(size=size), ["molly"], own_dice="on", routine="$5 field")
    assert page.evaluate("document.documentElement.scrollHeight") == size[1]
    for key in page.locator(".pad > button").all():
        expect(key).to_be_in_viewport(ratio=1)
    assert checks.axe_violations(page) == []


def test_a_tap_rolls_those_dice_and_take_back_puts_the_chips_back(visit):
    page = press(tap(open_table(visit(), own_dice="on"), "field"), "#faces-3-5")
    assert (rolls(page), on_the_felt(page)) == ([[3, 5]], {"pass": 10})
    assert on_the_felt(press(page, "#take-back")) == {"pass": 10, "field": 5}
    assert rolls(press(page, "#faces-2-2")) == [[2, 2]]


@pytest.mark.parametrize("scripts", [True, False])
def test_the_pad_works_by_keyboard(visit, scripts):
    page = open_table(visit(java_script_enabled=scripts), own_dice="on")
    page.locator("#faces-1-1").focus()
    page.keyboard.press("Tab")
    ready(page).keyboard.press("Enter")
    expect(page.locator(".call")).to_contain_text("Three")
    assert rolls(page) == [[1, 2]]


def test_a_list_can_be_tapped_in_quickly_and_a_double_tap_is_one_roll(visit):
    page = open_table(visit(), own_dice="on")
    for number, key in enumerate(["2-2", "3-5", "1-4"], 1):
        box = page.locator(f"#faces-{key}").bounding_box()
        page.mouse.dblclick(box["x"] + 5, box["y"] + 5)  # which waits for no pause
        expect(page.locator("#play")).to_have_attribute("data-thrown", str(number))
    assert (rolls(ready(page)), page.inner_text("#said")) == ([[2, 2], [3, 5], [1, 4]], "")


def test_a_tap_that_comes_before_the_last_roll_is_answered_is_said_not_to_count(visit):
    page, held = open_table(visit(), own_dice="on"), []
    page.route("**/actions", lambda route: held.append(route), times=1)
    page.click("#faces-2-2")
    page.click("#faces-3-5")
    held[0].continue_()
    assert rolls(ready(page)) == [[2, 2]]
    expect(page.locator("#tip")).to_contain_text("did not count")
