"""A player light enough to share two cores with the server that it measures."""

import gzip
import re
from http.client import HTTPConnection
from urllib.parse import urlencode


class Client:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)
        # gzip, since it costs the server more than the zstd that browsers prefer.
        self.headers = {"Accept-Encoding": "gzip"}
        self.address = self.page = ""

    def get(self, address: str) -> None:
        self.connection.request("GET", address, headers=self.headers)
        self._read(expected=200)
        self.address = address

    def submit(self, **fields: object) -> str:
        """Post the page's form, and return where the answer redirects to."""
        body = urlencode({"csrf_token": self.field("csrf_token"), **fields})
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request("POST", self.address, body, self.headers | form)
        return self._read(expected=303)

    def start(self, rounds: int) -> None:
        self.get("/")
        self.get(self.submit(rounds=rounds))

    def move(self, action: str = "roll") -> None:
        bet = {"wager": 10, "line": "pass"} if 'name="wager"' in self.page else {"odds": ""}
        self.get(self.submit(step=self.field("step"), action=action, **bet))

    def field(self, name: str) -> str:
        return str(re.findall(f'name="{name}" value="([^"]*)"', self.page)[0])

    def _read(self, expected: int) -> str:
        response = self.connection.getresponse()
        body = response.read()
        if response.status != expected:
            raise RuntimeError(f"{self.address} answered {response.status}")
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        if expected == 200:
            self.page = (gzip.decompress(body) if body else body).decode()
        return response.getheader("Location", "")
