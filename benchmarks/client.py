"""Players that use little CPU, since they share a machine with the server that they measure."""

import gzip
import json
import re
from http.client import HTTPConnection
from urllib.parse import urlencode

from app.casino.rules.house import MAX_BUY_IN, MAX_HANDS
from app.game.bets import DOLLAR

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
SCRIPTED = {"Prefer": "return=representation"}


class Client:
    def __init__(self, port: int, scripted: bool = True) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)
        # gzip, which every browser accepts, over plain HTTP too.
        self.headers = {"Accept-Encoding": "gzip"}
        self.scripted = scripted
        self.address = self.page = ""

    def get(self, address: str) -> None:
        self.connection.request("GET", address, headers=self.headers)
        self._read(expected=200)
        self.address = address

    def submit(self, address: str, fields: dict[str, object], scripted: bool = False) -> None:
        """Post a form, and arrive at the page that it leads to."""
        body = urlencode({"csrf_token": self.field("csrf_token"), **fields}, doseq=True)
        headers = self.headers | FORM | (SCRIPTED if scripted else {})
        self.connection.request("POST", address, body, headers)
        if scripted:
            self._read(expected=200)
        else:
            self.get(self._read(expected=303))

    def field(self, name: str) -> str:
        return str(re.findall(f'name="{name}" value="([^"]*)"', self.page)[0])

    def _read(self, expected: int) -> str:
        """Take in the answer, and return where it redirects to."""
        response = self.connection.getresponse()
        body = response.read()
        if response.status != expected:
            raise RuntimeError(f"{self.address} answered {response.status}")
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        if expected == 200:
            is_compressed = response.getheader("Content-Encoding")
            self.page = (gzip.decompress(body) if is_compressed else body).decode()
        return response.getheader("Location", "")

    @property
    def game_id(self) -> str:
        return self.address.rpartition("/")[2]


class MatchClient(Client):
    def start(self, rounds: int) -> None:
        self.get("/")
        self.submit("/", {"rounds": rounds})

    def move(self, action: str = "roll") -> None:
        bet = {"wager": "10", "line": "pass"} if 'name="wager"' in self.page else {"odds": ""}
        fields: dict[str, object] = {"step": self.field("step"), "action": action, **bet}
        self.submit(self.address, fields, self.scripted)


class TableClient(Client):
    actions = 0

    def open(self, computers: list[str]) -> None:
        self.get("/tables")
        terms = {"hands": MAX_HANDS, "buy-in": MAX_BUY_IN // DOLLAR}
        self.submit("/tables", {**terms, "computer": computers})

    def join(self, address: str) -> None:
        self.get(address)
        self.submit(f"{address}/join", {"name": ""})

    def move(self, bets: dict[str, int], action: str = "roll") -> None:
        """Like a browser, it sends every field that is not disabled."""
        enabled = r'<input (?![^>]*(?:disabled|checkbox))[^>]*name="([^"]*)" value="([^"]*)"'
        fields = dict(re.findall(enabled, self.page))
        fields.pop("step")  # it is the dealer's form that has it
        self.submit(self.address, {**fields, **bets, "action": action}, self.scripted)

    def act(self, kind: str, **details: object) -> None:
        """Sends one action, as the page's script does."""
        self.actions += 1
        known = {"number": self.actions, "thrown": self.data("thrown"), "seen": self.actions - 1}
        actions = json.dumps([{"kind": kind, **known, **details}])
        self.submit(f"{self.address}/actions", {"tab": "1", "actions": actions}, scripted=True)

    def has_news(self) -> bool:
        """Polls as the page's script does, without the cookie."""
        self.connection.request("GET", f"{self.address}/news?step={self.data('step')}")
        response = self.connection.getresponse()
        response.read()
        if response.status not in (200, 204):
            raise RuntimeError(f"a poll of {self.address} answered {response.status}")
        return response.status == 200

    def data(self, name: str) -> int:
        return int(re.findall(f'data-{name}="([0-9]+)"', self.page)[0])
