"""Telling the dealer, by the `call` field and by the buttons; and a routine's advice."""

import random

import pytest

from tests.gambler import Script

INSIDE = {"place-5": 15, "place-6": 18, "place-8": 18, "place-9": 15}


def test_a_call_is_made_after_the_spots_fields_and_always_as_make_it(sit):
    gambler = sit([4]).roll(place_6=60, field=5, call="66 inside, press the field")
    assert gambler.record["rolls"][0]["seats"][0]["bets_cents"] == {
        spot: dollars * 100 for spot, dollars in (INSIDE | {"pass": 10, "field": 10}).items()
    }


@pytest.mark.parametrize("press", [{"call": "press 6"}, {"shortcut": "press"}])
def test_a_form_with_a_press_sent_twice_presses_once(sit, press):
    gambler = sit().press("bet", place_6=12)
    form = gambler.move_form("bet", **press)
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


def test_inside_and_across_are_the_fewest_units_that_meet_the_minimum(sit):
    gambler = sit([], minimum=15)
    assert gambler.texts("#inside, #across") == ["Inside $66", "Across $96"]
    assert (gambler.use("inside").bets(), gambler.rolls) == (INSIDE | {"pass": 15}, [])


def test_press_takes_the_number_just_rolled_or_else_every_number(sit):
    gambler = sit([4, 6, 3]).roll().roll(place_6=12, buy_10=20)
    assert gambler.use("press").bets() == {"pass": 10, "place-6": 24, "buy-10": 20}
    assert gambler.roll().use("up-a-unit").bets() == {"pass": 10, "place-6": 30, "buy-10": 25}
    assert gambler.use("all-down").bets() == {"pass": 10}


@pytest.mark.parametrize("sent", [{"call": "full odds"}, {"shortcut": "all-odds"}])
def test_full_odds_go_as_far_as_the_limit_and_the_rail_allow(sit, sent):
    gambler = sit([6, 9], buy_in=55, odds=2).roll().roll(come=10)
    assert gambler.press("bet", **sent).bets() == {
        "pass": 10,
        "pass-odds": 20,
        "come-9": 10,
        "come-odds-9": 15,
    }


def test_same_bets_puts_back_only_what_the_last_roll_took(sit):
    gambler = sit([4, 7, 4, 5, 6]).roll().roll(call="$160 across").roll()
    gambler.roll(any_7=5).roll(place_5=10, place_6=12, place_8=12, field=5)
    cross = {"pass": 10, "place-5": 10, "place-6": 12, "place-8": 12, "field": 5}
    assert gambler.use("now-same").bets() == cross
    assert gambler.text(".notice") == "Added $5 on Field."
    assert not gambler.page.select("#now-same")


def test_after_a_seven_out_same_bets_offers_the_last_hands_bets_as_first_made(sit):
    gambler = sit([4, 6, 6, 7, 11, 10], minimum=15).roll().roll(call="$66 inside", any_7=5)
    gambler.roll(call="press 6", field=15).roll(call="press 6", field=30)
    assert gambler.text("#now-same") == "Same bets $81"
    assert gambler.roll().roll().text("#now-same") == "Same bets $81"
    assert gambler.use("now-same").bets() == INSIDE | {"pass": 15, "field": 15}


def test_same_bets_revives_neither_a_larger_one_off_nor_a_bet_that_was_replaced(sit):
    gambler = sit([4, 5, 7]).roll().roll(field=100, place_10=25)
    gambler.roll(field=5, place_10="", buy_10=20)
    assert gambler.use("now-same").bets() == {"pass": 10, "field": 5, "buy-10": 20}


def test_a_bet_on_a_number_ends_the_offer_of_the_last_hands_bets(sit):
    gambler = sit([4, 7, 2]).roll().roll(call="$66 inside").roll(place_4=5)
    assert "no bet to put back" in gambler.press("bet", place_4="").use("same").text(".notice")


def test_same_bets_lays_whole_bets_or_none_and_says_which(sit):
    gambler = sit([4, 7], buy_in=115).roll().roll(call="$66 inside")
    assert gambler.use("same").bets() == {"pass": 10, "place-5": 15}
    assert gambler.text(".notice") == (
        "Added $15 on Place 5. "
        "Left out $18 on Place 6 and 8, $15 on Place 9: there is not enough money."
    )


