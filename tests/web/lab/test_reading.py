"""What the lab says of each line, and the rewrites that it offers."""

import pytest

from app.text.advice.phrasebook import entries
from app.text.advice.well_known import WELL_KNOWN

REPEATS = "# Mine\npoint on: $12 on 6\nafter 2 hits: press 6"
FIXED = REPEATS.replace("after 2 hits", "hit 2")


def test_each_line_is_read_back_for_the_table_with_and_without_a_run(lab):
    lab.press("$15 table", "# Mine\n\n$4 hardways\ncome-out: $10 pass")
    readings = lab.words(".reading .said")
    assert lab.words(".reading b") == ["Line 3", "Line 4"]
    assert ("$16" in readings[0], "$15" in readings[1]) == (True, True)
    lab.run()
    assert lab.words(".reading .said") == lab.words(".answer .said") == readings


def test_a_line_is_read_back_though_another_has_a_mistake(lab):
    lab.press("Compare", "$5 field\n$5 feild")
    assert (len(lab.words(".reading .said")), lab.status, lab.alert.count("feild")) == (1, 200, 0)
    assert "feild" in lab.text("[data-line='2'] .mistake")


def test_a_note_is_beside_its_line_and_in_the_answer_and_one_tap_fixes_it(lab):
    lab.run("$5 field", REPEATS, hands="3")
    (note,) = lab.words("#box-2 [data-line='3'] .note > p:first-child")
    assert lab.words(".verdict [href='#notes']") == ["1 line may not do what you meant"]
    assert lab.text("#notes").startswith("Check line 3 of Mine: after 2 hits: press 6")
    assert note in lab.text(".notes")
    lab.press("Make it", within=".notes")
    assert (lab.texts, lab.words(".note, .notes")) == (["$5 field", FIXED], [])
    assert lab.words(".verdict")


def test_only_a_run_can_tell_that_a_moment_never_came(lab):
    text = "$5 field\nafter 900 rolls: $5 horn"
    assert "never held" not in lab.press("Standard", text).text()
    assert "never held" in lab.run().text(".notes")
    assert "never held" in lab.text(".reading")


def test_a_refusal_names_every_faulty_line_and_offers_its_rewrites(lab):
    typed = ["$5 field", "\n# Two\n$5 feild\n$5 pass\nplace 6 8"]
    assert (lab.run(*typed).status, lab.texts) == (422, typed)
    assert lab.words("#box-2 #answer a") == ["Line 3: $5 feild", "Line 5: place 6 8"]
    assert len(lab.words("#answer [data-line='5'] .rewrites button")) == 3
    assert [field["id"] for field in lab.page.select("[aria-invalid]")] == ["routine-2"]
    lab.press("", within="#answer")
    assert lab.texts == [typed[0], typed[1].replace("feild", "field")]


def test_a_rewrite_keeps_what_was_typed_after_it_was_offered(lab):
    lab.press("Standard", REPEATS).press("Make it", f"$5 field\n{REPEATS}\n$1 yo")
    assert lab.texts == [f"$5 field\n{FIXED}\n$1 yo"]
    assert lab.press("Standard", REPEATS).press("Make it", "$1 yo").texts == ["$1 yo"]


def test_a_refusal_marks_its_word_and_one_tap_puts_an_example_beside_what_was_typed(lab):
    lab.run("$5 field\nif I lose on pass, double my next bet")
    assert (lab.words("#answer mark"), len(lab.words("#answer .example"))) == (["I"], 3)
    lab.press("Double the Pass bet after a loss", within="#answer")
    assert lab.texts == ["$5 field\npass loses: press pass # if I lose on pass, double my next bet"]
    assert lab.words(".verdict") == []


def test_the_lab_links_to_the_whole_phrasebook(lab):
    lab.get(lab.page.select_one(".box a[href*=phrasebook]")["href"])
    assert lab.words(".example b") == [entry.title for entry in entries()]


@pytest.mark.parametrize("value", ["", "[" * 9999, '[9, 0, "a", "b"]', '[1, 0, "a", "\\ud800"]'])
def test_a_rewrite_that_no_page_offered_changes_nothing(lab, value):
    assert lab.press("Standard", "a", rewrite=value).texts == ["a"]


def test_the_well_known_routines_are_grouped_and_a_first_visit_opens_on_the_first(lab):
    first = next(iter(WELL_KNOWN.values()))
    assert (lab.texts, lab.words(".box h3")[0]) == ([first.text], first.group)
    assert lab.words(".offers b") == [known.name for known in WELL_KNOWN.values()]


@pytest.mark.parametrize("known", WELL_KNOWN.values(), ids=WELL_KNOWN)
def test_every_line_of_a_well_known_routine_acts(lab, known):
    assert lab.run(known.text).words(".verdict h3") == [known.name]
    assert not lab.words(".idle, .notes")
