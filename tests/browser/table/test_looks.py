"""A casino table on any screen."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    axe_violations,
    cold_load,
    enlarge_text,
    faults,
    inline_code,
    sideways_scroll,
    spoilt_text,
)
from tests.browser.moves import ready, start
from tests.browser.table.moves import (
    another_browser,
    cash_out,
    friend_of,
    open_table,
    post,
    press,
    tap,
)

COMPUTERS = ["molly", "rival", "iron-cross", "six-eight"]
ROLLS = [6, 9, 8, 6] + [4, 7] * 10
SCREENS = [(375, 553), (390, 664), (844, 390), (1366, 768)]
SIDEWAYS = [(667, 375), (740, 340), (844, 340)]
SHEETS = [f"#{sheet} > summary" for sheet in ("menu", "invitation", "seat-2", "talk", "dealer")]
# Those of the elements that are outside the window, or that a tap in their middle would miss.
COVERED = """found => found.filter(one => {
    const { left, top, right, bottom } = one.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top < 0 || bottom > innerHeight || right > innerWidth || !one.contains(hit);
}).map(one => one.id || one.className)"""
# The texts of those elements whose boxes overlap another's.
OVERLAPPING = """found => found.filter(one => found.some(other => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return meet && one !== other;
})).map(one => one.textContent)"""

# Wraps each element's text in a <u> that is no larger than its letters.
MARK_LETTERS = """found => found.forEach(one => {
    one.innerHTML = `<u>${one.textContent}</u>`;
    Object.assign(one.firstChild.style, {display: "inline-block", lineHeight: 0.7});
})"""
# The texts of those elements that have a line which something around them cuts off.
CUT = """found => found.filter(one => [...one.getClientRects()].some(line => {
    const room = one.closest(".gist, #waiting").getBoundingClientRect();
    return line.bottom > room.bottom + 2 || one.scrollHeight > room.height + 2;
})).map(one => one.textContent)"""


def bet(page, **amounts):
    fields = [(spot.replace("_", "-"), dollars) for spot, dollars in amounts.items()]
    post(page, page.url, [("thrown", page.get_attribute("[name=thrown]", "value")), *fields])
    page.reload()
    return page


def busy(page, **choices):
    """Six seats, with a bet of every kind up and several just decided."""
    open_table(page, COMPUTERS, **choices)
    bet(page, all_small=1, **{"pass": 10})
    bet(page, come=10, pass_odds=50, place_8=12, hard_4=1, lay_4=40, buy_10=20)
    bet(page, come_odds_9=40, field=5, horn=4, hop_2_3=1)
    friend_of(page, "W" * 20)
    page.reload()
    return ready(page)


def covered(page, selector):
    return page.locator(selector).evaluate_all(COVERED)


@pytest.mark.parametrize(("game", "scripts"), [("classic", True), ("crapless", False)])
def test_with_six_seats_all_that_a_roll_needs_fills_the_screen_uncovered(visit, game, scripts):
    page = busy(visit(ROLLS, java_script_enabled=scripts, reduced_motion="reduce"), game=game)
    needed = ".box, .place.spot, .come, .field, .dont-pass, .pass, #action, .seat, #preview li"
    for width, height in [*SCREENS, (390, 844), (320, 568), *SIDEWAYS]:
        page.set_viewport_size({"width": width, "height": height})
        hidden = covered(page, f"{needed}, #at-hand button")
        assert hidden + sideways_scroll(page) == [], (width, height)
        assert page.evaluate("document.documentElement.scrollHeight") == height
        dock = page.locator(".dock").bounding_box()
        assert dock["y"] + dock["height"] > height - 12


def test_a_short_phone_has_room_for_a_friend_a_routine_and_a_running_bet(visit):
    page = open_table(visit([6], SCREENS[0], reduced_motion="reduce"), routine="hit: press it")
    friend_of(bet(page, all_small=1, **{"pass": 10}))
    page.reload()
    assert covered(ready(page), "#advice, #preview li, #dealer summary, #action") == []


def test_a_wide_screen_shows_the_whole_layout(visit):
    page = busy(visit(ROLLS, SCREENS[-1], reduced_motion="reduce"))
    assert covered(page, ".spot:not(.hops *, .traveled *)") == []


@pytest.mark.parametrize("size", [SCREENS[0], SCREENS[-1]], ids=str)
def test_the_table_and_each_of_its_sheets_pass_axe(visit, size):
    page = busy(visit(ROLLS, size, reduced_motion="reduce"))
    assert axe_violations(page) + inline_code(page) == []
    for opener in SHEETS + ["#more"] * (size == SCREENS[0]) + ["#hops summary"]:
        page.click(opener)
        assert axe_violations(page) == [], opener
        if opener in SHEETS:
            page.keyboard.press("Escape")
    assert axe_violations(another_browser(page, reduced_motion="reduce")) == []
    assert axe_violations(cash_out(page)) == []


def test_the_pages_around_a_table_pass_axe_and_fit_at_200_percent(visit):
    page = visit(ROLLS, SCREENS[0], reduced_motion="reduce")
    table = cash_out(bet(open_table(page, COMPUTERS, hands=2, name="W" * 20), field=5)).url
    paths = ["/tables", table, f"{table}/log", f"{table}/delete", "/games"]
    for path in paths:
        page.goto(path)
        assert faults(ready(page)) == [], path
    enlarge_text(page)
    for path in paths:
        page.goto(path)
        assert spoilt_text(page) == [], path


def test_at_200_percent_the_table_wraps_and_no_text_is_spoilt(visit):
    page = open_table(visit(ROLLS, reduced_motion="reduce"), COMPUTERS[:2])
    friend_of(bet(page, **{"pass": 10}))
    enlarge_text(page)
    page.reload()
    page.check("#more")
    # Chips lie on the felt's lettering, as they do on a real table.
    page.locator(".stack, .puck").evaluate_all("found => found.forEach(one => one.remove())")
    assert spoilt_text(page) == []


def test_without_scripts_a_refusal_covers_no_bet_and_its_reason_is_in_view(visit):
    page = open_table(visit(ROLLS, SCREENS[0], java_script_enabled=False))
    for spot in ("#pass", "#place-6", "#field"):
        page.fill(spot, "1000")
    expect(press(page).locator(".alert a")).to_have_count(3)
    assert covered(page, "[aria-invalid], .alert a:first-child, #action") == []


def test_rarer_bets_wait_in_a_sheet_on_a_phone_but_money_on_them_shows(phone):
    page = phone([4])
    expect(page.locator("#spot-lay-4")).to_be_hidden()
    page.check("#more")
    tap(page, "lay-4", "horn").uncheck("#more")
    expect(page.locator(".more .stack")).to_have_text("10")
    expect(page.get_by_text("lay 5", exact=True).first).to_be_visible()


@pytest.mark.parametrize("size", [SCREENS[0], SCREENS[2]], ids=str)
def test_every_bet_on_one_number_keeps_its_amount_in_view(visit, size):
    page = bet(open_table(visit([6, 10], size, reduced_motion="reduce")), **{"pass": 10})
    bet(page, come=25, dont_come=25)
    odds = {"come_odds_10": 75, "dont_come_odds_10": 150}
    bet(page, action="bet", lay_10=40, buy_10=20, place_10=25, come=10, **odds)
    amounts = page.locator(".tags i, :is(.number, .come) .pile b")
    expect(amounts).to_have_count(8)
    assert amounts.evaluate_all(OVERLAPPING) == []


@pytest.mark.parametrize("last_roll", [8, 9], ids=["as the point is set", "as the bets are paid"])
def test_neither_the_puck_nor_a_bet_nor_a_tag_hides_a_numeral_or_another_tag(visit, last_roll):
    page = open_table(visit([6, 8, 9, 6, last_roll], SCREENS[0], reduced_motion="reduce"))
    bet(bet(page), come=25, dont_come=25)
    bet(page, come=25, dont_come=25, come_odds_8=125, dont_come_odds_8=150, place_8=120)
    bet(page, come_odds_9=100, dont_come_odds_9=150, place_9=100)
    bet(page, bets_mode="working")
    expect(page.locator(".numbers .result")).to_have_count(3)
    page.locator(".box:has(.traveled) .numeral").evaluate_all(MARK_LETTERS)
    shown = page.locator(".numeral u, .numbers .result, .traveled .pile b")
    assert shown.evaluate_all(OVERLAPPING) == []
    numeral, puck = (page.locator(one).bounding_box() for one in (".point u", ".puck"))
    assert numeral["x"] + numeral["width"] <= puck["x"] + 1


def test_a_wins_tag_leaves_the_middle_of_a_narrow_spot_for_the_next_chip(visit):
    page = open_table(visit([6, 5, 4], SCREENS[0], reduced_motion="reduce"), game="crapless")
    bet(page, **{"pass": 10})
    for number in (5, 4):
        tap(ready(bet(page, place_4=100, place_5=100)), f"place-{number}")
        expect(page.locator(f"#spot-place-{number} .pile")).to_have_text("105")
        page.click("#undo")


def test_what_matters_most_is_said_whole_and_the_rest_opens(visit):
    page = visit([6, 8, 8], reduced_motion="reduce")
    open_table(page, ["rival"], hands=1, routine="up $5: cash out")
    bet(bet(page, **{"pass": 10}), come=10, dont_come=10, place_8=12)
    bet(page, come=10, dont_come=10, come_odds_8=20, dont_come_odds_8=12, hard_8=5, field=5)
    for width, height in [(375, 667), *SCREENS, *SIDEWAYS]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#warning, #contest")).to_have_count(2)
        assert page.locator("#warning, #contest").evaluate_all(CUT) == [], (width, height)
        gist, numbers = (page.locator(one).bounding_box() for one in (".gist", ".numbers"))
        assert gist["y"] + gist["height"] < numbers["y"], (width, height)
    page.check("#more")
    assert covered(page, "#contest, #spot-lay-6") == []
    page.click("#advice")
    expect(page.get_by_text("Don't Come moves to the 8").last).to_be_visible()


def test_six_seats_keep_their_names_and_the_waiting_line_is_whole(visit, monkeypatch):
    page = open_table(visit([4], (390, 664), reduced_motion="reduce"))
    for name in ["Alexandrina", "Bartholomew", "Christabel", "Demetrius", "Evangeline"]:
        friend_of(page, name)
    assert bet(page).locator("#waiting span").evaluate_all(CUT) == []
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 20)
    names = bet(page, action="skip").locator(".is-away bdi")
    starts = "found => found.map(one => one.offsetLeft - one.parentElement.offsetLeft)"
    assert names.evaluate_all(starts) == [0] * 5


def test_a_lost_connection_is_told_without_covering_the_dice(phone):
    page = phone([4])
    page.route("**/tables/**", lambda route: route.abort())
    page.click("#action")
    expect(page.locator("#connection")).to_be_visible()
    assert page.locator(".stage .dice, #connection").evaluate_all(OVERLAPPING) == []


def test_the_marks_of_a_running_bet_show_without_its_sheet(phone):
    page = phone([4, 2, 4])
    expect(page.locator(".running")).to_have_count(0)
    bet(bet(bet(page, all_small=1, fire=1)))
    expect(page.locator(".running .lit:visible")).to_have_text(["2", "4", "4"])


def test_rematch_is_in_view_on_a_phone_on_its_side_however_many_bets_were_lost(visit):
    page = open_table(visit([6, 7], SCREENS[2], reduced_motion="reduce"), COMPUTERS, hands=1)
    bet(page, **{"pass": 10})
    bet(page, **{f"{kind}_{n}": 60 for kind in ("place", "buy") for n in (4, 5, 8, 9, 10)})
    expect(page.locator("#rematch-button")).to_be_in_viewport(ratio=1)


def test_in_forced_colors_chips_and_the_chosen_one_can_still_be_told(visit):
    page = open_table(visit(forced_colors="active"))
    chip = page.locator(".pile i").first
    assert "gradient" in chip.evaluate("chip => getComputedStyle(chip).background")
    expect(page.locator(".chip[aria-pressed=true]")).to_have_css("outline-style", "solid")


def test_a_cold_load_is_at_most_60000_bytes(visit):
    page = busy(visit(ROLLS))
    page.clock.install()  # so that no poll is counted
    page.clock.pause_at(2**32)
    page.reload()
    weight = sum(size for _, size in cold_load(page))
    print(f"{weight:,} bytes, headers included")
    assert 10_000 < weight <= 60_000


def test_the_match_loads_none_of_the_tables_styles_or_scripts(visit):
    addresses = [address for address, _ in cold_load(start(visit(), 1))]
    assert len(addresses) > 3
    assert not [address for address in addresses if "/table" in address]
