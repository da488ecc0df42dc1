import json

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.gambler import Script

SERIES = "come-out: series 10-20-40 on pass\npass loses: next step"


@pytest.fixture
def own(sit):
    return sit(own_dice="on")


def verify(record):
    return CliRunner().invoke(main, ["verify", "-"], input=json.dumps(record))


def test_each_of_the_21_throws_is_one_press(own):
    throws = [button["value"] for button in own.page.select("[name=faces]")]
    assert len(set(throws)) == 21
    own.press(None, faces="3 5").press(None, faces="4-4")
    assert [roll["dice"] for roll in own.record["rolls"]] == [[3, 5], [4, 4]]
    assert own.record["seats"][0]["bankroll_cents"] == 1010_00


@pytest.mark.parametrize("faces", ["7 1", "0 3", "8", "12", "3 5 2", "three five"])
def test_other_faces_are_refused(own, faces):
    assert (own.roll(faces=faces).status, own.rolls) == (422, [])


def test_each_take_back_restores_the_bets_the_bankrolls_and_the_routines_memory(sit, database):
    own = sit(settings=database, own_dice="on", computer="molly", routine=SERIES)
    records = []
    for faces in ("1 1", "2 2", "3 3", "3 4", "1 2"):
        records.append(own.press("bet", field=5).record)
        own.roll(faces=faces)
    assert own.dashed == {"pass": "40"}
    for record in reversed(records):
        assert own.press("take-back").record == record
    assert own.press("take-back").status == 422
    assert own.look().roll(faces="1 1").dashed == {"pass": "20"}


def test_random_draws_anew_after_a_take_back(own):
    totals = set()
    for _ in range(12):
        totals.update(own.roll().rolls)
        own.press("take-back")
    assert len(totals) > 1


def test_roll_on_throws_once_so_that_every_roll_can_be_taken_back(sit):
    own = sit([4, 5, 6, 7], own_dice="on").roll().press("roll-on")
    assert (own.rolls, own.press("take-back").rolls) == ([4, 5], [4])


def test_a_page_from_before_a_take_back_is_stale_though_as_many_rolls_are_thrown(own):
    address, fields = own.roll(faces="2 2").move_form(faces="1 3")
    own.press("take-back").roll(faces="3 3")
    assert own.post(address, fields).rolls == [6]
    del fields["taken-back"]
    assert own.post(address, fields).rolls == [6, 4]


def test_a_take_back_that_is_sent_twice_counts_once(own):
    form = own.roll(faces="2 2").roll(faces="3 3").move_form("take-back")
    assert own.post(*form).post(*form).rolls == [4]
    script = Script(own.roll(faces="3 3")).act("take-back").lose_the_answer().send()
    assert own.rolls == [4]
    script.act("roll", faces="5 5", taken_back=0).send()
    assert own.rolls == [4]
    script.act("roll", faces="5 5", taken_back=2).send()
    assert own.rolls == [4, 10]


def test_a_take_back_keeps_a_routine_that_was_edited_since(sit):
    own = sit(own_dice="on", routine="$5 field").roll(faces="2 2")
    own.get(f"{own.table}/routine").submit(routine="$9 any 7")
    assert own.press("take-back").text("#routine code") == "$9 any 7"


def test_chosen_rolls_cannot_go_on_for_ever(own, monkeypatch):
    monkeypatch.setattr("app.web.table.moves.MOST_CHOSEN_ROLLS", 1)
    assert own.roll(faces="2 2").roll(faces="2 2").status == 422


def test_an_ordinary_table_takes_neither_faces_nor_a_take_back(sit):
    gambler = sit([4, 6]).roll()
    assert [gambler.roll(faces="2 2").status, gambler.press("take-back").status] == [422, 422]
    Script(gambler).act("roll", faces="2 2").send().act("take-back").send()
    assert gambler.rolls == [4]


def test_it_is_for_one_person(own, sit):
    watcher = own.watcher()
    assert watcher.post(f"{own.table}/join", watcher.form()[1]).status == 422
    assert len(own.record["seats"]) == 1
    assert sit(own_dice="on", friends="on").status == 422


def test_every_page_says_that_the_dice_were_chosen_and_it_is_no_win_or_loss(own):
    assert "Chosen dice" in own.text()
    late = own.roll(faces="3 4").move_form("take-back")
    own.press("leave")
    assert "not a win or a loss" in own.text("#account")
    assert "The dice were chosen" in own.transcript
    assert "own-dice=" not in own.response.text  # so no link carries it to the lab
    assert own.post(*late).rolls[0] == 7
    assert own.post(*own.form("#rematch form")).page.select("[name=faces]")
    assert "chosen dice" in own.get("/games").text(".listings")
    assert own.texts(".overall div") == ["Wins0", "Losses0", "Chosen dice1", "In play1"]


def test_its_record_holds_but_proves_no_dice(own):
    record = own.roll(faces="3 4").press("leave").record
    assert (record["rules"]["dice"], record["fairness"]["seed"]) == ("own", None)
    assert (verify(record).exit_code, "not proved" in verify(record).output) == (0, True)
    committed = record | {"fairness": record["fairness"] | {"commitment": "0" * 64}}
    assert verify(committed).exit_code == 1
    for dice in ([1, 1], [0, 7]):
        record["rolls"][0]["dice"] = dice
        assert verify(record).exit_code == 1


def test_an_ordinary_record_cannot_shed_its_proof(sit):
    record = sit().press("leave").record
    assert verify(record | {"rules": record["rules"] | {"dice": "own"}}).exit_code == 1
    assert verify(record | {"fairness": record["fairness"] | {"commitment": None}}).exit_code == 2


def test_a_table_that_was_loaded_just_before_a_take_back_is_not_called_damaged(own):
    tables = own.roll(faces="2 2").app.extensions["store"].tables
    loaded = tables.load(own.table.rpartition("/")[2])
    own.press("take-back")
    assert (tables.throws(loaded), tables.take_back(loaded), tables.save(loaded)) == (
        [],
        True,
        False,
    )
