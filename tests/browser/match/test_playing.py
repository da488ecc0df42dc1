import pytest
from playwright.sync_api import expect

from tests.browser.moves import move, ready, rolls_made, start

MATCH = [5, 6, 8, 7, 2, 7, 9, 6, 8, 9]


@pytest.mark.parametrize("scripts", [True, False])
def test_a_match_plays_by_mouse_with_scripts_on_or_off(visit, scripts):
    page = start(visit(MATCH, java_script_enabled=scripts, reduced_motion="reduce"), 2)
    loads = []
    page.on("load", lambda _: loads.append(1))
    assert page.locator(".chips").is_visible() is scripts
    assert bool(page.input_value("#phrase")) is scripts
    move(page)
    page.fill("#odds", "4")
    move(page, page.get_by_text("Finish my turn").click)
    page.fill("#wager", "$30")
    move(page)
    expect(page.locator("h1")).to_have_text("Game Over – Humans Rule!")
    expect(page.locator(".score b:visible")).to_have_text(["$16", "$0"])
    expect(page.locator(".plot path").first).to_have_css("fill", "none")  # its styles came too
    expect(page.locator("#ending")).to_be_focused()
    assert bool(loads) is not scripts


@pytest.mark.parametrize(("key", "scripts"), [("Enter", True), ("Space", True), ("Enter", False)])
def test_a_match_plays_with_one_key(visit, key, scripts):
    page = visit([5, 7, 2, 7, 7], java_script_enabled=scripts, reduced_motion="reduce")
    ready(page).keyboard.press(key)
    page.wait_for_url("**/games/*")
    between_rounds = "#wager" if scripts else "#action"
    for focus in [between_rounds, "#action", between_rounds]:
        expect(page.locator(focus)).to_be_focused()
        move(page, lambda: page.keyboard.press(key))
    expect(page.locator("h1")).to_have_text("Round 3 of 5")
    expect(page.locator("#wager")).to_have_value("10")


def test_typing_replaces_the_remembered_wager(visit):
    page = start(visit([7, 7, 4], reduced_motion="reduce"), 2)
    move(page, lambda: page.keyboard.type("25\n"))
    move(page, lambda: page.keyboard.type("30\n"))
    expect(page.locator(".turn.player > p:first-child")).to_have_text(
        ["You wager $30", "You wager $25"]
    )


def test_on_a_touch_screen_focus_does_not_raise_the_keyboard(visit):
    page = start(visit([7, 7], has_touch=True, is_mobile=True), 2)
    expect(page.locator("#action")).to_be_focused()
    page.locator("#wager").tap()
    move(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("#action")).to_be_focused()


def test_chips_the_line_and_the_maximum_feed_the_form_and_the_preview(visit):
    page = start(visit([10], reduced_motion="reduce"), 1)
    page.get_by_role("button", name="$25").click()
    page.get_by_label("Don't Pass").check()
    expect(page.locator(".preview:visible .win")).to_have_text("2, 3 win")
    move(page)
    page.get_by_role("button", name="Max $150").click()
    expect(page.locator("#odds")).to_have_value("150")
    expect(page.locator(".preview .win")).to_have_text("7 win $100")
    page.fill("#odds", "5")
    expect(page.locator("#odds-hint")).to_contain_text("Odds of $5 pay $2.50.")


def test_the_preview_never_describes_other_odds_than_those_in_the_field(visit):
    page = start(visit([4], reduced_motion="reduce"), 1)
    move(page)
    amounts = page.locator(".preview .amount:visible")
    page.fill("#odds", "30")
    expect(amounts).to_have_text(["with $30 odds", "$70", "$40"])
    page.fill("#odds", "31")
    expect(page.locator("#odds-hint")).to_contain_text("above the odds limit of $30")
    expect(amounts).to_have_count(0)
    page.fill("#odds", "20")
    expect(amounts).to_have_count(3)
    page.route("**/*odds=*", lambda route: route.abort())
    page.fill("#odds", "10")
    expect(page.locator("#odds-hint")).to_contain_text("could not work out")
    expect(amounts).to_have_count(0)


