"""What a player sees on the felt."""

from urllib.parse import urlencode

from tests.casino.tables import SPOTS
from tests.gambler import Gambler


def prospects(gambler):
    return [" ".join(line.text.split()) for line in gambler.page.select("#preview p")]


def names(gambler, selector):
    return {field["name"] for field in gambler.page.select(f".spot input{selector}")}


def test_every_spot_that_can_take_a_bet_is_a_labelled_field(sit):
    gambler = sit([4])
    on_numbers = {name for name in SPOTS if "come" in name and SPOTS[name].number}
    assert names(gambler, "[aria-label]") == SPOTS.keys() - on_numbers
    assert names(gambler, "[disabled]") == {"come", "dont-come", "pass-odds", "dont-pass-odds"}
    assert names(gambler.roll(), "[disabled]") >= {"pass", "dont-pass", "dont-pass-odds", "fire"}
    assert "contract bet" in gambler.page.select_one("#spot-pass.closed")["title"]


def test_a_come_bet_moves_into_its_numbers_box_and_opens_its_odds(sit):
    gambler = sit([4, 9]).roll().roll(come=15, dont_come=5)
    box = gambler.page.select_one("[data-spot=place-9]")
    assert [(one["name"], one["value"]) for one in box.select("input")] == [
        ("come-9", "15"),
        ("come-odds-9", ""),
    ]
    assert box.select_one("#come-odds-9")["data-most"] == "60"
    assert box.find_previous_sibling().select_one("#dont-come-9")["value"] == "5"


def test_the_puck_is_off_or_on_its_number(sit):
    gambler = sit([9])
    assert gambler.text(".puck") == "OFF"
    assert gambler.roll().page.select_one(".puck.on").parent.b.text == "9"


def test_bets_that_are_off_say_so_unless_they_work(sit):
    def off():
        tags = gambler.page.select("input:not([value='']) + .off:not([hidden])")
        return {tag["id"] for tag in tags}

    gambler = sit([6]).press("bet", place_8=12, hard_4=1, lay_4=40, field=5)
    assert off() == {"place-8-off", "hard-4-off"}
    gambler.press("bet", working="on")
    assert off() == set()
    gambler.roll(working=None)
    assert off() == set()


def test_the_script_is_given_units_limits_and_the_last_loss(sit):
    gambler = sit([4, 7]).roll().roll(place_6=18, field=5, pass_odds=30)

    def data(spot, name):
        return gambler.page.select_one(f"#{spot}")[f"data-{name}"]

    assert [data(spot, "unit") for spot in ("place-6", "place-5", "buy-4")] == ["6", "5", "1"]
    assert [data(spot, "again") for spot in ("place-6", "field", "horn")] == ["18", "5", "0"]
    assert (data("field", "least"), data("field", "most")) == ("0", "10000")


def test_each_decided_bet_is_told_beside_the_net(sit):
    gambler = sit([4, (3, 3)]).roll().roll(place_6=12, field=5, hard_6=2)
    assert gambler.page.select_one(".stage .dice")["aria-label"] == "Dice: 3 and 3"
    assert gambler.text(".call") == "roll of 6 +$27"
    assert gambler.text(".results") == "Place 6 +$14 Field -$5 Hard 6 +$18"
    assert gambler.text(".results .lose") == gambler.text("#spot-field .paid") == "-$5"
    assert gambler.text(".recent li") == "6 4"
    assert gambler.text(".bankroll") == "Bankroll $1,027 Rail $1,003 · Bets $24"


def test_a_screen_reader_is_told_a_roll_once(sit):
    gambler = sit([4, 6]).roll().roll(place_6=12, field=5)
    assert gambler.text("#news") == (
        "Throw 2, roll of 6 (hard). Place 6 wins $14. Field loses $5. "
        "In all, you win $9. Point is 4."
    )
    assert gambler.press("bet", place_6="").text("#news") == "You have $10 on Pass."


def test_the_preview_has_every_total_with_hard_and_easy_apart_where_they_differ(sit):
    gambler = sit([4]).roll().press("bet", place_8=12, hard_8=2)
    assert prospects(gambler) == [
        "hard 8 +$32",
        "easy 8 +$12",
        "4 +$10",
        "7 -$24",
        "2, 3, 5, 6, 9, 10, 11, 12 $0",
    ]


def test_the_preview_of_unsent_chips_stakes_nothing_and_never_describes_other_bets(sit):
    def ask(typed):
        return prospects(gambler.get(f"{gambler.table}/preview?{urlencode(typed)}"))

    gambler = sit([4]).roll()
    assert ask({"pass-odds": 30})[:2] == ["4 +$70", "7 -$40"]
    assert gambler.text("#rail") == "Rail $960 · Bets $40"
    (message,) = ask({"pass-odds": 31})
    assert "Pass odds can be at most $30" in message
    assert gambler.bets() == {"pass": 10}


def test_payouts_and_edges_are_at_the_table_and_on_the_rules_page(sit):
    gambler = sit()
    for page in (gambler.page, Gambler(gambler.app).get("/rules").page):
        rows = [" ".join(row.stripped_strings) for row in page.select(".payouts tr")]
        assert "Place 6 7:6 on 6; loses on 7 1.52%" in rows
        assert "Any 7 4:1 on 7; loses on any other roll 16.67%" in rows
        assert len(rows) == 1 + 44


def test_the_standings_show_the_lead_the_shooter_and_what_each_computer_did(sit):
    gambler = sit([7, 4, 7], hands=3, computer=["dont-odds", "pass-odds"])
    gambler.roll(**{"pass": 25})
    assert gambler.text("#seats .hint") == "You lead by $15. You shoot."
    assert gambler.text(".standings li:last-child") == (
        "3. Don't Odds Computer $990 -$10 Had $10 on Don't Pass. Last roll: -$10"
    )
    gambler.roll().roll()
    assert gambler.text("#seats .hint") == "Don't Odds leads by $30. Don't Odds shoots."
    assert (gambler.text("h1"), gambler.buttons) == ("Hand 2 of 3", ["Roll", "Roll on"])
