"""A table opens whatever its routine says, and the routine can be fixed there."""

import pytest
import sqlalchemy as sa

GOOD = "point on: $12 on 6\nhit 2: press it"
REFUSED = "point on: $12 on 6\nhit 2: press it once"


def saved_with(player, old, new):
    """As a version that took that text would have saved it."""
    update = sa.text("UPDATE casino_tables SET context = replace(context, :old, :new)")
    with player.app.extensions["store"].engine.begin() as connection:
        connection.execute(update, {"old": old, "new": new})
    return player.look()


def edit(player, text, **fields):
    address, sent = player.get(f"{player.table}/routine").form("#routine-form")
    return player.post(address, sent | {"routine": text} | fields)


@pytest.fixture
def refused(sit):
    player = sit([4, 6, 6, 6, 6, 7], routine=GOOD, routine_seat="computer", hands=1)
    return saved_with(player.roll().roll(), "press it", "press it once")


def test_a_refused_routine_makes_no_calls_its_bets_stand_and_the_page_says_why(refused):
    assert "makes no calls" in refused.text("#refused-routine")
    assert (refused.text("#routine pre"), refused.text("#mistakes mark")) == (
        " ".join(REFUSED.split()),
        "once",
    )
    assert refused.roll().roll().bets(1) == {"place-6": 12}


def test_such_a_table_has_its_log_record_transcript_result_and_delete(refused):
    for path in ("log", "record.json", "transcript.txt"):
        assert refused.request("GET", f"{refused.table}/{path}").status_code == 200
    assert refused.look().press("leave").text("#ending")
    assert refused.text("#mistakes mark") == "once"
    refused.get(f"{refused.table}/delete").submit()
    assert refused.look().status == 404


def test_a_mended_routine_counts_the_hits_that_came_while_it_was_refused(refused):
    edit(refused.roll(), GOOD.replace("hit 2", "hit 3"))
    assert (refused.status, refused.text("#refused-routine")) == (303, "")
    assert refused.roll().roll().bets(1) == {"place-6": 24}


def test_a_text_that_is_still_refused_is_kept_in_its_field_and_not_saved(refused):
    edit(refused, "hit: pres it")
    assert (refused.status, refused.text("textarea")) == (422, "hit: pres it")
    rewrite = refused.page.select_one("[name=rewrite]")["value"]
    assert edit(refused, "hit: pres it", rewrite=rewrite).text("textarea") == "hit: press it"
    assert refused.look().text("#refused-routine")


def test_only_whoever_seated_a_computers_routine_can_mend_it_and_only_while_it_is_refused(refused):
    friend = refused.friend()
    assert "Fix" not in friend.text("#refused-routine")
    token = {"csrf_token": friend.value("csrf_token"), "routine": GOOD}
    assert friend.post(f"{friend.table}/routine", token).text("#refused-routine")
    edit(refused, GOOD).post(
        f"{refused.table}/routine", {"csrf_token": refused.value("csrf_token"), "routine": "$5 yo"}
    )
    assert "press it" in refused.text("#routine pre")


def test_an_edit_of_ones_own_routine_puts_each_series_back_on_its_first_step(sit):
    series = "series 5-10-20 on field\nfield loses: next step"
    player = sit([6, 6, 6], routine=series).roll().roll()
    assert player.value("field") == "20"
    assert edit(player, series.replace("20", "25")).value("field") == "5"