def test_correcting_a_field_takes_its_error_away(visit):
    page = start(visit([4], reduced_motion="reduce"), 1)
    move(page)
    page.fill("#odds", "999")
    page.click("#action")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_role("button", name="Max").click()
    expect(page.locator("[role=alert], [aria-invalid]")).to_have_count(0)
    expect(page.locator("#odds")).to_have_attribute("aria-describedby", "odds-hint")


def test_the_address_of_a_finished_game_can_be_copied(visit):
    page = start(visit([7, 7], permissions=["clipboard-read", "clipboard-write"]), 1)
    move(page)
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("status")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_what_was_typed_survives_a_reload_and_a_visit_to_the_rules(visit):
    page = start(visit([4, 7, 7], reduced_motion="reduce"), 2)
    page.fill("#wager", "35")
    page.get_by_label("Don't Pass").check()
    page.get_by_text("Add your own phrase").click()
    page.click("#phrase")
    page.keyboard.press("End")
    page.keyboard.type("lucky")  # in place of the random phrase
    page.get_by_role("link", name="Learn").click()
    page.wait_for_url("**/learn")
    page.go_back()
    expect(page.locator("#phrase")).to_have_value("lucky")
    move(page)
    expect(page.locator(".stake.player")).to_contain_text("$35 on Don't Pass")

    page.fill("#odds", "60")
    page.reload()
    expect(page.locator("#odds-hint")).to_contain_text("Odds of $60 pay $30.")
    move(page)
    expect(page.locator(".recap")).to_contain_text("You win $65")


def test_a_browser_that_refuses_storage_still_plays(visit):
    page = visit([4], reduced_motion="reduce")
    page.add_init_script("""for (const name of ["sessionStorage", "localStorage"]) {
        Object.defineProperty(window, name, {get() { throw new Error("refused"); }});
    }""")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    start(page, 1).get_by_role("button", name="Sound").click()
    page.get_by_role("button", name="$25").click()
    move(page)
    expect(page.locator(".stake.player")).to_contain_text("You wager $25")
    assert errors == []


@pytest.mark.parametrize(("path", "text"), [("/", "game in play"), ("/games", "Resume")])
def test_a_list_that_back_brings_out_of_memory_is_loaded_again(visit, path, text):
    page = visit()
    page.goto(path)
    other = page.context.new_page()
    other.goto("/")
    start(other, 1)
    # A browser under test keeps no pages in memory, so the event is made by hand.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("main")).to_contain_text(text)


def test_enter_in_the_phrase_stakes_nothing_and_the_phrase_goes_with_the_first_roll(visit):
    page = start(visit([4]), 2)
    page.get_by_text("Add your own phrase").click()
    page.fill("#phrase", "lucky")
    page.press("#phrase", "Enter")
    expect(page.locator("#action")).to_be_focused()
    assert rolls_made(ready(page)) == 0
    move(page)
    expect(page.locator("#commitment .phrase")).to_have_text("lucky")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_phone_shows_a_refused_phrase_with_its_reason(visit, scripts):
    page = start(visit([4], size=(375, 553), java_script_enabled=scripts), 2)
    page.get_by_text("Add your own phrase").click()
    page.fill("#phrase", "x" * 101)
    page.click("#action")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    expect(ready(page).locator("#phrase")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#phrase")).to_have_value("x" * 101)
    page.fill("#phrase", "lucky")
    move(page)
    expect(page.locator("#commitment .phrase")).to_have_text("lucky")


def test_odds_typed_in_a_stale_tab_are_told_that_the_game_has_moved_on(visit):
    page = start(visit([4, 7, 7]), 2)
    move(page)
    other = page.context.new_page()
    other.goto(page.url)
    move(other, other.get_by_text("Finish my turn").click)
    page.fill("#odds", "5")
    expect(page.locator("#odds-hint")).to_contain_text("has moved on")


@pytest.mark.parametrize("scripts", [True, False])
def test_enter_in_the_phrase_does_not_roll_and_is_no_part_of_it(visit, scripts):
    page = start(visit([4], java_script_enabled=scripts), 2)
    page.get_by_text("Add your own phrase").click()
    page.fill("#phrase", "lucky")
    page.press("#phrase", "Enter")
    page.wait_for_timeout(200)
    assert rolls_made(page) == 0
    move(page)
    assert page.text_content("#commitment .phrase") == "lucky"