@pytest.mark.parametrize(
    ("call", "odds", "said"),
    [
        ("$100 odds", 30, "Pass odds stop at their limit of $30, not $100."),
        ("$70 field, full odds", 20, "You have too little for the full $30 on Pass odds."),
    ],
)
def test_the_dealer_says_when_he_cuts_odds_even_as_the_dice_roll(sit, call, odds, said):
    gambler = sit([4, 3], buy_in=100).roll().roll(call=call)
    assert (gambler.bets()["pass-odds"], gambler.rolls) == (odds, [4, 3])
    assert said in gambler.text(".notice")


def test_a_hit_offers_its_presses_with_their_amounts_until_one_is_taken(sit):
    gambler = sit([4, 6]).roll().roll(place_6=60, place_8=60, field=5)
    assert gambler.texts(".timely button") == [
        "Press 6 to $120",
        "Up a unit 6 to $66",
        "Parlay 6 to $126",
        "Same bets $5",
    ]
    assert gambler.use("now-parlay").bets()["place-6"] == 126
    assert not gambler.use("now-same").page.select(".timely")


def test_only_the_odds_that_can_be_had_are_offered(sit):
    gambler = sit([6], minimum=15, buy_in=25).roll()
    assert gambler.texts("#at-hand button:not(.idle)") == ["Full odds Pass $10"]


def test_with_less_than_the_minimum_the_dock_says_what_is_left_and_offers_cash_out(sit):
    gambler = sit([2, 4, 7], minimum=15, buy_in=25, hands=1)
    assert not gambler.page.select("#leave-now")
    assert "Your $10 is under the $15 minimum." in gambler.roll().text("#too-little")
    action = gambler.page.select_one("#leave-now")["value"]
    assert gambler.press(action).text("h1").startswith("Cashed Out")


def test_a_routines_bets_are_offered_in_plain_words_and_only_once(sit):
    gambler = sit([4, 6], routine="point on: $66 inside\nhit: press it\nup $1: cash out")
    assert gambler.dashed == {}
    assert gambler.roll().dashed == {spot: str(dollars) for spot, dollars in INSIDE.items()}
    assert gambler.text("#advice b").startswith("Place the 5 and 9 for $15 each, and place the 6")
    assert gambler.bets() == {}

    assert gambler.roll(place_9="").text("#advice b").endswith("and cash out.")
    assert gambler.text("#leave-now") == "Cash out"
    assert gambler.press("bet", place_6=42).bets() == {"place-6": 42}
    assert (gambler.dashed, gambler.record["status"]) == ({}, "playing")


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("buy the 4 for $25", "Bet $25 on Buy 4."),
        ("press 6", "Double the 6. Raised Place 6 from $12 to $24."),
        ("press 8", "Double the 8. That changes nothing now."),
    ],
)
def test_the_dealer_repeats_a_call_in_the_words_of_its_reading(sit, call, answer):
    gambler = sit().press("bet", place_6=12)
    assert gambler.tell(call).text(".notice") == answer


def test_the_dealer_says_when_a_call_is_raised_to_the_minimum(sit):
    gambler = sit(minimum=15)
    said = gambler.tell("$10 field").text(".notice")
    assert said == "Bet $15 (raised to the table's minimum) on Field."
    assert "minimum" not in gambler.tell("$96 across").text(".notice")


def test_a_call_that_could_mean_two_things_offers_each_as_one_tap(sit):
    gambler = sit().tell("place 6 8")
    first = gambler.page.select_one("#rewrites button")["value"]
    assert gambler.tell(first, "rewrite").bets() == {"place-8": 6}


def test_the_typed_call_is_no_part_of_the_form_that_rolls(sit):
    assert sit().page.select_one("#call")["form"] == "calling"


@pytest.mark.parametrize("button", ["inside", "same", "press", "up-a-unit", "parlay", "all-odds"])
def test_a_shortcuts_label_works_as_a_call(sit, button):
    typing, pressing = (sit([4, 6]).roll().roll(place_6=12, field=5) for _ in range(2))
    before, label = typing.bets(), typing.page.select_one(f"#{button}").contents[0].strip()
    assert typing.tell(f" {label.upper()}! ").bets() == pressing.use(button).bets() != before


def test_a_new_point_offers_three_sizes_of_odds_that_name_their_bet(sit):
    gambler = sit([4], minimum=15).roll()
    assert gambler.text(".happened") == "Odds behind Pass pay 2:1. The limit is $45."
    offered = ["1× odds Pass $15", "2× odds Pass $30", "Full odds Pass $45"]
    assert gambler.texts(".timely button") == offered
    assert not gambler.use("now-odds-2").page.select(".timely")
    assert gambler.use("now-odds-1").bets()["pass-odds"] == 30


