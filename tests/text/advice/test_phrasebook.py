import pytest

from app.casino.rules.layout import DEFAULT_LAYOUT
from app.text.advice.phrasebook import entries, nearest, with_reading
from app.text.routines.parser import read_calls
from tests.casino.tables import house


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.title)
def test_every_entry_is_read_or_says_what_to_do_instead(entry):
    assert with_reading(entry, DEFAULT_LAYOUT).reading.endswith(".")


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("If I lose on the pass line, double my next bet", "Double the Pass bet after a loss"),
        ("Keep two $10 come bets going", "Keep two Come bets working, with odds"),
        ("$44 inside for 3 rolls", "Place the inside for three rolls only"),
        ("hit: collect then press", "Collect one hit, and press the next"),
        ("stop after an hour", "Stop after an hour, or after so many shooters"),
    ],
)
def test_three_examples_are_shown_with_the_one_to_edit_among_them(typed, title):
    titles = [entry.title for entry in nearest(typed, DEFAULT_LAYOUT)]
    assert (len(titles), title in titles) == (3, True)


def test_an_example_is_one_that_would_be_taken_there():
    crapless = house(game="crapless")
    examples = nearest("lay odds on the don't pass after a loss", crapless, at_dealer=True)
    assert [bool(read_calls(entry.text, crapless)) for entry in examples] == [True] * 3
