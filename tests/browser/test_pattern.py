"""The State pattern's page, on a phone and on a projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import enlarge_text, faults, spoilt_text
from tests.browser.moves import SIZES, ready

REFERENCE = "5,6,8,7,2,7,9,6,8,9"
LONGEST = ",".join(["10"] * 200)
EVERY_BRANCH = {"classic": [11, 12, 10, 10, 10, 3, 7], "crapless": [7, 12, 12, 12, 10, 7]}


def expect_in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


def style(page, selector, name):
    read = "(found, name) => getComputedStyle(found).getPropertyValue(name)"
    return page.locator(selector).first.evaluate(read, name)


def pixels(page, selector, name):
    return float(style(page, selector, name).removesuffix("px"))


def spoilt(page):
    """The trace is unrolled first, or calls that are scrolled out of sight count as overlaps."""
    unroll = "all => all.forEach(calls => calls.style = 'contain: none; flex: none')"
    page.locator(".calls").evaluate_all(unroll)
    return spoilt_text(page)


@pytest.mark.parametrize("size", SIZES)
def test_the_page_has_no_accessibility_fault(visit, size):
    page = visit(size=size)
    for query in ["", f"rolls={REFERENCE}", "game=crapless&rolls=12", "game=poker"]:
        page.goto(f"/pattern?{query}")
        assert faults(ready(page)) + spoilt(page) == []


@pytest.mark.parametrize(("width", "times"), [(320, 1), (320, 2), (1280, 2)])
def test_a_narrow_screen_or_large_text_spoils_nothing(visit, width, times):
    page = visit(size=(width, 600))
    enlarge_text(page, times)
    for rolls in ["", "5,6,8,7,2", "10,10,12&game=crapless", LONGEST, "w" * 50]:
        page.goto(f"/pattern?rolls={rolls}")
        assert spoilt(page) == []


@pytest.mark.parametrize(
    ("size", "branch_and_trace"),
    [
        ((375, 553), [".branch mark"]),
        ((1024, 768), [".source .listing.lit", ".trace li:last-child"]),
    ],
    ids=["phone", "projector"],
)
def test_the_state_the_branch_and_the_buttons_stay_in_view_together(visit, size, branch_and_trace):
    page = visit(size=size, java_script_enabled=False)
    for game, totals in EVERY_BRANCH.items():
        page.goto(f"/pattern?game={game}")
        place = page.locator(".totals").bounding_box()
        for count in range(1, len(totals) + 1):
            page.goto(f"/pattern?game={game}&rolls={','.join(map(str, totals[:count]))}")
            expect_in_view(page, ".diagram", ".totals", ".moves", *branch_and_trace)
            assert page.locator(".totals").bounding_box() == pytest.approx(place, abs=2)
        expect(page.locator("#latest")).to_be_focused()


def test_enter_alone_steps_through_the_reference_match_with_its_money_in_view(visit):
    page = visit(size=(375, 553))
    page.goto("/pattern#reference")
    for rolls in range(1, 11):
        expect(ready(page).locator("#reference")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".trace li")).to_have_count(rolls)
        expect_in_view(ready(page), ".diagram", ".branch mark", ".totals", "#score")
    expect(page.locator("#score h2")).to_have_text("Game Over – Humans Rule!")


@pytest.mark.parametrize(("size", "type_size"), [((1280, 800), 17), ((1920, 1080), 24)])
def test_a_projector_shows_the_whole_lesson_at_once_in_large_type(visit, size, type_size):
    page = visit(size=size)
    page.goto("/pattern?rolls=5,6")
    expect_in_view(page, ".diagram", "#latest", ".totals", "#score", ".source", ".trace")
    assert pixels(page, ".source mark", "font-size") >= type_size


@pytest.mark.parametrize("size", [(1280, 720), (1366, 657)])
def test_a_laptop_shows_the_last_six_calls_whole_beside_the_code(visit, size):
    page = visit(size=size)
    page.goto("/pattern?rolls=5,6,8,7,2,7,9,6,8")
    calls = [f".trace li:nth-last-child({number})" for number in range(1, 7)]
    expect_in_view(page, ".diagram", ".totals", "#score", ".source", *calls)
    assert spoilt(page) == []


def test_what_is_lit_stands_out_in_forced_colors(visit):
    page = visit(forced_colors="active")
    page.goto("/pattern?rolls=5")
    for mark in [".branch mark", ".source mark"]:
        assert style(page, mark, "background-color") != style(page, ".listing", "background-color")
    assert style(page, ".state.lit rect", "fill") != style(page, ".state:not(.lit) rect", "fill")
    assert style(page, ".arrow:not(.lit) text", "fill") == style(page, "h1", "color")
    thin = pixels(page, ".arrow:not(.lit) path", "stroke-width")
    assert pixels(page, ".arrow.lit path", "stroke-width") >= 3 * thin
