import pytest

from app.text.table.bet_help import about, claim, cost
from tests.casino.tables import house


@pytest.mark.parametrize("game", ["classic", "crapless"])
def test_every_spot_has_a_short_sentence_of_its_own(game):
    layout = house(game=game)
    sentences = {f"A bet {claim(spot)}." for spot in layout.spots.values()}
    assert len(sentences) == len(layout.spots)
    assert max(map(len, sentences)) <= 100
    assert not any(sentence.startswith("A bet on ") for sentence in sentences)


@pytest.mark.parametrize(
    ("game", "name", "words"),
    [
        ("classic", "pass", "the come-out roll is 7 or 11, or sets a point that rolls again"),
        ("crapless", "come", "the next roll is 7, or sets a point that rolls again"),
        ("classic", "dont-pass", "the come-out roll is 2 or 3, or sets a point and 7 rolls"),
        ("crapless", "come-odds-12", "pays true odds if 12 rolls before 7"),
        ("classic", "dont-come-4", "now wins if 7 rolls before 4"),
        ("classic", "lay-9", "7 rolls before 9, at true odds less a fee"),
        ("classic", "world", "2, 3, 11 or 12, paying most on 2 or 12 and losing nothing on 7"),
    ],
)
def test_a_sentence_says_what_wins_at_that_table(game, name, words):
    assert words in about(name, house(game=game))


@pytest.mark.parametrize(
    ("choices", "name", "words"),
    [
        ({}, "place-6", "Costs $1.52 per $100 bet, on average."),
        ({"chips": "dollars"}, "place-6", "Costs $1.52 per $100 bet, on average, before rounding."),
        ({"chips": "dollars", "field_12": 2}, "field", "Costs $5.56 per $100 bet, on average."),
        ({}, "pass-odds", "A fair bet: the house has no edge."),
        ({"chips": "dollars"}, "pass-odds", "A fair bet: the house has no edge, before rounding."),
    ],
)
def test_the_cost_is_the_house_edge_in_dollars(choices, name, words):
    assert cost(name, house(**choices)) == words
