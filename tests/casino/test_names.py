import pytest

from app.casino.names import NoSeat, SeatRefused
from app.casino.table import Table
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
