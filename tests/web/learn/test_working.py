from tests.gambler import Gambler


def test_the_log_has_the_working_of_each_bet_that_was_paid(make_app):
    gambler = Gambler(make_app([6, 6, 2])).open().roll(**{"pass": 15})
    gambler.roll(pass_odds=30, place_6=18, field=5).roll()
    gambler.get(f"{gambler.table}/log")
    assert gambler.texts("details .workings > *") == [
        *("Pass", "$15 at even money: $15."),
        *("Pass odds", "Odds on the 6 pay 6 to 5. $30 is 6 units of $5, and each pays $6: $36."),
        *("Place 6", "$18 is 3 units of $6, and each pays $7: $21."),
    ]


def test_the_dealers_words_unfold_to_his_sum_bet_by_bet(make_app):
    gambler = Gambler(make_app([4, 6])).open().roll().roll(place_6=18, field=5)
    assert gambler.texts("#talk .workings > *") == [
        *("Place 6", "$18 is 3 units of $6, and each pays $7: $21."),
        *("Lost", "$5 on Field."),
        *("In all", "+$16"),
    ]
