"""The queue that a page's script sends: each action is a bet that stands, and counts once."""

import pytest

from tests.gambler import Script


@pytest.fixture
def play(sit):
    """The script of someone at a new table."""
    return lambda *rolls, **choices: Script(sit(list(rolls), **choices))


def staked(script, roll=-1):
    bets = script.gambler.record["rolls"][roll]["seats"][0]["bets_cents"]
    return {spot: cents // 100 for spot, cents in bets.items()}


def roll_elsewhere(script, **typed):
    """The same person rolls in another tab, of which the script hears nothing."""
    script.gambler.look().roll(**typed)
    return script


def test_a_chip_is_a_bet_at_once_and_a_friend_sees_it(play):
    script = play()
    friend = script.gambler.friend()
    script.chip("field").chip("field", 25).send()
    assert script.gambler.bets() == {"field": 30}
    assert friend.look().text("#spot-field .others") == "30"


@pytest.mark.parametrize(
    ("choices", "spot", "chip", "total", "why"),
    [
        ({"minimum": 10}, "field", 5, 10, "to meet the table minimum"),
        ({}, "place-6", 25, 30, "so that it pays in whole dollars"),
        ({"buy_in": 60}, "field", 100, 60, "the most that you can put there"),
    ],
)
def test_a_chip_makes_a_proper_bet_and_the_dealer_says_so(play, choices, spot, chip, total, why):
    script = play(**choices).chip(spot, chip).send()
    assert script.gambler.bets() == {spot: total}
    assert script.said.endswith(f"becomes ${total}, {why}.")


def test_the_dealer_says_when_there_was_no_bet_to_take_down(play):
    assert play().take_down("field").send().said == "Field has no bet."


def test_a_typed_total_is_read_once_by_the_server(play):
    assert staked(play(4).total("field", "5,00").chip("field").roll().send())["field"] == 10


def test_an_unreadable_total_is_refused_and_holds_the_roll_behind_it(play):
    script = play(4).total("field", "lots").chip("field").roll().send()
    assert (script.gambler.bets(), script.gambler.rolls) == ({"field": 5}, [])
    assert script.said.startswith("Field: ")
    assert staked(script.roll().send()) == {"pass": 10, "field": 5}


def test_a_queue_that_is_sent_again_counts_once(play):
    script = play(4, 5).chip("place-6", 100).lose_the_answer().lose_the_answer()
    script.roll().lose_the_answer().send()
    assert (staked(script), script.gambler.rolls) == ({"pass": 10, "place-6": 102}, [4])


def test_a_refusal_whose_answer_was_lost_is_repeated_and_still_holds_the_roll(play):
    script = play(4).chip("come").lose_the_answer().roll().lose_the_answer().send()
    assert script.gambler.rolls == []
    assert "only while a point is on" in script.said


def test_two_tabs_number_their_actions_apart(play):
    first = play().chip("field").send()
    Script(first.gambler, "second").chip("field").send()
    assert first.gambler.bets() == {"field": 10}


def test_undo_takes_back_a_shortcut_that_had_no_answer_yet(play):
    script = play(4, 6, 3).roll().send().chip("place-6").chip("field").roll().send()
    script.shortcut("same").shortcut("press").act("undo").roll().send()
    assert staked(script) == {"pass": 10, "place-6": 6, "field": 5}


def test_undo_returns_a_dont_bet_that_could_not_be_made_now_and_a_roll_clears_it(play):
    script = play(4, 5).chip("dont-pass").roll().send().chip("dont-pass-odds").send()
    assert script.take_down("dont-pass").send().gambler.bets() == {}
    assert script.act("undo").send().gambler.bets() == {"dont-pass": 5, "dont-pass-odds": 5}
    assert script.roll().send().act("undo").send().said == "There is nothing to undo."


def test_undo_restores_the_mode_and_the_offer(play):
    script = play().take_down("pass").act("mode", value="off").send()
    assert script.gambler.dashed == {}
    script.act("undo").act("undo").send()
    assert script.gambler.dashed == {"pass": "10"}
    assert script.gambler.page.select("[name=bets-mode][value=on][checked]")


@pytest.fixture
def late(play):
    """A seven out has taken $102 on the 6, and the script has not heard."""
    script = play(4, 7, 2, minimum=5).take_down("pass").chip("place-6", 100)
    return roll_elsewhere(script.roll().send())


def test_a_chip_that_one_roll_overtook_lands_by_itself(late):
    assert late.chip("place-6").send().gambler.bets() == {"place-6": 6}


def test_a_late_chip_is_dropped_rather_than_raised_to_the_minimum(late):
    assert late.chip("place-6", 1).chip("field", 1).send().gambler.bets() == {}
    assert "your chip for Field came back" in late.said


def test_after_two_rolls_a_chip_is_dropped_and_a_take_down_counts(late):
    roll_elsewhere(late, place_8=6).chip("field").take_down("place-8").send()
    assert late.gambler.bets() == {}


@pytest.mark.parametrize(
    ("kind", "details", "said"),
    [
        ("total", {"spot": "place-6", "value": "108"}, "what you typed on Place 6 was dropped"),
        ("shortcut", {"value": "inside"}, "your shortcut was dropped"),
        ("call", {"value": "$5 field"}, "your call was dropped"),
        ("undo", {}, "Undo was dropped"),
        ("roll", {}, "The dice had already rolled"),
    ],
)
def test_what_was_chosen_from_a_felt_that_has_gone_is_dropped(late, kind, details, said):
    late.act(kind, **details).send()
    assert (late.gambler.bets(), late.gambler.rolls) == ({}, [4, 7])
    assert said in late.said


def test_a_bet_that_was_lowered_is_not_offered_at_its_old_size(play):
    script = play(2, 4).total("pass", 100).send()
    roll_elsewhere(script).take_down("pass").chip("pass").send()
    assert (script.gambler.bets(), script.gambler.dashed) == ({"pass": 5}, {})
    assert staked(script.roll().send()) == {"pass": 5}


def test_a_lost_line_bet_is_offered_at_no_more_than_was_last_typed(play):
    script = play(2).total("pass", 100).send()
    roll_elsewhere(script).total("pass", 20).send()
    assert (script.gambler.bets(), script.gambler.dashed) == ({}, {"pass": "20"})


def test_roll_stakes_only_the_offers_that_it_names(play):
    assert staked(play(2).act("roll").send()) == {}
    assert staked(play(2).roll().send()) == {"pass": 10}


@pytest.mark.parametrize(
    ("spot", "dollars", "bets"),
    [
        ("pass", 5, {"pass": 15}),
        ("dont-pass", 5, {"dont-pass": 5}),
        ("field", 100, {"field": 100}),
        ("field", 25, {"field": 25, "pass": 10}),
    ],
)
def test_an_offer_takes_a_chip_and_gives_way_to_the_other_line_or_the_money(
    play, spot, dollars, bets
):
    assert staked(play(4, buy_in=100).chip(spot, dollars).roll().send()) == bets


def test_a_chip_keeps_a_player_ready_and_rides(play):
    script = play(4)
    friend = script.gambler.friend()
    script.roll().send().chip("field").send()
    friend.look().roll()
    assert staked(script) == {"pass": 10, "field": 5}


def test_chips_ride_when_the_others_roll_without_their_owner(play, wait):
    script = play(4)
    friend = script.gambler.friend().roll()
    script.chip("field").send()
    wait(20)
    friend.look().press("skip")
    assert staked(script) == {"field": 5}


def test_a_shortcut_whose_amount_another_tab_has_changed_does_nothing(play):
    script = play(4, 6).roll().send().chip("place-6").roll().send()
    script.gambler.press("bet", place_6=60)
    script.shortcut("press", label="6 to $12").send()
    assert script.gambler.bets()["place-6"] == 60


@pytest.mark.parametrize("actions", ["", "{}", '[{"kind": "chip"}]'])
def test_a_queue_that_no_page_sends_is_a_bad_request(sit, actions):
    gambler = sit()
    _, fields = gambler.form(tab="tab", actions=actions)
    assert gambler.post(f"{gambler.table}/actions", fields).status == 400


def test_an_unknown_spot_or_kind_is_refused(play):
    script = play().chip("place-7").act("juggle").send()
    assert (script.gambler.bets(), bool(script.said)) == ({}, True)


def test_someone_who_is_watching_cannot_act(sit):
    watcher = sit().watcher()
    _, fields = watcher.form(tab="tab", actions="[]")
    assert watcher.post(f"{watcher.table}/actions", fields).status == 403


def test_the_dealer_warns_of_a_stake_that_will_lose_its_cents(play):
    assert "lose its cents" in play(chips="dollars").total("place-6", 7).send().said


def test_a_late_take_down_follows_a_bet_to_its_number(play):
    script = play(6, 4).roll().send().chip("dont-come", 100).chip("come", 25).send()
    roll_elsewhere(script).take_down("dont-come").take_down("come").send()
    assert script.gambler.bets() == {"pass": 10, "come-4": 25}
    assert "contract bet" in script.said


def test_a_roll_whose_offers_can_no_longer_be_had_is_refused(play):
    script = play(4, buy_in=100, routine="$50 field").total("place-6", 48).send()
    other_tab = script.gambler.get(f"{script.gambler.table}/routine")
    other_tab.submit(routine="take down place 6\n$50 field")
    script.chip("hard-8").roll().send()
    assert (script.gambler.bets(), script.gambler.rolls) == ({"place-6": 48, "hard-8": 5}, [])
    assert "bankroll" in script.said


def test_same_bets_forgets_a_stake_that_came_down_between_two_rolls(play):
    script = play(4, 7).total("place-8", 120).roll().send()
    script.take_down("place-8").chip("place-8").roll().send()
    assert script.shortcut("same").send().gambler.bets() == {"place-8": 6}


def test_the_dealer_says_that_take_down_everything_declines_an_offer(play):
    script = play().shortcut("all-down").send()
    assert (script.gambler.dashed, script.said) == ({}, "Those dashed chips will not be bet.")


def test_undo_after_ready_shows_no_offer_that_would_go_unbet(play):
    script = play()
    script.gambler.friend()
    gambler = script.roll().send().act("undo").send().gambler
    assert (gambler.bets(), gambler.dashed) == ({}, {})
    assert gambler.page.select("#action.ready")


def test_the_dealer_explains_each_kind_of_bet_once_to_a_browser(sit):
    gambler = sit()
    script = Script(gambler)
    assert script.chip("place-5").send().said == "Place 5 is a bet that 5 rolls before 7."
    assert script.chip("place-9").send().said == ""
    assert script.chip("any-7").chip("two").send().said.count(" is a bet that") == 2
    assert Script(gambler.open()).chip("place-4").send().said == ""


def test_the_welcome_says_the_goal_and_what_a_hand_is(sit):
    assert "have over $300 after 2 hands. A hand is" in sit(hands=2, buy_in=300).text(".gist")
    assert "have the most after" in sit(computer="molly").text(".gist")
