"""A browser without scripts: it reads pages, and submits the forms that it finds in them."""

import json
import re
from functools import cached_property
from urllib.parse import urljoin

import requests
from bs4 import BeautifulSoup


def faces(roll):
    """Two dice, given as such or as their total."""
    return roll if isinstance(roll, tuple) else (roll // 2, roll - roll // 2)


class Player:
    """Plays a Flask app through its test client, or a real server at its address."""

    def __init__(self, server):
        self.app = None if isinstance(server, str) else server
        self.base = "" if self.app else server
        self.client = server.test_client() if self.app else requests.Session()
        self.client.trust_env = False
        self.headers = {}
        self.seen = []

    def request(self, method, path, data=None):
        headers = {"Connection": "close", **self.headers}
        if self.app:
            response = self.client.open(path, method=method, data=data, headers=headers)
            response.get_data()
            response.close()
        else:
            headers["Referer"] = self.base + path
            response = self.client.request(
                method,
                self.base + path,
                data=data,
                headers=headers,
                allow_redirects=False,
                timeout=60,
            )
        self.seen.append(response)
        return response

    def get(self, path):
        self.path = path
        return self._show(self.request("GET", path))

    def post(self, path, data):
        """`status` is the POST's own; the page is the one that it leads to."""
        response = self.request("POST", path, data)
        if response.status_code == 303:
            self.get(response.headers["Location"])
        else:
            self._show(response)
        self.status = response.status_code
        return self

    def form(self, within="form", **typed):
        """The address and fields of the first form that matches. None leaves a field out."""
        form = self._first_form() if within == "form" else self.page.select_one(within)
        inputs = form.select("input[name]:not([type=radio], [type=checkbox]), input[checked]")
        inputs = [field for field in inputs if not field.has_attr("disabled")]
        fields = {field["name"]: field.get("value", "") for field in inputs} | typed
        return form["action"], {name: str(v) for name, v in fields.items() if v is not None}

    def submit(self, **typed):
        return self.post(*self.form(**typed))

    def start(self, rounds):
        self.get("/").submit(rounds=rounds)
        assert self.status == 303
        self.table = self.path
        return self

    def press(self, action, **typed):
        return self.submit(action=action, **typed)

    def roll(self, **typed):
        return self.press("roll", **typed)

    def finish(self, **typed):
        return self.press("finish-game", **typed)

    def give_up(self):
        return self.follow("Give up instead").submit()

    def follow(self, label):
        return self.get(urljoin(self.path, self.page.find("a", string=label)["href"]))

    def text(self, selector="main"):
        return " ".join(" ".join(found.text for found in self.page.select(selector)).split())

    def texts(self, selector):
        return [" ".join(found.text.split()) for found in self.page.select(selector)]

    def value(self, name):
        (field,) = self.page.select_one("form").select(f"[name={name}]")
        return field.text if field.name == "textarea" else field["value"]

    @cached_property
    def page(self):
        """Parsed only if a test looks at it, since parsing costs more than serving."""
        return BeautifulSoup(self.response.text, "html.parser")

    @property
    def alert(self):
        return self.text("[role=alert]")

    @property
    def record(self):
        return json.loads(self.request("GET", f"{self.table}/record.json").text)

    @property
    def transcript(self):
        return self.request("GET", f"{self.table}/transcript.txt").text

    @property
    def rolls(self):
        """The player's own, as the record has them."""
        return [roll for round_ in self.record["rounds"] for roll in round_["turns"][0]["rolls"]]

    def _first_form(self):
        """With its inputs alone, which is much quicker than parsing the page."""
        tags = re.findall(r"<(?:form|input)\s[^>]*>", self.response.text.partition("</form>")[0])
        return BeautifulSoup("".join(tags), "html.parser").form

    def _show(self, response):
        self.response, self.status = response, response.status_code
        vars(self).pop("page", None)
        return self
