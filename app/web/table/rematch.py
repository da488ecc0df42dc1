"""The one table that follows a table that has ended.

An ended table keeps the id of its rematch. That may have ended too, and have a rematch of its own,
or it may have been deleted. Whoever presses Rematch goes to the last table of that chain if it is
in play, and otherwise opens the next.
"""

import time
from typing import NamedTuple

from flask import abort, flash, url_for

from app.casino.table.hosted import HostedTable
from app.storage.games.tables import StoredTable
from app.text.wording import isolated
from app.web.shared.starting import count_new_game
from app.web.shared.visit import browser_id, store, stored_table


class RematchOffer(NamedTuple):
    is_shared: bool  # whether someone else may open the rematch
    button: str = "Rematch"  # blank for a watcher
    news: str = ""  # who has opened one that the reader has yet to sit at
    address: str = ""  # of the rematch, for a watcher


def rematch_offer(stored: StoredTable) -> RematchOffer:
    """For the result's page. It changes with other tables than this."""
    last, is_shared = store().tables.with_rematches(stored)[-1], len(stored.hosted.guests) > 1
    news = f"{isolated(last.hosted.table.seats[0].name)} has opened a rematch."
    if browser_id() not in stored.hosted.guests:
        if last is stored or not is_shared:  # someone who played alone has invited nobody
            return RematchOffer(is_shared, button="")
        return RematchOffer(True, "", news, url_for("table.show", table_id=last.id))
    if last.hosted.table.is_over:
        return RematchOffer(is_shared)
    if browser_id() in last.hosted.guests:
        return RematchOffer(is_shared, button="Back to the rematch")
    return RematchOffer(is_shared, news=news)


def sit_at_rematch(table_id: str) -> str:
    """Returns the id of the table to go to. The loser of a race follows the chain again."""
    browser, is_counted = browser_id(), False
    while True:
        stored = stored_table(table_id)
        if browser not in stored.hosted.guests:
            abort(403)
        chain = store().tables.with_rematches(stored)
        own = [one for one in chain if browser in one.hosted.guests][-1]
        if not chain[-1].hosted.table.is_over:
            if _sit(chain[-1], browser, own.hosted):
                return chain[-1].id
            continue
        if not is_counted:
            count_new_game()
            is_counted = True
        fresh = own.hosted.rematch(browser, gone=store().tables.gone_from(own))
        if opened := store().tables.create_rematch(fresh, chain):
            return opened


def _sit(stored: StoredTable, browser: str, before: HostedTable) -> bool:
    """Take a seat, coming from the table `before`. False if another save came first."""
    hosted = stored.hosted
    if browser in hosted.guests:
        return True
    if hosted.table.is_full:
        flash("Every seat at the rematch is taken, but you can watch.")
        return True
    hosted.join_from(before, browser, time.time())
    return store().tables.save(stored, newcomer=browser)
