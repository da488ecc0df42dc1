"""A roll as an event."""

from playwright.sync_api import expect

from tests.browser.moves import ready
from tests.browser.table.moves import open_table, press, tap

# Notes each thing that is moving at any time, and whether the call was told before the dice landed.
WATCH = """() => {
    window.seen = new Set();
    (function look() {
        for (const { effect } of document.getAnimations()) {
            const moving = effect.target.closest(".dice, .paid, .raked, .puck, .pile, .flash");
            if (moving) seen.add(moving.classList[0]);
        }
        if (document.querySelector(".throwing #throw-3")) seen.add("told early");
        seen.add(document.querySelector("#bankroll").textContent);
        requestAnimationFrame(look);
    })();
}"""


def roll_with_every_kind_of_result(page):
    """The third roll makes the point, pays two bets, takes one and moves a Come bet."""
    tap(press(press(open_table(page))), "come", "field", "place-6", chip=100).evaluate(WATCH)
    press(page).wait_for_timeout(300)
    expect(page.locator("#bankroll")).to_have_text("$1,029")
    return set(page.evaluate("[...seen]"))


def test_the_dice_fly_and_then_the_chips_the_puck_and_the_bankroll_move(visit):
    seen = roll_with_every_kind_of_result(visit([6, 5, 6]))
    amounts = {one for one in seen if one.startswith("$")}
    assert seen - amounts == {"dice", "paid", "raked", "puck", "pile", "flash"}
    assert amounts > {"$1,000", "$1,029"}


def test_with_reduced_motion_it_is_all_there_at_once(visit):
    seen = roll_with_every_kind_of_result(visit([6, 5, 6], reduced_motion="reduce"))
    assert seen == {"$1,000", "$1,029"}


def test_sound_and_vibration_are_off_until_they_are_switched_on(phone):
    page = phone([4, 7])
    page.evaluate("() => { window.buzzes = []; navigator.vibrate = (one) => buzzes.push(one) }")
    assert press(page).evaluate("buzzes") == []
    page.click("#menu > summary")
    page.get_by_role("button", name="Sound").click()
    assert press(ready(page)).evaluate("buzzes.at(-1)") == 220  # a seven out's
