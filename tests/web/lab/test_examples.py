import pytest

from app.casino.rules.house import HouseRules, Variant
from app.casino.rules.layout import DEFAULT_LAYOUT, layout_for
from app.text.routines.parser import read_routine
from app.text.routines.well_known import WELL_KNOWN
from app.web.lab.words import word_list

CRAPLESS = layout_for(HouseRules(game=Variant.CRAPLESS))


@pytest.mark.parametrize("known", WELL_KNOWN.values(), ids=WELL_KNOWN)
def test_every_line_of_a_well_known_routine_acts(lab, known):
    assert lab.press(known.name).run().status == 200
    assert lab.words(".verdict h3") == [known.name]
    assert not lab.words(".idle")


def test_the_routines_that_crapless_refuses_are_those_that_say_so(lab):
    offers = lab.words("#box-1 .offers button")
    for known, offer in zip(WELL_KNOWN.values(), offers, strict=True):
        lab.run(known.text, game="crapless", hands="1")
        is_refused = any("It plays crapless" in words for words in lab.words(".mistake"))
        assert is_refused == ("Not for a crapless table" in offer) == (lab.status == 422)


def lines_with_each_example(layout):
    words = word_list(layout)
    shapes = {"{}: $5 field": words.conditions, "{}": words.calls, "take down {}": words.spots}
    for shape, entries in shapes.items():
        yield from (shape.format(example) for entry in entries for example in entry.examples)


@pytest.mark.parametrize("layout", [DEFAULT_LAYOUT, CRAPLESS], ids=["classic", "crapless"])
def test_every_listed_example_can_be_read(layout):
    for line in lines_with_each_example(layout):
        assert read_routine(line, layout).lines
