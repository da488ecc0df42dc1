import json
import unicodedata

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.servers import ROOT

SAVED = (ROOT / "tests/fixtures/record-1.json").read_text("utf-8")


def verify(content):
    content = content if isinstance(content, bytes | str) else json.dumps(content)
    return CliRunner().invoke(main, ["verify", "-"], input=content, catch_exceptions=False)


def changed(path, change, saved=SAVED):
    record = parent = json.loads(saved)
    *steps, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for step in steps:
        parent = parent[step]
    parent[last] = change(parent[last]) if callable(change) else change
    return record


@pytest.mark.parametrize("give_up", [False, True])
def test_the_record_of_a_real_game_holds(seat, tmp_path, give_up):
    player = seat(rounds=40).roll(wager=7, line="dont-pass", phrase="é 🎲")
    for odds in range(1, 30):
        player.roll(**{"odds": odds} if player.page.select("#odds") else {})
    record = (player.give_up() if give_up else player.finish()).record
    (tmp_path / "record.json").write_text(json.dumps(record))
    result = CliRunner().invoke(main, ["verify", str(tmp_path / "record.json")])
    assert result.exit_code == 0
    assert f"Commitment: {record['fairness']['commitment']}" in result.output


def test_a_game_given_up_before_its_first_roll_holds(seat):
    assert verify(seat().give_up().record).exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_a_format_1_record_holds_however_it_was_saved(encoding, indent):
    text = json.dumps(json.loads(SAVED) | {"added": 1}, indent=indent, ensure_ascii=False)
    assert verify(text.replace("\n", "\r\n").encode(encoding)).exit_code == 0


@pytest.mark.parametrize("format_", [1, 2, 3])
def test_a_record_holds_with_every_number_saved_as_a_decimal(format_):
    text = (ROOT / f"tests/fixtures/record-{format_}.json").read_bytes()
    result = verify(json.loads(text, parse_int=float))
    assert (result.exit_code, result.output) == (0, verify(text).output)


@pytest.mark.parametrize("format_", [1, 3])
def test_a_phrase_whose_accents_an_editor_decomposed_is_named_as_the_likely_cause(format_):
    text = (ROOT / f"tests/fixtures/record-{format_}.json").read_bytes()
    result = verify(unicodedata.normalize("NFD", json.dumps(json.loads(text), ensure_ascii=False)))
    assert (result.exit_code, "changed its accents" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("fairness.phrase", "plain"),
        ("fairness.seed", "0" * 64),
        ("rounds.2.turns.0.rolls.0.1", lambda die: die % 6 + 1),
    ],
)
def test_no_editor_is_blamed_for_another_difference(path, change):
    result = verify(changed(path, change))
    assert (result.exit_code, "editor" in result.output) == (1, False)


@pytest.mark.parametrize(
    ("path", "change", "complaint"),
    [
        ("rounds.2.turns.0.rolls.0.1", lambda die: die % 6 + 1, "round 3 differs: the player's"),
        ("rounds.1.turns.1.rolls.0.0", lambda die: die % 6 + 1, "round 2 differs: the computer's"),
        ("rounds.0.turns.0.rolls", lambda rolls: [*rolls, [1, 1]], "round 1 differs"),
        ("rounds.0.turns.0.rolls", lambda rolls: rolls[:-1], "round 1 differs"),
        ("rounds.3.turns.1.wager_cents", lambda cents: cents + 100, "round 4 differs"),
        ("rounds.4.turns.0.net_cents", lambda cents: cents + 1, "round 5 differs"),
        ("rounds.0.turns.0.odds_cents", 10**9, "round 1 differs"),
        ("rounds.0.turns.0.wager_cents", 0, "round 1 differs"),
        ("rounds.0.turns.1.line", "dont-pass", "round 1 differs"),
        ("rounds.0.turns", lambda turns: turns[:1], "round 1 differs"),
        ("rounds.0.turns", [], "round 1 differs"),
        ("winnings_cents.player", lambda cents: cents + 1, "the player's tally"),
        ("winnings_cents.computer", 1, "the computer's tally"),
        ("fairness.phrase", "another", "round 1 differs"),
        ("fairness.commitment", "0" * 64, "the commitment"),
        ("fairness.seed", "0" * 64, "the commitment"),
        ("rounds", lambda rounds: rounds[:-1], "round 6 of 6 is missing"),
        ("rounds", lambda rounds: rounds[:1] + rounds[2:], "round 2 differs"),
        ("rounds", lambda rounds: rounds + rounds[:1], "round 7 differs"),
        ("rounds_planned", 7, "round 7 of 7 is missing"),
        ("status", "abandoned", "every round was played"),
    ],
)
def test_any_change_to_a_record_is_caught(path, change, complaint):
    result = verify(changed(path, change))
    assert result.exit_code == 1
    assert complaint in result.output


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (changed("status", "playing"), "still in play"),
        (changed("format", 4), "newer"),
        (changed("fairness.seed", None), "seed"),
        (changed("rounds.0.turns.0.rolls", "many"), "not a whole craps record"),
        (changed("fairness.phrase", "\ud800"), "not a whole craps record"),
        (changed("fairness.phrase", "x" * 101), "phrase is over 100"),
        (changed("fairness.phrase", "x" * 9_000_000), "phrase is over 100"),
        (changed("status", "\n" * 100_000), "not a whole craps record"),
        (SAVED.replace('"player"', '"player": 999900, "player"', 1), "duplicate key"),
        ("[" * 50_000, "nested too deeply"),
        (changed("rounds_planned", 6.5), "got `float` - at `$.rounds_planned`"),
        (changed("format", 1.5), '"format"'),
        ("[1, 2]", "not a craps record"),
        ("", "not JSON"),
        (SAVED[:200], "not JSON"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8"),
        (b'{"format": 1, "fairness": {"phrase": "caf\xe9"}}', "save it as UTF-8"),
        ("[" * 200_000, "nested too deeply"),
        (SAVED + " " * 10_000_000, "over 10 MB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_cannot_be_checked_gets_one_line_and_exit_2(content, cause):
    result = verify(content)
    assert result.exit_code == 2
    (line,) = result.output.splitlines()
    assert cause in line
    assert len(line) < 2000


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_gets_one_line_and_exit_2(tmp_path, name):
    result = CliRunner().invoke(main, ["verify", str(tmp_path / name)])
    assert (result.exit_code, len(result.output.splitlines())) == (2, 1)


@pytest.mark.parametrize(
    ("phrase", "printed"),
    [
        ('it\'s "mine"', 'it\'s "mine"'),
        ("C:\\dice", "C:\\dice"),
        ("👩\u200d💻\u00a0é", "👩\u200d💻\u00a0é"),
        ("a\x1b[2J\nb\x9b", r"a\x1b[2J\nb\x9b"),
        ("a\u202eb\u2028", r"a\u202eb\u2028"),
    ],
)
def test_a_phrase_prints_as_it_was_typed_but_for_control_characters(phrase, printed):
    assert f"Phrase: '{printed}'\n" in verify(changed("fairness.phrase", phrase)).output


def test_a_phrase_that_the_terminal_cannot_show_is_escaped():
    record = json.dumps(changed("fairness.phrase", "é🎲"))
    result = CliRunner(charset="latin-1").invoke(main, ["verify", "-"], input=record)
    assert "Phrase: 'é\\U0001f3b2'" in result.output
