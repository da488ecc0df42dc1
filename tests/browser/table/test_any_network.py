"""Any run of actions that ends in Roll stakes the same, whatever the network does."""

import math
import random

import pytest

from tests.browser.moves import ready
from tests.browser.table.moves import caught_up, friend_of, on_the_felt, record, staked, tap

DICE = [4, 6, 5, 8, 3, 9, 7, 6]
STEPS = {"field": 1, "place-5": 5, "place-6": 6, "place-8": 6, "place-9": 5}
PLACES = [spot for spot in STEPS if spot != "field"]
# Delays each request and each answer, and loses every so many of the answers to actions.
NETWORK = """([delay, loseEvery]) => {
    const send = fetch, wait = () => new Promise((resolve) => setTimeout(resolve, delay));
    let count = 0;
    window.fetch = async (address, options) => {
        await wait();
        const answer = await send(address, options);
        await wait();
        if (String(address).endsWith("/actions") && ++count % loseEvery === 0) throw new Error();
        return answer;
    };
}"""


class Ledger:
    """What should stand, from the rules of craps and not from the app. Pass always has $10."""

    def __init__(self):
        self.bets, self.has_pressed, self.earlier = {}, False, []
        self.point, self.rolls, self.field_lost = 0, [], 0

    def set(self, totals, is_a_press=False):
        bets = {spot: dollars for spot, dollars in (self.bets | totals).items() if dollars}
        if bets != self.bets:
            self.earlier.append((self.bets, self.has_pressed))
            self.bets, self.has_pressed = bets, self.has_pressed or is_a_press

    def with_a_chip(self, spot):
        return math.ceil((self.bets.get(spot, 0) + 5) / STEPS[spot]) * STEPS[spot]

    def shortcut(self, name):
        numbers = [spot for spot in PLACES if spot in self.bets]
        numbers = [spot for spot in numbers if self.rolls[-1:] == [int(spot[-1])]] or numbers
        if name == "inside":
            self.set({spot: max(self.bets.get(spot, 0), STEPS[spot]) for spot in PLACES})
        elif name == "same":
            self.set({"field": self.bets.get("field", self.field_lost)})
        elif name == "up-a-unit":
            self.set({spot: self.bets[spot] + STEPS[spot] for spot in numbers})
        elif not self.has_pressed:
            self.set({spot: 2 * self.bets[spot] for spot in numbers}, is_a_press=True)

    def undo(self):
        if self.earlier:
            self.bets, self.has_pressed = self.earlier.pop()

    def roll(self):
        """Returns what was staked."""
        total, stakes = DICE[len(self.rolls)], self.bets | {"pass": 10}
        lost = ["field"] if 5 <= total <= 8 else []
        if total == 7 and self.point:
            lost, self.point = list(STEPS), 0
        else:
            self.point = self.point or total
        self.field_lost = self.bets.get("field", 0) if lost else 0
        self.bets = {spot: dollars for spot, dollars in self.bets.items() if spot not in lost}
        self.has_pressed, self.earlier, self.rolls = False, [], [*self.rolls, total]
        return stakes


@pytest.mark.parametrize(
    "network", [(0, 0), (175, 0), (20, 3)], ids=["no delay", "a long delay", "lost answers"]
)
def test_taps_totals_shortcuts_and_undo_stake_what_a_ledger_says(phone, network):
    luck, ledger = random.Random(1), Ledger()
    page = phone(DICE, buy_in=100_000)
    friend = friend_of(page)
    caught_up(page).evaluate(NETWORK, network)

    def add_a_chip():
        spot = luck.choice(list(STEPS))
        tap(page, spot, chip=5)
        ledger.set({spot: ledger.with_a_chip(spot)})

    def take_down():
        spot = luck.choice(list(STEPS))
        tap(page, spot, chip="take-down").click("[data-tool='5']")
        ledger.set({spot: 0})

    def type_a_total():
        spot = luck.choice(list(STEPS))
        dollars = STEPS[spot] * luck.randrange(1, 9)
        page.fill(f"#{spot}", luck.choice(["{}", "${}", "{},00"]).format(dollars))
        page.locator(f"#{spot}").blur()
        ledger.set({spot: dollars})

    def use_a_shortcut():
        # The ledger does not follow Same bets from one hand to the next.
        name = luck.choice(
            ["inside", "press", "up-a-unit", "same"][: 3 if 7 in ledger.rolls else 4]
        )
        page.click("#dealer summary")
        page.press(f"#{name}", "Enter")  # a click and a quick tap beneath it would be a double tap
        ledger.shortcut(name)

    def undo():
        page.click("#undo")
        ledger.undo()

    actions = [
        add_a_chip,
        add_a_chip,
        take_down,
        type_a_total,
        use_a_shortcut,
        use_a_shortcut,
        undo,
    ]
    for number in range(len(DICE)):
        is_the_friends_roll = number % 2
        if not is_the_friends_roll:
            friend.look().roll()
        ready(page)
        for action in luck.choices(actions, k=8):
            action()
        page.click("#action")
        if is_the_friends_roll:
            ready(page)
            add_a_chip()  # which keeps the player Ready
            ready(page)
            friend.look().roll()
        stakes = ledger.roll()
        for action in (add_a_chip, take_down, add_a_chip):  # before the page knows of the roll
            action()
        caught_up(ready(page))
        assert (len(record(page)["rolls"]), staked(page)) == (number + 1, stakes)
        assert on_the_felt(page) == ledger.bets | {"pass": 10}
