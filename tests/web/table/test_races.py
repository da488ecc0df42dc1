"""Two friends act at the same moment, and the one whose save comes second loses nothing."""

from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def before_next_save(monkeypatch):
    """Runs a friend's whole request between another request's load and its save."""

    def arrange(app, friends_request):
        tables = app.extensions["store"].tables
        save = tables.save

        def save_second(*arguments, **options):
            monkeypatch.setattr(tables, "save", save)
            with ThreadPoolExecutor() as pool:  # a thread, so that it has its own Flask context
                assert pool.submit(friends_request).result().status == 303
            return save(*arguments, **options)

        monkeypatch.setattr(tables, "save", save_second)

    return arrange


def test_a_bet_that_is_saved_second_stands_beside_the_first(sit, before_next_save):
    red = sit([])
    blue = red.friend()
    before_next_save(red.app, lambda: blue.press("bet", field=7))
    assert red.press("bet", field=5).status == 303
    assert [red.bets(seat).get("field") for seat in (0, 1)] == [5, 7]


def test_two_who_press_roll_at_once_make_one_roll(sit, before_next_save):
    red = sit([4, 5])
    blue = red.friend()
    before_next_save(red.app, blue.roll)
    assert red.roll().rolls == [4]


def test_a_visitor_who_is_saved_second_gets_the_next_seat(sit, before_next_save):
    host = sit([], name="Red")
    blue, green = host.watcher(), host.watcher()
    before_next_save(host.app, lambda: blue.submit(name="Blue"))
    assert green.submit(name="Green").status == 303
    assert [seat["name"] for seat in host.record["seats"]] == ["Red", "Blue", "Green"]


def test_a_visitor_who_is_saved_second_cannot_share_the_first_ones_name(sit, before_next_save):
    host = sit([])
    first, second = host.watcher(), host.watcher()
    before_next_save(host.app, lambda: first.submit(name="Blue"))
    assert second.submit(name="Blue").status == 422
    assert "taken" in second.alert
