"""A run's figures in plain sentences, with no more digits than the run can support.

The sentences go by the expected cost, never by the lucky mean.
"""

import math
from collections.abc import Iterator, Sequence

from app.casino.rules.house import MAX_BUY_IN
from app.casino.rules.layout import Layout
from app.casino.simulation.expectation import rolls_a_hand
from app.casino.simulation.figures import Estimate, Tally, percentiles
from app.casino.simulation.length import ROLLS_AN_HOUR, Length
from app.casino.simulation.replay import Replay
from app.game.bets import DOLLAR
from app.text.table.wording import up_or_down
from app.text.wording import count, listed, money, percent, signed

ERRORS_IN_95 = 1.96
_QUARTERS = {1: "¼", 2: "½", 3: "¾"}
ENOUGH_TABLES = 200  # to say anything about 1 session in 20
RARE = 0.05  # of sessions
CLEAR_GAP = 3  # standard errors between two costs, before one is called lower
CLOSE = 0.1  # costs that the run holds to within this share of each other are about the same

Sentence = tuple[str, ...]  # its first part is plain, its second is bold, and so on


class Found:
    """What a run found about one routine. The costs are positive."""

    def __init__(self, name: str, tally: Tally, buy_in: int) -> None:
        figures, (a_roll, a_cent) = tally.figures(), tally.rates()
        self.name, self.buy_in, self.nets, self.figures = name, buy_in, tally.nets, figures
        self.short_after = tally.short_after()
        self.a_session = Estimate(-figures.expected_net_cents, figures.expected_net_error_cents)
        # These two are with money for every bet.
        self.an_hour, self.a_hundred = a_roll.times(-ROLLS_AN_HOUR), a_cent.times(-100 * DOLLAR)
        self.bring = rounded_up(figures.bring_cents or 0)
        self.is_rough = len(tally.nets) < ENOUGH_TABLES
        self.is_often_short = figures.ran_short > RARE

    def share(self, part: float) -> str:
        played = len(self.nets)
        return f"{round(part * played)} of {played}" if self.is_rough else share(part)

    def how_often(self, part: float) -> str:
        return f"{self.share(part)} {'sessions' if self.is_rough else 'of sessions'}"

    def times(self, rolls: int) -> str:
        """How often a line did something, given on how many rolls of the whole run."""
        if rolls < len(self.nets):
            return f"{count(rolls, 'time')} in {count(len(self.nets), 'session')}"
        each = round(rolls / len(self.nets))
        return "about once a session" if each == 1 else f"about {each:,} times a session"

    def main_figures(self) -> list[tuple[str, str, str]]:
        """Each with its name before it, and a few words after it."""
        loss = amount(self.a_session) if self.a_session.value >= 0.5 else "$0"
        if self.is_rough:
            bring = "?", "too few sessions to say"
        elif self.bring > MAX_BUY_IN:
            bring = money(self.bring), f"over the largest buy-in, {money(MAX_BUY_IN)}"
        else:
            bring = money(self.bring), "enough 95% of the time"
        when = "skipping bets it can't afford" if self.is_often_short else "per session"
        ahead = self.share(self.figures.ahead), "sessions" if self.is_rough else "of sessions"
        return [("Average loss", loss, when), ("Ends ahead", *ahead), ("Bring", *bring)]

    def swings(self) -> Iterator[Sentence]:
        if self.is_rough:
            opening, low, high = "So far it has ended ", min(self.nets), max(self.nets)
        else:
            ends = self.figures.p5_net_cents, self.figures.p95_net_cents
            low, high = (max(rounded(cents), -self.buy_in) for cents in ends)
            opening = "Nine sessions in ten end "
        if low == high:
            yield opening, up_or_down(low), "."
        else:
            yield f"{opening}between ", up_or_down(low), " and ", up_or_down(high), "."
        if self.figures.ahead > 0.5 and not self.is_rough:
            yield ("It often ends ahead, but its losses are bigger than its wins.",)

    def further(self) -> Iterator[Sentence]:
        figures, opening = self.figures, f"Your {money(self.buy_in)} "
        if self.short_after is None:
            yield opening, "never ran short", "."
        else:
            when = f"usually after {duration(self.short_after)}" if self.short_after else "at once"
            yield f"{opening}runs short in ", self.how_often(figures.ran_short), f", {when}."
        if self.an_hour.value > 0:
            opening = "If it never runs short, it loses " if figures.ran_short else "It loses "
            hour, hundred = amount(self.an_hour), amount(self.a_hundred)
            yield opening, hour, " per hour of betting, or ", hundred, " of each $100 bet."
        if figures.left_ahead:
            yield "It quits early with a win in ", self.how_often(figures.left_ahead), "."

    def luck_of(self, replay: Replay) -> Iterator[Sentence]:
        """Where one night stands among the simulated ones."""
        if replay.short_after is not None:
            yield "It ran short of money before ", f"roll {replay.short_after + 1:,}", "."
        worse, better = replay.standing(self.nets)
        yield (
            "That is better than ",
            self.how_often(worse),
            " with as many rolls, and worse than ",
            self.share(better),
            ".",
        )
        if self.a_session.value >= 0.5:
            yield "On average it loses ", amount(self.a_session), ". The difference is luck."

    def margins(self) -> str:
        """Blank if the run was too short for them to hold, or nothing was bet."""
        if self.is_rough or self.an_hour.value <= 0:
            return ""
        return (
            f"Its 95% confidence intervals are {interval(self.a_session)} a session, "
            f"{interval(self.an_hour)} an hour, and {interval(self.a_hundred)} for each $100."
        )


