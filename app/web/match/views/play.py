"""The page of a match in play."""

from collections.abc import Mapping
from typing import NamedTuple

from app.records.fairness import Fairness, fairness_of
from app.storage.games.matches import StoredMatch
from app.text import wording
from app.web.match.views.dock import OddsDock, WagerDock, odds_dock, wager_dock
from app.web.match.views.felt import Badge, FeltView, felt_view
from app.web.match.views.log import LoggedRound, latest_rounds

TEXT_FIELDS = ("wager", "odds", "phrase")


class PlayView(NamedTuple):
    address: str
    step: int
    thrown: int  # rolls so far
    title: str
    heading: str
    standing: Badge
    news: str  # for a screen reader
    notice: str
    errors: Mapping[str, str]
    focus: str  # the id of the control where the next move is
    felt: FeltView
    wager: WagerDock | None  # between rounds
    odds: OddsDock | None  # while a point is on
    phrase: str | None  # None once it is fixed
    fairness: Fairness
    log: list[LoggedRound]


def play_view(
    match: StoredMatch,
    address: str,
    typed: Mapping[str, str],
    errors: Mapping[str, str],
    notice: str,
) -> PlayView:
    game, latest = match.game, match.latest_round
    last_bet = latest.player.bet if latest else None
    progress = wording.progress(game)
    return PlayView(
        address=address,
        step=match.step,
        thrown=game.rolls_thrown,
        title=f"{'Error: ' if errors else ''}{progress} · {wording.phase(game.state)}",
        heading=progress,
        standing=Badge(wording.standing(game), wording.tone(game.lead)),
        news="" if errors else f"{notice} {wording.announcement(game, latest)}".strip(),
        notice=notice,
        errors=errors,
        # Not the wager: only a script can select it, and typing 25 before 10 would bet 2510.
        focus=next((name for name in errors if name in TEXT_FIELDS), "action"),
        felt=felt_view(game, latest, is_still=bool(errors or notice)),
        wager=None if game.round else wager_dock(last_bet, typed, errors),
        odds=odds_dock(game, game.round.player.bet, typed) if game.round else None,
        phrase=None if latest else typed.get("phrase", ""),
        fairness=fairness_of(game, match.seed, match.phrase),
        log=latest_rounds(match),
    )
