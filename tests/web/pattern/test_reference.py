"""One link steps through the reference match."""

import re

from tests.servers import ROOT

REFERENCE = (ROOT / "tests/fixtures/reference-match.txt").read_text("utf-8")


def step(reader):
    return reader.get(reader.page.select_one("#reference")["href"])


def test_the_link_plays_the_reference_match_with_its_wagers_and_tallies(reader):
    phrases, scores = [], []
    for _ in range(10):
        phrases.append(step(reader).text(".phrase-called"))
        scores.append(reader.text("#score"))

    assert phrases == re.findall(r"roll of \d+(?: \(.*?\))?", REFERENCE)
    first, second = REFERENCE.split("------------")
    for round_, score in [(first, scores[4]), (second, scores[9])]:
        (wager,) = re.findall(r"this round\? (.*)", round_)
        mine, your_tally, my_tally = re.findall(r"I wager .*|.* current winnings: .*", round_)
        assert score.endswith(f"You wager {wager} {your_tally} {mine} {my_tally}")
    assert [score.partition(" You wager")[0] for score in scores[2:6]] == [
        "Reference match, round 1 of 2: you roll next",
        "Reference match, round 1 of 2: I roll next",  # after the player's seven out
        "Reference match, round 1 is over: you roll next",
        "Reference match, round 2 of 2: I roll next",
    ]
    assert reader.text("#score h2") == REFERENCE.splitlines()[-1] == "Game Over – Humans Rule!"
    assert reader.page.select("#reference[href]") == []


def test_other_rolls_show_no_money_and_the_link_starts_the_match_anew(reader):
    reader.get("/pattern?rolls=5,6,9")
    assert "$" not in reader.text()
    assert step(reader).text(".trace .call") == "ComeOut().handle(5)"


def test_rolls_may_go_on_after_the_reference_match(reader):
    reader.get("/pattern?rolls=5,6,8,7,2,7,9,6,8,9").follow("4")
    assert reader.text(".state.lit .name") == "Point(4)"
    assert "Game Over" not in reader.text()
