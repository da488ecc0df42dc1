"""The State pattern's page, on a phone and on a projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import enlarge_text, faults, spoilt_text
from tests.browser.moves import SIZES, rested

REFERENCE = "5,6,8,7,2,7,9,6,8,9"
LONGEST = ",".join(["10"] * 200)


def expect_in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


def style(page, selector, name):
    read = "(found, name) => getComputedStyle(found).getPropertyValue(name)"
    return page.locator(selector).first.evaluate(read, name)


def pixels(page, selector, name):
    return float(style(page, selector, name).removesuffix("px"))


@pytest.mark.parametrize("size", SIZES)
def test_the_page_has_no_accessibility_fault(visit, size):
    page = visit(size=size)
    for rolls in ["", "10,3", "5,6", REFERENCE, "5,13"]:
        page.goto(f"/pattern?rolls={rolls}")
        assert faults(rested(page)) + spoilt_text(page) == []


@pytest.mark.parametrize(("width", "times"), [(320, 1), (320, 2), (375, 2), (1280, 2)])
def test_a_narrow_screen_or_large_text_spoils_nothing(visit, width, times):
    page = visit(size=(width, 600))
    enlarge_text(page, times)
    for rolls in ["", "5,6,8,7", "10,10", LONGEST, "w" * 50]:
        page.goto(f"/pattern?rolls={rolls}")
        assert spoilt_text(page) == []


def test_on_a_phone_without_scripts_a_choice_keeps_the_readers_place(visit):
    page = visit(size=(375, 553), java_script_enabled=False)
    page.goto("/pattern")
    place = page.locator(".totals").bounding_box()
    for total, state in [("10", "Point(10)"), ("3", "Point(10)"), ("10", "ComeOut()")]:
        rested(page).get_by_role("link", name=total, exact=True).click()
        expect(page.locator("#latest")).to_contain_text(f"roll of {total}")
        expect(page.locator(".state.lit .name")).to_have_text(state)
        expect(page.locator("#latest")).to_be_focused()
        expect_in_view(page, ".diagram", "#latest", ".totals", ".moves")
        assert page.locator(".totals").bounding_box() == pytest.approx(place, abs=2)


def test_enter_alone_steps_through_the_reference_match_with_its_money_in_view(visit):
    page = visit(size=(375, 553))
    page.goto("/pattern#reference")
    for rolls in range(1, 11):
        expect(rested(page).locator("#reference")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".trace li")).to_have_count(rolls)
        expect_in_view(rested(page), ".diagram", "#latest", ".totals", "#score")
    expect(page.locator("#score h2")).to_have_text("Game Over – Humans Rule!")


@pytest.mark.parametrize(("size", "type_size"), [((1280, 800), 17), ((1920, 1080), 24)])
def test_a_projector_shows_the_whole_lesson_at_once_in_large_type(visit, size, type_size):
    page = visit(size=size)
    page.goto("/pattern?rolls=5,6")
    expect_in_view(page, ".diagram", "#latest", ".totals", "#score", ".source")
    assert pixels(page, "mark", "font-size") >= type_size


def test_what_is_lit_stands_out_in_forced_colours(visit):
    page = visit(forced_colors="active")
    page.goto("/pattern?rolls=5")
    assert style(page, "mark", "background-color") != style(page, ".listing", "background-color")
    assert style(page, ".state.lit rect", "fill") != style(page, ".state:not(.lit) rect", "fill")
    assert style(page, ".arrow:not(.lit) text", "fill") == style(page, "h1", "color")
    thin = pixels(page, ".arrow:not(.lit) path", "stroke-width")
    assert pixels(page, ".arrow.lit path", "stroke-width") >= 3 * thin
