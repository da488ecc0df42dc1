"""The ready-made tables and the five rules always agree, with scripts or without."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("scripts", [True, False])
def test_a_ready_made_table_sets_the_rules_and_enter_opens_it(visit, scripts):
    page = visit(size=(375, 553), java_script_enabled=scripts)
    page.goto("/tables?odds=2")
    page.fill("#name", "Red")
    page.get_by_role("button", name="$15 table").click()
    expect(page.locator("[aria-pressed=true] b")).to_have_text("$15 table")
    expect(page.locator("#odds")).to_have_value("3-4-5")
    expect(page.get_by_role("button", name="Open the table")).to_be_in_viewport(ratio=1)

    page.click("#name")
    page.keyboard.press("Enter")
    page.wait_for_url("**/tables/*")
    table = page.store.tables.load(page.url.rpartition("/")[2]).hosted.table
    assert (table.rules.minimum, table.rules.chips, table.seats[0].name) == (
        15_00,
        "dollars",
        "Red",
    )


def test_a_ready_made_table_is_lit_only_while_the_rules_match_it(visit):
    page = visit()
    page.goto("/tables")
    page.get_by_text("Change the house rules").click()
    page.select_option("#minimum", "10")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)
    page.select_option("#odds", "10")
    expect(page.locator("[aria-pressed=true] b")).to_have_text("$10 table")
