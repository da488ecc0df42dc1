import json
from functools import partial

import pytest

from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.table.hosted import HostedTable, Move, RoutineSeat
from app.casino.table.table import Table
from app.game.dice import FairDice
from app.storage.formats.decoding import DamagedGame
from app.storage.formats.table import dump_table
from app.text.routines.parser import read_routine
from tests.storage.samples import FIXTURES, read_table

ROUTINE = read_routine("# Mine\npoint on: $66 inside\nhit 2: press it\n", DEFAULT_LAYOUT)


def opened(routine_seat):
    return HostedTable.opened(Table(5), "a", "Ann", ["molly"], ROUTINE, routine_seat)


@pytest.mark.parametrize(
    ("routine_seat", "seat", "strategies"),
    [(RoutineSeat.MINE, 0, [None, "molly"]), (RoutineSeat.COMPUTER, 1, [None, "routine", "molly"])],
)
def test_a_routine_and_its_memory_are_saved_and_it_carries_over_to_a_rematch(
    routine_seat, seat, strategies
):
    hosted, hits = opened(routine_seat), set()
    while not hosted.table.is_over:
        advice = hosted.betting("a").advice
        hosted.move("a", Move(bets=advice.bets if advice else {}), 0, partial(FairDice, b"1"))
        loaded = read_table(dump_table(hosted))
        assert loaded == hosted
        assert loaded.table.routines[seat].text == ROUTINE.text
        hits.add(dict(loaded.table.seats[seat].memory.counts)["hits"])
    assert {0, 1, 2} <= hits
    again = loaded.rematch("a").table
    assert (again.routines, [s.strategy for s in again.seats]) == ({seat: ROUTINE}, strategies)


def test_a_table_whose_routine_has_no_seat_is_not_opened():
    saved = dump_table(opened(RoutineSeat.COMPUTER))
    with pytest.raises(DamagedGame):
        read_table(saved.replace('"routines":{"1"', '"routines":{"2"'))


def test_a_table_keeps_the_text_of_a_routine_that_is_now_refused():
    saved = json.loads((FIXTURES / "routine-mid-hand-1.2.json").read_bytes())["saved"]
    routine = read_table(dump_table(read_table(saved))).table.routines[1]
    assert (routine.is_refused, routine.text) == (True, json.loads(saved)["routines"]["1"])


def test_a_routine_that_version_1_2_saved_in_mid_hand_plays_on_as_it_did_there():
    frozen = json.loads((FIXTURES / "routine-mid-hand-1.2.json").read_bytes())
    hosted, bets = read_table(frozen["saved"].replace("place on 6 8", "$6 on 8")), []
    while not hosted.table.is_over:
        (throw,) = hosted.move("a", Move(), 0, partial(FairDice, bytes.fromhex(frozen["seed"])))
        bets.append(throw.seats[1].bets)
        hosted = read_table(dump_table(hosted))
    assert (bets, hosted.table.seats[1].bankroll) == (frozen["bets"], frozen["bankroll"])
