import pytest

from app.casino.routines.calls import BetCall, OddsCall, Press, SetMode, TakeDown
from app.casino.routines.strategies import STRATEGIES
from app.casino.routines.targets import Box, MovingSpot
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.casino.rules.spots import BetsMode
from app.casino.table.dealer import make_calls
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_calls, read_routine
from tests.casino.routines.test_routines import CASES, NEW_CASES
from tests.casino.tables import house, seated

NOW_READ = ["$10 on 11"]  # version 1.2 refused it


def read(text, layout=DEFAULT_LAYOUT):
    return read_routine(text, layout)


def mistake(text, layout=DEFAULT_LAYOUT):
    with pytest.raises(Mistake) as raised:
        read(text, layout)
    return raised.value


def bet(dollars, *spots):
    return BetCall(cents=dollars * 100, targets=spots)


@pytest.mark.parametrize("case", CASES["alike"], ids=lambda case: case["spellings"][0])
def test_the_worked_spellings_are_one_call_at_the_table(case):
    calls = [read_calls(spelling, DEFAULT_LAYOUT) for spelling in case["spellings"]]
    as_make_it = [[vars(call) | {"make_it": True} for call in found] for found in calls]
    assert as_make_it == [as_make_it[0]] * len(calls)
    assert len({str(make_calls(found, seated(), 0, {}, {})) for found in calls}) == 1


@pytest.mark.parametrize(
    "case",
    [case for case in CASES["refused"] if case["routine"] not in NOW_READ],
    ids=lambda case: case["routine"],
)
def test_the_worked_mistakes_are_pointed_to(case):
    assert case["points_to"].replace("when", "hot") in str(mistake(case["routine"]))


@pytest.mark.parametrize(
    ("case", "words"),
    list(
        zip(
            NEW_CASES["refused"],
            [
                ["Field"],
                ["“it”"],
                ["line 2"],
                ["“6 wins”", "“hit 6”"],
                ["no series"],
                ["line 1", "line 3", "“hit: press it”", "“$5 field”"],
                ["one bet or two"],
                ["one bet or two"],
            ],
            strict=True,
        )
    ),
)
def test_the_worked_mistakes_with_the_newer_words_are_pointed_to(case, words):
    message = str(mistake(case["routine"]))
    assert [word for word in words if word not in message] == []


def test_advice_names_no_spot_that_the_table_lacks():
    assert "“$1 fire”" in str(mistake("$1 firee"))
    assert "“$1 fire”" not in str(mistake("$1 firee", house(game="crapless")))


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("$5 on 6, 10 field", [bet(5, "place-6"), bet(10, "field")]),
        ("$5 on 6, 10 on the 8", [bet(5, "place-6"), bet(10, "place-8")]),
        ("$5 on 6, place 10 on 4", [bet(5, "place-6"), bet(10, "place-4")]),
        ("$5 on 6,10,000 field", [bet(5, "place-6"), bet(10_000, "field")]),
        ("$5 on 6,1,500 field", [bet(5, "place-6"), bet(1_500, "field")]),
        ("$5 on 6, 20 odds", [bet(5, "place-6"), OddsCall(cents=20_00)]),
        ("$5 on 6, 2x odds", [bet(5, "place-6"), OddsCall(multiple=2)]),
        ("$5 on 6, 2 units on 8", [bet(5, "place-6"), BetCall(units=2, targets=("place-8",))]),
        ("$20 buy 4, 10 and place 6", [bet(20, "buy-4", "buy-10", "place-6")]),
        ("$5 hard 6, field and 8", [bet(5, "hard-6", "field", "place-8")]),
        ("$1 hop 4 3 and 2-2", [bet(1, "hop-3-4", "hop-2-2")]),
        ("$1 hop 1 6, 2 5,3 4", [bet(1, "hop-1-6", "hop-2-5", "hop-3-4")]),
        ("$1 hop 1 6, 5 on 6", [bet(1, "hop-1-6"), bet(5, "place-6")]),
        ("place 2,500 on 6, place 2,500 on 8", [bet(2_500, "place-6"), bet(2_500, "place-8")]),
        ("$20,000 pass odds", [bet(20_000, "pass-odds")]),
        ("$40 lay the point", [bet(40, MovingSpot("lay", Box.POINT))]),
        ("press 6, 8 2 units", [Press(targets=("place-6", "buy-6", "place-8", "buy-8"), units=2)]),
        ("press two two units", [Press(targets=("two",), units=2)]),
        ("take down place 6", [TakeDown(targets=("place-6",))]),
        ("take down all small", [TakeDown(targets=("all-small",))]),
        ("bets on, $5 bet on 6", [SetMode(BetsMode.ON), bet(5, "place-6")]),
    ],
)
def test_calls_are_read_as_they_are_meant(text, calls):
    assert list(read_calls(text, DEFAULT_LAYOUT)) == calls


