"""Only the player changes the player's stake, and what is unsent is never shown as staked."""

import pytest


def test_the_offered_line_bet_is_not_counted_as_staked(sit):
    gambler = sit([4])
    assert (gambler.unsent, gambler.text("#staked")) == ({"pass": "10"}, "Bets $0")
    assert "once you send" in gambler.page.select_one("#preview")["aria-label"]
    assert (gambler.press("bet").unsent, gambler.text("#staked")) == ({}, "Bets $10")


def test_a_preview_draws_the_chips_and_stakes_nothing(sit):
    gambler = sit([4]).roll().preview(pass_odds=30)
    assert (gambler.unsent, gambler.text("#staked")) == ({"pass-odds": "30"}, "Bets $10")
    assert gambler.texts("#preview .unseen")[2] == "+$70"
    assert "Pass odds can be at most $30" in gambler.preview(pass_odds=31).text("#note")
    assert set(gambler.texts("#preview b")) == {"?"}
    assert gambler.bets() == {"pass": 10}


def test_the_dealer_warns_of_a_stake_that_will_lose_its_cents(sit):
    assert "lose its cents" in sit(chips="dollars").preview(place_6=7).text("#note")


@pytest.fixture
def overtaken(sit):
    """Someone who pressed just after a friend's roll, which set a point and took their Field."""
    late = sit([6, 5])
    friend = late.friend()
    form = (
        late.look()
        .roll(field=5, dont_pass="")
        .move_form(place_8="$12", dont_pass=10, bets_mode="off", call="$5 hard 4")
    )
    friend.roll()
    return late.post(*form)


def test_a_press_just_after_a_roll_keeps_what_was_typed_unsent(overtaken):
    for page in (overtaken, overtaken.get(overtaken.path)):  # and so does a reload
        assert (page.unsent, page.value("call")) == ({"place-8": "12"}, "$5 hard 4")
        assert page.page.select("[name=bets-mode][value=off][checked]")
        assert page.bets() == {"pass": 10}
    assert overtaken.press("bet").bets() == {"pass": 10, "place-8": 12, "hard-4": 5}


def test_an_old_address_does_not_bring_chips_back_after_another_move(overtaken):
    address = overtaken.path
    assert overtaken.press("bet", place_8="").get(address).unsent == {}


def test_a_move_that_a_later_one_has_overtaken_changes_nothing(sit):
    gambler = sit()
    held_up = gambler.move_form("bet", place_6=102, move="tab-1")
    gambler.press("bet", place_6=48, move="tab-2").post(*held_up)
    assert (gambler.bets()["place-6"], gambler.text(".notice")) == (48, "")
    gambler.press("bet", place_6=6, move="other-1")
    assert gambler.page.select_one("#play")["data-taken"] == "tab-2 other-1"


def test_a_roll_pressed_again_after_a_lost_answer_gives_no_warning_and_no_chips(sit):
    gambler = sit([6])
    first, again = (gambler.move_form(field=102, move=f"tab-{number}") for number in (1, 2))
    gambler.post(*first).post(*again)
    assert (gambler.rolls, gambler.unsent, gambler.text(".notice")) == ([6], {}, "")


def test_a_declined_offer_stays_declined_after_a_late_press_and_after_holding_the_dice(sit, wait):
    host = sit([11])
    away = host.friend()
    host.roll()
    wait(20)
    host.press("skip")
    assert away.roll(field=5, **{"pass": ""}).unsent == {"field": "5"}
    assert away.press("wait", place_8=6).unsent == {"field": "5", "place-8": "6"}


def test_a_scripts_move_leaves_the_mode_that_another_tab_has_set(sit):
    gambler = sit([2]).press("bet", bets_mode="off").roll(bets_mode=None, move="tab-1")
    assert gambler.record["rolls"][0]["seats"][0]["off"]


@pytest.fixture
def late(sit):
    """Presses Ready, with these fields, just after a friend's seven out has taken $102 on the 6."""

    def press(**typed):
        gambler = sit([4, 7, 2], minimum=5).roll(**{"pass": ""})
        friend = gambler.friend()
        form = gambler.look().roll(place_6=102, place_8=30).move_form(**typed)
        friend.roll()
        return gambler.post(*form)

    return press


@pytest.mark.parametrize("as_sent_by", [{}, {"against": None}, {"against": None, "move": "tab-1"}])
def test_a_late_press_leaves_only_what_was_added_and_drops_a_lowering(late, as_sent_by):
    gambler = late(place_6=108, place_8=6, **as_sent_by)  # as today's form, and as version 1.2's
    for page in (gambler, gambler.get(gambler.path)):
        assert page.unsent == {"place-6": "6"}
        assert "Only what you added is left unsent: $6 on Place 6." in page.text("#alerts")
    assert gambler.roll().bets() == {"place-6": 6}


def test_the_dealer_says_when_a_remainder_is_under_the_minimum(late):
    gambler = late(place_6=106)
    assert gambler.unsent == {}
    assert "Your added $4 on Place 6 came back: the minimum is $5." in gambler.text("#alerts")


def test_a_late_press_does_not_bring_back_a_bet_that_another_tab_took_down(sit):
    gambler = sit([4, 7]).roll(place_6=102, place_8=30, **{"pass": ""})
    old_tab = gambler.move_form(place_6=108)
    assert gambler.roll(place_6="", place_8="").post(*old_tab).unsent == {"place-6": "6"}


def test_refresh_after_holding_the_dice_leaves_only_what_was_added(sit, wait):
    gambler = sit([4, 7]).roll(place_6=102, **{"pass": ""})
    friend = gambler.friend()
    gambler.look().press("wait", place_6=108)
    friend.roll()
    wait(20)
    friend.press("skip")
    assert gambler.follow("Refresh").unsent == {"place-6": "6"}
