"""Betting with chips, and with the dealer's help."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import ready
from tests.browser.table.moves import on_the_felt, open_table, press, record, staked, tap, tell


def test_at_a_15_dollar_table_full_odds_and_96_across_take_three_taps_and_a_press_one(phone):
    page = press(phone([4, 6, 5], minimum=15))
    page.click("#now-full")
    press(tell(page, "#across"))
    across = {f"place-{n}": 18 if n in (6, 8) else 15 for n in (4, 5, 6, 8, 9, 10)}
    assert staked(page) == {"pass": 15, "pass-odds": 45} | across
    page.click("#now-press")
    assert staked(press(page))["place-6"] == 36


def test_a_numbers_box_takes_odds_for_the_come_bet_in_it_or_else_places_it(phone):
    page = press(tap(press(phone([6, 9, 4])), "come", chip=25))
    page.click("[data-spot=place-9]")
    page.click("[data-spot=place-5]")
    assert staked(press(page)) == {"pass": 10, "come-9": 25, "come-odds-9": 25, "place-5": 25}


def test_undo_takes_back_one_tap_or_call_at_a_time_and_the_strip_follows(phone):
    page = tell(tap(phone([]), "field", "field"), "#inside")
    expect(page.locator("#place-5")).to_have_value("5")
    expect(page.locator("#preview b").last).to_have_text("+20")
    expect(page.locator(".spot input:focus")).to_have_count(0)  # which would raise the keyboard
    for left in [{"field": 10}, {"field": 5}, {}]:
        page.click("#undo")
        assert on_the_felt(page) == {"pass": 10} | left
    expect(page.locator("#preview b").last).to_have_text("\N{MINUS SIGN}10")


def test_the_dealer_says_when_a_tap_is_rounded_up_or_can_do_nothing(phone):
    page = phone([], minimum=10, buy_in=100)
    tip = page.locator("#tip")
    tap(page, "field")
    expect(tip).to_contain_text("$5 on Field becomes $10, to meet the table minimum.")
    tap(page, "place-6", chip=25)
    expect(tip).to_contain_text("$25 on Place 6 becomes $30")
    tap(page, "come")
    expect(tip).to_contain_text("only while a point is on")
    tap(page, "field", "field", chip=100)
    expect(tip).to_contain_text("past your bankroll")
    assert on_the_felt(page) == {"field": 70, "place-6": 30}


def test_dont_bets_with_full_odds_can_be_taken_down(phone):
    page = press(tap(press(tap(phone([4, 9, 5, 5]), "dont-pass")), "dont-come"))
    page.click("#now-full")
    assert staked(press(page))["dont-come-odds-9"] == 30
    tap(page, "dont-pass", "dont-come-odds-9", "dont-come-9", chip="take-down")
    assert staked(press(page)) == {}


def test_a_spot_can_be_asked_by_touch_or_keyboard_without_betting(phone):
    page = tap(phone([]), "come", chip="ask")
    expect(page.locator("#tip")).to_contain_text("Come is a bet that")
    page.click("#ask")
    page.get_by_label("Place 9").press("?")
    expect(page.get_by_role("status")).to_contain_text("Pays 7:5")
    assert on_the_felt(page) == {"pass": 10}


def test_a_refused_call_stays_in_its_field_and_enter_tells_the_mended_one(phone):
    page = phone([4])
    page.click("#dealer summary")
    page.fill("#call", "$50 inside")
    ready(page).click("#tell")
    expect(page.locator("#call-help")).to_contain_text("$44 and $66")
    expect(page.locator("#call")).to_have_value("$50 inside")
    ready(page).fill("#call", "$12 on 6")
    page.press("#call", "Enter")
    assert (on_the_felt(page), record(page)["rolls"]) == ({"pass": 10, "place-6": 12}, [])


@pytest.mark.parametrize("scripts", [True, False])
def test_roll_never_reads_a_call_that_was_typed_and_not_told(visit, scripts):
    page = open_table(visit([4, 5], java_script_enabled=scripts, reduced_motion="reduce"))
    page.click("#dealer summary")
    page.fill("#call", "$100 field")
    page.click("#dealer summary")
    assert staked(press(page)) == staked(press(page)) == {"pass": 10}


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize(("sheet", "field"), [("#menu", "#phrase"), ("#invitation", "#name")])
def test_enter_in_a_phrase_or_a_name_neither_rolls_nor_bets(visit, scripts, sheet, field):
    page = open_table(visit([4], java_script_enabled=scripts, reduced_motion="reduce"))
    page.click(f"{sheet} > summary")
    if page.locator(field).is_hidden():
        page.locator(f"{sheet} details:has({field}) > summary").click()
    page.fill(field, "Red")
    page.press(field, "Enter")
    page.wait_for_timeout(200)
    played = record(ready(page))
    assert (played["rolls"], played["seats"][0]["bets_cents"]) == ([], {})


def test_taps_count_while_the_dice_are_in_the_air_but_two_quick_presses_roll_once(visit):
    page = open_table(visit([4, 5]))
    page.click("[data-tool='1']")
    box = page.locator("#spot-field").bounding_box()
    page.locator("#action").dblclick(delay=20)
    for _ in range(20):
        page.mouse.click(box["x"] + 60, box["y"] + 20)
        page.wait_for_timeout(40)
    assert on_the_felt(ready(page)) == {"pass": 10, "field": 20}
    assert len(record(page)["rolls"]) == 1
    assert page.evaluate("String(getSelection())") == ""


@pytest.mark.parametrize("scripts", [True, False])
def test_amounts_can_be_typed_and_enter_rolls(visit, scripts):
    page = open_table(visit([4], java_script_enabled=scripts, reduced_motion="reduce"))
    page.get_by_label("Place 9").focus()
    page.keyboard.type("$15\n")
    expect(page.locator("#throw-1")).to_be_visible()
    assert staked(page) == {"pass": 10, "place-9": 15}


def test_enter_rolls_after_a_click_on_a_chip_but_not_from_the_invitation(visit):
    page = open_table(visit([4], reduced_motion="reduce"))
    tap(page, "field", chip=25).keyboard.press("Enter")
    expect(page.locator("#throw-1")).to_be_visible()
    ready(page).click("#invitation summary")
    page.press("#address", "Enter")
    expect(page.locator("#invitation")).to_have_attribute("open", "")
    assert len(record(ready(page))["rolls"]) == 1
