"""What is staked is what the player last asked for, whatever the network and the friends do."""

import random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.moves import held_move, ready
from tests.browser.table.moves import (
    caught_up,
    friend_of,
    on_the_felt,
    post,
    press,
    record,
    staked,
    tap,
    tell,
)


def cut_off_news(page):
    """Neither a poll nor a preview tells the page what others have done."""
    for address in ("**/news?*", "**/preview?*"):
        page.route(address, lambda route: route.abort())


def press_when_heeded(page, button):
    """In one step with the check, since news of a roll makes the page ignore a press."""
    try_it = "one => !one.closest('.paused, .busy') && !one.click()"
    while not page.locator(button).evaluate(try_it):
        ready(page)


def press_and_lose(page, button, answer_only):
    """The request is lost, or only its answer. Returns its fields, to send it late."""
    sent = []

    def lose(route):
        sent.extend(parse_qsl(route.request.post_data, keep_blank_values=True))
        if answer_only:
            route.fetch()
        route.abort()

    page.route(page.url, lose, times=1)
    with ready(page).expect_event("requestfailed", lambda request: request.method == "POST"):
        press_when_heeded(page, button)
    ready(page)
    return sent


@pytest.mark.parametrize("button", ["#action", "#bet"])
def test_a_lost_answer_neither_doubles_a_bet_nor_leaves_an_error(phone, button):
    page = tap(phone([4, 5]), "place-6", chip=100)
    press_and_lose(page, button, answer_only=True)
    assert on_the_felt(caught_up(page))["place-6"] == 102
    expect(page.locator(".alert, .unsent, #tip:visible")).to_have_count(0)
    assert staked(press(page))["place-6"] == 102


@pytest.mark.parametrize("has_heard", [True, False])
def test_chips_that_a_second_tab_has_sent_too_are_not_added_again(phone, has_heard):
    page = phone([4])
    if not has_heard:
        cut_off_news(page)
    tap(page, "place-6", chip=100)
    # The other tab declines the offered Pass bet, which this one shows until it hears of that.
    post(page, page.url, [("thrown", 0), ("action", "bet"), ("place-6", 102), ("field", 5)])
    if has_heard:
        caught_up(page)
    offered = {} if has_heard else {"pass": 10}
    assert staked(press(page)) == {"place-6": 102, "field": 5} | offered


def test_unsent_chips_outlast_a_late_press_a_reload_and_a_visit_to_the_rules(phone):
    page = phone([6])
    friend = friend_of(page)
    tap(press(tap(caught_up(page), "field")), "place-8", "dont-pass")
    expect(page.locator("#preview[aria-busy=true]")).to_have_count(0)
    page.route("**/news?*", lambda route: route.fulfill(status=204))
    friend.roll()
    expect(press(page).locator(".notice")).to_contain_text("already rolled")
    expect(page.locator("#tip")).to_contain_text("Don't Pass came back")
    for go in (page.reload, lambda: (page.goto("/rules"), page.go_back())):
        go()
        expect(page.locator(".pile .unsent")).to_have_text(["6"])
    assert record(page)["seats"][0]["bets_cents"] == {"pass": 1000}


def test_a_bet_that_loses_on_the_roll_that_staked_it_is_not_staked_again(phone):
    page = press(tap(phone([6, 5]), "field", chip=100))
    assert on_the_felt(page) == {"pass": 10}
    assert staked(press(page)) == {"pass": 10}


def test_chips_added_while_the_dice_fly_outlast_the_bet_that_they_take_and_can_be_undone(phone):
    page = press(tap(phone([9, 6]), "field", chip=100))
    with held_move(page):
        tap(page, "field", "field", "place-8", chip=5)
    expect(page.locator("#throw-2")).to_be_attached()
    for left in [{"field": 10, "place-8": 6}, {"field": 10}, {"field": 5}]:
        assert on_the_felt(page) == {"pass": 10} | left
        page.click("#undo")
    assert on_the_felt(page) == {"pass": 10}


def test_a_shortcut_lays_what_its_button_read_or_nothing(phone):
    page = press(tell(press(phone([6, 8, 8, 4], minimum=15)), "#inside"))
    expect(page.locator("#now-press")).to_have_text("Press 8 to $36")
    page.locator("#now-press").evaluate("button => [button.click(), button.click()]")
    expect(page.locator("#tip")).to_contain_text("“Press 8 to $36” is no longer on offer")
    pressed = {"pass": 15, "place-5": 15, "place-6": 18, "place-8": 36, "place-9": 15}
    assert staked(press(page)) == pressed
    with held_move(page):  # after this roll, Press is for all the numbers
        page.click("#now-press")
    expect(page.locator("#tip")).to_contain_text("“Press 8 to $72” is no longer on offer")
    assert on_the_felt(page) == pressed


