"""The throw of the dice and the sounds, which the table shares."""

from playwright.sync_api import expect

from tests.browser.moves import held_move, move, ready, start

FACES = """() => Array.from(document.querySelectorAll(".stage path"), pips =>
    pips.getAttribute("d").split("M").length - 1)"""

LISTEN = """{
    window.heard = [];
    navigator.vibrate = () => heard.push("buzz");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) {
        if (heard.at(-1) !== "tone") heard.push("tone");
        start.call(this, time);
    };
}"""


def moving_dice(page):
    return page.locator(".stage svg").evaluate_all(
        "dice => dice.filter(die => die.getAnimations().length).length"
    )


def test_the_dice_fly_from_the_press_and_land_on_the_roll_before_it_is_told(visit):
    page = start(visit([(1, 3)]), 1)
    page.evaluate(f"""() => new MutationObserver(() => {{
        if (document.querySelector(".welcome")) window.lastFaces = ({FACES})();
    }}).observe(document.body, {{subtree: true, attributeFilter: ["d"]}})""")
    with held_move(page):
        assert moving_dice(page) == 2
        page.get_by_role("button", name="$25").click()
        expect(page.locator("#wager")).to_have_value("25")
    assert page.evaluate("lastFaces") == page.evaluate(FACES) == [1, 3]


def test_a_refused_or_failed_move_puts_the_old_dice_back(visit):
    page = start(visit([]), 1)
    before = page.evaluate(FACES)
    page.fill("#wager", "0")
    for reason in ["below the minimum", "Try again"]:
        page.click("#action")
        expect(page.get_by_role("alert")).to_contain_text(reason)
        assert (ready(page).evaluate(FACES), moving_dice(page)) == (before, 0)
        page.route(page.url, lambda route: route.abort())


def test_with_reduced_motion_the_dice_stay_still(visit):
    page = start(visit([4], reduced_motion="reduce"), 1)
    with held_move(page):
        assert moving_dice(page) == 0


def test_there_is_no_sound_until_it_is_switched_on_and_the_choice_is_remembered(visit):
    page = visit([4, 4, 7], reduced_motion="reduce")
    page.add_init_script(LISTEN)
    move(start(page, 2))
    assert page.evaluate("heard") == []
    page.get_by_role("button", name="Sound").click()
    page.reload()
    move(page)
    assert page.evaluate("heard") == ["buzz", "tone"] * 2  # the throw, and the point made
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
