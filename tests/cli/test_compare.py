import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.casino.routines.strategies import MOLLY
from app.cli import main

# What version 1.1 printed with --json, by its other arguments.
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/compare-1.1.json").read_bytes())


def compare(*arguments):
    return CliRunner().invoke(main, ["compare", *arguments], catch_exceptions=False)


def seats(*arguments):
    return json.loads(compare(*arguments, "--json").stdout)["seats"]


@pytest.mark.parametrize("arguments", RELEASED)
def test_a_seed_gives_the_figures_that_version_1_1_gave(arguments):
    for seat, released in zip(seats(*arguments.split()), RELEASED[arguments]["seats"], strict=True):
        assert {key: seat[key] for key in released} == released


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_routines_file_plays_as_editors_save_it(tmp_path, encoding, ending):
    file = tmp_path / "My routine.txt"
    file.write_bytes(f"{MOLLY.text} # café\n".replace("\n", ending).encode(encoding))
    mine, molly = seats(str(file), "molly", "--tables", "20")
    assert mine == molly | {"strategy": str(file)}


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"$5 field\r\nhit: pres it", "mine.txt: On line 2, “pres”"),
        (b"", "empty"),
        (b"#" * 200_000, "at most 3,000 characters"),
        (b"#" * 200_001, "over 200 KB"),
        (b"\x81\x8d\x8f", "Save it as UTF-8"),
    ],
    ids=["mistake", "empty", "long", "huge", "no text"],
)
def test_a_file_that_is_no_routine_is_refused_with_the_reason(tmp_path, saved, cause):
    (tmp_path / "mine.txt").write_bytes(saved)
    result = compare(str(tmp_path / "mine.txt"), "--tables", "5")
    (line,) = result.output.splitlines()
    assert (result.exit_code, cause in line) == (2, True)


@pytest.mark.parametrize("text", ["$5 field", "pres it"])
def test_control_characters_in_a_files_name_are_escaped(tmp_path, text):
    file = tmp_path / "a\rb\x1b[2J"
    file.write_text(text)
    assert r"a\rb\x1b[2J" in compare(str(file), "--tables", "1").output


def test_what_the_outputs_encoding_lacks_is_escaped():
    arguments = ["compare", "molly", "--tables", "1", "--odds", "10"]
    result = CliRunner(charset="cp437").invoke(main, arguments, catch_exceptions=False)
    assert r"10\xd7 odds" in result.output


def test_the_house_rules_are_options_and_set_the_expected_result(tmp_path):
    (tmp_path / "field").write_text("$5 field")
    rules = ["--field-12", "2", "--minimum", "$15", "--chips", "dollars", "--odds", "10x"]
    arguments = [str(tmp_path / "field"), "--tables", "1", "--buy-in", "9000", *rules]
    found = json.loads(compare(*arguments, "--json").stdout)
    assert found["seats"][0]["expected_net_cents"] == pytest.approx(-found["rolls"] * 15_00 / 18)
    assert "$15 minimum; 10× odds; Field pays 2:1 on 12" in compare(*arguments).output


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
        ("molly --tables 5 --odds 4", "Choose 3-4-5, 1, 2"),
        ("molly --tables 5 --minimum 25 --buy-in 20", "below the table minimum of $25"),
        ("dont-odds --tables 5 --game crapless", "crapless craps does not have"),
        ("molly", "--tables"),
        ("rival --tables 5 --hours 2", "rival needs --hands"),
        ("molly --tables 5 --hours 9", "above the limit of 8"),
        ("molly --tables 5 --hours 2 --hands 3", "only one of"),
        ("molly --rolls nowhere.txt", "is not a file"),
        (". --tables 5", ". cannot be read"),
        ("molly --tables 0", "below the minimum of 1"),
        ("molly --tables 5 --hands 51", "above the limit of 50"),
        ("molly --tables 5 --buy-in 9", "below the minimum of $10"),
    ],
)
def test_a_bad_request_is_refused_with_the_reason(arguments, cause):
    result = compare(*arguments.split())
    assert (result.exit_code, cause in result.output) == (2, True)


def test_a_routine_has_its_reading_and_notes_in_the_json_and_its_notes_on_stderr(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("# Mine\npoint on: $12 on 6\nafter 2 hits: press 6")
    arguments = ["compare", str(path), "rival", "--tables", "5"]
    mine, rival = json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)["seats"]
    assert [(line["line"], line["text"][:19]) for line in mine["reading"]] == [
        (2, "While a point is on"),
        (3, "Before every roll, "),
    ]
    assert [(note["line"], note["kind"]) for note in mine["notes"]] == [(3, "repeats")]
    assert not {"reading", "notes"} & rival.keys()
    printed = CliRunner().invoke(main, arguments)
    assert ("line 3: " in printed.stderr, "hit 2: press 6" in printed.stderr) == (True, True)
    assert "line 3" not in printed.stdout


def test_hours_are_100_rolls_each(tmp_path):
    (tmp_path / "field").write_text("$36 field")
    (seat,) = seats(str(tmp_path / "field"), "--tables", "3", "--hours", "2", "--buy-in", "90000")
    assert seat["expected_net_cents"] == pytest.approx(-200_00)  # its edge is $1 a roll


@pytest.fixture
def night(tmp_path):
    (tmp_path / "night.csv").write_text("Die 1;Die 2\n2;4\n3;3\n4;4\n1;6\n2;2\n", "utf-16")
    return "--rolls", str(tmp_path / "night.csv"), "--tables", "50", "--seed", "1"


def test_a_nights_result_is_the_mean_and_comes_with_its_bankrolls_and_its_luck(night):
    pass_odds, dont_odds = seats("pass-odds", "dont-odds", *night)
    assert pass_odds["bankrolls_cents"] == [1000_00, 1000_00, 1070_00, 1070_00, 1010_00, 1010_00]
    assert (pass_odds["mean_net_cents"], dont_odds["mean_net_cents"]) == (10_00, -10_00)
    assert pass_odds["better_than"] > pass_odds["worse_than"] > 0


def test_a_night_is_said_back_before_its_figures(night):
    said, *rows = compare("pass-odds", *night).output.splitlines()
    assert said == "Read 5 rolls by 2 shooters, as two columns of faces. Skipped “Die 1;Die 2”."
    assert [row.split()[:2] for row in rows[2:5]] == [
        ["0", "$1,000"],
        ["2", "$1,070"],
        ["4", "$1,010"],
    ]
    assert rows[7].split()[:2] == ["pass-odds", "+$10"]


def test_a_list_is_refused_with_its_line_and_so_is_the_rival(night):
    assert compare("rival", *night).exit_code == 2
    Path(night[1]).write_text("6\n\n1\n")
    result = compare("molly", *night)
    assert (result.exit_code, "line 3, “1” is not a roll" in result.stderr) == (2, True)