def cut_short(routines: Sequence[Found], planned: int) -> str:
    """Blank if every routine played all of its tables."""
    cut = [one for one in routines if len(one.nets) < planned]
    if not cut:
        return ""
    played = (f"{count(len(one.nets), 'session')} ({one.name})" for one in cut)
    told = f"There was time for only {listed(played, 'and')}, not the usual {planned:,}."
    if any(one.is_rough for one in cut):
        told = f"This run was short. {told} That is too few to tell the money to bring."
    return f"{told} Shorter sessions or fewer routines would allow more."


def running_short(routines: Sequence[Found]) -> str:
    """It comes before any cost. Blank if no routine often does."""
    short = [one for one in routines if one.is_often_short]
    return " ".join(
        f"With {money(one.buy_in)}, {one.name if len(routines) > 1 else 'your routine'} "
        f"runs short of money in {one.how_often(one.figures.ran_short)}."
        for one in sorted(short, key=lambda one: -one.figures.ran_short)
    )


def comparison(found: Sequence[Found]) -> str:
    """Of the loss per hour. Blank unless two of the routines make bets."""
    routines = [one for one in found if one.an_hour.value > 0]
    if len(routines) < 2:
        return ""
    best, *others = sorted(routines, key=lambda one: one.an_hour.value)

    def noise(other: Found) -> float:
        errors = (one.an_hour.error for one in (best, other))
        return CLEAR_GAP * math.hypot(*(math.inf if error is None else error for error in errors))

    tied = [one for one in others if one.an_hour.value - best.an_hour.value <= noise(one)]
    costlier = [f"{amount(one.an_hour)} for {one.name}" for one in others if one not in tied]
    names = listed([one.name for one in routines if one is best or one in tied], "and")
    if any(noise(one) > CLOSE * best.an_hour.value for one in tied):
        return f"This run cannot tell which of {names} costs less for an hour of betting."
    cost = "cost about the same" if tied else "costs the least"
    against = f", against {listed(costlier, 'and')}" if costlier else ""
    return f"For an hour of betting, {names} {cost}: {amount(best.an_hour)}{against}."


def of_results(nets: Sequence[int]) -> str:
    """For someone who cannot see their picture."""
    worst, middle, best = map(signed, percentiles(nets, (5, 50, 95)))
    return (
        f"Nine sessions in ten end between {worst} and {best}. The typical result is {middle}, "
        f"and {share(sum(net > 0 for net in nets) / len(nets))} end ahead."
    )


def of_bankrolls(buy_in: int, at_the_end: Sequence[int]) -> str:
    low, middle, high = map(money, at_the_end)
    return (
        f"From {money(buy_in)}, the typical bankroll goes to {middle}. "
        f"Nine sessions in ten end between {low} and {high}."
    )


# Rounding


def rounded(cents: int) -> int:
    """To two digits, in whole dollars."""
    return round(cents / _step(cents)) * _step(cents)


def rounded_up(cents: int) -> int:
    return math.ceil(cents / _step(cents)) * _step(cents)


def amount(cents: Estimate) -> str:
    """Without the digits that its margin leaves in doubt."""
    size = abs(cents.value)
    doubt = size if cents.error is None else 5 * ERRORS_IN_95 * cents.error
    # A wide margin must not round the amount away, and a narrow one leaves at most three digits.
    step = _leading_place(min(max(doubt, size / 100), size))
    return money(round(cents.value / step) * step)


def interval(cents: Estimate) -> str:
    """It holds the true figure in 95 runs of 100."""
    margin = ERRORS_IN_95 * (cents.error or 0)
    step = _leading_place(margin)
    low, high = math.floor((cents.value - margin) / step), math.ceil((cents.value + margin) / step)
    return f"{money(max(low, 0) * step)} to {money(high * step)}"


def share(part: float) -> str:
    """Rounding never makes "sometimes" into "never" or "always"."""
    if 0 < part < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < part < 1 else percent(part, 0)


def duration(rolls: float) -> str:
    """Such as "50 minutes" or "2½ hours"."""
    minutes = 60 * rolls / ROLLS_AN_HOUR
    if minutes < 57.5:
        return count(max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5), "minute")
    hours, quarters = divmod(round(minutes / 15), 4)
    return f"{hours}{_QUARTERS[quarters]} hours" if quarters else count(hours, "hour")


def session_length(layout: Layout, length: Length) -> str:
    """Such as "10 hands, or about 50 minutes"."""
    if length.cashes_out:
        return f"{duration(length.rolls)}, or {count(length.rolls, 'roll')}"
    rolls = length.rolls or length.hands * rolls_a_hand(layout.come_out)
    planned = count(length.rolls, "roll") if length.rolls else count(length.hands, "hand")
    return f"{planned}, or about {duration(rolls)}"


def _step(cents: int) -> int:
    return max(DOLLAR, _leading_place(abs(cents)) // 10)


def _leading_place(size: float) -> int:
    """100 for anything from 100 to 999, and at least 1."""
    return int(10 ** (len(str(int(size))) - 1))
