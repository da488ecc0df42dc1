"""The page of a match that is over, for its player or for a visitor."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.game.bets import DOLLAR, Result
from app.game.context import Game, Verdict
from app.game.rounds import Round, Shooter
from app.game.summary import Performance, performance, total_counts
from app.records.fairness import Fairness, fairness_of
from app.storage.games.matches import StoredMatch
from app.text import wording
from app.text.wording import count, money
from app.web.match.views.felt import FeltView, felt_view
from app.web.match.views.log import LoggedRound, latest_rounds
from app.web.shared.charts import LineChart, Row, Series, TotalsChart, line_chart, totals_chart
from app.web.shared.history import Downloads, downloads

ENOUGH_ROLLS = 100  # below this, a histogram or an expected result says nothing
GAME_OVER = "Game Over"


class Figures(NamedTuple):
    tallies: LineChart | None
    totals: TotalsChart | None
    rows: list[Row]
    shows_luck: bool


class ResultView(NamedTuple):
    address: str
    title: str  # gives nothing away while the last round is being replayed
    ending: str
    winner: str  # the ending, without its "Game Over"
    verdict: Verdict
    margin: str
    news: str
    notice: str
    rematch: dict[str, str] | None  # its form's fields; None for a visitor
    history: str  # this browser's wins and losses
    felt: FeltView
    figures: Figures | None
    fairness: Fairness
    log: list[LoggedRound]
    downloads: Downloads


def result_view(
    match: StoredMatch,
    rounds: Sequence[Round],
    address: str,
    verdicts: Counter[str | None] | None,
    notice: str,
) -> ResultView:
    """`verdicts` are those of all the player's games, or None for a visitor."""
    game, latest, is_owner = match.game, match.latest_round, verdicts is not None
    assert game.verdict is not None
    ending = wording.ENDINGS[game.verdict]
    felt = felt_view(game, latest, is_still=bool(notice) or game.abandoned or not is_owner)
    return ResultView(
        address=address,
        title=GAME_OVER if felt.replay else ending,
        ending=ending,
        winner=ending.removeprefix(f"{GAME_OVER} – "),
        verdict=game.verdict,
        margin=_margin(game, is_owner),
        news=f"{notice} {wording.announcement(game, latest)}".strip(),
        notice=notice,
        rematch=_rematch(game, latest) if is_owner else None,
        history=_history(verdicts) if verdicts else "",
        felt=felt,
        figures=_figures(game, rounds) if game.rounds_played else None,
        fairness=fairness_of(game, match.seed, match.phrase),
        log=latest_rounds(match),
        downloads=downloads(address, match.id),
    )


def _margin(game: Game, is_owner: bool) -> str:
    if game.abandoned:
        planned = count(game.rounds_planned, "round")
        return f"Given up after {game.rounds_played:,} of {planned}, so there is no winner."
    played = count(game.rounds_played, "round")
    if not game.lead:
        return f"{'We' if is_owner else 'Player and computer'} finished level after {played}."
    if game.lead > 0:
        winner, loser = ("You", "me") if is_owner else ("The player", "the computer")
    else:
        winner, loser = ("I", "you") if is_owner else ("The computer", "the player")
    return f"{winner} finished {money(abs(game.lead))} ahead of {loser} after {played}."


def _rematch(game: Game, latest: Round | None) -> dict[str, str]:
    fields = {"rounds": str(game.rounds_planned)}
    if latest:
        fields |= {"wager": str(latest.player.bet.wager // DOLLAR), "line": latest.player.bet.line}
    return fields


def _history(verdicts: Counter[str | None]) -> str:
    won, lost, tied = verdicts[Verdict.WON], verdicts[Verdict.LOST], verdicts[Verdict.TIED]
    if not won + lost + tied:
        return ""
    return f"Your matches so far: {won:,} won, {lost:,} lost" + (f", {tied:,} tied" if tied else "")


def _figures(game: Game, rounds: Sequence[Round]) -> Figures:
    yours, mine = performance(rounds, Shooter.PLAYER), performance(rounds, Shooter.COMPUTER)
    is_long = game.rolls_thrown >= ENOUGH_ROLLS
    columns = _numbers(yours, is_long), _numbers(mine, is_long)
    if not yours.results[Result.PUSH]:
        del columns[0]["Pushes"]
    series = [Series("You", yours.tallies), Series("Me", mine.tallies)]
    return Figures(
        tallies=line_chart(series) if game.rounds_played > 1 else None,
        totals=totals_chart(total_counts(rounds)) if is_long else None,
        rows=[Row(name, [column[name] for column in columns]) for name in columns[0]],
        shows_luck=is_long,
    )


def _numbers(shooter: Performance, with_luck: bool) -> dict[str, str]:
    numbers = {
        "Wins": f"{shooter.results[Result.WIN]:,}",
        "Losses": f"{shooter.results[Result.LOSE]:,}",
        "Pushes": f"{shooter.results[Result.PUSH]:,}",
        "Longest turn": count(shooter.longest_turn, "roll"),
        "Result": money(shooter.tallies[-1]),
    }
    if with_luck:
        numbers |= {"Expected result": money(shooter.expected), "Luck": money(shooter.luck)}
    return numbers
