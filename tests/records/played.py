"""The records of real tables, as their JSON reads."""

import json
from pathlib import Path

import msgspec

from app.casino.readiness import Move, Readiness, TableAction
from app.casino.spots import BetsMode
from app.game.dice import FairDice
from app.records.fairness import fairness_of
from app.records.table_record import table_record
from tests.casino.tables import cents, cover_the_layout, seated

FIXTURES = Path(__file__).parents[1] / "fixtures"
SEED = bytes(range(32))


def record_of(table, history):
    found = table_record(table, history, fairness_of(table, SEED, table.phrase))
    return json.loads(msgspec.json.encode(found))


def an_evening():
    """Three hands: a person, Molly, and a late joiner who leaves early."""
    table, history = seated(1, ["molly"], hands_planned=3), []
    readiness = Readiness(table)

    def move(seat, action, dollars, **rest):
        made = Move(action, cents(dollars), **rest)
        history.extend(readiness.move(seat, made, 0, lambda phrase: FairDice(SEED, phrase)))

    move(0, TableAction.ROLL, {"pass": 10, "hard-8": 2}, mode=BetsMode.WORKING, phrase="a")
    readiness.join("Zoë 🎲")
    move(2, TableAction.ROLL, {"place-6": 5, "field": 5})
    move(0, TableAction.ROLL, {"pass-odds": 15})
    move(2, TableAction.LEAVE, {})
    while not table.is_over:
        move(0, TableAction.ROLL_ON, {"lay-4": 40}, mode=BetsMode.ON)
    return table, history


def the_fullest_table():
    """Six seats on every spot for 50 hands, on the longest run that 5,000 phrases gave."""
    table, history = seated(6, hands_planned=50, buy_in=100_000_00), []
    table.set_phrase(0, "3134")
    while not table.is_over:
        for seat in table.people_in:
            table.set_bets(seat, {}, mode=BetsMode.WORKING)
            cover_the_layout(table, seat, lambda: 100)
        history.append(table.throw(FairDice(SEED, table.phrase)))
    return table, history
