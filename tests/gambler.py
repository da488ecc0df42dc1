"""A `Player` at the casino table. A keyword such as `place_6` stands for the field `place-6`."""

import json

from tests.player import Player


def hyphenated(fields):
    return {
        name if name == "csrf_token" else name.replace("_", "-"): fields[name] for name in fields
    }


class Gambler(Player):
    def open(self, **choices):
        self.get("/tables")
        address, fields = self.form()
        self.post(address, fields | hyphenated(choices))
        self.table = self.path
        return self

    def friend(self, name=""):
        """Another browser, which has followed the invitation and sat down."""
        return self.watcher().submit(name=name)

    def watcher(self):
        other = Gambler(self.app or self.base)
        other.table = self.table
        return other.look()

    def look(self):
        return self.get(self.table)

    def move_form(self, action="roll", **typed):
        return self.form(action=action, **hyphenated(typed))

    def press(self, action, **typed):
        return self.post(*self.move_form(action, **typed))

    def bets(self, seat=0):
        """In dollars, as the record has them."""
        return {
            spot: cents / 100 for spot, cents in self.record["seats"][seat]["bets_cents"].items()
        }

    @property
    def rolls(self):
        return [sum(roll["dice"]) for roll in self.record["rolls"]]

    @property
    def buttons(self):
        return [button.text for button in self.page.select(".dock button:not([hidden], [type])")]

    def can_press(self, button):
        return self.page.select_one(f"#{button}")["aria-disabled"] == "false"

    def use(self, button):
        """Presses a shortcut."""
        return self.press(None, shortcut=self.page.select_one(f"#{button}")["value"])

    def tell(self, words, field="call"):
        return self.post(*self.form("#calling", **{field: words}))

    @property
    def dashed(self):
        """What each spot whose chips do not stand yet shows."""
        stacks = self.page.select(".spot .pile .dashed")
        return {stack.find_next("input")["name"]: stack.text for stack in stacks}


class Script:
    """The queue of a page's script. Nothing reaches the server until `send`."""

    def __init__(self, gambler, tab="tab"):
        self.gambler, self.tab = gambler, tab
        self.queue, self.made, self.seen = [], 0, 0
        self.play = gambler.look().page.select_one("#play")

    def act(self, kind, **details):
        self.made += 1
        known = {"number": self.made, "thrown": int(self.play["data-thrown"]), "seen": self.seen}
        self.queue.append({"kind": kind, **known, **details})
        return self

    def chip(self, spot, dollars=5):
        return self.act("chip", spot=spot, dollars=dollars)

    def take_down(self, spot):
        return self.act("take-down", spot=spot)

    def total(self, spot, typed):
        return self.act("total", spot=spot, value=str(typed))

    def shortcut(self, shortcut, **label):
        return self.act("shortcut", value=shortcut, **label)

    def roll(self):
        return self.act("roll", value=self.play["data-offers"])

    def lose_the_answer(self):
        token = self.play.select_one("[name=csrf_token]")["value"]
        fields = {"csrf_token": token, "tab": self.tab, "actions": json.dumps(self.queue)}
        self.gambler.post(f"{self.gambler.table}/actions", fields)
        return self

    def send(self):
        self.lose_the_answer()
        self.seen, self.queue = self.made, []
        self.play = self.gambler.page.select_one("#play")
        return self

    @property
    def said(self):
        return self.gambler.text("#said")
