from fractions import Fraction

import pytest

from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode
from app.game.states import POINTS, ComeOut, Point
from tests.casino.tables import SPOTS, house

EDGES = {
    "7/495": "pass come",
    "3/220": "dont-pass dont-come",
    "0": "pass-odds dont-pass-odds "
    + " ".join(f"come-odds-{n} dont-come-odds-{n}" for n in POINTS),
    "1/15": "place-4 place-10",
    "1/25": "place-5 place-9",
    "1/66": "place-6 place-8",
    "1/60": "buy-4 buy-10 lay-4 lay-10",
    "1/50": "buy-5 buy-9 lay-5 lay-9",
    "1/44": "buy-6 buy-8 lay-6 lay-8",
    "1/9": "hard-4 hard-10 any-craps three eleven c-and-e",
    "1/11": "hard-6 hard-8",
    "1/36": "field",
    "1/6": "any-7",
    "5/36": "two twelve",
    "1/8": "horn",
    "2/15": "world",
}
NAMES = {name for names in EDGES.values() for name in names.split()}


def test_the_spots_keep_their_published_names():
    traveled = {f"{bet}-{n}" for bet in ("come", "dont-come") for n in POINTS}
    assert len(NAMES | traveled) == 62
    assert NAMES | traveled <= set(SPOTS)


@pytest.mark.parametrize(("edge", "names"), EDGES.items(), ids=EDGES)
def test_the_computed_house_edges_are_the_published_ones(edge, names):
    assert {SPOTS[name].house_edge for name in names.split()} == {Fraction(edge)}


@pytest.mark.parametrize(
    ("name", "point", "dollars"),
    [
        ("place-6", 4, 6),
        ("place-5", 4, 5),
        ("pass-odds", 4, 1),
        ("pass-odds", 5, 2),
        ("dont-pass-odds", 8, 6),
        ("come-odds-6", 4, 5),
        ("buy-4", 4, 20),
        ("horn", 4, 4),
        ("field", 4, 1),
    ],
)
def test_a_proper_stake_is_the_least_stake_that_is_paid_in_whole_dollars(name, point, dollars):
    assert SPOTS[name].proper_stake(DiceSituation(Point(point))) == dollars * 100


def test_a_spot_says_what_it_pays_on_which_totals():
    field = {3: [12], 2: [2], 1: [3, 4, 9, 10, 11], -1: [5, 6, 7, 8]}
    assert list(SPOTS["field"].payouts(DiceSituation(ComeOut())).items()) == list(field.items())
    assert SPOTS["dont-pass"].payouts(DiceSituation(ComeOut())) == {1: [2, 3], 0: [12], -1: [7, 11]}
    assert SPOTS["pass-odds"].payouts(DiceSituation(ComeOut())) == {}


def test_only_place_buy_hardways_and_come_odds_are_ever_off():
    def off(puck, mode):
        return {name for name, spot in SPOTS.items() if spot.is_off(puck, mode)}

    can_be_off = ("place-", "buy-", "hard-", "come-odds-")
    assert off(ComeOut(), BetsMode.ON) == {name for name in SPOTS if name.startswith(can_be_off)}
    assert off(ComeOut(), BetsMode.WORKING) == off(Point(6), BetsMode.ON) == set()
    assert off(Point(6), BetsMode.OFF) == off(ComeOut(), BetsMode.ON)


def test_odds_are_3_4_5_times_behind_pass_and_come_and_6_times_behind_the_donts():
    def multiples(name):
        return [SPOTS[name.format(n)].odds[n].multiple for n in POINTS]

    assert multiples("pass") == multiples("come-{}") == [3, 4, 5, 5, 4, 3]
    assert multiples("dont-pass") == multiples("dont-come-{}") == [6] * 6


def test_there_are_17_hops_and_a_double_has_the_higher_edge():
    edges = {name: spot.house_edge for name, spot in SPOTS.items() if name.startswith("hop-")}
    assert len(edges) == 17
    assert not {"hop-1-1", "hop-1-2", "hop-5-6", "hop-6-6", "hop-4-3"} & edges.keys()
    for name, edge in edges.items():
        assert edge == Fraction("5/36" if name[-1] == name[-3] else "1/9")


@pytest.mark.parametrize(
    ("name", "percent"),
    [("all-small", 18.30), ("all-tall", 18.30), ("make-em-all", 20.61), ("fire", 20.76)],
)
def test_the_bets_with_a_memory_have_their_published_edges(name, percent):
    assert round(float(SPOTS[name].house_edge) * 100, 2) == percent


def test_fire_has_the_chances_that_ethier_gives_in_the_doctrine_of_chances():
    chances = SPOTS["fire"].chances
    found = [round(float(chances[points]), 9) for points in (4, 5, 6)]
    assert found == [0.008798178, 0.001639933, 0.000162435]
    assert sum(chances.values()) == 1


@pytest.mark.parametrize(
    ("choices", "name", "edge"),
    [
        ({"field_12": 2}, "field", "1/18"),
        ({"game": "crapless"}, "pass", "373/6930"),
        ({"game": "crapless"}, "come", "373/6930"),
        ({"game": "crapless"}, "place-12", "1/14"),
        ({"game": "crapless"}, "place-3", "1/16"),
        ({"game": "crapless"}, "come-odds-2", "0"),
    ],
)
def test_an_edge_follows_the_house_rules(choices, name, edge):
    assert house(**choices).spots[name].house_edge == Fraction(edge)


def test_crapless_has_no_donts_and_no_fire():
    lacking = SPOTS.keys() - house(game="crapless").spots.keys()
    assert lacking == {"fire"} | {name for name in SPOTS if name.startswith("dont-")}


def test_the_minimum_holds_for_the_lines_the_numbers_and_the_field_alone():
    spots = house(minimum=25).spots.values()
    raised = {spot.family for spot in spots if spot.minimum == 25_00}
    assert raised == {"pass", "dont-pass", "come", "dont-come", "place", "buy", "lay", "field"}
    assert {spot.minimum for spot in spots if spot.family not in raised} == {1_00}
