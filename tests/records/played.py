"""The records of real tables, as their JSON reads."""

import json
from pathlib import Path

import msgspec

from app.casino.rules.spots import BetsMode
from app.casino.seats.names import MAX_NAME, MAX_NAME_BYTES
from app.casino.table.hosted import Move
from app.casino.table.readiness import TableAction
from app.game.dice import FairDice
from app.records.formats import fairness_of, table_record
from tests.casino.tables import cents, cover_the_layout, hosting, house, seated

FIXTURES = Path(__file__).parents[1] / "fixtures"
SEED = bytes(range(32))


def record_of(table, history):
    found = table_record(table, history, fairness_of(table, SEED, table.phrase))
    return json.loads(msgspec.json.encode(found))


def a_session():
    """Three hands: a person, Molly, and a late joiner who leaves early."""
    table, history = seated(1, ["molly"], hands_planned=3), []
    hosted = hosting(table)

    def move(seat, action, dollars, **options):
        made = Move(action, cents(dollars), **options)
        history.extend(hosted.move(seat, made, 0, lambda phrase: FairDice(SEED, phrase)))

    move(0, TableAction.ROLL, {"pass": 10, "hard-8": 2}, mode=BetsMode.WORKING, phrase="a")
    hosted.join(2, "Zoë 🎲")
    move(2, TableAction.ROLL, {"place-6": 5, "field": 5})
    move(0, TableAction.ROLL, {"pass-odds": 15})
    move(2, TableAction.LEAVE, {})
    while not table.is_over:
        move(0, TableAction.ROLL_ON, {"lay-4": 40}, mode=BetsMode.ON)
    return table, history


def a_crapless_session(fee="nearest"):
    """Three hands under house rules: the newer spots, bets off, and a name of 21 code points."""
    layout = house(minimum=15, odds=10, field_12=2, chips="dollars", game="crapless", fee=fee)
    table, history = seated(1, ["six-eight"], hands_planned=3, layout=layout), []
    table.rename(0, "👩\u200d💻" * 7)
    hosted = hosting(table)

    def move(action, dollars, **options):
        made = Move(action, cents(dollars), **options)
        history.extend(hosted.move(0, made, 0, lambda phrase: FairDice(SEED, phrase)))

    bets = {"pass": 15, "field": 15, "place-12": 15, "buy-3": 25, "place-6": 17}
    side_bets = {"hop-3-4": 1, "world": 5, "all-small": 1, "all-tall": 2, "make-em-all": 1}
    move(TableAction.ROLL, bets | side_bets, mode=BetsMode.WORKING, phrase="café 144")
    move(TableAction.ROLL, {"pass-odds": 150}, mode=BetsMode.OFF)
    while not table.is_over:
        move(TableAction.ROLL, {"field": 15, "place-6": 17}, mode=BetsMode.ON)
    return table, history


def longest_name(letter):
    """As many letters as a name may have, with as many accents as fit."""
    return (letter + "\u0334" * ((MAX_NAME_BYTES // MAX_NAME - 1) // 2)) * MAX_NAME


def the_fullest_table(game):
    """Six seats on every spot for 50 hands, on the longest run that 5,000 phrases gave."""
    table, history = seated(0, hands_planned=50, buy_in=100_000_00, layout=house(game=game)), []
    for letter in "abcdef":
        table.sit(longest_name(letter))
    table.set_phrase(0, "3134")
    while not table.is_over:
        for seat in table.people_in:
            table.set_bets(seat, {}, mode=BetsMode.WORKING)
            cover_the_layout(table, seat, lambda: 10)
        history.append(table.throw(FairDice(SEED, table.phrase)))
    return table, history
