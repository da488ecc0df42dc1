"""`craps verify` under a cap of 256 MB, on the largest records and on files made to break it."""

import json
import subprocess
import sys

import msgspec
import pytest

from app.game.bets import MAX_WAGER, Line
from app.game.context import MAX_ROUNDS, Game
from app.game.dice import MAX_PHRASE, FairDice
from app.records.formats import fairness_of, match_record
from app.records.verifier import MAX_BYTES, MAX_CONTAINERS, MAX_VALUES
from tests.records.played import SEED, record_of, the_fullest_table
from tests.servers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (256_000_000, 256_000_000))
from app.cli import main
main(["verify", "-"])
"""


def verify_capped(text):
    command = [sys.executable, "-c", CAPPED]
    return subprocess.run(command, cwd=ROOT, input=text.encode(), capture_output=True)


def the_longest_match():
    game, dice = Game(MAX_ROUNDS), FairDice(SEED, "🎲" * MAX_PHRASE)
    game.place_bet(MAX_WAGER, Line.DONT_PASS, dice)
    rounds = game.finish_game(dice)
    return msgspec.to_builtins(match_record(game, rounds, fairness_of(game, SEED, dice.phrase)))


def empty_lists():
    return "[" + "[]," * 3_300_000 + "[]]"


def as_many_keys_and_objects_as_are_read():
    """The emoji makes Python hold all the text at four bytes a character."""
    nested = [f'"{n}":{{"a":{n}.5}}' for n in range(MAX_CONTAINERS - 1)]
    flat = [f'"k{n}":"v{n}"' for n in range(MAX_VALUES - MAX_CONTAINERS)]
    return ('{"🎲":0,' + ",".join(nested + flat) + "}").ljust(MAX_BYTES - 100)


def test_the_record_of_the_longest_match_holds_even_indented():
    done = verify_capped(json.dumps(the_longest_match(), indent=2, ensure_ascii=False))
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("game", ["classic", "crapless"])
def test_the_record_of_the_fullest_table_holds_as_it_is_downloaded(game):
    table, history = the_fullest_table(game)
    assert all(seat.is_in for seat in table.seats)  # a seat that went broke would shorten it
    done = verify_capped(json.dumps(record_of(table, history)))
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("file", "cause"),
    [(empty_lists, b"too many values"), (as_many_keys_and_objects_as_are_read, b"not a craps")],
)
def test_a_file_made_to_use_memory_gets_one_line_and_exit_2(file, cause):
    done = verify_capped(file())
    (line,) = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True)
