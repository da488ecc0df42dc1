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
    assert "Lowered Place 6 from $60 to $6." in gambler.preview(place_6=60, tell="32 across").text(
        "#answer"
    )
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


def test_same_bets_puts_back_only_what_the_last_roll_took(sit):
    gambler = sit([4, 7, 4, 5, 6]).roll().roll(call="$160 across").roll()
    gambler.roll(any_7=5).roll(place_5=10, place_6=12, place_8=12, field=5)
    cross = {"pass": 10, "place-5": 10, "place-6": 12, "place-8": 12, "field": 5}
    assert tell(gambler, "now-same").bets() == cross
    assert gambler.text(".notice") == "Added $5 on Field."
    assert not gambler.page.select("#now-same")


def test_after_a_seven_out_same_bets_offers_the_last_hands_bets_as_first_made(sit):
    gambler = sit([4, 6, 6, 7, 11, 10], minimum=15).roll().roll(call="$66 inside", any_7=5)
    gambler.roll(call="press 6", field=15).roll(call="press 6", field=30)
    assert gambler.text("#now-same") == "Same bets $81"
    assert gambler.roll().roll().text("#now-same") == "Same bets $81"
    assert gambler.preview(place_4=15).text("#now-same") == ""
    assert tell(gambler.look(), "now-same").bets() == INSIDE | {"pass": 15, "field": 15}


def test_same_bets_revives_neither_a_larger_one_off_nor_a_bet_that_was_replaced(sit):
    gambler = sit([4, 5, 7]).roll().roll(field=100, place_10=25)
    gambler.roll(field=5, place_10="", buy_10=20)
    assert tell(gambler, "now-same").bets() == {"pass": 10, "field": 5, "buy-10": 20}


def test_a_bet_on_a_number_ends_the_offer_of_the_last_hands_bets(sit):
    gambler = sit([4, 7, 2]).roll().roll(call="$66 inside").roll(place_4=5)
    assert "no bet to put back" in tell(gambler.press("bet", place_4=""), "same").text(".notice")


def test_same_bets_lays_whole_bets_or_none_and_says_which(sit):
    gambler = sit([4, 7], buy_in=115).roll().roll(call="$66 inside")
    assert tell(gambler, "same").bets() == {"pass": 10, "place-5": 15}
    assert gambler.text(".notice") == (
        "Added $15 on Place 5. "
        "Left out $18 on Place 6 and 8, $15 on Place 9: you have too little left."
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


def test_only_set_my_bets_sends_a_call_that_was_typed_and_not_told(sit):
    gambler = sit([6])
    gambler.friend().roll()
    _, fields = gambler.look().move_form(None, call="$200 field")
    for button in gambler.page.select("#play button[name=action]:not(#bet, [id^=leave])"):
        address = button.get("formaction", gambler.table)
        gambler.post(address, fields | {"action": button["value"], "thrown": len(gambler.rolls)})
        assert "field" not in gambler.bets()
        if gambler.rolls and button["id"] == "action":
            assert "did not tell the dealer “$200 field”" in gambler.text(".notice")
    assert "field" not in gambler.record["rolls"][0]["seats"][0]["bets_cents"]
    assert "field" not in gambler.look().press(None, tell="Inside", call="$200 field").bets()
    assert gambler.press("bet", call="$200 field").bets()["field"] == 200


def test_every_shortcuts_label_works_as_a_call(sit):
    gambler = sit([4, 6]).roll().roll(place_6=12, field=5)
    for button in gambler.page.select("button[name=tell]"):
        label = button.contents[0].strip().upper().replace("\N{MULTIPLICATION SIGN}", "x")
        pressed = gambler.preview(tell=button["value"]).text("#called")
        assert gambler.preview(tell=f" {label}! ").text("#called") == pressed != ""
    assert gambler.preview(tell="Working").text("#called") == "bets-mode=working"


def test_a_new_point_offers_three_sizes_of_odds_and_the_button_remembers_the_choice(sit):
    gambler = sit([4, 4, 6, 6, 5], minimum=15).roll()
    assert gambler.text(".happened") == "Odds behind Pass pay 2:1, on up to $45."
    assert gambler.texts(".timely button") == ["1× odds $15", "2× odds $30", "Full odds $45"]
    assert not tell(gambler, "now-odds-2").page.select(".timely")
    assert gambler.roll().roll().text("#odds") == "2× odds $30"
    assert tell(gambler, "now-full").roll().roll().text("#odds") == "Full odds $60"


def test_a_hit_offers_its_presses_with_their_amounts_until_one_is_taken(sit):
    gambler = sit([4, 6]).roll().roll(place_6=60, place_8=60, field=5)
    assert gambler.texts(".timely button") == [
        "Press 6 to $120",
        "Up a unit 6 to $66",
        "Parlay 6 to $126",
        "Same bets $5",
    ]
    assert not gambler.preview(place_6=66, field=5).page.select(".timely")
    assert tell(gambler.look(), "now-parlay").bets()["place-6"] == 126


def test_parlay_adds_a_win_only_once(sit):
    gambler = tell(sit([4, 6]).roll().roll(place_6=60), "now-parlay")
    assert tell(gambler, "now-parlay").bets()["place-6"] == 126
    assert gambler.text(".notice") == "There is no win left to add."


def test_unsent_chips_do_not_put_another_shortcut_under_the_thumb(sit):
    gambler = sit(minimum=15).preview(**INSIDE)
    assert gambler.texts("#at-hand button") == ["Inside $66", "Across $96"]


def test_only_the_odds_that_can_be_had_are_offered(sit):
    gambler = sit([6], minimum=15, buy_in=25).roll()
    assert gambler.texts("#at-hand button") == ["Full odds $10"]


def test_with_less_than_the_minimum_the_dock_says_what_is_left_and_offers_cash_out(sit):
    gambler = sit([2, 4, 7], minimum=15, buy_in=25, hands=1)
    assert not gambler.page.select("#leave-now")
    assert "Your $10 is under the $15 minimum." in gambler.roll().text("#too-little")
    action = gambler.page.select_one("#leave-now")["value"]
    assert gambler.press(action).text("h1").startswith("Cashed Out")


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
    assert "$15 (raised to the table's minimum) on Field" in gambler.preview(
        tell="$10 field, $18 on 6"
    ).text("#answer")
    assert "minimum" not in gambler.preview(tell="$96 across").text("#answer")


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
    assert gambler.preview(tell=call).text("#answer") == answer
    assert gambler.look().press("bet", call=call).text(".notice") == answer


def test_a_call_that_could_mean_two_things_offers_each_as_one_tap(sit):
    gambler = sit()
    offers = gambler.preview(tell="place 6 8").texts("#rewrites button")
    assert gambler.look().press("bet", call="place 6 8").texts("#rewrites button") == offers
    assert tell(gambler, "rewrites button").bets() == {"pass": 10, "place-8": 6}
