import pytest

from tests.player import Player


class Author(Player):
    """Someone in the lab, without scripts."""

    @property
    def texts(self):
        """Browsers drop the line break after the tag."""
        return [field.text.removeprefix("\n") for field in self.page.select("textarea")]

    def press(self, label, *texts, within=".bench", **typed):
        """Send the form by the button whose text starts so, with these texts in its fields."""
        address, fields = self.form(".bench")
        for field in self.page.select(".bench select"):
            fields[field["name"]] = field.select_one("[selected]")["value"]
        buttons = self.page.select(f"{within} button")
        button = next(one for one in buttons if one.text.strip().startswith(label))
        if button.get("name"):
            fields[button["name"]] = button["value"]
        routines = [text.replace("\n", "\r\n") for text in texts or self.texts]
        return self.post(address.partition("#")[0], {**fields, "routine": routines, **typed})

    def run(self, *texts, **typed):
        return self.press("Run", *texts, **typed)

    def words(self, selector):
        return [" ".join(found.text.split()) for found in self.page.select(selector)]


@pytest.fixture
def lab(make_app, monkeypatch):
    """Its runs are of 40 tables, always on the same dice."""
    for module in ("running", "answer"):
        monkeypatch.setattr(f"app.web.lab.{module}.LAB_TABLES", 40)
    monkeypatch.setattr("app.web.lab.running.MAX_SECONDS", 600)  # however slow the machine
    monkeypatch.setattr("app.web.lab.running.randbits", lambda bits: 1)
    return Author(make_app()).get("/lab")
