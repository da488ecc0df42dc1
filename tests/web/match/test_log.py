"""The log, in full and beside the felt."""

import re


def test_the_paged_log_holds_every_roll_of_every_round(seat):
    player = seat(rounds=120).finish().follow("Full log")
    rounds, calls = [], []
    while True:
        rounds += [heading.text for heading in player.page.select(".log h3")]
        calls += map(int, re.findall(r"roll of (\d+)", player.text(".calls")))
        if not player.page.select("[rel=next]"):
            break
        player.follow("Next")
    assert rounds == [f"Round {n}" for n in range(1, 121)]
    turns = [turn for round_ in player.record["rounds"] for turn in round_["turns"]]
    assert calls == [sum(roll) for turn in turns for roll in turn["rolls"]]


def test_any_round_is_one_choice_away_and_its_tallies_run_from_the_first(seat):
    player = seat([7, 2] * 651, rounds=651).finish().follow("Full log").follow("601–650")
    assert player.texts(".pager a")[-2:] == ["601–650", "651"]
    assert player.texts(".log h3")[16] == "Round 617"
    assert player.texts(".tallies")[16] == "You $6,170, me -$12,340"


def test_the_latest_rounds_come_newest_first_with_their_tallies(seat):
    player = seat([7, 7, 7, 2, 2, 7, 4], rounds=9).roll().roll().roll().roll()
    assert player.texts(".log h3")[:2] == ["Round 4", "Round 3"]
    assert player.texts(".tallies")[:2] == ["", "You $10, me $20"]


def test_transcript_and_record_are_in_the_log_and_the_result_only(seat):
    files = "a[href$='transcript.txt'], a[href$='record.json']"
    player = seat([7, 7], rounds=1)
    match = player.path
    assert not player.page.select(files)
    assert len(player.follow("Full log").page.select(files)) == 2
    assert player.get(match).roll().page.select(files)
