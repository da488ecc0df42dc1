"""Which fields of a match's form are read in each position."""

import pytest

ALL_WRONG = {"action": "cheat", "odds": "x", "wager": "0", "line": "field", "phrase": "a" * 101}


@pytest.mark.parametrize(
    ("rolls", "refused"),
    [
        ([], ["action", "odds", "wager", "line", "phrase"]),
        ([4], ["action", "odds"]),
        ([7, 7], ["action", "odds", "wager", "line"]),
    ],
)
def test_every_wrong_field_that_the_position_uses_is_named_at_once(seat, rolls, refused):
    player = seat(rolls).roll() if rolls else seat()
    links = player.submit(**ALL_WRONG).page.select("[role=alert] a")
    assert [link["href"] for link in links] == [f"#{name}" for name in refused]


def test_a_phrase_may_have_100_characters(seat):
    assert seat().finish(phrase="é" * 100).record["fairness"]["phrase"] == "é" * 100
