import pytest

from app.casino.rules.bet_limits import BetsRefused
from app.casino.table.hosted import Move
from app.casino.table.readiness import StillInPlay, TableAction, TooSoon
from app.game.context import IllegalMove
from app.game.dice import ScriptedDice
from tests.casino.tables import cents, faces, hosting, seated


class Party:
    """People at a table whose dice follow a script."""

    def __init__(self, people, totals, **terms):
        self.table = seated(people, **terms)
        self.hosted = hosting(self.table)
        self.readiness = self.hosted.readiness
        self.dice = ScriptedDice([faces(total) for total in totals], [])
        self.phrases = []

    def move(self, seat, action, dollars=None, at=0, phrase=None):
        """The totals that the move caused to be thrown."""
        move = Move(TableAction(action), cents(dollars or {}), phrase=phrase)
        return [throw.dice.total for throw in self.hosted.move(seat, move, at, self.dice_for)]

    def all_roll(self, **bets):
        return [total for s in self.table.people_in for total in self.move(s, "roll", bets)]

    def dice_for(self, phrase):
        self.phrases.append(phrase)
        return self.dice


def test_alone_a_roll_is_thrown_at_once_and_a_bet_is_not():
    party = Party(1, [4], computers=["molly"])
    assert party.move(0, "bet", {"pass": 10}) == []
    assert party.move(0, "roll") == [4]


def test_the_move_that_makes_everyone_ready_throws_once():
    party = Party(3, [4, 5])
    assert party.move(0, "roll") == party.move(0, "roll") == party.move(2, "roll") == []
    assert party.readiness.waited_for == [1]
    assert party.move(1, "roll") == [4]
    assert party.readiness.waited_for == [0, 1, 2]


@pytest.mark.parametrize("action", ["wait", "bet"])
def test_a_ready_seat_can_hold_the_dice(action):
    party = Party(2, [4])
    party.move(0, "roll-on")
    party.move(0, action)
    assert party.move(1, "roll") == []


@pytest.mark.parametrize("action", ["wait", "leave"])
def test_waiting_and_leaving_ignore_the_bets(action):
    party = Party(2, [4])
    party.move(0, "roll")
    party.move(0, action, {"come": 5, "lay-6": 24}, at=20)
    assert party.table.seats[0].bets == {}


def test_a_refused_move_changes_nothing_and_throws_no_dice():
    party = Party(2, [4])
    party.move(0, "roll")
    with pytest.raises(BetsRefused):
        party.move(1, "roll", {"come": 5}, phrase="lucky")
    assert (party.readiness.waited_for, party.table.rolls_thrown, party.table.phrase) == (
        [1],
        0,
        "",
    )


def test_the_phrase_sent_with_the_move_that_throws_first_is_in_the_dice():
    party = Party(2, [4, 5])
    party.move(1, "roll", phrase="b")
    party.move(0, "roll", phrase="a")
    party.move(0, "roll", phrase="too late")
    assert party.phrases[1:] == ["a\nb", "a\nb"]


@pytest.mark.parametrize(
    ("bets", "thrown"),
    [
        ({}, [2, 5, 6, 4]),  # until the puck moves
        ({"place-6": 6}, [2, 5, 6]),  # until a bet is decided
        ({"dont-come": 5}, [2]),
    ],
)
def test_rolling_on_stops_at_the_first_roll_that_matters_to_the_seat(bets, thrown):
    party = Party(1, [4, 2, 5, 6, 4], computers=["iron-cross"])
    party.move(0, "roll")
    assert party.move(0, "roll-on", bets) == thrown
    assert party.readiness.waited_for == [0]


def test_rolling_on_stops_when_a_come_bet_moves():
    party = Party(1, [4, 5, 6])
    party.move(0, "roll")
    assert party.move(0, "roll-on", {"come": 5}) == [5]


def test_a_seat_that_rolls_on_stays_ready_while_another_goes_roll_by_roll():
    party = Party(2, [4, 5, 6, 7])
    party.all_roll()
    party.move(0, "roll-on")
    assert [party.move(1, "roll") for _ in range(3)] == [[5], [6], [7]]
    assert party.readiness.ready == {}


def test_rolling_without_the_others_takes_20_seconds_of_being_ready():
    party = Party(3, [4])
    party.move(0, "roll", at=100)
    party.move(0, "roll", {"field": 5}, at=115)  # changing the bets does not start the wait again
    party.move(1, "roll", at=119)
    for seat, now in [(0, 119.9), (1, 120), (2, 1000)]:
        with pytest.raises(TooSoon):
            party.move(seat, "skip", at=now)
    assert party.move(0, "skip", at=120) == [4]
    assert party.readiness.away == {2}


@pytest.mark.parametrize("action", ["wait", "bet", "sit"])
def test_each_absent_seat_has_20_seconds_from_when_it_last_sat_held_or_moved(action):
    party = Party(2, [4])
    party.move(0, "roll", at=100)
    party.readiness.join(now=200) if action == "sit" else party.move(1, action, at=200)
    with pytest.raises(TooSoon):
        party.move(0, "skip", at=219.9)
    assert party.move(0, "skip", at=220) == [4]


