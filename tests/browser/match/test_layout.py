import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import move, ready, start

# The widest of everything: long turns, table-limit money, every kind of call.
ROLLS = [10, 2, 10, 9, 2, 3, 4, 5, 6, 8, 10, 11, 12, 2, 3, 4, 9, 12, 11]
SCREENS = [(320, 568), (568, 320), (1366, 625)]


def at_the_limit(visit, size, **options):
    page = start(visit(ROLLS, size, wagers=[10_000] * 2, **options), 2)
    page.fill("#wager", "10,000")
    page.get_by_label("Don't Pass").check()
    return page


def uncovered(page, selector):
    """Whether all that matches is in the window, and above Roll if it is in line with it."""
    roll = page.locator(".actions").bounding_box() if page.locator(".actions").count() else None
    for part in page.locator(selector).all():
        expect(part).to_be_in_viewport(ratio=0.99)
        box = part.bounding_box()
        if roll and box["x"] >= roll["x"] and box["y"] + box["height"] > roll["y"]:
            return False
    return page.locator(selector).count() > 0


@pytest.mark.parametrize(
    ("size", "scripts"), [*((size, True) for size in SCREENS), ((375, 553), False)], ids=str
)
def test_roll_and_the_latest_dice_are_in_view_after_every_roll(visit, size, scripts):
    page = at_the_limit(visit, size, java_script_enabled=scripts, reduced_motion="reduce")
    while page.locator("#action").count():
        expect(page.locator("#action")).to_be_in_viewport(ratio=1)
        if page.locator("#odds").count():
            page.fill("#odds", "60000")
        move(page)
        assert uncovered(page, ".latest .stage .dice")
        assert checks.spoilt_text(page) == []


def test_roll_stays_under_the_thumb_and_the_rematch_is_elsewhere(visit):
    page = start(visit([4, 4, 7, 7, 7], (375, 553)), 2)
    place = page.locator("#action").bounding_box()
    for _ in range(2):
        move(page)
        assert page.locator("#action").bounding_box() == pytest.approx(place, abs=5)
    move(page)
    page.get_by_label("Skip").click()
    rematch = page.get_by_text("Rematch").bounding_box()
    assert rematch["y"] + rematch["height"] < place["y"]


def test_at_400_percent_zoom_roll_stays_within_reach(visit):
    page = start(visit([4, 5], (320, 200)), 2)
    move(page)
    expect(page.locator("#action")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", SCREENS[:2], ids=str)
def test_an_error_its_field_and_the_preview_are_seen_together(visit, size):
    page = start(visit([4], size, reduced_motion="reduce"), 2)
    move(page)
    ready(page).fill("#odds", "31")
    page.click("#action")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("#action")).to_be_in_viewport(ratio=1)
    assert uncovered(page, ".alert, #odds, .prospects")
    assert checks.spoilt_text(page) == []


def test_on_a_wide_screen_the_log_is_beside_the_felt(visit):
    page = start(visit(size=(1280, 800)), 1)
    play, log = (page.locator(part).bounding_box() for part in ["#play", ".side"])
    assert log["x"] > play["x"] + play["width"]
    assert log["y"] == play["y"]
    assert checks.faults(ready(page)) == []


def test_a_move_keeps_the_scroll_unless_the_tallies_are_off_the_screen(visit):
    page = start(visit([4, 5, 6], size=(375, 553), reduced_motion="reduce"), 2)
    page.evaluate("scrollTo(0, 30)")
    move(page)
    assert page.evaluate("scrollY") == 30
    page.evaluate("scrollTo(0, 200)")
    move(page)
    assert uncovered(page, ".scores, .latest .stage .dice")


def test_the_log_breaks_lines_only_between_rolls(visit):
    page = start(visit([4, *[5, 10, 11] * 8, 4, 7], (320, 568), reduced_motion="reduce"), 2)
    move(page, page.get_by_text("Finish my turn").click)
    lines = page.locator(".calls span").evaluate_all("""calls => calls.map(call => {
        const text = document.createRange();
        text.selectNodeContents(call);
        return text.getClientRects().length;
    })""")
    assert lines == [1] * 27
