import json

import pytest
from click.testing import CliRunner

from app.cli import main
from app.cli.compare import sum_up
from tests.casino.tables import seated


def compare(*arguments):
    return CliRunner().invoke(main, ["compare", *arguments], catch_exceptions=False)


def test_the_figures_are_those_of_the_tables():
    tables = [seated(2, buy_in=10_00, rolls_thrown=3) for _ in range(20)]
    for dollars, table in enumerate(tables):
        table.seats[0].bankroll = dollars * 100
    rolls, (varied, still) = sum_up(["a", "b"], tables)
    assert rolls == 60
    # The nets are -$10 to $9, whose sample variance is 35 square dollars.
    error = pytest.approx(100 * (35 / 20) ** 0.5)
    assert varied == ("a", -50, error, -10_00, -1_00, 8_00, 0.45, 0.05, 0.45)
    assert still == ("b", 0, 0, 0, 0, 0, 0, 0, 0.5)  # one table was a tie


def test_a_seed_repeats_a_run_and_another_does_not():
    def run(seed):
        return compare("molly", "rival", "--tables", "20", "--seed", seed).output

    assert run("1") == run("1") != run("2")


def test_json_has_the_published_keys_and_twins_on_the_same_dice_always_tie():
    result = compare("molly", "molly", "--tables", "30", "--hands", "2", "--seed", "1", "--json")
    found = json.loads(result.stdout)
    one, other = found["seats"]
    assert (found["tables"], found["rolls"] >= 120, result.stderr) == (30, True, "")
    assert (one, one["first"]) == (other, 0)
    assert {"strategy", "mean_net_cents", "mean_net_error_cents", "ahead", "broke"} < set(one)


def test_amounts_are_read_as_people_type_them_and_one_table_has_no_standard_error():
    result = compare("Molly", "--tables", "1", "--hands", "3 hands", "--buy-in", "$2,500")
    assert result.output.startswith("1 table of 3 hands with $2,500")
    assert "n/a" in result.output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("martingale --tables 5", "'pass-odds', 'dont-odds', 'molly'"),
        ("molly " * 7 + "--tables 5", "6 seats"),
        ("molly --tables 0", "below the minimum of 1"),
        ("molly --tables 5 --hands 51", "above the limit of 50"),
        ("molly --tables 5 --buy-in 9", "below the minimum of $10"),
    ],
)
def test_a_bad_request_is_refused_with_the_reason(arguments, cause):
    result = compare(*arguments.split())
    assert (result.exit_code, cause in result.output) == (2, True)
