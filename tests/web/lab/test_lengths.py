"""A session goes by its hours, its hands, or a list of rolls."""

import pytest

PASS = "come-out: $10 pass"


def test_the_form_opens_on_two_hours_and_a_request_without_hours_goes_by_hands(lab):
    assert lab.words("#hours [selected]") == ["2 hours"]
    assert "2 hours, or 200 rolls" in lab.run(PASS).text(".summary")
    assert lab.words("[aria-labelledby=bankroll] th[scope=row]")[-1] == "200"
    assert "Time is up" in lab.text(".sample")
    assert "10 hands" in lab.get("/lab/answer?routine=$5 field").text(".summary")
    assert lab.words("#hours [selected]") == ["A number of hands"]


@pytest.mark.parametrize("hours", ["0", "9", "1.5", "soon"])
def test_other_hours_are_refused_and_the_text_is_kept(lab, hours):
    assert (lab.run(PASS, hours=hours).status, lab.texts) == (422, [PASS])
    assert lab.alert.startswith("Hours: ")


def test_a_rehearsal_of_three_hours_has_36_hands(lab):
    assert "Hand 1 of 36" in lab.run(PASS).press("Rehearse it", hours="3").text("h1")


def test_a_night_gives_each_result_its_bankroll_and_its_place_among_other_nights(lab):
    lab.run(PASS, "$5 field", rolls="Saturday\r\n7 7 11 4 7")
    assert lab.text("#rolls-read").startswith("Read 5 rolls by 1 shooter, as totals.")
    assert lab.words(".replayed .result b") == ["up $20", "down $5"]
    assert lab.words("#replayed-table td")[::2] == [
        "$1,010",
        "$1,020",
        "$1,030",
        "$1,030",
        "$1,020",
    ]
    assert "better than 9" in lab.words(".replayed")[0]
    assert not lab.page.select(".sample .dice")  # the list does not tell the faces


@pytest.mark.parametrize(
    ("text", "rolls", "reason"), [(PASS, "6\n1", "line 2"), ("$5 hard 8", "6\n8", "Hard 8")]
)
def test_a_list_that_cannot_be_played_is_refused_and_kept(lab, text, rolls, reason):
    assert (lab.run(text, rolls=rolls).status, lab.texts) == (422, [text])
    assert reason in lab.alert
    assert lab.page.select_one("#rolls").text == f"\n{rolls}"
