"""The other seats, as the page of play shows them; and closing a table that has stopped."""

import pytest


def test_a_computers_next_bets_are_shown_and_are_the_ones_that_it_makes(sit):
    gambler = sit([4, 5], hands=1, computer="rival").roll(**{"pass": ""})
    (shown,) = gambler.texts("#seat-2 li")
    on_the_felt = gambler.text("#spot-lay-4 .seat-2"), gambler.text(".tags .seat-2")
    dollars = gambler.roll().record["rolls"][1]["seats"][1]["bets_cents"]["lay-4"] // 100
    assert (shown, *on_the_felt) == (f"Lay 4 ${dollars}", str(dollars), f"lay {dollars}")


def test_the_last_hand_says_who_would_finish_first_on_a_7(sit):
    gambler = sit([4, 7, 4, 7], hands=2, computer="rival")
    assert not gambler.roll().text("#contest")
    assert gambler.roll().roll().text("#contest") == "On a 7, Rival finishes first."
    assert gambler.press("bet", any_7=100).text("#contest") == "On a 7, you finish first."
    assert gambler.roll().text("h1").endswith("You Win!")


@pytest.mark.parametrize(
    ("wager", "side_bets", "told"),
    [
        (10, {}, "On a 7, you and Red share first place."),
        (10, {"hop_3_4": 1}, "On a 7, its faces decide who is first."),
        (100, {}, "On a 7, everyone goes broke."),
    ],
)
def test_the_last_hand_names_no_winner_where_a_7_would_leave_none(sit, wager, side_bets, told):
    host = sit([4], hands=1, buy_in=100)
    host.friend("Red").roll(**{"pass": wager})
    host.look().roll(**{"pass": wager})
    assert host.press("bet", **side_bets).text("#contest") == told


def test_who_would_finish_first_counts_the_dashed_chips_and_says_so(sit):
    routine = "come-out: $10 pass\npoint on: $20 any 7"
    gambler = sit([4], hands=1, computer="dont-odds", routine=routine).roll()
    assert gambler.text("#contest") == "On a 7, you finish first, with these chips."


def test_each_seat_shows_its_place_and_its_own_gap(sit):
    gambler = sit([7], computer=["dont-odds", "pass-odds", "six-eight"]).roll(**{"pass": 2})
    assert gambler.text(".seat .place") == "Place 2 Place 4 Place 1 Place 3"
    assert "$8 behind Pass Odds." in gambler.text("#seat-1 p")
    assert "$8 ahead of you." in gambler.text("#seat-3 p")


def test_a_seat_that_has_left_is_not_marked_as_the_shooter(sit):
    host = sit([])
    friend = host.friend()
    assert friend.page.select("#seat-1 .shooter")
    host.press("leave")
    assert not friend.look().page.select(".shooter")


def test_the_title_changes_when_another_is_ready_and_you_are_not(sit):
    host = sit([])
    friend = host.friend()
    assert "Your move" not in host.look().text("title")
    assert "Your move" not in friend.roll().text("title")
    assert "Your move" in host.look().text("title")


def test_a_right_to_left_name_is_isolated_by_itself(sit):
    friend = sit([], name="محمد").friend()
    for sentence in ("#waiting", ".needed", "#seat-2 p"):
        assert friend.texts(f"{sentence} bdi[translate=no]") == ["محمد"]


@pytest.fixture
def broke(sit, wait):
    """Someone who has gone broke, beside a friend who is still in."""

    def at_table(friend_is_away):
        loser = sit([2, 4, 7], hands=1, buy_in=10)
        friend = loser.friend()
        loser.roll()
        wait(20)
        if friend_is_away:
            loser.press("skip")
        else:
            friend.roll(**{"pass": ""})
        return loser.look(), friend.look()

    return at_table


def test_someone_who_is_out_can_close_at_once_if_the_others_are_away(broke):
    loser, friend = broke(friend_is_away=True)
    assert friend.press("close").status == 422
    assert loser.can_press("close")
    assert loser.press("close").record["status"] == "finished"
    assert "You closed the table" in loser.text("#account")
    for reader in (friend.look(), friend.watcher()):
        assert "Player 1 closed the table" in reader.text("#account")
    assert "were cashed out after roll" in friend.text("#account")


def test_when_all_who_are_in_are_away_they_are_told_that_the_dice_wait(broke):
    loser, friend = broke(friend_is_away=True)
    assert friend.text("#waiting span") == "You are away. The dice wait for you."
    assert loser.text("#waiting span") == "Everyone is away, so the dice wait."


def test_closing_asks_first_and_counts_down(broke, wait):
    loser, _ = broke(friend_is_away=False)
    wait(28)
    assert loser.look().text("#closing summary") in [f"Close the table in 4:{s}" for s in range(33)]
    assert "cashes out Player 2" in loser.text("#closing:not([open]) .panel:has(#close)")


def test_otherwise_closing_waits_for_five_minutes_with_no_move(broke, wait):
    loser, _ = broke(friend_is_away=False)
    wait(299)
    assert (loser.press("close").status, loser.can_press("close")) == (422, False)
    assert "5 minutes" in loser.alert
    wait(1)
    assert loser.press("close").record["status"] == "finished"


def test_the_result_says_what_the_last_roll_did_for_the_winner(sit):
    gambler = sit([4, 7], hands=1, computer="rival").roll().roll()
    assert gambler.text(".winners-roll").startswith("Rival: Lay 4 wins $")
