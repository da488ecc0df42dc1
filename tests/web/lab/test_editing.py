from urllib.parse import urlencode

import pytest

from app.text.advice.well_known import WELL_KNOWN

MINE = "# Mine\ncome-out: $25 pass"
MARTINGALE = WELL_KNOWN["martingale"].text


def test_picking_replaces_a_well_known_routine_and_keeps_every_setting(lab):
    lab.press("Martingale", hands="lots", minimum="15")
    assert lab.texts == [MARTINGALE]
    assert lab.page.select_one("#hands")["value"] == "lots"
    assert lab.words("#minimum [selected]") == ["$15"]
    assert not lab.words(".answer")


@pytest.mark.parametrize(
    ("reply", "texts"),
    [("Cancel", [MINE]), ("Replace", [MARTINGALE]), ("Keep both", [MINE, MARTINGALE])],
)
def test_picking_over_typed_text_asks_first(lab, reply, texts):
    assert lab.press("Martingale", MINE).texts == [MINE]
    assert lab.press(reply).texts == texts
    assert not lab.words(".question")


def test_there_is_room_for_three_routines(lab):
    lab.press("Compare", MINE).press("Compare").press("Martingale", within="#box-3")
    assert lab.texts == [MINE, "", MARTINGALE]
    assert "Compare" not in lab.words(".bench")[0]


def test_removing_asks_only_about_typed_text(lab):
    lab.run(MINE, MARTINGALE, "$5 field")
    assert lab.press("Remove", within="#box-2").texts == [MINE, "$5 field"]
    assert lab.press("Remove", within="#box-1").texts == [MINE, "$5 field"]
    assert lab.press("Remove it").texts == ["$5 field"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "is empty"), ("$5 field\n" * 61, "at most 60 lines"), ("#" * 3001, "3,000 characters")],
    ids=["empty", "lines", "characters"],
)
def test_text_of_the_wrong_size_is_refused_and_kept(lab, text, reason):
    assert (lab.run(text).status, lab.texts) == (422, [text])
    assert reason in lab.words(".mistake")[0]


def test_a_refused_setting_keeps_the_text(lab):
    assert (lab.run(MINE, hands="51").status, lab.texts) == (422, [MINE])
    assert lab.words(".alert")[0].startswith("Hands:")


def test_a_fourth_routine_is_refused_in_words(lab):
    assert lab.run(*[MINE] * 4).status == 422
    assert "up to 3 routines" in lab.words(".alert")[0]


def test_an_address_fills_in_the_form_and_runs_nothing(lab):
    query = {"routine": [MINE, MARTINGALE], "buy-in": "300", "game": "crapless"}
    lab.get("/lab?" + urlencode(query, doseq=True))
    assert lab.texts == [MINE, MARTINGALE]
    assert lab.page.select_one("#buy-in")["value"] == "300"
    assert lab.words("#game [selected]") == ["Crapless"]
    assert not lab.words(".answer")


def test_start_empty_asks_only_about_typed_text(lab):
    assert lab.press("Start empty").texts == [""]
    assert lab.press("Start empty", MINE).texts == [MINE]
    assert lab.press("Empty it").texts == [""]


@pytest.mark.parametrize("label", ["Run", "Martingale", "Save"])
def test_after_a_blocked_cookie_try_again_leads_to_a_page(lab, label):
    lab.client.delete_cookie("craps_session")
    assert lab.press(label, MINE).text("h1") == "Cookies are blocked"
    assert lab.follow("Try again").status == 200
    assert lab.texts == [MINE] or label == "Save"
