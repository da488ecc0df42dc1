import time

import pytest

from app.web.lab import saved
from tests.gambler import Gambler

MINE, OTHER = "# Mine\ncome-out: $25 pass", "$7 field"


def save(lab, name, text, **more):
    return lab.post(*lab.get("/routines").form("#new", name=name, routine=text, **more))


def listed(lab):
    items = lab.get("/routines").page.select(".my-routines li")
    return {item.h2.text: item.pre.text for item in items}


def press(lab, action, **typed):
    return lab.post(*lab.get("/routines").form(f"[action$={action}]", **typed))


def test_a_routine_is_saved_renamed_downloaded_and_deleted(make_app, database):
    lab = Gambler(make_app(**database))
    assert save(lab, " Saturday  é ", "<b>half a li\r\n").status == 303
    assert listed(lab) == {"Saturday é": "<b>half a li\n"}
    assert (press(lab, "rename", name="../Sunday").status, list(listed(lab))) == (
        303,
        ["../Sunday"],
    )
    file = lab.follow("Download").response
    assert (file.text, file.mimetype) == ("<b>half a li\n", "text/plain")
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert (press(lab, "delete").status, listed(lab)) == (303, {})


def test_another_browser_can_neither_see_nor_change_it(lab):
    address = save(lab, "Mine", MINE).form("[action$=rename]")[0].removesuffix("/rename")
    other = type(lab)(lab.app)
    fields = other.get("/routines").form("#new", name="Stolen")[1]
    assert other.post(f"{address}/rename", fields).status == 404
    assert other.get(f"{address}/routine.txt").status == 404
    other.post(f"{address}/delete", fields)
    assert (listed(other), listed(lab)) == ({}, {"Mine": MINE})


def test_a_different_text_is_replaced_only_once_the_player_has_seen_it(lab):
    assert [save(lab, "Mine", MINE).status for _ in range(2)] == [303, 303]
    assert save(lab, "mine", OTHER).status == 422
    assert lab.text("#new pre") == " ".join(MINE.split())
    replacing = lab.form(
        "#new", routine=OTHER, replace=lab.page.select_one("[name=replace]")["value"]
    )
    assert listed(lab) == {"Mine": MINE}
    assert (lab.post(*replacing).status, listed(lab)) == (303, {"Mine": OTHER})
    replacing[1]["routine"] = "$1 field"  # as from a tab that never saw the new text
    assert (lab.post(*replacing).status, listed(lab)) == (422, {"Mine": OTHER})


def test_renaming_never_takes_another_routines_name(lab):
    save(save(lab, "A", MINE), "B", OTHER)
    assert press(lab, "rename", name="b").status == 422
    assert listed(lab) == {"A": MINE, "B": OTHER}


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("", OTHER, "a name"),
        ("x" * 61, OTHER, "over 60"),
        ("a\0", OTHER, "control"),
        ("A", " ", "empty"),
        ("A", "x" * 3001, "3,000"),
        ("A", "a\0", "null"),
    ],
    ids=lambda text: repr(text[:9]),
)
def test_what_is_refused_stays_on_the_page(lab, name, text, reason):
    assert save(lab, name, text).status == 422
    assert reason in lab.alert
    assert f">\n{text}</textarea>" in lab.response.text


def test_there_is_a_limit_and_each_new_one_counts_as_a_new_game(make_app, monkeypatch):
    lab = Gambler(make_app(CRAPS_GAMES_PER_HOUR="2"))
    assert [save(lab, name, OTHER).status for name in "AABC"] == [303, 303, 303, 429]
    assert lab.text("#routine") == OTHER
    assert lab.get("/").submit(rounds=1).status == 429
    monkeypatch.setattr(saved, "MAX_SAVED", 2)
    assert "the limit" in save(lab, "C", OTHER).alert


def test_the_lab_saves_a_field_by_its_own_name_and_comes_back_as_it_was(lab):
    lab.press("Compare", OTHER).press("Save", OTHER, MINE, within="#box-2", minimum="15")
    assert (lab.texts, lab.words("#minimum [selected]")) == ([OTHER, MINE], ["$15"])
    assert listed(lab) == {"Mine": MINE}


def test_saving_keeps_a_form_that_is_too_long_for_a_link(lab):
    lab.press("Compare", OTHER).press("Save", MINE, OTHER, rolls="6 8 7 " * 600)
    assert (lab.texts, lab.text("#saved")) == ([MINE, OTHER], "“Mine” is saved.")


def test_the_name_to_save_under_stays_with_its_text(lab):
    assert (
        lab.press("Show this line", OTHER, **{"name-1": "Sat"}).form(".bench")[1]["name-1"] == "Sat"
    )
    assert lab.press("Save").press("Martingale").form(".bench")[1]["name-1"] == ""
    assert lab.press("Sat").form(".bench")[1]["name-1"] == "Sat"


def test_saves_that_race_can_neither_share_a_name_nor_pass_the_limit(
    make_app, database, monkeypatch
):
    monkeypatch.setattr("app.storage.games.routines.MAX_SAVED", 2)
    routines = make_app(**database).extensions["store"].routines
    assert [routines.add("me", name, OTHER) for name in "aABC"] == [True, False, True, False]


def test_the_lab_and_a_new_table_offer_it(lab):
    save(lab, "Saturday", MINE)
    assert lab.get("/lab").press("Saturday").texts == [MINE]
    gambler = Gambler(lab.app)
    gambler.client = lab.client
    key = gambler.get("/tables").page.find("option", string="Saturday")["value"]
    assert gambler.open(pick=key).dashed == {"pass": "25"}
    assert gambler.open(pick=key, routine=OTHER).status == 422
    assert gambler.open(pick="gone").status == 422
    assert lab.post(*lab.get("/routines").form("[action$=fill]", pick=key)).texts == [MINE]


def test_pruning_keeps_it(lab):
    save(lab, "Mine", MINE).app.extensions["store"].prune(before=time.time() + 1)
    assert listed(lab) == {"Mine": MINE}


@pytest.mark.parametrize("text", [MINE, f"{MINE} #{'é' * 600}"], ids=["short", "long"])
def test_the_lab_reopens_on_my_last_run_whatever_links_i_open(lab, text):
    lab.run(text, OTHER, hands="2", minimum="15").run("sixx")
    lab.get("/lab/answer?routine=$9 pass&hands=1").get("/lab?routine=$8 pass").press("Compare")
    assert (lab.get("/lab").texts, lab.text("#length")[:7]) == ([text, OTHER], "2 hands")
    assert lab.words("#minimum [selected]") == ["$15"]
    assert (lab.get("/lab?hours=3").texts, lab.text("#length")[:7]) == ([text, OTHER], "3 hours")
