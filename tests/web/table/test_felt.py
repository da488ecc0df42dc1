"""What a player sees on the felt."""

import pytest

from tests.casino.tables import SPOTS, house


def names(gambler, selector):
    return {field["name"] for field in gambler.page.select(f".spot input{selector}")}


def totals(gambler):
    return dict(zip(range(2, 13), gambler.texts("#preview .unseen"), strict=True))


@pytest.mark.parametrize("game", ["classic", "crapless"])
def test_every_spot_of_the_tables_own_game_is_a_labelled_field(sit, game):
    spots = house(game=game).spots
    on_numbers = {name for name in spots if "come" in name and spots[name].number}
    assert names(sit(game=game), "[aria-label]") == spots.keys() - on_numbers


def test_a_spot_that_cannot_change_now_says_why(sit):
    gambler = sit([4])
    assert names(gambler, "[readonly]") == {"come", "dont-come", "pass-odds", "dont-pass-odds"}
    assert {"pass", "fire"} <= names(gambler.roll(), "[readonly]") < SPOTS.keys() - {"come"}
    assert "contract bet" in gambler.page.select_one("#spot-pass.closed")["title"]


def test_a_come_bet_travels_into_its_numbers_box_and_opens_its_odds(sit):
    gambler = sit([4, 9, 5]).roll().roll(come=15, dont_come=5)
    box = gambler.page.select_one("[data-spot=place-9]")
    assert [one["value"] for one in box.select("input")] == ["5", "", "15", ""]
    assert not box.select_one("#come-odds-9").has_attr("readonly")
    assert [one["data-from"] for one in box.select("[data-from]")] == ["dont-come", "come"]
    assert not gambler.roll().page.select("[data-from]")


@pytest.mark.parametrize(
    ("bet", "odds"), [("dont-pass", "dont-pass-odds"), ("dont-come-9", "dont-come-odds-9")]
)
def test_a_dont_bet_with_full_odds_stays_open_to_come_down_with_them(sit, bet, odds):
    gambler = sit([4, 9]).roll(dont_pass=10).roll(dont_come=10).press("bet", **{odds: 60})
    assert not gambler.page.select_one(f"#{bet}").has_attr("readonly")
    assert bet not in gambler.press("bet", **{bet: "", odds: ""}).bets()


def test_the_puck_is_off_or_on_its_number(sit):
    gambler = sit([12], game="crapless")
    assert gambler.text(".puck") == "OFF"
    assert gambler.roll().page.select_one(".puck.on").parent.b.text == "12"


def test_the_felt_and_the_sign_follow_the_house_rules(sit):
    gambler = sit(minimum=15, odds=2, field_12=2, chips="dollars")
    assert gambler.text(".progress p") == "$15 table · 2× odds"
    assert gambler.texts(".ringed") == ["2Double", "12Double"]
    assert "Wins paid in whole dollars, fee rounded down" in gambler.texts(".placard li")
    assert gambler.dashed == {"pass": "15"}
    assert sit().texts(".ringed") == ["2Double", "12Triple"]


@pytest.mark.parametrize(
    ("choices", "rack"),
    [
        ({}, "$1 $5 $25 $100"),
        ({"buy_in": 50}, "$1 $5 $25"),
        ({"minimum": 100}, "$1 $5 $25 $100 $500"),
        ({"buy_in": 20_000}, "$1 $5 $25 $100 $1k"),
    ],
)
def test_the_rack_suits_the_minimum_and_the_buy_in(sit, choices, rack):
    assert sit(**choices).text(".chip") == rack


def test_marks_light_up_for_fire_and_the_all_bets(sit):
    gambler = sit([4, 9, 4, 7]).roll().roll().roll()
    lit = {
        spot: gambler.text(f"#spot-{spot} .lit") for spot in ("fire", "all-small", "make-em-all")
    }
    assert lit == {"fire": "4", "all-small": "4", "make-em-all": "4 9"}
    assert gambler.roll().text(".lit") == "4"  # a come-out 7 leaves only Fire's


def test_bets_that_are_off_say_so(sit):
    def off():
        return {tag["id"] for tag in gambler.page.select(".off")}

    gambler = sit([6]).press("bet", place_8=12, hard_4=1, lay_4=40, field=5)
    assert off() == {"place-8-off", "hard-4-off"}
    gambler.press("bet", bets_mode="working")
    assert off() == set()
    gambler.roll(bets_mode="off")
    assert off() == {"place-8-off", "hard-4-off"}