def test_a_friends_seven_out_leaves_only_the_added_chip_and_none_under_the_minimum(phone):
    page = press(tap(phone([4, 7, 2], minimum=10), "place-6", "place-8", chip=100))
    friend = friend_of(page)
    tap(press(caught_up(page)), "place-6", "place-6", chip=5).fill("#place-8", "108")
    friend.roll()
    expect(page.locator("#tip")).to_contain_text("$6 on Place 8 came back: the minimum is $10")
    assert on_the_felt(page) == {"pass": 10, "place-6": 12}
    friend.roll()
    assert staked(press(caught_up(page))) == {"pass": 10, "place-6": 12}


def test_a_browser_that_refuses_storage_still_plays(phone):
    page = phone([4])
    page.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw 1 }})")
    page.reload()
    assert staked(press(tell(tap(page, "field"), "#inside")))["field"] == 5


class Account:
    """What a player has tapped and sent, kept from the rules of craps and not from the page."""

    def __init__(self, dice):
        self.dice, self.rolls, self.point = dice, 0, 0
        self.felt = {"place-6": 0, "field": 0, "come": 0}  # with the unsent chips
        self.staked = dict(self.felt)
        self.moves = self.last_taken = 0

    def move(self, fields):
        """Gives what to call when that move reaches the server."""
        self.moves += 1
        number, felt = self.moves, dict(self.felt)

        def arrive():
            if int(dict(fields)["thrown"]) == self.rolls and number > self.last_taken:
                self.staked, self.last_taken = felt, number

        return arrive

    def roll(self):
        """Gives whether a tap would now mean one thing on the old felt and another on the new."""
        total = self.dice[self.rolls]
        gone = {"place-6": self.point and total == 7, "field": 5 <= total <= 8, "come": True}
        was_lowered = any(self.felt[spot] < self.staked[spot] for spot in gone)
        for spot in filter(gone.get, gone):
            self.felt[spot], self.staked[spot] = max(self.felt[spot] - self.staked[spot], 0), 0
        self.rolls, was_on = self.rolls + 1, bool(self.point)
        if self.point:
            self.point = 0 if total in (7, self.point) else self.point
        elif total != 7:
            self.point = total
        self.felt["come"] *= bool(self.point)
        return was_lowered or was_on != bool(self.point)


@pytest.mark.parametrize("seed", [1, 2])
def test_any_mix_of_taps_moves_polls_rolls_and_losses_stakes_what_was_tapped(phone, seed):
    luck = random.Random(seed)
    account, held_up = Account(luck.choices([5, 6, 7, 9], k=100)), []
    page = press(tap(phone(account.dice, hands=50), "pass", chip="take-down"), "#action")
    account.roll()
    friend = friend_of(page)
    caught_up(page)

    def add_a_chip():
        spot = luck.choice(["place-6", "field", "come" if account.point else "field"])
        tap(page, spot)
        account.felt[spot] += 6 if spot == "place-6" else 5

    def take_down():
        spot = luck.choice(["place-6", "field"])
        tap(caught_up(page), spot, chip="take-down").click("[data-tool='5']")
        account.felt[spot] = 0

    def tap_during_a_press():
        held = []
        page.route(page.url, lambda route: held.append(route), times=1)
        press_when_heeded(page, "#action")
        while not held:
            page.wait_for_timeout(20)
        arrive = account.move(parse_qsl(held[0].request.post_data))
        add_a_chip()
        held[0].continue_()
        ready(page)
        arrive()

    def lose_an_answer():
        account.move(press_and_lose(page, luck.choice(["#action", "#bet"]), answer_only=True))()

    def hold_up_a_move():
        fields = press_and_lose(page, luck.choice(["#action", "#bet"]), answer_only=False)
        held_up.append((fields, account.move(fields)))

    def deliver_late():
        if held_up:
            fields, arrive = held_up.pop(luck.randrange(len(held_up)))
            post(page, page.url, fields)
            arrive()

    def friend_is_ready():
        friend.look().roll(**{"pass": ""})

    def reload():
        page.reload()
        expect(page.locator("#play[inert]")).to_have_count(0)

    events = {add_a_chip: 5, friend_is_ready: 5, tap_during_a_press: 4, lose_an_answer: 2}
    events |= dict.fromkeys([take_down, hold_up_a_move, deliver_late, reload], 1)
    for event in luck.choices(list(events), list(events.values()), k=45):
        event()
        if len(record(page)["rolls"]) > account.rolls:
            stakes = staked(page)
            assert {spot: stakes.get(spot, 0) for spot in account.staked} == account.staked
            if account.roll() or luck.randrange(2):
                caught_up(page)
        if page.locator(f"#play[data-thrown='{account.rolls}']").count():
            shown = on_the_felt(page)
            assert {spot: shown.get(spot, 0) for spot in account.felt} == account.felt
    assert account.rolls > 4
