"""What Same bets offers."""

import json

import pytest

from app.storage.formats.table import dump_table
from tests.casino.table.test_hosted import played
from tests.casino.tables import cents
from tests.storage.samples import read_table


def reminders_after(*moves):
    hosted = played(*[(cents(bets), total) for bets, total in moves])
    return hosted.guests["me"].reminders, hosted.table


def same_after(*moves):
    reminders, table = reminders_after(*moves)
    return reminders.same_bets(table, 0, table.seats[0].bets)


def test_the_last_hand_is_offered_without_one_off_bets_come_bets_or_those_taken_down():
    opening = {
        "place-6": 12,
        "place-8": 12,
        "hard-8": 2,
        "any-7": 5,
        "field": 5,
        "come": 10,
        "lay-9": 30,
    }
    later = {"place-6": 0, "come-odds-6": 10, "lay-9": 0}
    assert same_after(({}, 4), (opening, 6), (later, 7)) == cents({"place-8": 12, "hard-8": 2})


def test_a_bet_of_the_last_hand_is_not_offered_again_once_it_has_been_made():
    assert same_after(({"hard-8": 2}, 4), ({}, 7), ({"hard-8": 1}, 4), ({"hard-8": 0}, 2)) == {}


@pytest.mark.parametrize(("last_roll", "offered"), [(7, {"place-6": 1200}), (2, {})])
def test_a_table_of_version_1_2_offers_only_what_a_seven_out_has_just_taken(last_roll, offered):
    saved = json.loads(dump_table(played(({}, 4), ({}, last_roll)))) | {"format": 2}
    saved["seats"][0]["memory"] = {}
    saved["guests"]["me"]["reminders"] = {"offered": {}, "lost": {"place-6": 1200}}
    hosted = read_table(json.dumps(saved))
    assert hosted.guests["me"].reminders.same_bets(hosted.table, 0, {}) == offered
