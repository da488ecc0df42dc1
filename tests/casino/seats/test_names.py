import pytest

from app.casino.seats.names import NoSeat, SeatRefused
from app.casino.table.table import Table
from app.game.context import IllegalMove
from tests.casino.tables import seated, throw


def names(table):
    return [seat.name for seat in table.seats]


def refusal(table, name):
    before = names(table)
    with pytest.raises(SeatRefused) as refused:
        table.sit(name)
    assert names(table) == before
    return refused.value.reason


@pytest.mark.parametrize("blank", ["", "  ", "\u00a0", "\u200b\u2060", "\u3164", "\u2800"])
def test_a_name_that_shows_nothing_gives_the_number_of_the_seat(blank):
    table = seated()
    table.sit(blank)
    assert names(table) == ["Player 1", "Player 2"]


def test_a_blank_name_passes_over_a_number_that_someone_has_typed():
    table = Table()
    table.sit("player2")
    table.sit()
    assert names(table) == ["player2", "Player 3"]


@pytest.mark.parametrize(
    "alike",
    [
        "CAFÉ RED",
        " café   red ",
        "CaféRed",
        "Cafe\u0301 Red",
        "\uff23afé\u00a0Red",
        "Ca\u200bfé Red\ufe0f",
        "\u202aCafé Red\u202c",
    ],
)
def test_names_that_differ_only_in_case_spacing_or_unicode_form_are_the_same(alike):
    table = Table()
    table.sit("Café Red")
    assert refusal(table, alike) is NoSeat.NAME_TAKEN


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Big   Red\n", "Big Red"),
        ("<b>{{7*7}}</b>", "<b>{{7*7}}</b>"),
        ("👩\u200d💻", "👩\u200d💻"),
        ("e\u0301" * 20, "é" * 20),
        ("\u202eRed", "Red"),
    ],
)
def test_a_name_is_shown_as_typed_but_for_its_spacing(typed, shown):
    table = Table()
    table.sit(typed)
    assert names(table) == [shown]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("x" * 21, NoSeat.NAME_TOO_LONG),
        ("a\tb", NoSeat.NAME_HAS_CONTROL),
        ("\x1b[2J", NoSeat.NAME_HAS_CONTROL),
        ("a\0", NoSeat.NAME_HAS_CONTROL),
        ("\ud800", NoSeat.NAME_HAS_CONTROL),
    ],
    ids=ascii,
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    assert refusal(Table(), name) is reason


def test_computers_get_names_unlike_any_other():
    table = Table()
    table.sit("molly")
    for strategy in ["molly", "molly", "rival"]:
        table.sit_computer(strategy)
    assert names(table) == ["molly", "Molly 2", "Molly 3", "Rival"]


def test_a_full_or_finished_table_seats_nobody():
    assert refusal(seated(2, ["molly"] * 4), "Red") is NoSeat.TABLE_FULL
    table = seated(hands_planned=1)
    throw(table, 4, 7)
    assert refusal(table, "Red") is NoSeat.TABLE_OVER


@pytest.mark.parametrize(
    "name", ["ลักษณ์สุดา ศรีสวัสดิ์", "👩\u200d💻" * 20, "🇧🇷" * 20, "x" + "\u0301" * 499], ids=len
)
def test_a_name_is_as_long_as_the_letters_that_people_see(name):
    table = Table()
    table.sit(name)
    assert len(name) > 20
    assert names(table) == [name]


@pytest.mark.parametrize("name", ["ลั" * 21, "🇧🇷" * 21, "x" + "\u0301" * 500], ids=len)
def test_a_name_has_at_most_20_such_letters_and_1000_bytes(name):
    assert refusal(Table(), name) is NoSeat.NAME_TOO_LONG


@pytest.mark.parametrize(("typed", "shown"), [(" Blue ", "Blue"), ("RED", "RED"), (" ", "Red")])
def test_a_seat_can_be_renamed_and_a_blank_name_changes_nothing(typed, shown):
    table = Table()
    table.rename(table.sit("Red"), typed)
    assert names(table) == [shown]


@pytest.mark.parametrize(
    ("name", "reason"), [("molly", NoSeat.NAME_TAKEN), ("x" * 21, NoSeat.NAME_TOO_LONG)]
)
def test_a_new_name_is_held_to_the_same_rules(name, reason):
    table = seated(1, ["molly"])
    with pytest.raises(SeatRefused) as refused:
        table.rename(0, name)
    assert (refused.value.reason, names(table)) == (reason, ["Player 1", "Molly"])


def test_nobody_is_renamed_once_the_table_is_over():
    table = seated(hands_planned=1)
    throw(table, 4, 7)
    with pytest.raises(IllegalMove):
        table.rename(0, "Red")
