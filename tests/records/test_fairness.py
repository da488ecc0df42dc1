import hashlib
import logging
from collections import Counter

import pytest
import sqlalchemy as sa

from app.game.bets import Line
from app.game.context import Game
from app.game.dice import FairDice, commitment
from app.storage.database.schema import games

SEED = bytes(range(32))


def test_the_worked_example_is_a_fixed_vector():
    # Worked out with `openssl dgst -sha256 -mac HMAC`.
    dice = FairDice(SEED, "lucky")
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert [dice.roll(n) for n in range(6)] == [(3, 5), (5, 2), (3, 3), (1, 5), (1, 4), (1, 4)]
    assert dice.wager(1, 5, 20) == 8


def test_the_same_seed_and_phrase_give_the_same_dice_whatever_is_bet():
    def rolls(wager, line, phrase):
        game, dice = Game(50), FairDice(SEED, phrase)
        game.place_bet(wager, line, dice)
        return [r.player.throws + r.computer.throws for r in game.finish_game(dice)]

    assert rolls(100, Line.PASS, "a") == rolls(999_900, Line.DONT_PASS, "a")
    assert rolls(100, Line.PASS, "a") != rolls(100, Line.PASS, "b")


def test_the_36_rolls_pass_a_chi_square_test():
    counts = Counter(map(FairDice(SEED, "").roll, range(72_000)))
    assert len(counts) == 36
    # 66.6 is passed by chance once in a thousand, with 35 degrees of freedom.
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 66.6


def test_the_commitment_shown_before_the_first_wager_is_that_of_the_seed(seat):
    player = seat()
    shown = player.text(".proof code")
    seed = player.finish(phrase="mine").record["fairness"]["seed"]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == shown
    assert player.text(".proof dd") == f"{shown} {seed} mine"
    assert player.start(1).text(".proof code") != shown


def test_the_seed_is_in_no_response_cookie_or_log_line_during_play(seat, caplog):
    caplog.set_level(logging.DEBUG)
    player = seat(rounds=50).roll(wager="bad")
    for _ in range(10):
        player.roll(wager=10)
    player.roll(step=0).press("cheat").roll(csrf_token="bad")
    for page in ["", "/log", "/transcript.txt", "/record.json", "/give-up", "/delete", "/x"]:
        player.get(player.table + page)
    player.get("/").get("/games")
    with player.app.extensions["store"].engine.begin() as connection:
        seed = connection.scalar(sa.select(games.c.seed))
        connection.execute(games.update().values(context="{}"))
    assert player.get(player.table).status == 409

    with player.client.session_transaction() as session:
        assert set(session) == {"_permanent", "browser", "csrf_token"}
        told = [str(dict(session)), caplog.text]
    told += [f"{response.headers}{response.text}" for response in player.seen]
    assert not [text for text in told if seed in text or repr(bytes.fromhex(seed)) in text]


@pytest.mark.parametrize(
    "phrase",
    ['"><script>alert(1)</script>{{7*7}}', " crème  bru\u0302lée ", "🎲" * 100, "👩\u200d💻"],
)
def test_a_phrase_is_kept_exactly_and_shown_as_text(seat, database, phrase):
    player = seat(rounds=2, **database).roll(phrase=phrase)
    assert player.page.select_one(".phrase").text == phrase
    player.finish(phrase="too late")
    assert player.page.select_one(".phrase").text == phrase
    assert player.record["fairness"]["phrase"] == phrase
    assert not player.page.select("main script")


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [("a\0b", "control character (U+0000)"), ("a\tb", "U+0009"), ("x" * 101, "over 100")],
)
def test_a_bad_phrase_is_refused_with_the_reason(seat, phrase, cause):
    player = seat().roll(phrase=phrase)
    assert (player.status, player.value("phrase"), player.rolls) == (422, phrase, [])
    assert cause in player.alert
    assert player.page.select("details[open] #phrase[aria-invalid]")
