"""Telling the dealer, by the `call` field and by the buttons; and a routine's advice."""

import pytest

INSIDE = {"place-5": 15, "place-6": 18, "place-8": 18, "place-9": 15}


def tell(gambler, button):
    """Presses a dealer's button, as a browser without scripts does."""
    return gambler.press(None, tell=gambler.page.select_one(f"#{button}")["value"])


def test_a_call_is_made_after_the_spots_fields_and_always_as_make_it(sit):
    gambler = sit([4]).roll(place_6=60, field=5, call="66 inside, press the field")
    assert gambler.record["rolls"][0]["seats"][0]["bets_cents"] == {
        spot: dollars * 100 for spot, dollars in (INSIDE | {"pass": 10, "field": 10}).items()
    }


def test_a_form_with_a_press_sent_twice_presses_once(sit):
    gambler = sit().press("bet", place_6=12)
    form = gambler.move_form("bet", call="press 6")
    assert gambler.post(*form).post(*form).bets()["place-6"] == 24


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("$50 inside", "$44 and $66"),
        ("pres <b>6", "pres"),
        ("$5 field, $5 come", "only while a point is on"),
        ("$2,200 inside", "bankroll"),
    ],
)
def test_a_refused_call_takes_nothing_and_keeps_what_was_typed(sit, call, reason):
    gambler = sit([]).roll(hard_4=1, call=call)
    assert (gambler.status, gambler.bets(), gambler.rolls) == (422, {}, [])
    assert reason in gambler.alert
    assert (gambler.value("call"), gambler.value("hard-4")) == (call, "1")
    assert gambler.page.select("#dealer[open] #call[autofocus]")


def test_the_script_is_told_what_a_call_would_change_and_nothing_is_staked(sit):
    gambler = sit().preview(place_6=12, tell="press 6, bets off")
    assert (gambler.text("#called"), gambler.bets()) == ("place-6=24&bets-mode=off", {})
    assert "lowers Place 6" in gambler.preview(place_6=60, tell="32 across").text("#answer")
    assert "changes nothing" in gambler.preview(tell="press 8").text("#answer")


def test_inside_and_across_are_the_fewest_units_that_meet_the_minimum(sit):
    gambler = sit([], minimum=15)
    assert gambler.texts("#inside, #across") == ["Inside $66", "Across $96"]
    assert (tell(gambler, "inside").bets(), gambler.rolls) == (INSIDE | {"pass": 15}, [])


def test_press_takes_the_number_just_rolled_or_else_every_number(sit):
    gambler = sit([4, 6, 3]).roll().roll(place_6=12, buy_10=20)
    assert tell(gambler, "press").bets() == {"pass": 10, "place-6": 24, "buy-10": 20}
    assert tell(gambler.roll(), "up-a-unit").bets() == {"pass": 10, "place-6": 30, "buy-10": 25}
    assert tell(gambler, "all-down").bets() == {"pass": 10}


@pytest.mark.parametrize("sent", [{"call": "full odds"}, {"tell": "full-odds-button"}])
def test_full_odds_go_as_far_as_the_limit_and_the_rail_allow(sit, sent):
    gambler = sit([6, 9], buy_in=55, odds=2).roll().roll(come=10)
    assert gambler.press("bet", **sent).bets() == {
        "pass": 10,
        "pass-odds": 20,
        "come-9": 10,
        "come-odds-9": 15,
    }


def test_same_bets_fills_only_empty_spots_back_to_the_last_seven_out(sit):
    gambler = sit([4, 7, 2]).roll().roll(place_5=10, place_6=102, field=5).roll()
    assert tell(gambler.press("bet", place_6=12), "same").bets() == {
        "pass": 10,
        "place-5": 10,
        "place-6": 12,
        "field": 5,
    }


def test_a_routines_bets_are_laid_unsent_with_their_line_and_only_once(sit):
    gambler = sit([4, 6], routine="point on: $66 inside\nhit: press it\nup $1: cash out")
    assert gambler.unsent == {}
    assert gambler.roll().unsent == {spot: str(dollars) for spot, dollars in INSIDE.items()}
    assert "“point on: $66 inside”: $15 on Place 5" in gambler.text("#advice")
    assert gambler.bets() == {}

    assert "Cash out" in gambler.roll(place_9="").text("#advice")
    assert gambler.press("bet", place_6=42).bets() == {"place-6": 42}
    assert (gambler.unsent, gambler.record["status"]) == ({}, "playing")


def test_the_dealer_says_when_a_call_is_raised_to_the_minimum(sit):
    gambler = sit(minimum=15)
    assert "so that is $15 on Field." in gambler.preview(tell="$10 field, $18 on 6").text("#answer")
    assert not gambler.preview(tell="$96 across").text("#answer")