@pytest.mark.parametrize(
    "spellings",
    [
        "come-out: $10 pass | Come out :10 on the pass line. | COMEOUT:$ 10 pass",
        "$10 pass | $10.00 pass | 10 dollars on pass | \uff04\uff11\uff10\u00a0pass | 10$ pass;",
        "$12 on 5, 6 and 8 | 12 on 5,6,8 | $12 on 5, 6, and 8 | $12 each on the 5 and 6 and 8",
        "$6 on 8 | place 6 on 8 | place $6 8 | place 6 on the 8",
        "press place 5 and buy 6 2 units | press place 5, buy 6 2 units",
        "$5 make 'em all | $5 make-em-all | $5 Make \u2018Em All",
        "$5 hardways except the point | $5 hard ways, except point",
        "2x odds | 2 X odds | two x odds | double odds",
        "$1 any craps, full odds | $1 any crap, max odds",
        "take down everything | take down all | take down all the bets",
        "fewer than 2 come bets: $5 come | less than two come bets: $5 come",
        "make it $30 on 6 | press to $30 on 6 | regress to 30 on the six",
        "after 2 hits: bets off | after two hit: turn my bets off",
        "hit 2 and 6 wins: cash out | hits two and the 6 win: cashout",
        "point is 4, 5 or 6: $1 yo | point is 4,5,6: $1 yo | point is 4, 5, or 6: $1 yo",
        "fewer than 2 don't come bets: $5 field | fewer than two dont-come bet: $5 field",
        "up $1,000 and pass is $80 or more: cash out | up 1,000 and pass is 80 or more: cash out",
    ],
)
def test_loose_spellings_make_no_difference(spellings):
    assert len({read(spelling) for spelling in spellings.split(" | ")}) == 1


@pytest.mark.parametrize("layout", [DEFAULT_LAYOUT, house(game="crapless")])
def test_every_spot_goes_by_its_fields_name(layout):
    for name in layout.spots:
        for typed in (name, name.replace("-", " ")):
            assert read_calls(f"$5 {typed}", layout) == (bet(5, name),)


@pytest.mark.parametrize(
    ("text", "word", "advice"),
    [
        ("hit: Pres it", "Pres", "Make it “hit: press it”."),
        ("when hot: $5 field", "hot", "not a word of the language"),
        ("hit: press it once", "once", "has no “once”"),
        ("place 6 and 8", "8", "such as an amount"),
        ("hit:", ":", "something is missing"),
        ("$5 field down", "down", "does not fit after “field”"),
        ("place 6 8", "6 8", "one bet or two"),
        ("buy 4 10", "4 10", "one bet or two"),
        ("2 wins: press pass", "2", "could be a count"),
        ("lay 4 for $40 and 10 for $40", "10 for $40", "“lay 10 for $40”, or “place 10 for $40”"),
        ("$10 pass and odds", "$10 pass and odds", "odds take their own amount"),
        ("press inside $22", "press inside $22", "in all or on each"),
        ("buy $20 on the field", "the field", "“buy” does not go with"),
        ("$10 on 6 with 2x odds", "with 2x odds", "only with Pass"),
        ("$7 horn high yo", "$7", "a multiple of $5"),
        ("$10 on 7", "7", "“any 7”"),
        ("$10 buy 11", "buy 11", "Buy takes 4, 5"),
        ("$1 hard 5", "hard 5", "4, 6, 8 or 10"),
        ("$1 hop 1 1", "hop 1 1", "two faces"),
        ("point is 7: $5 field", "7", "4, 5, 6, 8, 9 or 10"),
        ("$5 inside", "$5", "$22 and $44"),
        ("-$5 field", "-", "does not fit at the start"),
        ("$1.000 field", "$1.000", "without the dot"),
        ("2000 units on 6", "2000 units", "$10,000"),
        ("$5 field \x00", "\x00", "U+0000"),
    ],
)
def test_a_mistake_names_its_line_its_word_and_what_would_fit(text, word, advice):
    found = mistake(f"# Title\n\n$5 field\n{text}")
    assert (found.line, found.at.text) == (4, word)
    assert str(found).startswith("On line 4, ")
    assert advice in str(found)


@pytest.mark.parametrize(
    "text", ["$10 don't pass", "$1 fire", "take down don't come it", "don't pass wins: press 6"]
)
def test_a_spot_that_the_table_lacks_is_refused(text):
    read(text)
    assert "It plays crapless" in str(mistake(text, house(game="crapless")))


@pytest.mark.parametrize(
    "text",
    [
        "cash out",
        "hit: press it",
        "series 5-10 on pass",
        "wait for the next shooter",
        "$5 field," * 400,
    ],
)
def test_the_dealer_takes_no_cash_out_no_condition_and_no_endless_call(text):
    with pytest.raises(Mistake) as raised:
        read_calls(text, DEFAULT_LAYOUT)
    assert raised.value.line is None


def test_a_routine_has_up_to_60_lines_and_3000_characters_however_its_lines_end():
    rows = ["$5 field #".ljust(49, "é")] * 60
    assert len(read("\ufeff" + "\r\n".join(rows) + "é\r\n").lines) == 60
    assert "at most 3,000 characters" in str(mistake("\n".join(rows) + "éé"))
    assert "at most 60 lines" in str(mistake("$5 field\n" * 61))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("\n  ## <b>Mine</b>: #1 \n$5 field", "<b>Mine</b>: #1"),
        ("$5 field # no name\n# nor this", ""),
        ("#" + "e\u0301" * 30 + "\n$5 field", "é" * 20),
        ("# a\tb\x00\u202e\n$5 field", "a b"),
        ("# \u200b\n$5 field", ""),
    ],
)
def test_a_first_line_that_is_a_comment_is_the_name_cut_to_fit(text, name):
    assert read(text).name == name


@pytest.mark.parametrize("key", [key for key in STRATEGIES if key != "rival"])
def test_a_fixed_strategy_is_what_its_text_says(key):
    routine = STRATEGIES[key].bets
    assert read(routine.text) == routine
