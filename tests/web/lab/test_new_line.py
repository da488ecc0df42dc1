"""“Add a line”, without scripts."""

import pytest
from werkzeug.datastructures import MultiDict

from app.casino.routines.targets import GROUPS
from app.text.advice.forms import CALLS, CONDITIONS
from app.web.lab.form import LabForm
from app.web.lab.new_line import NewLine

PASS = "come-out: $10 pass"
SERIES = "come-out: series 10-20 on pass"


def test_a_line_is_chosen_read_and_added(lab):
    lab.press("Show this line", PASS, when="hit {count}", what="press {spots} by {amount}")
    typed = {"when-count": "3", "what-spots": "it", "what-amount": " 6 "}
    reading = lab.press("Show this line", **typed).text(".preview .said")
    assert lab.texts == [PASS]
    lab.press("Add this line")
    assert lab.texts == [f"{PASS}\nhit 3: press it by $6"]
    assert lab.words(".reading .said")[-1] == reading
    assert lab.get(lab.path).texts == [f"{PASS}\nhit 3: press it by $6"]  # a reload adds no other


def test_a_line_can_have_two_conditions_leave_out_the_point_and_go_to_any_routine(lab):
    lab.press("Compare", PASS).press("Show this line", **{"and": "hit", "what-spots": "inside"})
    lab.press("Add this", into="2", **{"what-amount": "2 units", "what-point": "except the point"})
    assert lab.texts == [PASS, "point on and hit: 2 units on inside except the point"]


def test_either_of_two_conditions_can_be_enough(lab):
    lab.press("Show this line", PASS, when="up {dollars}", what="cash out", **{"and": "hit"})
    assert lab.press("Add this line", join="or").texts == [f"{PASS}\nup $20 or hit: cash out"]


def test_the_suggested_amount_suits_each_group_and_is_shown_before_it_is_added(lab):
    for where, amount in [("inside", "$66"), ("across", "$96"), ("outside", "$60")]:
        lab.press("Add this line", PASS, minimum="15", **{"what-spots": where})
        assert (lab.texts, lab.words(".preview .reason")) == ([PASS], [])
        assert lab.page.select_one("#what-amount")["value"] == amount
    assert lab.press("Add this line").texts == [f"{PASS}\npoint on: $60 on outside"]


def test_a_typed_amount_stays_when_the_place_changes(lab):
    lab.press("Show this line", PASS, **{"what-amount": "$44"})
    lab.press("Show this line", **{"what-spots": "inside"})
    assert lab.text(".preview code") == "point on: $44 on inside"


def test_no_amount_is_added_that_was_not_on_the_screen(lab):
    assert lab.press("Add this line", PASS, when="up {dollars}", what="cash out").texts == [PASS]
    assert "Not added yet" in lab.text(".preview")
    assert lab.press("Add this line").texts == [f"{PASS}\nup $20: cash out"]


@pytest.mark.parametrize(
    ("amount", "reason"), [("", "How much"), ("lots", "lots"), ("#", "How much")]
)
def test_a_line_that_cannot_be_read_is_not_added(lab, amount, reason):
    assert lab.press("Add this line", PASS, **{"what-amount": amount}).texts == [PASS]
    assert reason in lab.words(".preview .reason")[0]


@pytest.mark.parametrize("game", ["classic", "crapless"])
def test_every_condition_and_call_is_offered_and_can_be_read_as_it_first_appears(lab, game):
    for part, forms in (("when", CONDITIONS), ("what", CALLS)):
        offered = lab.page.select(f"#{part} option")
        assert [one.text for one in offered] == list(forms.values())
        for option in offered:
            sent = MultiDict({"routine": SERIES, "game": game, part: option["value"]})
            with lab.app.test_request_context():
                new = NewLine(LabForm(sent))
            assert (new.mistake, bool(new.reading)) == ("", True), new.line


@pytest.mark.parametrize("group", GROUPS)
def test_every_call_with_an_amount_suggests_one_that_a_group_takes(lab, group):
    for form in CALLS:
        if "{spots}" in form and ("{amount}" in form or "{steps}" in form):
            sent = {"what": form, "what-spots": group.replace("-", " ")}
            with lab.app.test_request_context():
                new = NewLine(LabForm(MultiDict(sent)))
            assert (new.mistake, sent["what-spots"] in new.line) == ("", True), new.line


def test_a_line_goes_once_to_the_routine_that_was_just_opened(lab):
    lab.press("Compare", PASS).press("Add this line").press("Add this line")
    assert lab.texts == [PASS, "point on: $12 on 6 and 8"]


def test_a_series_that_was_just_added_is_not_called_a_second_one(lab):
    lab.press("Show this line", PASS, what="series {steps} on {spots}").press("Add this line")
    assert (lab.text(".preview .outcome")[:5], lab.words(".preview .reason")) == ("Added", [])
