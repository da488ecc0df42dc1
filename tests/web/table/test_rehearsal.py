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
    assert ("66" in friend.page.select_one("#to-lab")["href"]) == is_shown
    assert to_the_lab(friend).value("hands") == "3"