def test_a_move_without_a_bets_mode_leaves_it_as_it_stands(sit):
    gambler = sit([2, 2, 2]).roll(bets_mode="working").roll(bets_mode=None).roll(bets_mode="off")
    parts = [roll["seats"][0] for roll in gambler.record["rolls"]]
    modes = [(part["working"], part.get("off", False)) for part in parts]
    assert modes == [(True, False), (True, False), (False, True)]
    assert "bets-mode is unknown" in gambler.roll(bets_mode="sleeping").alert


def test_the_page_says_what_the_roll_did_at_each_spot(sit):
    gambler = sit([4, (3, 3)]).roll().roll(place_6=12, field=5, hard_6=2)
    assert gambler.text(".call") == "Six, the hard way! +$27"
    assert (gambler.text(".paid"), gambler.text("#spot-field .raked")) == ("14 18", "5")
    assert gambler.text("#spot-field .result") == "-$5"
    assert gambler.text(".recent li") == "6 4"
    assert gambler.text(".bankroll") == "Bankroll $1,027 Bets $24"


@pytest.mark.parametrize(
    ("bets", "total", "mood"),
    [
        ({"place_6": 120}, 6, "big-win"),
        ({}, 4, "point-made"),
        ({}, 7, "seven-out"),
        ({"field": 5}, 9, "win"),
        ({"field": 5}, 8, "lose"),
        ({}, 8, "quiet"),
    ],
)
def test_each_kind_of_roll_has_its_own_mood(sit, bets, total, mood):
    assert sit([4, total]).roll().roll(**bets).page.select_one(".stage")["data-mood"] == mood


def test_a_screen_reader_is_told_the_dealers_words_once(sit):
    gambler = sit([4, 6]).roll().roll(place_6=12, field=5)
    assert gambler.text("#news") == (
        "Roll 2. Six, the hard way! Place 6 pays $14. Field loses $5. "
        "In all, +$9. You need a 4 before a 7."
    )
    assert gambler.press("bet", place_6="").text("#news") == "You have $10 on Pass."


def test_the_strip_has_every_total_and_says_where_the_faces_matter(sit):
    gambler = sit([4]).roll().press("bet", place_8=12, hard_8=2)
    told = {4: "+$10", 7: "-$24", 8: "+$12, or +$32 on 4 and 4"}
    assert totals(gambler) == dict.fromkeys(range(2, 13), "$0") | told
    assert gambler.texts("#preview b")[5:7] == ["\N{MINUS SIGN}24", "+12↑"]


@pytest.mark.parametrize(("stake", "on_a_5"), [(1, "+1.40"), (9, "+12"), (9000, "+13k")])
def test_the_strip_shortens_a_larger_amount(sit, stake, on_a_5):
    gambler = sit([4], buy_in=20_000).roll().press("bet", place_5=stake)
    assert gambler.texts("#preview b")[3] == on_a_5


def test_money_in_the_sheet_shows_outside_it(sit):
    gambler = sit().press("bet", buy_4=20, horn=4, hop_2_3=1)
    assert (gambler.text(".more .own"), gambler.text("#hops summary .own")) == ("25", "1")
    assert gambler.text("#spot-place-4 ~ .buy-tags") == "buy 20"


def test_a_refused_bet_in_the_sheet_opens_it(sit):
    assert sit().roll(hop_2_3="x").page.select("#more[checked], #hops[open]")[1:]


def test_any_spot_can_be_asked_about_without_betting(sit):
    gambler = sit()
    answer = gambler.request("GET", f"{gambler.table}/spots/place-6").text
    for part in ("6 rolls before 7", "Pays 7:6", "$1.52 per $100"):
        assert part in answer
    assert gambler.bets() == {}


def test_the_invitation_has_a_qr_code_and_comes_first_for_friends(sit):
    assert not sit().page.select("#invitation[open]")
    gambler = sit(friends="on")
    assert gambler.page.select("#invitation[open]")
    gambler.headers["Host"] = "192.168.1.20"
    picture = gambler.request("GET", gambler.look().page.select_one("#invitation img")["src"])
    assert (picture.mimetype, "<path" in picture.text) == ("image/svg+xml", True)


def test_the_menu_leads_to_the_payouts_of_this_very_table(sit):
    gambler = sit(game="crapless")
    assert "11:2 on 12" in gambler.get(gambler.page.select_one("#rules a")["href"]).text(".payouts")
