from tests.gambler import Gambler


def test_the_log_says_how_each_bet_was_paid(make_app):
    gambler = Gambler(make_app([6, 6, 2])).open().roll(**{"pass": 15})
    gambler.roll(pass_odds=30, place_6=18, field=5).roll()
    gambler.get(f"{gambler.table}/log")
    assert gambler.texts("details .how-paid > *") == [
        *("Pass", "$15 at even money: $15."),
        *("Pass odds", "Odds on the 6 pay 6 to 5. Every $5 pays $6, so $30 pays $36."),
        *("Place 6", "Every $6 pays $7, so $18 pays $21."),
    ]


def test_the_dealers_words_unfold_to_his_sum_bet_by_bet(make_app):
    gambler = Gambler(make_app([4, 6])).open().roll().roll(place_6=18, field=5)
    assert gambler.texts("#talk .how-paid > *") == [
        *("Place 6", "Every $6 pays $7, so $18 pays $21."),
        *("Lost", "$5 on Field."),
        *("In all", "+$16"),
    ]
