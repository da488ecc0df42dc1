from app.game.states import POINTS
from tests.player import Player


def test_the_rules_page_shows_the_computed_figures(make_app):
    reader = Player(make_app()).get("/rules")
    rows = [" ".join(row.stripped_strings) for row in reader.page.select("tr")]
    assert "Win 49.3% 47.9%" in rows
    assert "House edge 1.414% 1.364%" in rows
    assert "Edge with full odds 0.374% 0.273%" in rows
    assert "Craps: 12 lose push" in rows
    assert "5 or 9 40.0% 3:2 up to 4× 2:3 up to 6×" in rows
    assert ", ".join(map(str, POINTS)) in reader.text("svg.diagram")
    assert "they pass after every decision" in reader.text()


def test_exact_fractions_are_folded_away(make_app):
    reader = Player(make_app()).get("/rules")
    rows = [" ".join(row.stripped_strings) for row in reader.page.select("#fractions tr")]
    assert {
        "Win 244/495 949/1980",
        "House edge 7/495 3/220",
        "Edge with full odds 7/1870 3/1100",
        "Win on 5 or 9 2/5 3/5",
    } <= set(rows)
    reader.page.select_one("details#fractions:not([open])").decompose()
    assert "/" not in reader.text()


def test_the_rules_are_under_500_words_and_lead_to_the_casinos(make_app):
    reader = Player(make_app()).get("/learn")
    assert [way["href"] for way in reader.page.select(".ways a")] == [
        "/rules",
        "/first-night",
        "/practice",
    ]
    assert len(reader.get("/rules").page.body.get_text(" ").split()) < 500
    assert "Any 7" in bets(reader.follow("Every bet at the casino table"))


def test_the_rules_explain_their_words_in_dollars(make_app):
    text = Player(make_app()).get("/rules").text()
    for sentence in [
        "I am the computer",
        "even money: wager $10, and you win $10 or lose $10.",
        "They pay 6:5, which means $6 for every $5.",
        "you win $10 on the wager and $12 on the odds.",
        "but never more than $10,000.",
    ]:
        assert sentence in text


def bets(reader):
    """Each bet's sentence and house edge, by its name."""
    return {line.b.text: " ".join(line.text.split()) for line in reader.page.select(".bets li")}


def test_each_bet_is_explained_before_it_is_named_and_has_its_edge(make_app):
    reader = Player(make_app()).get("/rules/casino")
    found = bets(reader)
    assert found["Any 7"] == "A bet that the next roll is 7: Any 7. House edge 16.67%"
    for name, edge in [
        ("Place", "1.52% to 6.67%"),
        ("hop", "11.11% to 13.89%"),
        ("World", "13.33%"),
        ("All Small", "18.30%"),
        ("Make 'Em All", "20.61%"),
        ("Fire", "20.76%"),
    ]:
        assert found[name].endswith(f": {name}. House edge {edge}")
        assert reader.text().index(name) == reader.text().index(f": {name}.") + 2
    assert "Pass is 5.38%, against 1.41% in the classic game" in reader.text()
    assert "2.78% at 3:1 and 5.56% at 2:1" in reader.text()


def test_the_query_gives_the_rules_of_one_table(make_app):
    reader = Player(make_app()).get("/rules?game=crapless&field-12=2&chips=dollars&minimum=15")
    found = bets(reader)
    assert not {"Don't Pass", "Don't Come", "Fire"} & found.keys()
    assert (found["Pass"][-5:], found["Field"][-5:]) == ("5.38%", "5.56%")
    assert "11:2 on 12" in reader.text(".payouts")
    assert "$15 on Place 6 wins $17, not $17.50" in reader.text(".payouts")
    assert reader.follow("Open a table").text("#minimum [selected]") == "$15"


def test_an_unknown_rule_in_the_query_is_named_and_the_page_still_shown(make_app):
    reader = Player(make_app()).get("/rules?odds=7&game=crapless")
    assert (reader.status, bets(reader)["Pass"][-5:]) == (422, "5.38%")
    assert reader.alert.startswith("Odds: No table has that.")


def test_the_17_hops_take_two_rows(make_app):
    rows = Player(make_app()).get("/rules/casino").page.select(".payouts tr")
    assert [" ".join(row.stripped_strings) for row in rows if "Hop" in row.text] == [
        "Hop on two different faces 15:1 on those dice; loses on any other roll 11.11%",
        "Hop on a double 30:1 on those dice; loses on any other roll 13.89%",
    ]
