"""What the result, the log, the transcript and the list say of a seat that went out."""

import pytest

from app.text.wording import isolated
from tests.storage.samples import save_in_format_3

LEFT_ON_A_POINT = [7, 4, 5, 4, 6, 7, 8, 7]  # the player throws the first two


def cashed_out_on_a_point(sit, **choices):
    return sit(LEFT_ON_A_POINT, hands=2, name="Red", **choices).roll().roll().press("leave")


def forget_departures(gambler):
    """Leave the table as version 1.1 would have, had a later one then saved it."""
    save_in_format_3(gambler, without="left")
    return gambler.look()


def test_the_result_says_when_i_left_and_credits_me_with_no_roll_of_the_dealers(sit):
    gambler = cashed_out_on_a_point(sit)
    assert gambler.text("#account").endswith("cashed out after roll 2, in hand 1.")
    assert not gambler.page.select("#longest")


def test_against_computers_the_result_shows_what_became_of_my_contract_bet(sit):
    gambler = cashed_out_on_a_point(sit, computer="dont-odds")
    assert gambler.text(".deciding-roll") == (
        "The roll that settled your last bet roll of 4 (hard, hit the point) Pass wins $10."
    )
    assert gambler.text("#contract-bets") == (
        "Your $10 on Pass had to stay until decided: Pass wins $10 on roll 4."
    )
    assert gambler.text("#longest") == "The longest hand was 2 rolls, by Don't Odds in hand 2."
    assert gambler.texts(".chart tr:last-child td")[0] == "–"  # my line ends with that roll


def test_against_computers_the_result_shows_the_roll_that_broke_me(sit):
    gambler = sit([3, 4, 7], hands=1, buy_in=10, computer="six-eight").roll()
    assert gambler.text(".deciding-call") == "roll of 3 (craps)"
    assert gambler.text("#account") == (
        "You bought in for $10, and went broke on roll 1, in hand 1. "
        "You finished second, $10 behind Six and Eight."
    )


def test_the_log_has_hands_a_running_bankroll_and_the_dealers_rolls(sit):
    gambler = cashed_out_on_a_point(sit).follow("Full log")
    assert gambler.texts(".log-hand h3") == [
        "Hand 1 You, then the dealer",
        "Hand 2 The dealer rolls",
    ]
    assert gambler.texts(".log-money") == [
        "+$10 Bankroll $1,010",
        "Bankroll $1,010",
        "Bankroll $1,010",
        "+$10 Bankroll $1,020",
    ]
    assert gambler.texts(".throw:nth-of-type(2) + .log-note") == [
        "You cashed out. The dealer took over the dice."
    ]
    assert gambler.watcher().follow("Full log").text(".log-note").startswith("Red cashed out.")


def test_hands_and_bankrolls_run_on_from_one_page_of_the_log_to_the_next(sit):
    gambler = sit([4, 7, 7, 4, *[5] * 48, 4], hands=2).roll().roll().roll().roll().press("roll-on")
    gambler.get(f"{gambler.table}/log?page=2")
    assert gambler.texts(".log-hand h3") == ["Hand 2, continued You shoot"]
    assert gambler.texts(".log-money")[-1] == "+$10 Bankroll $1,010"


def test_the_transcript_says_who_left_and_who_rolled_on(sit):
    told = cashed_out_on_a_point(sit).transcript
    assert (
        "roll of 4 (hard, point)\nRed cashed out.\nThe dealer took over the dice.\nroll of 5"
        in told
    )
    assert "Hand 2: The dealer is shooting ..." in told


def test_the_list_counts_only_the_hands_that_i_played(sit):
    listed = cashed_out_on_a_point(sit).get("/games").text(".listings")
    assert listed.startswith("You won · Table, cashed out in hand 1 of 2")


def test_leaving_before_any_roll_is_no_tie(sit):
    gambler = sit(hands=1).press("leave")
    assert gambler.text("#account").endswith("cashed out before the first roll.")
    assert not gambler.page.select(".deciding-roll, .chart")
    assert gambler.get("/games").text(".listings b") == "Not played"
    assert "Ties" not in gambler.text(".overall")


def test_without_a_noted_departure_a_cash_out_is_put_after_the_last_bet_made(sit):
    gambler = forget_departures(cashed_out_on_a_point(sit))
    assert gambler.text("#account").endswith("cashed out some time after roll 2.")
    assert "You cashed out, here or later." in gambler.follow("Full log").text(".log-note")
    assert "Table, cashed out Up $20" in gambler.get("/games").text(".listings")


def test_without_a_noted_departure_nothing_is_said_of_who_threw_the_later_rolls(sit):
    # Rolls 3 and 4 are the player's, but they had only a contract bet up, as a leaver would.
    gambler = sit([7, 4, 5, 6, 7, 8, 7], hands=2).roll().roll().roll().roll().press("leave")
    assert "The dealer" in gambler.transcript
    assert not forget_departures(gambler).page.select("#longest, #contract-bets")
    assert "dealer" not in gambler.transcript
    assert gambler.follow("Full log").texts(".log-hand h3") == ["Hand 1", "Hand 2"]
    assert "dealer" not in gambler.text()


def test_without_a_noted_departure_going_broke_is_still_exact(sit):
    gambler = sit([4, 7, 5, 7, 6, 7], hands=3, buy_in=20).roll().roll().roll().roll()
    noted = gambler.text("#account")
    assert "on roll 4, in hand 2" in noted
    assert forget_departures(gambler).text("#account") == noted


def test_each_reader_of_a_shared_result_gets_their_own_story_and_a_watcher_everyones(sit):
    red = sit([4, 7], hands=1, name="Red", computer="dont-odds")
    blue = red.friend("Blue").roll(**{"pass": 14})
    red.look().roll().roll(), blue.look().roll()
    assert red.look().text("#account").endswith("You finished second, $50 behind Don't Odds.")
    assert blue.text("#account").endswith("You finished third, $54 behind Don't Odds.")
    watcher = red.watcher()
    assert watcher.text("#account") == "They played 1 hand, with $1,000 each."
    assert watcher.texts("#bets summary") == [
        "Bets by Don't Odds",
        "Bets by Red",
        "Bets by Blue",
    ]


@pytest.mark.parametrize("path", ["", "/log"])
def test_a_name_is_isolated_wherever_it_stands(sit, path):
    name = "محمد"
    winner = sit([7, 4, 7], hands=1, name=name)
    friend = winner.friend("Blue").roll(**{"pass": 1})
    winner.look().roll(**{"pass": 50}).roll(**{"pass": 1})
    friend.look().roll(**{"pass": 1}), winner.look().press("leave"), friend.look().roll()
    winner.look().submit()
    page = friend.get(friend.table + path).page
    assert isolated(name) in page.title.text
    marked = page.select("bdi[translate=no]")
    assert name in [element.text for element in marked]
    assert {element.text for element in marked} <= {name, "Blue"}
    for element in marked:
        element.decompose()
    assert name not in str(page).replace(isolated(name), "")
    assert isolated(name) not in page.body.text
