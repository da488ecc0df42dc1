import pytest
from playwright.sync_api import expect

from tests.browser.moves import SIZES, move, start

# The widest of everything: long turns, table-limit money, every kind of call.
ROLLS = [10, 2, 3, 4, 5, 6, 8, 10, 9, 2, 3, 4, 5, 6, 9, 12, 4, 5, 6, 8, 4, 11, 7, 4, 7, 2]


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_game_fits_the_first_screen_and_roll_never_moves(visit, size, scripts):
    page = start(visit(ROLLS, size, java_script_enabled=scripts, reduced_motion="reduce"), 4)
    page.fill("#wager", "10,000")
    page.get_by_label("Don't Pass").check()
    place = page.locator("#action").bounding_box()
    while True:
        for part in [".stage .dice", ".points", ".scores", ".lane", ".primary"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        if not page.locator("#action").count():
            break
        assert page.locator("#action").bounding_box() == pytest.approx(place, abs=1)
        if page.locator("#odds").count():
            page.fill("#odds", "60000")
        move(page)
    # One tap too many must not start a rematch.
    rematch = page.get_by_text("Rematch").bounding_box()
    assert rematch["y"] + rematch["height"] < place["y"]


def test_on_a_short_screen_a_move_keeps_the_scroll(visit):
    page = start(visit([4, 4, 7], size=(375, 553)), 2)
    page.evaluate("scrollTo(0, 100)")
    for _ in range(2):
        move(page)
        assert page.evaluate("scrollY") == 100


def test_a_phone_on_its_side_shows_the_dice_roll_and_any_error_at_once(visit):
    page = start(visit([7, 7], size=(667, 375), reduced_motion="reduce"), 2)
    move(page)
    page.fill("#wager", "ten")
    page.click("#action")
    for part in [".alert", ".stage .dice", "#wager", "#action"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_on_a_wide_screen_the_log_is_beside_the_table(visit):
    page = start(visit(size=(1280, 800)), 1)
    table, log = (page.locator(part).bounding_box() for part in [".table", ".side"])
    assert log["x"] > table["x"] + table["width"]
    assert log["y"] == table["y"]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_dice_tumble_and_arrive_in_turn_unless_motion_is_reduced(visit, motion):
    page = start(visit([7, 4, 5, 4], reduced_motion=motion), 2)
    move(page)
    style = "parts => parts.map(part => getComputedStyle(part).{})".format
    tumbles = page.eval_on_selector_all(".stage svg", style("animationName"))
    delays = page.eval_on_selector_all(".trail .dice", style("animationDelay"))
    if motion == "reduce":
        assert (tumbles, delays) == (["none"] * 2, ["0s"] * 3)
    else:
        assert (tumbles, delays) == (["tumble"] * 2, ["0.45s", "0.8s", "1.15s"])
    expect(page.locator(".stage")).to_contain_text("roll of 7 (natural - win)")
    expect(page.locator("#action")).to_be_enabled()
