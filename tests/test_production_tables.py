"""Friends who race at one casino table, on real gunicorn workers of two separate servers."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
import requests

from tests.databases import DATABASES, empty_database
from tests.player import Player
from tests.servers import Gunicorn, wait_until

pytestmark = pytest.mark.external


@pytest.fixture(scope="module", params=DATABASES)
def hosts(request, tmp_path_factory):
    """Two servers on one database. They are slow to start, so the tests share them."""
    folder, database = tmp_path_factory.mktemp("hosts"), empty_database(request)
    with ExitStack() as stack:
        yield [stack.enter_context(Gunicorn(folder, **database)) for _ in range(2)]


def open_table(hosts, people):
    """The people at a new table, who use the hosts in turn."""
    first = Player(hosts[0].url).get("/tables").submit(hands=50, **{"buy-in": 100_000})
    first.table = first.path
    others = [visitor(hosts[seat % 2], first.table) for seat in range(1, people)]
    for other in others:
        assert other.post(*join_form(other, name="")).status == 303
    return [player.get(first.table) for player in (first, *others)]


def visitor(host, table):
    player = Player(host.url).get(table)
    player.table = table
    return player


def join_form(player, name):
    return f"{player.table}/join", {"csrf_token": player.value("csrf_token"), "name": name}


def twin(player, host):
    """The same browser, with its request sent to a given host."""
    other = Player(host.url)
    other.client.cookies.update(player.client.cookies)
    return other


def at_once(sendings):
    """Sends each (player, form) at the same moment, and returns the players."""
    gate = threading.Barrier(len(sendings))

    def send(player, form):
        gate.wait()
        return player.post(*form)

    with ThreadPoolExecutor(len(sendings)) as pool:
        return list(pool.map(send, *zip(*sendings, strict=True)))


def field_bets(roll):
    """The dollars that each seat had on the Field for a roll."""
    return [seat["bets_cents"].get("field", 0) // 100 for seat in roll["seats"]]


def test_six_people_who_all_press_twice_at_once_make_one_roll_and_lose_no_bet(hosts):
    players = open_table(hosts, people=6)
    for number in range(1, 4):
        bets = [10 * number + seat for seat in range(6)]
        forms = [
            player.get(player.table).form("#play", action="roll", field=bet)
            for player, bet in zip(players, bets, strict=True)
        ]
        pressed = at_once(
            [
                (twin(player, host), form)
                for player, form in zip(players, forms, strict=True)
                for host in hosts
            ]
        )
        assert {press.status for press in pressed} == {303}
        rolls = players[0].record["rolls"]
        assert (len(rolls), field_bets(rolls[-1])) == (number, bets)


def test_of_two_who_race_for_the_last_seat_one_sits_and_the_other_is_told_why(hosts):
    for _ in range(3):
        first, *_ = open_table(hosts, people=5)
        visitors = [visitor(host, first.table) for host in hosts]
        names = dict(zip(visitors, ["Red", "Lucky"], strict=True))
        at_once([(one, join_form(one, name)) for one, name in names.items()])
        seated, refused = sorted(visitors, key=lambda one: one.status)
        assert (seated.status, refused.status) == (303, 422)
        assert "full" in refused.alert
        assert [seat["name"] for seat in first.record["seats"][5:]] == [names[seated]]


def test_a_late_bet_is_never_applied_and_a_friends_bet_voids_no_form(hosts):
    shooter, friend = open_table(hosts, people=2)
    late = friend.form("#play", action="bet", field=99)
    roll = shooter.form("#play", action="roll", field=5)
    friend.submit(within="#play", action="roll", field=7)
    shooter.post(*roll)
    record = shooter.record
    assert [field_bets(roll) for roll in record["rolls"]] == [[5, 7]]

    assert "changed nothing" in friend.post(*late).text()
    assert shooter.record == record


def test_a_bet_that_races_the_throw_counts_for_it_or_is_said_to_have_changed_nothing(hosts):
    shooter, friend = open_table(hosts, people=2)
    for number in range(1, 6):
        friend.get(friend.table).submit(within="#play", action="roll", field=1)
        roll = shooter.get(shooter.table).form("#play", action="roll")
        at_once([(shooter, roll), (friend, friend.form("#play", action="roll", field=2))])
        record, too_late = friend.record, "changed nothing" in friend.text()
        assert len(record["rolls"]) == number
        assert field_bets(record["rolls"][-1])[1] == (1 if too_late else 2)
        assert not too_late or record["seats"][1]["bets_cents"].get("field") != 200


@pytest.mark.parametrize("leaver", [0, 1], ids=["the shooter", "the last one waited for"])
def test_the_dice_roll_when_the_one_they_wait_for_cashes_out_at_that_moment(hosts, leaver):
    players = open_table(hosts, people=3)
    actions = ["leave" if seat == leaver else "roll" for seat in range(3)]
    at_once(
        [
            (player, player.form("#play", action=action, field=5))
            for player, action in zip(players, actions, strict=True)
        ]
    )
    (roll,) = players[2].record["rolls"]
    assert field_bets(roll) == [0 if action == "leave" else 5 for action in actions]


def test_sigkill_under_play_loses_no_shown_roll_and_no_accepted_bet(hosts):
    tables = [open_table(hosts, people=2) for _ in range(3)]
    accepted = {player: [] for players in tables for player in players}  # the bets, by roll
    shown = dict.fromkeys(accepted, 0)

    def play(players):
        with suppress(requests.RequestException):
            while True:
                for player in players:
                    shown[player] = int(player.get(player.table).value("thrown"))
                    form = player.form("#play", action="roll", field=shown[player] + 1)
                    assert player.request("POST", *form).status_code == 303
                    accepted[player].append(shown[player] + 1)

    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [pool.submit(play, players) for players in tables]
        try:
            wait_until(lambda: min(shown.values()) >= 5)
        finally:
            for host in hosts:
                host.kill()
    for host in hosts:  # the players' threads have ended, since the pool waits for them
        host.start()
    for future in playing:
        future.result()

    for players in tables:
        record = players[0].record
        for seat, player in enumerate(players):
            kept = [field_bets(roll)[seat] for roll in record["rolls"]]
            assert len(kept) >= shown[player]
            kept.append(record["seats"][seat]["bets_cents"].get("field", 0) // 100)  # stands now
            assert kept[: len(accepted[player])] == accepted[player]
        for player in players:
            player.get(player.table).submit(within="#play", action="roll")
        assert len(players[0].record["rolls"]) == len(record["rolls"]) + 1


def test_a_poll_is_in_the_access_log_only_if_there_is_news(tmp_path):
    with Gunicorn(tmp_path) as server:
        (player,) = open_table([server], people=1)
        assert player.request("GET", f"{player.table}/news?step=0").status_code == 204
        assert player.request("GET", f"{player.table}/news?step=9").status_code == 200
        server.process.terminate()
        server.process.wait()
    assert "/news?step=9" in server.log.read_text()
    assert "/news?step=0" not in server.log.read_text()


def test_no_routine_is_in_the_access_log(tmp_path):
    with Gunicorn(tmp_path) as server:
        player = Player(server.url)
        for address in ("/lab/answer?hands=1&routine=%23secret", "/tables?routine=%23secret"):
            player.get(address)  # which gives its own address as the referrer
        server.process.terminate()
        server.process.wait()
    assert "GET /lab/answer HTTP" in server.log.read_text()
    assert "secret" not in server.log.read_text()
