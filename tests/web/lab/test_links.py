"""Every press leads to an address that holds the form, and on to a table and back."""

import pytest

from app.web.shared.forms import LONGEST_LINK

PASS = "# Line\ncome-out: $10 pass"
TOO_LONG = f"{PASS} #{'é' * 600}"


def table_of(lab):
    return lab.app.extensions["store"].tables.load(lab.path.rpartition("/")[2]).hosted.table


@pytest.mark.parametrize(
    ("label", "text"),
    [("Run", PASS), ("Run", "sixx"), ("Martingale", PASS), ("Compare", PASS), ("Crapless", PASS)],
)
def test_each_press_ends_on_a_get_that_gives_the_same_page_again(lab, label, text):
    shown = lab.press(label, text, hands="2").words("main")
    assert lab.response.request.method == "GET"
    assert "csrf" not in lab.path
    assert lab.get(lab.path).words("main") == shown
    assert lab.texts[0] == text


def test_the_link_shows_a_friend_the_same_answer(lab):
    texts = ["# 50% & more+\n$5 field", PASS]
    seen = lab.run(*texts, hands="2", odds="10").words(".answer")
    friend = type(lab)(lab.app).get(lab.page.select_one("#address")["value"].partition("#")[0])
    assert (friend.texts, friend.words(".answer")) == (texts, seen)
    assert friend.words("#odds [selected]") == ["10×"]


def test_other_dice_give_another_answer_each_time_and_a_link_to_it(lab):
    samples = [lab.run(PASS).words(".sample")]
    samples += [lab.press("Try new dice").words(".sample") for _ in range(2)]
    assert len(set(map(tuple, samples))) == 3
    link = lab.page.select_one("#address")["value"].partition("#")[0]
    assert lab.get(link).words(".sample") == samples[-1]


def test_a_post_with_the_public_fields_is_answered_at_once(lab):
    seen = lab.run(PASS, hands=10).words(".verdict")
    lab.post("/lab", {"csrf_token": lab.value("csrf_token"), "routine": PASS})
    assert (lab.status, lab.words(".verdict")) == (200, seen)


def test_text_too_long_for_a_link_is_answered_by_post(lab):
    lab.run(TOO_LONG, hands="1")
    assert (lab.response.request.method, lab.status, lab.texts) == ("POST", 200, [TOO_LONG])
    assert lab.words("#no-link:not([hidden])")
    assert lab.press("Compare").texts == [TOO_LONG, ""]
    assert all(len(response.location or "") <= LONGEST_LINK for response in lab.seen)


@pytest.mark.parametrize(("label", "seat"), [("Rehearse it", 0), ("Play against it", 1)])
def test_a_table_gets_the_text_and_terms_that_are_on_the_screen(lab, label, seat):
    lab.run("$5 field", "$6 on 8")
    terms = {"hands": "3", "minimum": "15", "buy-in": "$500"}
    table = table_of(lab.press(label, "$5 field", PASS, within=".seat-2", **terms))
    assert (table.hands_planned, table.buy_in, table.rules.minimum) == (3, 50_000, 1500)
    assert table.routines[seat].text == PASS


@pytest.mark.parametrize("text", ["$5 feild", ""])
def test_a_text_that_cannot_be_rehearsed_comes_back_to_the_lab(lab, text):
    lab.run(PASS).press("Rehearse it", text)
    assert (lab.status, lab.texts) == (422, [text])


@pytest.mark.parametrize("text", [PASS, "half a li", TOO_LONG])
def test_the_form_that_opens_a_table_carries_its_routine_and_terms_here(lab, text):
    button = lab.get("/tables").page.select_one("#own-routine button")
    lab.post(button["formaction"], lab.form(routine=text, hands=7, minimum=15)[1])
    assert (lab.texts, lab.value("hands"), lab.words(".answer")) == ([text], "7", [])
    assert lab.words("#minimum [selected]") == ["$15"]


def test_a_page_with_no_routine_brings_only_its_terms(lab):
    first = lab.texts
    lab.post("/lab/fill", lab.form(routine=" ", hands=7)[1])
    assert (lab.texts, lab.value("hands")) == (first, "7")


def test_a_ready_made_table_sets_the_rules_and_keeps_the_text(lab):
    lab.press("$15 table", PASS)
    assert lab.words("#rules [selected]")[::3] == ["$15", "In whole dollars, fee rounded down"]
    assert (lab.words("[aria-pressed=true] b"), lab.texts) == (["$15 table"], [PASS])
