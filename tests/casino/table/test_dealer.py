import pytest

from app.casino.routines.targets import smallest_group_bet
from app.casino.rules.bet_limits import BetsRefused, Reason
from app.casino.table.dealer import make_calls
from app.text.routines.parser import read_calls
from tests.casino.tables import cents, copied, house, seated, throw

STANDING = {"pass": 10, "place-6": 12, "field": 5}


@pytest.fixture
def table():
    """The point is 4, and a 6 has just rolled and lost a Horn bet. It has $100."""
    table = seated()
    table.set_bets(0, cents({"pass": 10}))
    throw(table, 4)
    table.set_bets(0, cents({"horn": 4}))
    throw(table, 6)
    table.set_bets(0, cents(STANDING))
    table.seats[0].bankroll = 100_00
    return table


def call(table, text, offered=None):
    return make_calls(read_calls(text, table.layout), table, 0, offered or {}, {})


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("", {}),
        ("$30 on 6", {"place-6": 30}),
        ("press it", {"place-6": 24}),
        ("press horn", {}),
        ("full odds, take down field", {"pass-odds": 30, "field": 0}),
        ("$60 on 4, full odds", {"place-4": 60, "pass-odds": 13}),
        ("take down everything", {"place-6": 0, "field": 0}),
        ("$90 field, take down 6", {"place-6": 0, "field": 90}),
    ],
)
def test_a_call_is_made_as_make_it_and_leaves_the_table_alone(table, text, changed):
    before = copied(table, table.layout)
    assert call(table, text).changes == cents(changed)
    assert table == before


def test_a_call_sees_an_offer_as_a_bet(table):
    assert call(table, "press 8", cents({"place-8": 18})).changes == {"place-8": 36_00}


@pytest.mark.parametrize(
    ("text", "spot", "reason"),
    [
        ("$5 horn, take down pass", "pass", Reason.CONTRACT),
        ("$100 on 4", "place-4", Reason.BANKROLL),
        ("$1 fire", "fire", Reason.NEW_HAND_ONLY),
        ("$30 odds, $50 on 4", "pass-odds", Reason.BANKROLL),
    ],
)
def test_one_refused_bet_refuses_all_the_calls(table, text, spot, reason):
    with pytest.raises(BetsRefused) as refused:
        call(table, text)
    assert refused.value.refusals[spot].reason is reason


def test_someone_who_has_just_sat_down_can_bet_on_the_number_just_rolled(table):
    called = make_calls(read_calls("1 unit on it", table.layout), table, table.sit(), {}, {})
    assert called.changes == {"place-6": 6_00}


@pytest.mark.parametrize(
    ("minimum", "inside", "across"),
    [(1, (1, 22_00), (1, 32_00)), (15, (3, 66_00), (3, 96_00)), (100, (20, 440_00), (20, 640_00))],
)
def test_the_smallest_group_bet_meets_the_minimum_on_every_number(minimum, inside, across):
    layout = house(minimum=minimum)
    assert smallest_group_bet("inside", layout) == inside
    assert smallest_group_bet("across", layout) == across
