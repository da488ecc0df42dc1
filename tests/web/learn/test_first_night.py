from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from app.casino.routines.strategies import Strategy
from app.casino.rules.layout import layout_for
from app.casino.simulation.length import Length
from app.casino.simulation.simulation import LAB_TABLES, USUAL_DICE, Simulation
from app.game.dice import SeededDice
from app.text.routines.parser import read_routine
from app.web.learn import first_night
from app.web.learn.first_night import sheet_for
from tests.gambler import Gambler


@pytest.fixture
def reader(make_app):
    return Gambler(make_app())


def rows(reader, section):
    found = reader.page.select(f"[aria-labelledby={section}] tr")
    return [" ".join(row.stripped_strings) for row in found][1:]


def test_the_bets_are_proper_stakes_from_the_minimum_with_what_they_pay_and_cost(reader):
    assert reader.get("/first-night?minimum=$15").texts(".pays") == [
        "$15 wins $15. It costs about $6 an hour.",
        "On 4 or 10, $15 wins $30 2 to 1 On 5 or 9, $16 wins $24 3 to 2 "
        "On 6 or 8, $15 wins $18 6 to 5",
        "$18 wins $21. The pair costs about $12 an hour.",
    ]
    assert "No way of betting beats the house." in reader.text()
    assert "“Place the 6 and 8, $30 each.”" in reader.follow("$25").text()


def test_a_one_roll_bet_costs_its_edge_100_times_an_hour(reader):
    # The Field's edge is 1/18 where 12 pays double, the Horn's 1/8, and that of Any 7 is 1/6.
    expected = {"$15 on Field $83", "$16 on Horn $200", "$15 on Any 7 $250"}
    assert expected <= set(rows(reader.get("/first-night"), "skip"))


def test_the_money_to_bring_runs_short_on_about_one_session_in_20_with_other_dice():
    sheet = sheet_for("15")
    layout, way = layout_for(sheet.rules), sheet.ways[-1]
    strategy = Strategy.of(read_routine(way.routine, layout))
    sessions = Simulation([strategy], layout, Length.of_hours(2), way.bring, SeededDice(99))
    for _ in range(1000):
        sessions.play_table()
    assert 0.025 < sessions.tallies[0].figures().ran_short < 0.07


def test_readers_who_arrive_together_share_one_simulation(monkeypatch):
    monkeypatch.setattr(first_night, "LAB_TABLES", 50)
    monkeypatch.setattr(first_night, "_kept_sheet", cache(first_night.Sheet))
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(sheet_for, ["5"] * 3)
    assert all(sheet is first for sheet in others)


@pytest.mark.parametrize(
    ("plan", "on_the_point"),
    [(0, {}), (1, {"pass-odds": "16"}), (2, {"pass-odds": "16", "place-6": "18", "place-8": "18"})],
)
def test_each_plan_is_rehearsed_with_its_own_bets_and_money(make_app, plan, on_the_point):
    gambler = Gambler(make_app([5])).get("/first-night")
    bring = gambler.texts("[aria-labelledby=bring] b")[plan]
    gambler.post(*gambler.form(f"tr:nth-child({plan + 2}) form"))
    gambler.table = gambler.path
    assert gambler.record["seats"][0]["bankroll_cents"] == int(bring.strip("$")) * 100
    assert (gambler.record["hands_planned"], gambler.dashed) == (24, {"pass": "15"})
    assert gambler.roll().dashed == on_the_point


def test_the_drill_follows_at_the_same_table(reader):
    reader.get(reader.get("/first-night").page.select_one(".next a")["href"])
    assert (
        reader.text("#minimum [selected], #chips [selected]")
        == "$15 In whole dollars, fee rounded down"
    )


def test_a_second_visit_runs_no_simulation(reader, monkeypatch):
    first = reader.get("/first-night").text()
    monkeypatch.delattr("app.casino.simulation.simulation.Simulation.play_table")
    assert reader.get("/first-night").text() == first


def test_an_unknown_minimum_is_named_and_the_usual_sheet_shown(reader):
    reader.get("/first-night?minimum=7")
    assert (reader.status, reader.text("h1")) == (422, "First night at a $15 table")
    assert reader.alert.startswith("Minimum bet: No table has that. Choose 1, 5,")


def test_the_money_to_bring_is_never_less_than_the_simulation_needed():
    sheet = sheet_for("5")
    layout = layout_for(sheet.rules)
    strategies = [Strategy.of(read_routine(way.routine, layout)) for way in sheet.ways]
    sessions = Simulation(
        strategies, layout, Length.of_hours(2), 100_000_00, SeededDice(USUAL_DICE)
    )
    for _ in range(LAB_TABLES):
        sessions.play_table()
    for way, tally in zip(sheet.ways, sessions.tallies, strict=True):
        assert way.bring >= tally.figures().bring_cents
