"""From a table to the lab."""

import pytest

TERMS = {"hands": "3", "buy-in": "300", "minimum": "15", "game": "crapless"}
SHORT = "# <b>Mine</b>\npoint on: $66 inside"
LONG = "\n".join([*[f"# {'é' * 70}"] * 30, "point on: $66 inside"])


def to_the_lab(gambler):
    if gambler.page.select("a#to-lab"):
        return gambler.follow("Test this in the lab")
    assert gambler.page.select("button#to-lab[form=lab]")
    return gambler.post(*gambler.form("#lab"))


@pytest.mark.parametrize("routine", [SHORT, LONG], ids=["short", "too long for a link"])
@pytest.mark.parametrize("is_over", [False, True])
def test_a_table_shows_its_routine_and_carries_it_to_the_lab_with_its_terms(sit, routine, is_over):
    gambler = sit(routine=routine, **TERMS)
    if is_over:
        gambler.press("leave")
    assert gambler.page.select_one("#routine pre").text == routine
    (sentence,) = gambler.texts("#reading li")
    assert "$15 on Place 5 and 9 and $18 on Place 6 and 8" in sentence
    lab = to_the_lab(gambler)
    assert len(lab.path) < 4_000
    assert lab.page.select_one("textarea[name=routine]").text.strip() == routine
    rules = {
        one.find_parent("select")["name"]: one["value"] for one in lab.page.select("[selected]")
    }
    amounts = {name: lab.value(name) for name in ("hands", "buy-in")}
    assert (rules | amounts).items() >= TERMS.items()


@pytest.mark.parametrize(("whose", "is_shown"), [("mine", False), ("computer", True)])
def test_a_friend_sees_a_computers_routine_but_not_mine(sit, whose, is_shown):
    friend = sit(routine=SHORT, routine_seat=whose, hands=3).friend()
    assert ("66 inside" in friend.text("#menu")) == is_shown
    assert bool(friend.page.select("#to-lab")) == is_shown


@pytest.mark.parametrize(
    ("routine", "rolls", "said"),
    [
        (
            "come-out: $15 pass\n$15 odds\npoint on: $18 on 6 and 8",
            [4],
            "Take $15 odds, and place the 6 and 8 for $18 each.",
        ),
        ("come-out: $10 don't pass with 1x odds", [4], "Lay $20 odds."),
        ("come-out: $10 pass\npoint set: $5 come with 2x odds", [4, 9], "Take $10 odds on Come 9."),
        (
            "$1 hard 6, $1 hard 8, $20 buy 4",
            [],
            "Bet $1 each on Hard 6 and 8, and buy the 4 for $20.",
        ),
        ("$6 on 6\nhit: press it, bets off", [4, 6], "Press the 6 to $12, and call your bets off."),
        ("$6 on 6, press 6", [], "Place the 6 for $12."),
        ("$6 on 6, take down 6", [], "Leave your bets as they are."),
        ("$2000 field", [], "Field: no change, because there is not enough money."),
        ("$600 field, press field", [], "Bet $600 on Field."),
        ("bets off\nbets on", [], "Leave your bets as they are."),
    ],
)
def test_a_rehearsal_says_what_to_do_as_a_friend_would(sit, routine, rolls, said):
    gambler = sit(rolls, routine=routine)
    for _ in rolls:
        gambler.roll()
    assert gambler.text("#advice b") == said
