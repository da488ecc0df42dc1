import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from app.text.amounts import DOLLARS, ROUNDS, BadAmount, read_amount, read_cents
from tests.player import Player

ACCEPTED = {
    "20": 20,
    "$20": 20,
    " 20 ": 20,
    "$ 20": 20,
    "20$": 20,
    "20.00": 20,
    "20,00": 20,
    "1,000": 1000,
    "$1,000.00": 1000,
    "1 000": 1000,
    "020": 20,
    "20 dollars": 20,
    "\uff12\uff10": 20,
    "1": 1,
    "10,000": 10000,
    "1\u00a0000": 1000,
    "1'000": 1000,
    "1.000,00": 1000,
    "+20": 20,
    "20.": 20,
    "\u0662\u0660": 20,
    "20 USD": 20,
    "\u200b20": 20,
}
REFUSED = {
    "": "nothing was entered",
    "ten": "not a number",
    "0": "below the minimum",
    "-600": "below the minimum",
    "10,001": "above the table limit",
    "20.50": "whole dollars only",
    "1.000": "could mean 1 or 1,000",
    "1,5": "not a whole number",
    "1_0": "not a number",
    "1e3": "not a number",
    "NaN": "not a number",
    "9" * 309: "above the table limit",
    "   ": "nothing was entered",
    "$": "not a number",
    "2 0": "not a number",
    "2\u00b2": "not a number",
    "1/2": "not a number",
    "0x10": "not a number",
    "20k": "not a number",
    "\u20ac20": "not a number",
    "--5": "not a number",
    "1,00,000": "not a number",
    "2\x000": "not a number",
    "-$5": "below the minimum",
    "\u22125": "below the minimum",
    "0.50": "whole dollars only",
    "1,0000": "could mean more than one number",
    "<b>5</b>": "not a number",
}


def test_a_wager_is_read_as_people_type_it(seat):
    player = seat([7, 7] * 100, rounds=100, wagers=list(ACCEPTED.values()))
    for typed in ACCEPTED:
        assert player.roll(wager=typed).status == 303, typed
    wagers = [round_["turns"][0]["wager_cents"] / 100 for round_ in player.record["rounds"]]
    assert dict(zip(ACCEPTED, wagers, strict=True)) == ACCEPTED


def test_a_refused_wager_stays_in_its_field_beside_the_cause(seat):
    player = seat([])
    for typed, cause in REFUSED.items():
        assert player.roll(wager=typed, line="dont-pass", phrase="mine").status == 422, typed
        assert cause in player.alert.lower(), typed
        assert (player.value("wager"), player.value("phrase")) == (typed, "mine")
        assert player.page.select_one("[checked]")["value"] == "dont-pass"
    assert player.record["rounds"] == []


@pytest.mark.parametrize(("typed", "rounds"), [("1,000", 1000), ("5 rounds", 5), ("1 Round", 1)])
def test_the_round_count_is_read_the_same_way(seat, typed, rounds):
    assert seat(rounds=typed).record["rounds_planned"] == rounds


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Nothing was entered"),
        ("0", "below the minimum of 1"),
        ("1001", "above the limit of 1,000"),
        ("2.5", "whole rounds only"),
        ("$5", "not a number"),
    ],
)
def test_a_refused_round_count_starts_no_game(make_app, typed, cause):
    player = Player(make_app()).get("/").submit(rounds=typed)
    assert (player.status, player.value("rounds")) == (422, typed)
    assert cause in player.alert
    assert "no games yet" in player.get("/games").text()


@given(st.text() | st.text("0123456789,.' $-+"), st.sampled_from([DOLLARS, ROUNDS]))
@example("9" * 16_000, DOLLARS)
@example("0." + "0" * 16_000, DOLLARS)
@example("1" + ",000" * 4_000, DOLLARS)
def test_no_text_raises_anything_but_the_parsers_own_error(typed, unit):
    try:
        amount = read_amount(typed, unit, 1, 10_000)
    except BadAmount:
        return
    assert 1 <= amount <= 10_000


@given(st.integers(1, 10_000), st.sampled_from(["{}", "${:,}", "{:,.2f}", "{:06} dollars"]))
def test_a_written_amount_reads_back_as_itself(amount, style):
    assert read_amount(style.format(amount), DOLLARS, 1, 10_000) == amount


@pytest.mark.parametrize(
    ("typed", "cents"),
    [("21", 2100), (" $17.5 ", 1750), ("17,50", 1750), (".83", 83), ("1,200.05 dollars", 120005)],
)
def test_an_amount_with_cents_is_read_as_people_type_it(typed, cents):
    assert read_cents(typed, 10_000) == cents


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Nothing was entered"),
        ("7:6", "not a number"),
        ("1.200", "could mean 1.2 or 1,200"),
        ("1,200,5", "more than one number"),
        ("5.8333", "two digits at most"),
        ("-5", r"from \$0 to \$10,000"),
        ("10000.01", r"from \$0 to \$10,000"),
    ],
)
def test_an_amount_with_cents_is_refused_with_the_cause(typed, reason):
    with pytest.raises(BadAmount, match=reason):
        read_cents(typed, 10_000)
