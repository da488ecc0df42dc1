import pytest

from tests.player import Player


class Author(Player):
    """Someone in the lab, without scripts."""

    @property
    def texts(self):
        """Browsers drop the line break after the tag."""
        return [
            field.text.removeprefix("\n") for field in self.page.select(".bench [name=routine]")
        ]

    def press(self, label, *texts, within="main", **typed):
        """Send the form by the button whose text starts so, with these texts in its fields."""
        address, fields = self.form(".bench")
        for field in self.page.select(".bench select"):
            fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        if "hands" in typed:
            fields["hours"] = ""
        buttons = self.page.select(f"{within} button")
        button = next(one for one in buttons if one.text.strip().startswith(label))
        if button.get("name"):
            fields[button["name"]] = button["value"]
        fields |= {"routine": [text.replace("\n", "\r\n") for text in texts or self.texts], **typed}
        self.post(button.get("formaction", address).partition("#")[0], fields)
        if self.status == 307:
            self.post(self.response.location, fields)
        self.status = self.response.status_code
        return self

    def run(self, *texts, **typed):
        return self.press("Run", *texts, **typed)

    def words(self, selector):
        return [" ".join(found.text.split()) for found in self.page.select(selector)]


@pytest.fixture
def lab(make_app, monkeypatch):
    """Its runs are of 200 tables."""
    for module in ("running", "answer"):
        monkeypatch.setattr(f"app.web.lab.{module}.LAB_TABLES", 200)
    monkeypatch.setattr("app.web.lab.running.MAX_SECONDS", 600)  # however slow the machine
    return Author(make_app()).get("/lab")
