"""The one table that follows a table that has ended.

An ended table keeps the id of its rematch. That may have ended too, and have a rematch of its own,
or it may have been deleted. Whoever presses Rematch goes to the last table of that chain if it is
in play, and otherwise opens the next.
"""

from contextlib import suppress
from typing import NamedTuple

from flask import abort, flash

from app.casino.table.hosted import HostedTable
from app.storage.formats.decoding import UnreadableGame
from app.storage.games.rows import derived_id
from app.storage.games.tables import StoredTable
from app.text.wording import isolated
from app.web.starting import count_new_game
from app.web.table.changes import stored_table
from app.web.visit import browser_id, store


class RematchOffer(NamedTuple):
    has_friends: bool
    button: str = "Rematch"
    news: str = ""  # who has opened one that the reader has yet to sit at


def rematch_offer(stored: StoredTable) -> RematchOffer | None:
    """For the result's page, and None for a watcher. It changes with other tables than this."""
    if browser_id() not in stored.hosted.guests:
        return None
    has_friends, last = len(stored.hosted.guests) > 1, _chain(stored)[-1].hosted
    if last.table.is_over:
        return RematchOffer(has_friends)
    if browser_id() in last.guests:
        return RematchOffer(has_friends, button="Back to the rematch")
    opener = isolated(last.table.seats[0].name)
    return RematchOffer(has_friends, news=f"{opener} has opened a rematch.")


def sit_at_rematch(table_id: str) -> str:
    """Returns the id of the table to go to. The loser of a race follows the chain again."""
    browser, is_counted = browser_id(), False
    while True:
        stored = stored_table(table_id)
        if browser not in stored.hosted.guests:
            abort(403)
        chain = _chain(stored)
        own = [one.hosted for one in chain if browser in one.hosted.guests][-1]
        if not chain[-1].hosted.table.is_over:
            if _sit(chain[-1], browser, own):
                return chain[-1].id
            continue
        if not is_counted:
            count_new_game()
            is_counted = True
        if opened := store().tables.create_rematch(own.rematch(browser), chain):
            return opened


def _chain(stored: StoredTable) -> list[StoredTable]:
    """The table, and each rematch after it."""
    chain = [stored]
    with suppress(UnreadableGame):  # nobody can play at that one, so it counts as deleted
        while chain[-1].hosted.table.is_over and (later := _rematch_of(chain[-1])):
            chain.append(later)
    return chain


def _rematch_of(ended: StoredTable) -> StoredTable | None:
    # Version 1.1 kept no id, but derived it. No table is opened at such an address any more.
    derived = derived_id(min(ended.hosted.guests), "rematch", ended.id)
    return store().tables.load(ended.hosted.rematch_id or derived)


def _sit(stored: StoredTable, browser: str, before: HostedTable) -> bool:
    """Take a seat, coming from the table `before`. False if another save came first."""
    hosted = stored.hosted
    if browser in hosted.guests:
        return True
    if hosted.table.is_full:
        flash("Every seat at the rematch is taken, but you can watch.")
        return True
    hosted.join_from(before, browser)
    return store().tables.save(stored, newcomer=browser)
