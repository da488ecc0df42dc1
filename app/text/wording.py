"""The game's phrases, shared by the pages and the transcript. The computer speaks as "I"."""

from collections.abc import Iterable
from fractions import Fraction

from app.game.bets import DOLLAR, Line, Result
from app.game.chances import totals_that
from app.game.context import Game, Verdict
from app.game.rounds import Round, Shooter, Turn
from app.game.states import Outcome, State

ASK_ROUNDS = "How many rounds would you like to play?"
ASK_WAGER = "How much would you like to wager this round?"

SHOOTING = {
    Shooter.PLAYER: "Here we go, you are shooting ...",
    Shooter.COMPUTER: "Now it's my turn ...",
}
WINNINGS = {Shooter.PLAYER: "Your current winnings", Shooter.COMPUTER: "My current winnings"}
SUBJECTS = {Shooter.PLAYER: "You", Shooter.COMPUTER: "I"}
LINES = {Line.PASS: "Pass", Line.DONT_PASS: "Don't Pass"}
RESULTS = {Result.WIN: "win", Result.PUSH: "push", Result.LOSE: "lose"}
ENDINGS = {
    Verdict.WON: "Game Over – Humans Rule!",
    Verdict.LOST: "Game Over – Computers Rule!",
    Verdict.TIED: "Game Over – It's a Tie!",
    Verdict.ABANDONED: "Game Over – No Contest",
}
OUTCOMES = {
    Outcome.NATURAL: "natural",
    Outcome.CRAPS: "craps",
    Outcome.POINT_SET: "point",
    Outcome.HIT_POINT: "hit the point",
    Outcome.SEVEN_OUT: "seven out",
    Outcome.ROLL_AGAIN: "",
}
UNDECIDED = {Outcome.POINT_SET: "sets the point", Outcome.ROLL_AGAIN: "roll again"}


def money(cents: int) -> str:
    dollars, odd_cents = divmod(abs(cents), DOLLAR)
    return f"{'-' if cents < 0 else ''}${dollars:,}" + (f".{odd_cents:02}" if odd_cents else "")


def signed(cents: int) -> str:
    return f"+{money(cents)}" if cents > 0 else money(cents)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(share: Fraction | float, places: int = 1) -> str:
    return f"{float(share):.{places}%}"


def ratio(pays: Fraction) -> str:
    return f"{pays.numerator}:{pays.denominator}"


def phase(state: State) -> str:
    return f"Point is {state.point}" if state.is_on else "Come-out roll"


def gain(cents: int) -> str:
    """A net amount in words: "win $10", "lose $10" or "push"."""
    if not cents:
        return RESULTS[Result.PUSH]
    return f"{RESULTS[Result.WIN if cents > 0 else Result.LOSE]} {money(abs(cents))}"


def listed(items: Iterable[object], conjunction: str) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def sentence(words: str) -> str:
    """Unlike `capitalize`, it leaves the later capitals as they are."""
    return f"{words[:1].upper()}{words[1:]}."


def either(totals: Iterable[int]) -> str:
    """Such as "2, 3 or 12"."""
    return listed(totals, "or")


def tone(cents: int) -> str:
    """The class that colors an amount: "win", "lose" or "push"."""
    return "win" if cents > 0 else "lose" if cents < 0 else "push"


def roll_of(total: int) -> str:
    return f"roll of {total}"


def labels(turn: Turn) -> list[str]:
    """What each roll of a turn meant, such as "(natural - win)"; blank if it meant nothing."""
    meanings = [OUTCOMES[throw.outcome] for throw in turn.throws]
    # The result is read from what was paid, so the call cannot disagree with the tally.
    # On the pass line, "craps" and "seven out" say "lose" by themselves.
    if turn.payout and (turn.bet.line, turn.payout.result) != (Line.PASS, Result.LOSE):
        meanings[-1] += f" - {RESULTS[turn.payout.result]}"
    return [f"({meaning})" if meaning else "" for meaning in meanings]


def calls(turn: Turn) -> list[str]:
    """Each roll of a turn as the host calls it, such as "roll of 7 (natural - win)"."""
    return [
        f"{roll_of(throw.roll.total)} {label}".rstrip()
        for throw, label in zip(turn.throws, labels(turn), strict=True)
    ]


