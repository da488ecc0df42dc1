"""The form that takes a seat, sent by someone who has one."""

import pytest


def rename(person, name):
    token = person.look().value("csrf_token")
    return person.post(f"{person.table}/join", {"csrf_token": token, "name": name})


def names(person):
    return [seat["name"] for seat in person.record["seats"]]


@pytest.mark.parametrize("form", ["join", "rematch"])
def test_the_address_of_a_form_leads_to_the_table_and_takes_no_seat(sit, form):
    host = sit()
    answer = host.watcher().request("GET", f"{host.table}/{form}")
    assert (answer.status_code, answer.location, names(host)) == (303, host.table, ["Player 1"])


def test_a_host_can_take_a_name(sit):
    host = sit()
    assert (rename(host, " Red ").status, names(host)) == (303, ["Red"])


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "Red"])
def test_a_blank_name_or_the_same_one_changes_nothing(sit, name):
    host = sit(name="Red")
    assert (rename(host, name).status, names(host)) == (303, ["Red"])
    assert host.request("GET", f"{host.table}/news?step=0").status_code == 204


def test_another_seats_name_is_refused(sit):
    host = sit(name="Red")
    host.friend("Blue")
    assert (rename(host, "blue").status, names(host)) == (422, ["Red", "Blue"])
    assert "taken" in host.alert


def test_the_names_of_a_table_that_has_ended_stand(sit):
    host = sit(hands=1, name="Red").press("leave")
    assert (rename(host, "Blue").status, names(host)) == (303, ["Red"])
