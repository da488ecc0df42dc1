import pytest
from playwright.sync_api import expect

from tests.browser.moves import move, rolls_made, start

MATCH = [5, 6, 8, 7, 2, 7, 9, 6, 8, 9]


@pytest.mark.parametrize("scripts", [True, False])
def test_a_match_plays_by_mouse_with_scripts_on_or_off(visit, scripts):
    page = start(visit(MATCH, java_script_enabled=scripts), 2)
    loads = []
    page.on("load", lambda _: loads.append(1))
    assert page.locator(".chips").is_visible() is scripts
    assert bool(page.input_value("#phrase")) is scripts
    move(page)
    page.fill("#odds", "4")
    move(page, page.get_by_text("Finish my turn").click)
    page.fill("#wager", "$50")
    move(page)
    expect(page.locator("h1")).to_have_text("Game Over – Humans Rule!")
    expect(page.locator(".score b")).to_have_text(["$36", "$0"])
    expect(page).to_have_title("Game Over – Humans Rule! · Craps")
    assert bool(loads) is not scripts


@pytest.mark.parametrize("scripts", [True, False])
def test_a_match_plays_with_enter_alone(visit, scripts):
    page = visit(MATCH, size=(1280, 800), java_script_enabled=scripts)
    expect(page.locator("#rounds")).to_be_focused()
    page.keyboard.type("2\n")
    expect(page.locator("#wager")).to_be_focused()
    page.wait_for_load_state()
    page.keyboard.type("25")
    expect(page.locator("#wager")).to_have_value("25")
    for focus in ["#wager", "#action", "#action", "#action", "#wager" if scripts else "#action"]:
        expect(page.locator(focus)).to_be_focused()
        move(page, lambda: page.keyboard.press("Enter"))
    expect(page.get_by_role("heading", name="Game Over")).to_be_focused()


def test_typing_replaces_the_remembered_wager(visit):
    page = start(visit([7, 7, 4]), 2)
    move(page, lambda: page.keyboard.type("25\n"))
    move(page, lambda: page.keyboard.type("3\n"))
    expect(page.locator(".turn.player > p:first-child")).to_have_text(
        ["You wager $3", "You wager $25"]
    )


def test_on_a_touch_screen_focus_does_not_raise_the_keyboard(visit):
    page = start(visit([7, 7], has_touch=True, is_mobile=True), 2)
    expect(page.locator("#action")).to_be_focused()
    move(page, page.locator("#action").tap)
    expect(page.locator("#action")).to_be_focused()


def test_chips_the_line_and_the_maximum_feed_the_form_and_the_preview(visit):
    page = start(visit([10]), 1)
    page.get_by_role("button", name="$25").click()
    page.get_by_label("Don't Pass").check()
    expect(page.locator(".preview:visible li").first).to_have_text("2, 3 win")
    move(page)
    page.get_by_role("button", name="Max $150").click()
    expect(page.locator("#odds")).to_have_value("150")
    expect(page.locator(".preview li").first).to_have_text("7 win $100")
    page.fill("#odds", "5")
    expect(page.locator("#odds-hint")).to_contain_text("Odds of $5 pay $2.50.")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_double_click_rolls_once_even_if_the_answer_comes_between_its_halves(visit, scripts):
    page = start(visit([4, 5, 6, 8], java_script_enabled=scripts), 1)
    # Slows the guard of a page without scripts, so that a slow machine cannot outlast it.
    devtools = page.context.new_cdp_session(page)
    page.locator("#action").click(trial=True)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    move(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(500)
    assert rolls_made(page) == 1


def test_holding_enter_rolls_once(visit):
    page = start(visit([4, 5, 6, 8]), 1)
    move(page, lambda: page.keyboard.down("Enter"))
    page.keyboard.down("Enter")
    page.wait_for_timeout(500)
    assert rolls_made(page) == 1


def test_correcting_a_field_takes_its_error_away(visit):
    page = start(visit([4]), 1)
    move(page)
    page.fill("#odds", "999")
    page.click("#action")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_role("button", name="Max").click()
    expect(page.locator("[role=alert], [aria-invalid]")).to_have_count(0)


def test_back_and_reload_roll_nothing(visit):
    page = start(visit([4, 5, 6], java_script_enabled=False), 1)
    move(page)
    move(page)
    page.reload()
    page.go_back()
    assert rolls_made(page) == 2


@pytest.mark.parametrize("reaches_server", [True, False])
def test_a_failed_request_says_so_and_trying_again_cannot_roll_twice(visit, reaches_server):
    def fail(route):
        if reaches_server:
            route.fetch(max_redirects=0)
        route.abort()

    page = start(visit([4, 5]), 1)
    page.route(page.url, fail, times=1)
    page.fill("#wager", "77")
    page.click("#action")
    expect(page.get_by_role("alert")).to_contain_text("Try again")
    expect(page.locator("#wager")).to_have_value("77")
    move(page)
    assert rolls_made(page) == 1


def test_the_address_of_a_finished_game_can_be_copied(visit):
    page = start(visit([7, 7], permissions=["clipboard-read", "clipboard-write"]), 1)
    move(page)
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
