"""Rounds in words, with running tallies: the latest few, or a page of the full log."""

from collections.abc import Sequence
from typing import NamedTuple

from app.game.context import Game
from app.game.rounds import Round, Shooter, Turn
from app.storage.games.matches import LATEST_ROUNDS, StoredMatch
from app.text import wording
from app.web.match.views.felt import Badge, badge, wager
from app.web.shared.history import Downloads, downloads

ROUNDS_PER_PAGE = 50


class LoggedTurn(NamedTuple):
    shooter: Shooter
    wager: str
    badge: Badge | None
    calls: list[str]
    account: str  # of line and odds apart, if there were odds


class LoggedRound(NamedTuple):
    heading: str
    turns: list[LoggedTurn]
    tallies: str  # after it; blank while it is undecided


class LogView(NamedTuple):
    address: str
    progress: str
    is_owner: bool
    heading: str
    rounds: list[LoggedRound]
    downloads: Downloads


def rounds_begun(game: Game) -> int:
    return game.rounds_played + (game.round is not None)


def latest_rounds(match: StoredMatch) -> list[LoggedRound]:
    """Newest first."""
    return _logged(match.game, match.latest[-LATEST_ROUNDS:], most=LATEST_ROUNDS)[::-1]


def log_view(match: StoredMatch, rounds: Sequence[Round], address: str, is_owner: bool) -> LogView:
    """`rounds` runs from the first one on the page to the game's latest."""
    game, on_page = match.game, rounds[:ROUNDS_PER_PAGE]
    heading = "No rolls yet"
    if on_page:
        span = f"{on_page[0].number:,} to {on_page[-1].number:,}"
        heading = f"Rounds {span} of {game.rounds_planned:,}"
    return LogView(
        address=address,
        progress=wording.progress(game),
        is_owner=is_owner,
        heading=heading,
        rounds=_logged(game, rounds, most=ROUNDS_PER_PAGE),
        downloads=downloads(address, match.id),
    )


def _logged(game: Game, rounds: Sequence[Round], most: int) -> list[LoggedRound]:
    """The first `most` of `rounds`, which run up to the game's latest."""
    yours = game.tallies[Shooter.PLAYER] - sum(_net(round_.player) for round_ in rounds)
    mine = game.tallies[Shooter.COMPUTER] - sum(_net(round_.computer) for round_ in rounds)
    found = []
    for round_ in rounds[:most]:
        yours += _net(round_.player)
        mine += _net(round_.computer)
        tallies = f"You {wording.money(yours)}, me {wording.money(mine)}"
        turns = [_turn(Shooter.PLAYER, round_.player), _turn(Shooter.COMPUTER, round_.computer)]
        heading = f"Round {round_.number:,}"
        found.append(LoggedRound(heading, turns, tallies if round_.computer.payout else ""))
    return found


def _net(turn: Turn) -> int:
    return turn.payout.net if turn.payout else 0


def _turn(shooter: Shooter, turn: Turn) -> LoggedTurn:
    account = wording.odds_account(turn) if turn.bet.odds else ""
    calls = wording.calls(turn)
    return LoggedTurn(shooter, wager(shooter, turn), badge(shooter, turn), calls, account)
