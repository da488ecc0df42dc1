import pytest

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.text.rolls import BadRolls, read_rolls
from app.text.routines.parser import read_routine


def totals(typed):
    return [roll.ways[0].total for roll in read_rolls(typed).rolls]


def replayed(routine, rolls, buy_in=1000_00):
    routine = read_routine(routine, DEFAULT_LAYOUT)
    return read_rolls(rolls).replayed("Mine", routine, DEFAULT_LAYOUT, buy_in)


@pytest.mark.parametrize(
    "typed",
    [
        "6 8 7",
        "6,8,7,",
        "6\r\n8\r\n\r\n7\r\n",
        "\ufeff6; 8;\t7",
        "2-4 4–4 6 - 1",
        "6 H8 7",
        "e6, 8h, 7",
        "Easy 6 hard 8 7",
        "2\t4\n4\t4\n6\t1",
        '"2","4"\n"4","4"\n,\n"6","1"',
        "2;4;;\n4;4;;\n6;1;;",
        "2 4\n4 4\n6 1",
        "6.0\n8.0\n7.0",
        "Saturday 12 Dec\n\nDie 1,Die 2\n2,4\n4,4\n6,1",
        "12/26/2026\n6 8 7",
        "Date: 12-31-2025\nSaturday, 12 October\nBellagio: 2 hours\n31.12.2025\n6 8 7",
        "2026-12-26\n6 8 7",
        "7 March\n-----\n6 8 7",
        "Dec 26, 2026 at 9:30\n6 8 7",
    ],
)
def test_a_list_is_read_as_people_keep_it(typed):
    assert totals(typed) == [6, 8, 7]


def test_it_is_two_columns_only_if_every_line_has_two_faces():
    assert totals("3,5\n4,2") == [8, 6]
    assert totals("3,5\n4,7") == [3, 5, 4, 7]
    assert "since line 2 is not" in read_rolls("3,5\n4,7").said_back(DEFAULT_LAYOUT.come_out)
    assert totals("3,5\n4") == [3, 5, 4]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1\n6", "line 1, “1”"),
        ("6\n\n13", "line 3, “13”"),
        ("6 h7", "“h7”"),
        ("H7\n6", "line 1"),
        ("3-7", "“3-7”"),
        ("6 -5", "“-5”"),
        ("6 7.5", "“7.5”"),
        ("6 h 8", "“h”"),
        ("6 8\nnew shooter\n7", "line 2"),
        ("Rolls: 6 8 9\n7", "line 1"),
        ("Die 1,Die 2\nn/a,4\n2,2", "line 2"),
        ("Shooter 1: 6 7\n5 9 7", "line 1"),
        ("6-8-5-9-7\n4 10 7", "line 1"),
        ("3,5,8\n4,4,8", "two faces and a total"),
        ("6 x\n7", "line 1"),
        ("1,3\n2,7", "line 2 is wrong"),
        ("Saturday", "No roll"),
        ("7" * 100_000, "line 1"),
        ("7\n" * 2001, "line 2001"),
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused_with_its_line(typed, reason):
    with pytest.raises(BadRolls, match=reason):
        read_rolls(typed)


def test_shooters_are_counted_by_the_tables_own_seven_outs():
    rolls, crapless = read_rolls("7 2 7 6 7"), layout_for(HouseRules(game=Variant.CRAPLESS))
    assert rolls.said_back(DEFAULT_LAYOUT.come_out).startswith("Read 5 rolls by 1 shooter, as t")
    assert "by 2 shooters" in rolls.said_back(crapless.come_out)


def test_bets_that_are_still_up_count_at_face_value():
    assert replayed("come-out: $10 pass with full odds", "7 6 8").bankrolls[-1] == 1010_00


@pytest.mark.parametrize(
    ("routine", "rolls", "net"),
    [
        ("$5 hard 8", "6 H8", 45_00),
        ("$5 hard 8", "6 E8", -5_00),
        ("$5 hard 8", "6 4 10 7", -5_00),  # none of these is an 8
        ("$5 hard 8", "8", 0),  # it is off on the come-out
        ("$1 hop 3-4", "6 4-3", 14_00),
    ],
)
def test_a_list_need_tell_only_the_faces_that_decide_a_bet(routine, rolls, net):
    assert replayed(routine, rolls).net == net


@pytest.mark.parametrize(("routine", "rolls"), [("$5 hard 8", "6\n8"), ("$1 hop 2-6", "5\nE8")])
def test_faces_that_would_decide_a_bet_are_never_guessed(routine, rolls):
    with pytest.raises(BadRolls, match=r"Mine has a bet on H.* faces of the 8 on line 2"):
        replayed(routine, rolls)


def test_a_night_says_when_the_money_ran_short():
    assert replayed("$10 field", "5 5 5", buy_in=25_00).short_after == 2
