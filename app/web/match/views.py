"""What the pages of a match show that the game does not say itself."""

from collections.abc import Iterator, Mapping, Sequence

from app.game.bets import DOLLAR, MAX_WAGER, MIN_WAGER, ODDS, Bet, Line, Result
from app.game.chances import chance, prospects, totals_that
from app.game.context import Game
from app.game.rounds import Round, Shooter
from app.game.states import POINTS, Outcome, State
from app.game.summary import Performance, performance, total_counts
from app.records.formats import fairness_of
from app.storage.games.matches import LATEST_ROUNDS, StoredMatch
from app.text import wording
from app.text.amounts import BadAmount
from app.text.wording import count, money
from app.web.match.forms import read_odds
from app.web.match.replay import Replay
from app.web.shared.charts import Axis, Curve, LineChart

FIRST_BET = Bet(10 * DOLLAR)
MOODS = {(Outcome.HIT_POINT, "win"): "point-made", (Outcome.SEVEN_OUT, "lose"): "seven-out"}
ENOUGH_ROLLS = 100  # below this, a histogram or an expected result says nothing


def with_tallies(game: Game, rounds: Sequence[Round]) -> Iterator[tuple[Round, int, int]]:
    """Each with the player's and the computer's tally after it. They run up to the latest round."""
    yours = game.tallies[Shooter.PLAYER] - sum(round_.player.net for round_ in rounds)
    mine = game.tallies[Shooter.COMPUTER] - sum(round_.computer.net for round_ in rounds)
    for round_ in rounds:
        yours += round_.player.net
        mine += round_.computer.net
        yield round_, yours, mine


class MatchView:
    """The felt and the latest rounds, in play or afterward."""

    points = POINTS

    def __init__(self, match: StoredMatch, is_still: bool) -> None:
        """`is_still` says that nothing was thrown just now, so that nothing moves."""
        self.match, self.game, self.latest = match, match.game, match.latest_round
        self.is_still = is_still or not self.latest
        self.replay = None
        if self.latest and not self.game.round and not is_still:
            self.replay = Replay(self.game, self.latest)
        self.log = list(with_tallies(self.game, match.latest[-LATEST_ROUNDS:]))
        self.fairness = fairness_of(self.game, match.seed, match.phrase)

    @property
    def mood(self) -> str:
        """Of the player's latest roll, as static/shared/sound.js names it."""
        if not (self.latest and self.latest.player.payout):
            return ""
        turn = self.latest.player
        return MOODS.get((turn.throws[-1].outcome, wording.tone(turn.net)), wording.tone(turn.net))


class Preview:
    """What the next roll could do to a bet."""

    def __init__(self, state: State, bet: Bet, with_amounts: bool) -> None:
        self.state, self.bet, self.with_amounts = state, bet, with_amounts
        self.prospects = prospects(state, bet)
        self.winners = totals_that(Result.WIN, bet.line, state)
        self.chance = chance(Result.WIN, bet.line, state)


class WagerDock:
    """The fields between two rounds."""

    least, most = MIN_WAGER, MAX_WAGER

    def __init__(self, match: StoredMatch, typed: Mapping[str, str]) -> None:
        last = match.latest_round.player.bet if match.latest_round else FIRST_BET
        self.wager = typed.get("wager", str(last.wager // DOLLAR))
        self.line = typed["line"] if typed.get("line") in list(Line) else last.line
        bets = (Bet(MIN_WAGER, line) for line in Line)
        self.previews = [Preview(match.game.state, bet, with_amounts=False) for bet in bets]


class OddsDock:
    """The field while a point is on. It describes the odds in it, which need not stand."""

    def __init__(self, game: Game, bet: Bet, typed: Mapping[str, str]) -> None:
        self.odds = typed.get("odds", str(bet.odds // DOLLAR or ""))
        self.problem = ""  # why they cannot be read
        try:
            bet = bet.with_odds(read_odds(self.odds, game))
        except BadAmount as error:
            self.problem = str(error)
        self.bet, self.win = bet, bet.odds_win(game.state)
        self.pays, self.limit = ODDS[bet.line, game.point].pays, bet.odds_limit(game.state)
        self.previews = [Preview(game.state, bet, with_amounts=not self.problem)]


class MatchFigures:
    """The charts and numbers of a match that is over."""

    def __init__(self, game: Game, rounds: Sequence[Round]) -> None:
        yours, mine = performance(rounds, Shooter.PLAYER), performance(rounds, Shooter.COMPUTER)
        self.game, self.is_long = game, game.rolls_thrown >= ENOUGH_ROLLS
        self.tallies = LineChart([Curve("You", yours.tallies), Curve("Me", mine.tallies)])
        self.totals = total_counts(rounds)
        self.totals_axis = Axis([0, *(max(one.rolled, one.expected) for one in self.totals)])
        self.yours, self.mine = self._numbers(yours), self._numbers(mine)
        if not yours.results[Result.PUSH]:
            del self.yours["Pushes"]

    def _numbers(self, shooter: Performance) -> dict[str, str]:
        numbers = {
            "Wins": f"{shooter.results[Result.WIN]:,}",
            "Losses": f"{shooter.results[Result.LOSE]:,}",
            "Pushes": f"{shooter.results[Result.PUSH]:,}",
            "Longest turn": count(shooter.longest_turn, "roll"),
            "Result": money(shooter.tallies[-1]),
        }
        if self.is_long:
            numbers |= {"Expected result": money(shooter.expected), "Luck": money(shooter.luck)}
        return numbers
