"""The next table of the same people."""


def seats(gambler):
    return [(seat["name"], seat["strategy"]) for seat in gambler.record["seats"]]


def test_a_rematch_keeps_the_hands_the_buy_in_and_the_seats(sit):
    gambler = sit(hands=2, buy_in=300, name="Red", computer=["rival", "molly"]).press("leave")
    before = gambler.record
    gambler.table = gambler.submit().path
    after = gambler.record
    assert (after["hands_planned"], after["buy_in_cents"], after["rolls"]) == (2, 30_000, [])
    assert seats(gambler) == [("Red", None), ("Rival", "rival"), ("Molly", "molly")]
    assert after["fairness"]["commitment"] != before["fairness"]["commitment"]


def test_everyone_who_presses_rematch_sits_at_one_new_table(sit):
    host = sit(hands=1, name="Red")
    friend, onlooker = host.friend("Blue"), host.watcher()
    token = onlooker.value("csrf_token")
    host.press("leave"), friend.press("leave")
    form = host.look().form()
    assert friend.submit().path == host.post(*form).path == host.post(*form).path != host.table
    assert onlooker.post(form[0], {"csrf_token": token}).status == 403
    host.table = host.path
    assert seats(host) == [("Blue", None), ("Red", None)]


def test_a_rematch_never_leads_to_a_table_that_is_over(sit):
    gambler = sit(hands=1).press("leave")
    first = gambler.form()
    second = gambler.submit().press("leave").form()
    assert gambler.post(*first).text("h1") == "Hand 1 of 1"
    assert gambler.path == gambler.post(*second).path
