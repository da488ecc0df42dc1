"""Choosing a table's house rules and a routine, in the form that opens it."""

import pytest

from app.casino.rules.house import DEFAULT_RULES
from app.text.table.house import folded_choices
from tests.gambler import Gambler

DEFAULTS = folded_choices(DEFAULT_RULES)
OWN = {"minimum": "25", "odds": "2", "field-12": "2", "chips": "dollars", "game": "crapless"}


@pytest.fixture
def opener(make_app):
    return Gambler(make_app()).get("/tables")


def shown(gambler):
    rules = gambler.page.select(".house-rules select")
    return {rule["name"]: rule.select_one("[selected]")["value"] for rule in rules}


def lit(gambler):
    return gambler.texts(".ready-made [aria-pressed=true] b")


def send(gambler, **fields):
    """The form as a browser sends it, with its five rules."""
    return gambler.submit(**shown(gambler) | fields)


def table_opened(gambler):
    return gambler.app.extensions["store"].tables.load(gambler.path.rpartition("/")[2]).hosted.table


def rules_opened(gambler):
    return folded_choices(table_opened(gambler).rules)


def test_one_press_opens_the_standard_table(opener):
    assert (lit(opener), opener.page.select("details[open]")) == (["Standard"], [])
    assert rules_opened(send(opener)) == DEFAULTS


@pytest.mark.parametrize(
    ("key", "name", "rules"),
    [
        ("standard", "Standard", {}),
        ("fifteen", "$15 table", {"minimum": "15", "chips": "dollars"}),
        ("ten", "$10 table", {"minimum": "10", "odds": "10"}),
        ("crapless", "Crapless", {"game": "crapless"}),
    ],
)
def test_without_scripts_a_ready_made_table_sets_all_five_rules_and_keeps_the_other_fields(
    opener, key, name, rules
):
    send(opener, **OWN, **{"ready-made": key}, name="Red", hands="3", computer="molly")
    assert (opener.status, lit(opener), shown(opener)) == (200, [name], DEFAULTS | rules)
    assert (opener.value("name"), opener.value("hands")) == ("Red", "3")
    assert opener.page.select_one("#computer [checked]")["value"] == "molly"
    assert rules_opened(send(opener)) == DEFAULTS | rules


def test_the_form_remembers_the_last_rules_but_a_post_that_leaves_one_out_gets_the_default(opener):
    assert rules_opened(send(opener, **OWN)) == OWN
    assert rules_opened(opener.get("/tables").submit()) == DEFAULTS
    assert (shown(opener.get("/tables")), lit(opener)) == (OWN, [])
    assert opener.page.select("#rules[open]")
    assert rules_opened(opener.submit(odds="5")) == DEFAULTS | {"odds": "5"}
    assert shown(Gambler(opener.app).get("/tables")) == DEFAULTS


def test_a_query_fills_in_the_form_whatever_was_remembered(opener):
    send(opener, **OWN).get("/tables?minimum=10&odds=10&hands=4&buy-in=300&computer=rival")
    assert (lit(opener), opener.value("hands"), opener.value("buy-in")) == (
        ["$10 table"],
        "4",
        "300",
    )
    assert opener.page.select_one("#computer [checked]")["value"] == "rival"


def test_rules_are_read_as_people_type_them(opener):
    typed = {"minimum": " $25", "odds": "2X", "field-12": "2:1", "chips": "Dollars"}
    assert rules_opened(send(opener, **OWN | typed)) == OWN


@pytest.mark.parametrize("rule", DEFAULTS)
def test_an_unknown_rule_is_named_and_the_other_fields_are_kept(opener, rule):
    send(opener, **OWN | {rule: "7"}, name="Red", hands="3")
    assert (opener.status, shown(opener)) == (422, OWN | {rule: DEFAULTS[rule]})
    assert rule in opener.alert.lower()
    assert [field["name"] for field in opener.page.select("#rules[open] [aria-invalid]")] == [rule]
    assert (opener.value("name"), opener.value("hands")) == ("Red", "3")
    assert shown(opener.get("/tables")) == DEFAULTS