def test_the_dice_pass_over_a_seat_that_is_away():
    party = Party(3, [4, 7])
    party.all_roll()
    party.move(0, "roll"), party.move(2, "roll")
    assert (party.move(0, "skip", at=20), party.table.shooter) == ([7], 2)


def test_the_dice_pass_to_a_seat_that_is_away_if_no_other_is_in():
    party = Party(2, [4, 7])
    party.all_roll()
    party.move(0, "roll", {"field": 1000})
    assert (party.move(0, "skip", at=20), party.table.shooter) == ([7], 1)


def test_a_seat_that_rolls_on_waits_its_20_seconds_for_each_roll():
    party = Party(2, [4, 5, 6])
    party.all_roll()
    party.move(0, "roll-on", at=0)
    party.move(1, "roll", at=60)
    assert party.readiness.may_skip_from(0) == 80


def test_an_away_shooters_bets_settle_and_any_move_brings_the_seat_back():
    party = Party(2, [4, 5, 4, 6])
    party.all_roll(**{"pass": 10})
    party.move(1, "roll")
    assert party.move(1, "skip", at=20) == [5]
    assert party.move(1, "roll") == [4]
    assert (party.table.shooter, party.table.seats[0].bankroll) == (0, 1010_00)
    party.move(0, "wait")
    assert party.move(1, "roll") == []


def test_with_everyone_away_the_dice_rest_until_one_comes_back():
    party = Party(2, [4, 5])
    party.move(0, "roll")
    party.move(0, "skip", at=20)
    assert party.move(0, "leave") == []
    assert party.move(1, "roll") == [5]


def test_the_table_goes_on_when_the_shooter_leaves_in_mid_point():
    party = Party(2, [4, 5, 7])
    party.all_roll(**{"pass": 10})
    party.move(0, "leave")
    assert party.all_roll() + party.all_roll() == [5, 7]
    assert (party.table.shooter, party.table.seats[0].bankroll) == (1, 990_00)


def test_the_table_goes_on_when_the_shooter_goes_broke_in_mid_point():
    party = Party(2, [4, 5, 7])
    party.all_roll()
    party.move(0, "roll-on", {"field": 1000})
    assert party.move(1, "roll") == [5]
    assert party.readiness.waited_for == [1]
    assert party.move(1, "roll") == [7]
    assert party.table.shooter == 1
    with pytest.raises(IllegalMove):
        party.move(0, "wait")


def test_the_dice_are_thrown_when_the_last_person_waited_for_cashes_out():
    party = Party(2, [4, 5])
    party.move(0, "roll")
    assert party.move(1, "leave") == [4]


def test_a_ready_seat_that_leaves_throws_nothing_for_those_who_are_not():
    party = Party(2, [4])
    party.move(0, "roll")
    assert party.move(0, "leave") == []
    assert party.readiness.ready == {}


@pytest.mark.parametrize(("action", "bets"), [("leave", {}), ("roll", {"field": 1000})])
def test_once_no_person_is_in_the_hands_left_are_rolled_at_once(action, bets):
    party = Party(1, [5, 7, 6, 6, 4, 7], hands_planned=2, computers=["molly"])
    assert party.move(0, action, bets) == [5, 7, 6, 6, 4, 7]
    assert (party.table.is_over, party.readiness.waited_for) == (True, [])


def test_a_late_joiner_has_a_full_buy_in_and_is_waited_for():
    party = Party(1, [4, 5])
    party.move(0, "roll", {"field": 5})
    assert party.readiness.join("Red") == 1
    assert party.move(0, "roll") == []
    assert party.table.seats[1].bankroll == 1000_00


def test_someone_who_is_out_can_close_the_table_after_five_minutes_without_a_move():
    party = Party(2, [4, 7], hands_planned=1)
    party.move(0, "leave", at=100)
    party.move(1, "bet", {"field": 5}, at=200)
    with pytest.raises(StillInPlay):
        party.move(0, "close", at=499)
    assert party.move(0, "close", at=500) == [4, 7]
    assert party.table.is_over
    assert (party.table.seats[1].cashed_out, party.table.seats[1].bankroll) == (True, 1000_00)


def test_someone_who_is_out_cannot_change_the_dice_with_a_phrase_as_they_close():
    party = Party(2, [4, 7], hands_planned=1)
    party.move(0, "leave")
    party.move(0, "close", at=300, phrase="mine")
    assert party.phrases[-1] == party.table.phrase == ""


def test_a_table_can_be_closed_at_once_if_all_who_are_in_are_away():
    party = Party(2, [4, 7], hands_planned=1)
    party.move(1, "bet", {"pass": 10})
    party.move(0, "roll")
    party.move(0, "skip", at=20)
    party.move(0, "leave", at=21)
    assert party.move(0, "close", at=21) == [7]
    assert party.table.seats[1].bankroll == 990_00  # a contract bet stays until it is decided


def test_nobody_who_is_still_in_can_close_the_table_nor_anyone_twice():
    party = Party(2, [4, 7], hands_planned=1)
    with pytest.raises(StillInPlay):
        party.move(0, "close", at=10_000)
    party.move(0, "leave")
    party.move(0, "close", at=10_000)
    with pytest.raises(StillInPlay):
        party.move(0, "close", at=20_000)
