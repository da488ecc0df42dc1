"""A `Player` at the casino table. A keyword such as `place_6` stands for the field `place-6`."""

from urllib.parse import urlencode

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
        address, fields = self.form(action=action)
        closed = {field["name"] for field in self.page.select("input[disabled]")}
        fields = {name: value for name, value in fields.items() if name not in closed}
        fields |= hyphenated(typed)
        return address, {name: str(value) for name, value in fields.items() if value is not None}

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

    def preview(self, **query):
        """The page as the script asks for it, with these chips unsent."""
        return self.get(f"{self.table}/preview?{urlencode(hyphenated(query))}")

    @property
    def unsent(self):
        """What each spot whose chips are drawn as unsent shows."""
        stacks = self.page.select(".spot .pile .unsent")
        return {stack.find_next("input")["name"]: stack.text for stack in stacks}
