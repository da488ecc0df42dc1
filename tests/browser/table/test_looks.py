"""A casino table on any screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import cold_load, enlarge_text, faults, open_disclosures, spoilt_text
from tests.browser.moves import SIZES, rested, start
from tests.browser.table.moves import another_browser, open_table, press, sit_down

COMPUTERS = ["molly", "rival", "iron-cross", "dont-odds", "six-eight"]
ROLLS = [6, 9, 8, 6] + [4, 7] * 10


def bet(page, **amounts):
    for spot, dollars in amounts.items():
        page.locator(f"#{spot.replace('_', '-')}").evaluate(f"field => field.value = {dollars}")
    return press(page)


def busy(page):
    """With a bet of every kind up, and several just decided."""
    bet(press(page), come=10, dont_come=10, pass_odds=50, place_8=12, hard_4=1, lay_4=40, buy_10=20)
    return bet(page, come_odds_9=40, dont_come_odds_9=60, field=5, horn=4)


def every_page(page):
    page.goto("/tables")
    yield page
    yield open_table(page, hands=2, computers=COMPUTERS[:4], name="W" * 20)
    yield busy(page)
    yield bet(page, field=10_001)
    friend = another_browser(page, reduced_motion="reduce")
    yield friend
    yield press(sit_down(friend, "Red"))
    for one in (page, friend):
        one.reload()
        open_disclosures(one)
        yield press(one, "#leave")
    for path in (f"{page.url}/log", f"{page.url}/delete", "/games", "/"):
        page.goto(path)
        yield page


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_page_passes_axe_fits_its_width_and_has_large_targets(visit, size):
    for page in every_page(visit(ROLLS, size, reduced_motion="reduce")):
        assert faults(rested(page)) == [], page.title()


def test_at_200_percent_no_text_overlaps_is_cut_or_scrolls_sideways(visit):
    for page in every_page(visit(ROLLS, reduced_motion="reduce")):
        enlarge_text(page)
        # The strip shortens a long name on purpose; the standings have it whole.
        page.locator("#strip bdi").evaluate_all("names => names.forEach(name => name.remove())")
        open_disclosures(page)
        assert spoilt_text(page) == [], page.title()


def uncovered(page, selector):
    box, dock = (page.locator(one).first.bounding_box() for one in (selector, ".dock"))
    return box["y"] >= 0 and box["y"] + box["height"] <= dock["y"] + 1


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("size", [(375, 553), (1280, 800)], ids=str)
def test_a_refusal_does_not_cover_the_bet_that_is_to_be_mended(visit, size, scripts):
    page = open_table(visit(ROLLS, size, java_script_enabled=scripts, reduced_motion="reduce"))
    bet(page, **{"pass": 1000, "dont_pass": 1000, "field": 1000})
    assert page.locator(".alert a").count() == 3
    assert uncovered(page, "[aria-invalid]:focus")


def test_the_reason_for_a_refused_phrase_stays_in_view(visit):
    page = open_table(visit(ROLLS, (375, 553), reduced_motion="reduce"), computers=COMPUTERS[:4])
    open_disclosures(page)
    page.fill("#phrase", "a" * 101)
    expect(press(page).locator(".alert")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize(
    ("size", "computers"), [((375, 667), []), ((375, 667), COMPUTERS), ((375, 553), COMPUTERS)]
)
def test_a_phones_first_screen_has_all_that_a_roll_needs(visit, size, computers, scripts):
    page = visit(ROLLS, size, java_script_enabled=scripts, reduced_motion="reduce")
    open_table(page, computers=computers)
    for bets in [{}, {"come": 10, "place_8": 12, "field": 5}, {"come_odds_9": 20}]:
        bet(page, **bets)
        for part in [".stage .dice", ".puck", ".bankroll", ".numbers", "#come", "#field", "#pass"]:
            assert uncovered(page, part), part
        expect(page.locator("#action")).to_be_in_viewport(ratio=1)


def test_rarer_bets_wait_behind_a_switch_on_a_phone_but_money_on_them_shows(visit):
    page = open_table(visit([4]))
    for spot in ("#lay-4", "#buy-4", "#hard-4", "#horn"):
        expect(page.locator(spot)).to_be_hidden()
    page.get_by_label("More bets").check()
    page.click("#spot-lay-4")
    page.click("#spot-hard-6")
    page.get_by_label("More bets").uncheck()
    expect(page.locator("#hard-6")).to_be_visible()
    expect(page.locator("#lay-4")).to_be_visible()
    expect(page.locator("#horn")).to_be_hidden()


def test_a_wide_screen_shows_the_whole_layout(visit):
    page = busy(open_table(visit(ROLLS, (1280, 800)), computers=COMPUTERS))
    spots = page.locator(".spot").evaluate_all("spots => spots.map(spot => spot.id)")
    assert len(spots) == 37 + 5  # with the numbers that Come bets have reached
    assert [spot for spot in spots if not uncovered(page, f"#{spot}")] == []


def test_in_forced_colours_chips_the_chosen_one_and_closed_spots_can_still_be_told(visit):
    page = open_table(visit(forced_colors="active"))
    assert "gradient" in page.locator("#pass").evaluate("chip => getComputedStyle(chip).background")
    expect(page.locator("[aria-pressed=true]")).to_have_css("text-decoration-line", "underline")
    expect(page.locator("#spot-come")).to_have_css("border-style", "dashed")


@pytest.mark.parametrize("encoding", ["gzip", "gzip, deflate, br, zstd"])
def test_a_cold_load_is_at_most_28000_bytes(visit, encoding):
    page = busy(open_table(visit(ROLLS), computers=COMPUTERS))
    page.clock.install()  # so that no poll is counted
    page.clock.pause_at(2**32)
    weight = sum(size for _, size in cold_load(page, encoding))
    print(f"{weight:,} bytes, headers included")
    assert 10_000 < weight <= 28_000


def test_the_match_loads_none_of_the_tables_styles_or_scripts(visit):
    addresses = [address for address, _ in cold_load(start(visit(), 1))]
    assert len(addresses) > 3
    assert not [address for address in addresses if "/static/table" in address]