@pytest.mark.parametrize(
    "fields", [{"chips": "dollars-nearest"}, {"chips": "dollars", "fee": "nearest"}]
)
def test_the_fee_is_chosen_with_how_wins_are_paid_or_by_itself(opener, fields):
    assert table_opened(send(opener, **fields)).rules.fee == "nearest"
    assert shown(opener.get("/tables"))["chips"] == "dollars-nearest"
    assert table_opened(send(opener, chips="dollars")).rules.fee == "down"


def test_a_buy_in_under_the_minimum_is_refused(opener):
    send(opener, minimum="25", **{"buy-in": "24"})
    assert opener.status == 422
    assert opener.alert == "Buy-in: That is below this table's minimum bet of $25."
    assert send(opener, **{"buy-in": "25"}).status == 303


def test_a_computer_that_needs_dont_pass_is_refused_a_seat_at_crapless(opener):
    send(opener, game="crapless", computer="dont-odds")
    assert (opener.status, lit(opener)) == (422, ["Crapless"])
    assert "Don't Odds" in opener.alert
    assert "no Don't Pass" in opener.alert
    assert "no games yet" in opener.get("/games").text()


def test_a_table_for_friends_opens_at_its_invitation_even_after_a_mistake(opener):
    assert send(opener, friends="on", hands="0").status == 422
    assert send(opener, hands="3").path.endswith("?invite=1")
    assert "?" not in send(opener.get("/tables")).path


ROUTINE = "# Two ways\ncome-out: $10 pass\npoint on: $12 on 6 and 8"


def seats(gambler):
    gambler.table = gambler.path
    return [(seat["name"], seat["strategy"]) for seat in gambler.record["seats"]]


def test_a_routine_advises_the_opener_unless_it_is_given_a_seat(opener):
    assert seats(send(opener, routine=ROUTINE)) == [("Player 1", None)]
    assert opener.dashed == {"pass": "10"}
    send(opener.get("/tables"), routine=ROUTINE, computer="molly", **{"routine-seat": "computer"})
    assert seats(opener) == [("Player 1", None), ("Two ways", "routine"), ("Molly", "molly")]


def test_a_blank_routine_is_none(opener):
    assert len(seats(send(opener, routine=" \r\n", **{"routine-seat": "computer"}))) == 1


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("\ncome-out: $10 pass\nhit: <b>squeeze</b> it", {}, ["line 3", "“<"]),
        ("come-out: $10 pass\nhit: squeeze it", {}, ["line 2", "squeeze"]),
        ("$10 don't pass", {"game": "crapless"}, ["line 1", "don't pass"]),
    ],
)
def test_a_mistake_in_a_routine_names_its_line_and_word_and_keeps_the_text(
    opener, text, rules, words
):
    send(opener, routine=text, **rules, **{"routine-seat": "computer"})
    assert opener.status == 422
    assert all(word in opener.alert for word in words), opener.alert
    assert opener.page.select_one("details[open] textarea[aria-invalid]").text == "\n" + text
    assert opener.page.select_one("#routine-seat [checked]")["value"] == "computer"


def test_a_routine_counts_among_the_five_computers(opener):
    address, fields = opener.form(routine=ROUTINE, **{"routine-seat": "computer"})
    assert opener.post(address, fields | {"computer": ["molly"] * 5}).status == 422
    assert "your routine is one of them" in opener.alert
    assert len(seats(opener.post(address, fields | {"computer": ["molly"] * 4}))) == 6


def test_an_unknown_seat_for_a_routine_is_named(opener):
    assert send(opener, routine=ROUTINE, **{"routine-seat": "yours"}).status == 422
    assert "routine-seat" in opener.alert
