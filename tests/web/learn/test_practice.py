from urllib.parse import urlencode

import pytest

from app.casino.drill import Deck
from tests.drill import right_answer
from tests.player import Player

FIFTEEN = "/practice?seed=1&minimum=15"  # begins with $30 on Pass, and then $30 on Place 8


class Learner(Player):
    def answer(self, typed, **changed):
        address, fields = self.form("#drill", answer=typed, **changed)
        return self.get(f"{address.partition('#')[0]}?{urlencode(fields)}")

    @property
    def card(self):
        return self.page.select_one("[data-spot]")

    @property
    def verdict(self):
        return self.page.select_one("[data-verdict]")["data-verdict"]


@pytest.fixture
def learner(make_app):
    return Learner(make_app())


@pytest.mark.parametrize("deck", Deck)
def test_a_run_is_20_cards_and_ends_with_the_misses_which_can_be_drilled_again(learner, deck):
    learner.get(f"/practice?deck={deck}&minimum=10&awkward=on")
    missed = []
    for number in range(1, 21):
        assert learner.text(".count") == f"Card {number} of 20"
        if number in (3, 20):
            missed.append(learner.card["data-cents"] + learner.card["data-spot"])
            assert learner.answer("0").verdict == "wrong"
        else:
            assert learner.answer(right_answer(learner.card.get, minimum="10")).verdict == "right"
    assert (learner.card, learner.text("#score")) == (None, "18 of 20 right")
    assert len(learner.texts(".miss p")) == 2
    assert learner.texts(".verdict p")[1] in learner.texts(".miss p")[1]

    learner.follow("Drill the misses")
    for card in missed:
        assert learner.card["data-cents"] + learner.card["data-spot"] == card
        learner.answer(right_answer(learner.card.get, minimum="10"))
    assert learner.text("#score") == "2 of 2 right"
    assert not any("Set-Cookie" in response.headers for response in learner.seen)


def test_the_verdict_comes_with_how_it_is_paid(learner):
    assert learner.get(FIFTEEN).answer(" $30.00 ").verdict == "right"
    assert learner.answer("36").texts(".verdict p") == [
        "Last card: Wrong. Place 8 paid $35, not $36.",
        "Every $6 pays $7, so $30 pays $35.",
    ]


def test_an_answer_that_counts_the_stake_is_told_so(learner):
    assert "Wrong. Pass paid $30, not counting the bet." in learner.get(FIFTEEN).answer("60").text()


def test_the_shared_address_deals_the_same_cards_from_the_first(learner):
    first = learner.get("/practice?deck=props&awkward=on&game=crapless").card.attrs
    address = learner.answer("1").page.select_one("#address")["value"]
    assert Learner(learner.app).get(address).card.attrs == first


@pytest.mark.parametrize(
    ("typed", "changed", "reason"),
    [
        ("", {}, "Nothing was entered."),
        ("<b>lots", {}, "That is not a number."),
        ("-35", {}, "Type an amount from $0"),
        ("35", {"deck": "tarot"}, "Deck: There is no such deck. Choose first-night, numbers,"),
        ("35", {"odds": "7"}, "Odds: No table has that."),
        ("35", {"awkward": "maybe"}, "Awkward amounts (awkward): Choose on or off."),
        ("35", {"only": "0-21"}, "The address's list of cards"),
    ],
)
def test_a_bad_answer_or_field_is_named_and_keeps_the_run(learner, typed, changed, reason):
    learner.get(FIFTEEN).answer("30").answer(typed, **changed)
    assert (learner.status, learner.text(".count")) == (422, "Card 2 of 20")
    assert learner.alert.startswith(reason)
    assert learner.value("answer") == typed
    assert learner.answer("35").verdict == "right"


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("deck=dont&game=crapless", "A crapless table has no Don't bets."),
        ("seed=" + "9" * 41, "Only its first 40 characters count."),
        ("given=1-x", "is damaged, so the run starts again."),
        ("given=" + "-".join("1" * 21), "is damaged, so the run starts again."),
    ],
)
def test_an_address_that_cannot_be_followed_says_why_and_still_deals(learner, query, reason):
    learner.get(f"/practice?{query}")
    assert (learner.status, learner.text(".count")) == (422, "Card 1 of 20")
    assert reason in learner.alert
    assert learner.answer("1").status == 200


def test_the_drill_starts_at_a_10_dollar_table_that_pays_whole_dollars(learner):
    chosen = learner.get("/practice").page.select("#minimum [selected], #chips [selected]")
    assert [option["value"] for option in chosen] == ["10", "dollars"]


def test_a_buy_or_lay_card_says_that_the_fee_comes_off(learner):
    learner.get("/practice?deck=numbers&seed=1")
    for _ in range(5):
        has_a_fee = learner.card["data-spot"].startswith(("buy", "lay"))
        assert ("after the fee comes off" in learner.text("#drill")) == has_a_fee
        learner.answer("0")


def test_an_answer_that_is_out_by_a_cent_is_wrong(learner):
    learner.get("/practice?seed=1&chips=cents")
    right = float(right_answer(learner.card.get, chips="cents"))
    assert learner.answer(f"{right + 0.01:.2f}").verdict == "wrong"
