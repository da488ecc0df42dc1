"""A table that has ended, as one viewer sees it."""

from functools import lru_cache
from typing import NamedTuple

from flask import url_for

from app.casino.table import summary
from app.casino.table.summary import FamilyResult
from app.records.formats import fairness_of
from app.storage.games.tables import StoredTable, Tables
from app.text.table.story import Story
from app.text.table.wording import FAMILIES, ending
from app.text.wording import isolated
from app.web.shared.charts import Curve, LineChart
from app.web.shared.visit import browser_id, store, stored_table
from app.web.table.routine import RoutineView

# Working out a result reads the table's whole history. It shares its address with the page of
# play, so a proxy cannot give it a lower rate. Each worker therefore keeps the latest ones.
MAX_KEPT = 64


class ResultView:
    """It holds all that takes the history to work out, and does not hold the history."""

    def __init__(self, stored: StoredTable, story: Story) -> None:
        table, history, seats = story.table, story.history, range(len(story.table.seats))
        self.id, self.step, self.table = stored.id, stored.step, table
        self.viewer, self.subject, self.names = story.viewer, story.subject, story.names
        self.ending = ending(table, story.viewer, isolated)
        self.verdict = "" if story.viewer is None else stored.hosted.verdict(story.viewer)
        self.account, self.contract_bets = story.account(), story.contract_bets()
        self.longest_hand = story.longest_hand()
        self.remarks = [story.remarks(seat) for seat in seats]
        self.bets = [_bet_results(story, seat) for seat in seats]
        courses = _courses(story)
        self.chart = LineChart(courses) if any(course.end for course in courses) else None
        self.fairness = fairness_of(table, stored.seed, table.phrase)
        self.rehearsal = RoutineView(table, story.viewer)

        number, self.caption = story.deciding_roll()
        self.throw = history[number - 1] if number else None
        self.is_the_last_throw = number == len(history)


def _bet_results(story: Story, seat: int) -> dict[str, FamilyResult]:
    results = summary.family_results(story.table.layout, story.history, seat)
    rows = {FAMILIES[family]: result for family, result in results.items()}
    if len(rows) > 1:
        stakes, nets, expected = zip(*results.values(), strict=True)
        rows["All bets"] = FamilyResult(sum(stakes), sum(nets), sum(expected))
    return rows


def _courses(story: Story) -> list[Curve]:
    """Each seat's bankroll, while it played."""
    courses = []
    for seat, bankrolls in enumerate(summary.bankrolls(story.table, story.history)):
        first = summary.rolls_missed(story.history, seat)
        last = summary.last_roll_of(story.table, story.history, seat)
        courses.append(Curve(story.name(seat), bankrolls[first : last + 1], first))
    return courses


def result_view(stored: StoredTable) -> ResultView:
    viewer = browser_id() if browser_id() in stored.hosted.guests else ""  # watchers share one
    return _kept_view(store().tables, stored.id, (stored.seed, stored.step), viewer)


@lru_cache(MAX_KEPT)
def _kept_view(tables: Tables, table_id: str, version: object, viewer: str) -> ResultView:
    """With `tables` and `version` in the key, no other app's or earlier result is used."""
    stored = stored_table(table_id)
    return ResultView(stored, Story(stored.hosted, tables.throws(stored), viewer))


class RematchOffer(NamedTuple):
    is_shared: bool  # whether someone else may open the rematch
    button: str = "Rematch"  # blank for a watcher
    news: str = ""  # who has opened one that the reader has yet to sit at
    address: str = ""  # of the rematch, for a watcher


def rematch_offer(stored: StoredTable) -> RematchOffer:
    """It changes with other tables than this one, so it is not kept."""
    last, is_shared = store().tables.with_rematches(stored)[-1], len(stored.hosted.guests) > 1
    news = f"{isolated(last.hosted.table.seats[0].name)} has opened a rematch."
    if browser_id() not in stored.hosted.guests:
        if last is stored or not is_shared:  # someone who played alone has invited nobody
            return RematchOffer(is_shared, button="")
        return RematchOffer(is_shared, "", news, address=url_for("table.show", table_id=last.id))
    is_alone = len(stored.hosted.table.seats) == 1
    if last.hosted.table.is_over:
        return RematchOffer(is_shared, "Play again" if is_alone else "Rematch")
    if browser_id() in last.hosted.guests:
        return RematchOffer(is_shared, f"Back to the {'new table' if is_alone else 'rematch'}")
    return RematchOffer(is_shared, news=news)
