from app.game.states import POINTS
from tests.player import Player


def test_the_rules_page_shows_the_computed_figures(make_app):
    reader = Player(make_app()).get("/rules")
    rows = [" ".join(row.stripped_strings) for row in reader.page.select("tr")]
    assert "Win 244/495 49.3% 949/1980 47.9%" in rows
    assert "House edge 7/495 1.414% 3/220 1.364%" in rows
    assert "Edge with full odds 7/1870 0.374% 3/1100 0.273%" in rows
    assert "Craps: 12 lose push" in rows
    assert "9 2/5 40.0% 3:2 up to 4× 2:3 up to 6×" in rows
    assert ", ".join(map(str, POINTS)) in reader.text("svg.diagram")
    assert "they pass after every decision" in reader.text()


def test_the_rules_explain_their_words_in_dollars(make_app):
    text = Player(make_app()).get("/rules").text()
    for sentence in [
        "I am the computer",
        "even money: wager $10, and you win $10 or lose $10.",
        "They pay 6:5, which means $6 for every $5.",
        "you win $10 on the wager and $12 on the odds: $22 in all.",
        "but never more than $10,000.",
    ]:
        assert sentence in text
