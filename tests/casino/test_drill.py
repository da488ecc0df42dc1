import pytest

from app.casino.drill import RUN, Deck, deal
from app.casino.rules.house import CHOICES, HouseRules
from app.casino.rules.layout import layout_for
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode

FAMILIES = {
    Deck.FIRST_NIGHT: {"pass", "odds", "place", "field"},
    Deck.NUMBERS: {"place", "buy", "lay", "odds"},
    Deck.DONT: {"dont-pass", "dont-come", "odds"},
    Deck.PROPS: {"hard", "hop", "proposition"},
}
RULES = [
    *({"minimum": minimum} for minimum in CHOICES["minimum"]),
    {"odds": "1", "chips": "dollars"},
    {"odds": "100", "minimum": "100", "field-12": "2"},
    {"game": "crapless", "minimum": "15", "chips": "dollars"},
]


def table(**choices):
    return layout_for(HouseRules.chosen(choices))


def is_proper(card):
    if card.spot.family == "buy":
        return card.spot.number in (4, 10) and not card.stake % 25_00
    return not card.stake % card.spot.proper_stake(DiceSituation(card.puck))


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_every_card_is_a_proper_bet_that_the_table_takes_and_pays(rules):
    layout = table(**rules)
    for deck in (deck for deck in Deck if deck.suits(layout)):
        cards = deal(deck, layout, "1")
        assert len(cards) == RUN
        assert {card.spot.family for card in cards} == FAMILIES[deck]
        for card in cards:
            bets, situation = {card.spot.name: card.stake}, DiceSituation(card.puck)
            nets, _ = layout.settle(bets, BetsMode.ON, situation, card.roll)
            assert nets[card.spot.name] == card.win > 0
            assert card.spot.minimum <= card.stake <= 1_000_000
            assert is_proper(card)


def test_the_minimum_sets_stakes_that_people_really_bet():
    cards = [
        card for seed in "abcdef" for card in deal(Deck.FIRST_NIGHT, table(minimum="15"), seed)
    ]
    stakes = {card.stake // 100 for card in cards if card.spot.family == "place"}
    assert stakes == {18, 24, 30, 36, 48, 60}


def test_the_switch_adds_awkward_amounts_to_the_proper_ones():
    cards = deal(Deck.NUMBERS, table(minimum="10"), "1", awkward=True)
    assert 5 <= sum(map(is_proper, cards)) <= 15


def test_a_shared_seed_deals_the_cards_that_it_always_did():
    def first(seed):
        cards = deal(Deck.FIRST_NIGHT, table(minimum="15"), seed)[:3]
        return [(card.spot.name, card.stake // 100, card.roll) for card in cards]

    assert first("1") == [("pass", 30, (4, 1)), ("place-8", 30, (2, 6)), ("pass-odds", 20, (3, 6))]
    assert first("2") != first("1")


def test_a_run_asks_no_question_twice():
    for deck in Deck:
        cards = deal(deck, table(minimum="10"), "1")
        assert len({(card.spot, card.stake, card.win) for card in cards}) == RUN
