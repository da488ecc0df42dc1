import re

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import move, ready, start

EVERY_PAGE = [4, 4] + [7, 2, 11] * 60


def every_page(page):
    """Visits each page, with its errors if it can have any, and yields a text that it shows."""

    def refused(**fields):
        # Fields are added by hand, since the real form cannot send some of these.
        for name, value in fields.items():
            page.evaluate(
                """field => document.querySelector("form").prepend(
                    Object.assign(document.createElement("input"), field))""",
                {"type": "hidden", "name": name, "value": value},
            )
        ready(page).locator("form .primary").first.click()

    refused(rounds="")
    yield "Nothing was entered"
    table = start(page, 60).url
    refused(wager="ten", phrase="x" * 101, line="field")
    yield "not a number"
    refused(step="9")
    yield "already moved on"
    page.route(table, lambda route: route.abort(), times=1)
    refused()
    yield "cannot roll twice"
    move(page)
    refused(odds="999")
    yield "above the odds limit"
    page.fill("#odds", "5")
    move(page)
    yield "You win $20"
    for path, text in [
        ("/", "game in play"),
        (f"{table}/give-up", "Give up this"),
    ]:
        page.goto(path)
        yield text
    page.goto(table)
    checks.open_disclosures(page)
    move(page, page.get_by_text("Finish the game").click)
    yield "Game Over"
    for path, text in [
        (f"{table}/log", "Rounds 1 to 50"),
        ("/games", "Losses"),
        ("/rules", "two minutes"),
        ("/missing", "not found"),
    ]:
        page.goto(path)
        yield text


def test_every_page_passes_axe_fits_its_width_and_has_large_targets(visit):
    page = visit(EVERY_PAGE, (375, 553), reduced_motion="reduce")
    complaints = []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda line: "Content Security" in line.text and complaints.append(line))
    for text in every_page(page):
        expect(page.locator("main")).to_contain_text(text)
        faults = checks.faults(ready(page))
        assert not faults, "\n".join([text, *faults])
    assert complaints == []


def test_with_text_at_200_percent_nothing_overlaps_spills_or_scrolls_sideways(visit):
    page = visit(EVERY_PAGE, (320, 568), reduced_motion="reduce")
    checks.enlarge_text(page)
    for text in every_page(page):
        expect(page.locator("main")).to_contain_text(text)
        expect(page.locator("body")).to_have_css("font-size", "32px")
        checks.open_disclosures(ready(page))
        assert checks.spoilt_text(page) == [], text


def test_in_forced_colors_the_dice_keep_their_own_and_buttons_have_an_edge(visit):
    page = start(visit([7, 7], forced_colors="active", color_scheme="light"), 2)
    move(page)
    for shooter, pips in [("player", "rgb(255, 255, 255)"), ("computer", "rgb(11, 20, 17)")]:
        die = page.locator(f".recap .{shooter} svg").first
        expect(die).to_have_css("stroke", pips)
        expect(die).to_have_css("background-image", re.compile("gradient"))
    expect(page.locator("#action")).to_have_css("border-top-width", "2px")


def test_with_scripts_a_result_is_spoken_once_by_a_region_that_stays(visit):
    page = start(visit([7, 2]), 2)
    region = page.get_by_role("status").element_handle()
    move(page)
    assert region.text_content() == (
        "roll of 7 (natural - win). You win $10. Now it's my turn ... roll of 2 (craps). "
        "I lose $20. Your current winnings: $10. My current winnings: -$20. Round 2 of 2"
    )
    expect(page.locator("[role=status], [role=alert], [aria-live]")).to_have_count(1)
    expect(page.locator(":focus")).to_have_accessible_description("Whole dollars, $1 to $10,000.")


def test_without_scripts_the_focused_control_speaks_the_result(visit):
    page = start(visit([4], java_script_enabled=False), 1)
    move(page)
    expect(page.locator(":focus")).to_have_accessible_description(
        "Throw 1, roll of 4 (point). Point is 4. I wager $20"
    )


@pytest.mark.parametrize("scripts", [True, False])
def test_a_refused_field_takes_the_focus_and_is_tied_to_its_reason(visit, scripts):
    page = start(visit([], java_script_enabled=scripts), 1)
    page.fill("#wager", "0")
    page.click("#action")
    expect(page.locator("#wager[aria-invalid=true]")).to_be_focused()
    expect(page.locator("#wager")).to_have_accessible_description(
        "That is below the minimum of $1. Whole dollars, $1 to $10,000."
    )