def test_odds_for_a_new_come_bet_leave_the_pass_odds_alone(sit):
    gambler = sit([4, 9]).roll().roll(pass_odds=30, come=10)
    assert gambler.text("#now-odds-2") == "2× odds Come 9 $20"
    bets = gambler.use("now-odds-2").bets()
    assert (bets["pass-odds"], bets["come-odds-9"]) == (30, 20)


@pytest.mark.parametrize("button", ["inside", "across"])
def test_inside_and_across_lower_no_bet(sit, button):
    bets = sit().press("bet", place_6=60).use(button).bets()
    assert (bets["place-6"], bets["place-8"]) == (60, 6)


def test_same_bets_leaves_out_a_bet_that_was_taken_down_earlier_in_the_hand(sit):
    gambler = sit([4, 3, 3, 7]).roll().roll(place_5=10, place_6=12).roll(place_5="").roll()
    assert gambler.use("now-same").bets() == {"pass": 10, "place-6": 12}


@pytest.mark.parametrize(("button", "total"), [("now-press", 120), ("now-parlay", 126)])
def test_a_second_tap_on_press_or_parlay_adds_nothing(sit, button, total):
    gambler = sit([4, 6]).roll().roll(place_6=60)
    assert gambler.use(button).use(button).bets()["place-6"] == total


def test_press_doubles_all_the_numbers_once_for_each_roll(sit):
    gambler = sit([4, 3, 3]).roll().roll(place_5=5, place_6=6).use("press").use("press")
    assert gambler.bets() == {"pass": 10, "place-5": 10, "place-6": 12}
    assert gambler.roll().use("press").bets()["place-5"] == 20


def test_no_bet_puts_another_shortcut_under_the_thumb(sit):
    gambler = sit([4, 3]).roll().roll(field=5)
    before = [button["value"] for button in gambler.page.select("#at-hand button")]
    gambler.use("now-parlay").use("now-inside")
    assert [button["value"] for button in gambler.page.select("#at-hand button")] == before
    assert "all-down" not in before


@pytest.mark.parametrize("number", [2, 3, 11, 12])
def test_up_a_unit_on_a_crapless_number_reaches_the_bet_that_a_tap_does(sit, number):
    spot = f"place-{number}"
    pressed, tapped = (sit(game="crapless").press("bet", **{spot: 20}) for _ in range(2))
    Script(tapped).chip(spot).send()
    assert pressed.use("up-a-unit").bets() == tapped.bets()
    assert tapped.bets()[spot] in (26, 28)


def test_a_regulars_40_rolls_take_no_more_than_70_taps(sit):
    """$15 Pass, $30 odds, $66 inside, and up a unit on each hit."""
    luck, taps = random.Random(1), 0
    dice = [(luck.randint(1, 6), luck.randint(1, 6)) for _ in range(40)]
    gambler = sit(dice, minimum=15)

    def use(shortcut):
        nonlocal taps
        is_at_hand = gambler.page.select(f"#now-{shortcut}")
        taps += 1 if is_at_hand else 2  # the Dealer sheet must be opened first
        gambler.use(f"now-{shortcut}" if is_at_hand else shortcut)

    for _ in dice:
        last = gambler.roll().record["rolls"][-1]
        taps += 1
        if any(net > 0 for spot, net in last["seats"][0]["net_cents"].items() if spot in INSIDE):
            use("up-a-unit")
        if gambler.page.select(".puck.on"):
            if "place-6" not in gambler.bets():
                use("same" if gambler.page.select("#now-same") else "inside")
            if "pass-odds" not in gambler.bets():
                use("odds-2")
            assert gambler.bets().keys() == {"pass", "pass-odds", *INSIDE}
            assert gambler.bets()["pass-odds"] == 30
    assert taps <= 70


def test_laying_odds_leaves_the_odds_behind_pass_alone(sit):
    gambler = sit([4]).roll(dont_pass=10).press("bet", pass_odds=20).tell("lay 10 odds")
    assert (gambler.bets()["pass-odds"], gambler.bets()["dont-pass-odds"]) == (20, 10)
    assert (
        gambler.tell("lay $10 pass odds").status == gambler.tell("lay 2x pass odds").status == 422
    )
