"""One press is one move. The page's clock is stopped, so a slow machine cannot outlast it."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import move, ready, rolls_made, start

ROLLS = [4, 5, 6, 8]


def stop_timers(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def stop_animations(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})


def tap(page, selector, aside=0):
    """A press that does not wait for its control to be ready, as a finger would not."""
    box = page.locator(selector).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2 + aside, box["y"] + box["height"] / 2)


def test_after_a_move_nothing_sends_another_for_a_moment_but_chips_still_work(visit):
    page = start(visit(ROLLS, reduced_motion="reduce"), 1)
    stop_timers(page)
    move(page)
    page.clock.run_for(350)
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    tap(page, "#action", aside=22)
    tap(page, ".shortcuts :last-child")
    expect(page.locator("#odds")).to_have_value("30")
    expect(page.locator("#action")).to_have_css("filter", "opacity(0.6)")
    assert rolls_made(page) == 1

    page.clock.run_for(100)
    move(page)
    assert rolls_made(page) == 2


def test_without_scripts_the_buttons_pause_for_a_pointer(visit):
    page = start(visit(ROLLS, java_script_enabled=False), 1)
    stop_animations(page)
    move(page)
    tap(page, "#action", aside=22)
    page.wait_for_timeout(300)
    assert rolls_made(page) == 1
    expect(page.locator("#action")).to_have_css("filter", "opacity(0.6)")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_slow_second_press_of_play_does_nothing_on_the_new_page(visit, scripts):
    page = ready(visit(ROLLS, java_script_enabled=scripts))
    (stop_timers if scripts else stop_animations)(page)
    page.add_init_script("performance.now = () => 50")  # since the press that led to the page
    tap(page, ".start .primary")
    page.wait_for_url("**/games/*")
    if scripts:
        page.clock.run_for(550)
    tap(page, "#action")
    if scripts:
        page.keyboard.press("Enter")
    page.wait_for_timeout(300)
    assert rolls_made(page) == 0


def test_holding_enter_rolls_once(visit):
    page = start(visit(ROLLS), 1)
    move(page, lambda: page.keyboard.down("Enter"))
    ready(page).keyboard.down("Enter")
    page.wait_for_timeout(300)
    assert rolls_made(page) == 1