def goal(state: State, line: Line) -> str:
    """What the player wants to roll, such as "Roll another 9 before a 7"."""
    good, bad = _deciding_totals(state, line)
    return f"Roll {good} before {bad}" if state.is_on else f"Roll {good} to win at once"


def goal_against(state: State) -> str:
    """What the player wants the computer to roll."""
    good, bad = _deciding_totals(state, Line.PASS)
    return f"Hope that I roll {bad}" + (f" before {good}" if state.is_on else "")


def out_of_reach(lead: int, wager: int) -> str:
    """Says that the winner is certain. Blank while the computer's last wager can change it."""
    if abs(lead) <= wager:
        return ""
    return "I cannot catch you now" if lead > 0 else "You cannot catch me now"


def _deciding_totals(state: State, line: Line) -> tuple[str, str]:
    """The totals that would win on the next roll, and those that would lose."""

    def name(result: Result) -> str:
        totals = totals_that(result, line, state)
        return f"{'another' if state.point in totals else 'a'} {either(totals)}"

    return name(Result.WIN), name(Result.LOSE)


def standing(game: Game) -> str:
    """Who is ahead, such as "You trail by $28. Last round."."""
    verb = "lead" if game.lead > 0 else "trail"
    ahead = f"You {verb} by {money(abs(game.lead))}." if game.lead else "We are tied."
    return ahead + (" Last round." if game.rounds_played + 1 == game.rounds_planned else "")


def margin(game: Game, is_owner: bool) -> str:
    """How a match ended, for its player or for a visitor."""
    if game.abandoned:
        planned = count(game.rounds_planned, "round")
        return f"Given up after {game.rounds_played:,} of {planned}, so there is no winner."
    played = count(game.rounds_played, "round")
    if not game.lead:
        return f"{'We' if is_owner else 'Player and computer'} tied after {played}."
    if game.lead > 0:
        winner, loser = ("You", "me") if is_owner else ("The player", "the computer")
    else:
        winner, loser = ("I", "you") if is_owner else ("The computer", "the player")
    return f"{winner} finished {money(abs(game.lead))} ahead of {loser} after {played}."


def round_of(number: int, game: Game) -> str:
    return f"Round {number:,} of {game.rounds_planned:,}"


def wager(turn: Turn) -> str:
    """Such as "$10 on Don't Pass", or just "$10" on the pass line."""
    bet = turn.bet
    return money(bet.wager) + ("" if bet.line is Line.PASS else f" on {LINES[bet.line]}")


def wagers(shooter: Shooter, turn: Turn) -> str:
    """Such as "I wager $20"."""
    return f"{SUBJECTS[shooter]} wager {wager(turn)}"


def odds_account(turn: Turn) -> str:
    """What the line bet and the odds each did, for a turn that has odds."""
    odds = money(turn.bet.odds)
    if turn.payout is None:
        return f"You have {odds} odds behind the line"
    return f"You {gain(turn.payout.line)} on the line and {gain(turn.payout.odds)} on {odds} odds"


def progress(game: Game) -> str:
    """Where a game stands, such as "Round 2 of 5"."""
    if game.verdict:
        return ENDINGS[game.verdict]
    return round_of(game.rounds_played + 1, game)


def announcement(game: Game, latest: Round | None) -> str:
    """What a screen reader says after a move."""
    if latest is None or game.abandoned:
        return progress(game)
    player, computer = latest.player, latest.computer
    if not (player.payout and computer.payout):
        # A screen reader skips text that has not changed, so each throw is numbered.
        said = [f"Throw {len(player.throws)}, {calls(player)[-1]}", phase(game.state)]
        if len(player.throws) == 1:
            said.append(wagers(Shooter.COMPUTER, computer))
        return ". ".join(said)
    return ". ".join(
        [
            calls(player)[-1],
            f"You {gain(player.payout.net)}",
            f"{SHOOTING[Shooter.COMPUTER]} {', '.join(calls(computer))}",
            f"I {gain(computer.payout.net)}",
            *(f"{WINNINGS[shooter]}: {money(game.tallies[shooter])}" for shooter in Shooter),
            progress(game),
        ]
    )


# These mark a name within a sentence, so that a right-to-left one cannot reverse it. A name never
# holds them: `app.casino.seats.names` takes them out.
NAME_START, NAME_END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def isolated(name: str) -> str:
    """Right as it is in a title or an attribute. In markup, apply the filter `with_names`."""
    return f"{NAME_START}{name}{NAME_END}"
