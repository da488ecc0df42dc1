"""A run's figures in plain sentences. They go by the expected cost, never by the lucky mean."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.casino.rules.terms import MAX_BUY_IN
from app.casino.simulation.figures import Estimate, Figures, Tally
from app.game.bets import DOLLAR
from app.text.advice.rounding import (
    ROLLS_AN_HOUR,
    amount,
    duration,
    interval,
    rounded,
    rounded_up,
    share,
)
from app.text.wording import count, listed, money

ENOUGH_TABLES = 200  # to say anything about 1 evening in 20
RARE = 0.05  # of evenings
CLEAR_GAP = 3  # standard errors between two costs, before one is called lower
CLOSE = 0.1  # costs that the run holds to within this share of each other are about the same
MUCH_MORE = 1.5  # the headline notes a routine that needs this many times the money of another

Sentence = tuple[str, ...]  # its first part is plain, its second is bold, and so on


class Found(NamedTuple):
    """What a run found about one routine. The costs are positive."""

    name: str
    buy_in: int
    nets: Sequence[int]
    figures: Figures
    short_after: int | None
    an_evening: Estimate
    an_hour: Estimate  # this and the next are with money for every bet
    a_hundred: Estimate

    @classmethod
    def of(cls, name: str, tally: Tally, buy_in: int) -> "Found":
        figures, (a_roll, a_cent) = tally.figures(), tally.rates()
        an_evening = Estimate(figures.expected_net_cents, figures.expected_net_error_cents)
        return cls(
            name,
            buy_in,
            tally.nets,
            figures,
            tally.short_after(),
            an_evening=an_evening.times(-1),
            an_hour=a_roll.times(-ROLLS_AN_HOUR),
            a_hundred=a_cent.times(-100 * DOLLAR),
        )

    @property
    def is_rough(self) -> bool:
        return len(self.nets) < ENOUGH_TABLES

    @property
    def is_often_short(self) -> bool:
        return self.figures.ran_short > RARE

    @property
    def bring(self) -> int:
        return rounded_up(self.figures.bring_cents or 0)

    def how_often(self, part: float) -> str:
        if self.is_rough:
            return f"{round(part * len(self.nets))} of {count(len(self.nets), 'evening')}"
        return f"{share(part)} of evenings"


# About the whole run


def cut_short(routines: Sequence[Found], planned: int) -> str:
    """Blank if every routine played all of its tables."""
    cut = [one for one in routines if len(one.nets) < planned]
    if not cut:
        return ""
    played = [
        count(len(one.nets), "evening") + (f" of {one.name}" if len(routines) > 1 else "")
        for one in cut
    ]
    is_rough = any(one.is_rough for one in cut)
    unknown = f"Under {ENOUGH_TABLES}, it can say nothing of rare evenings or the money to bring."
    return " ".join(
        [
            "This run was short." if is_rough else "",
            f"There was time for only {listed(played, 'and')}, not the usual {planned:,}.",
            unknown if is_rough else "",
            "The routines share the time. Fewer routines or"
            if len(routines) > 1
            else "Fewer lines or",
            "fewer hands would allow more.",
        ]
    ).strip()


def headline(routines: Sequence[Found]) -> list[str]:
    """Running short comes before any cost."""
    short = [one for one in routines if one.is_often_short]
    warnings = [
        f"With {money(one.buy_in)}, {one.name if len(routines) > 1 else 'your routine'} "
        f"runs short of money on {one.how_often(one.figures.ran_short)}."
        for one in sorted(short, key=lambda one: -one.figures.ran_short)
    ]
    betting = [one for one in routines if one.an_hour.value > 0]
    comparison = [_by_the_hour(betting), _by_the_money(betting)] if len(betting) > 1 else []
    return [words for words in (" ".join(warnings), " ".join(comparison).strip()) if words]


def _by_the_hour(routines: Sequence[Found]) -> str:
    best, *others = sorted(routines, key=lambda one: one.an_hour.value)

    def noise(other: Found) -> float:
        errors = (one.an_hour.error for one in (best, other))
        return CLEAR_GAP * math.hypot(*(math.inf if error is None else error for error in errors))

    level = [one for one in others if one.an_hour.value - best.an_hour.value <= noise(one)]
    dearer = [f"{amount(one.an_hour)} for {one.name}" for one in others if one not in level]
    names = listed([one.name for one in routines if one is best or one in level], "and")
    if any(noise(one) > CLOSE * best.an_hour.value for one in level):
        return f"This run cannot tell which of {names} costs less for an hour of betting."
    cost = "cost about the same" if level else "costs the least"
    against = f", against {listed(dearer, 'and')}" if dearer else ""
    return f"For an hour of betting, {names} {cost}: {amount(best.an_hour)}{against}."


def _by_the_money(routines: Sequence[Found]) -> str:
    least, *_, most = sorted(routines, key=lambda one: one.bring)
    times = most.bring / least.bring
    if times < MUCH_MORE or any(one.is_rough for one in routines):
        return ""
    about = f"{round(2 * times) / 2:g}" if times < 3 else f"{round(times):,}"
    return f"{most.name} needs about {about} times as much money as {least.name}."


# About one routine


def evening(found: Found) -> list[Sentence]:
    return [_range(found), _lasts(found), _cost(found)]


def money_to_bring(found: Found) -> Sentence:
    """Empty if the run was too short to say."""
    if found.is_rough:
        return ()
    if found.bring > MAX_BUY_IN:
        return (
            "It needs about ",
            money(found.bring),
            " to make every bet on 19 evenings in 20. "
            f"That is over the largest buy-in, {money(MAX_BUY_IN)}.",
        )
    return "Bring ", money(found.bring), ". That is enough for every bet on 19 evenings in 20."


def further(found: Found) -> Iterator[Sentence]:
    """The hourly cost, and how often it ends ahead, wherever those apply."""
    figures = found.figures
    if found.an_hour.value > 0:
        opening = "With money for every bet, it costs " if figures.ran_short else "It costs "
        an_hour, a_hundred = amount(found.an_hour), amount(found.a_hundred)
        yield opening, an_hour, " for an hour of betting, and ", a_hundred, " for each $100 bet."
    if figures.ahead:
        looks_a_winner = figures.ahead > 0.5
        remark = ", but in the long run the losses outweigh the wins" if looks_a_winner else ""
        yield "It ends ahead on ", found.how_often(figures.ahead), f"{remark}."
    if figures.left_ahead:
        yield "It cashes out ahead on ", found.how_often(figures.left_ahead), "."


def margins(found: Found) -> str:
    """Blank if the run was too short for them to hold, or nothing was bet."""
    if found.is_rough or found.an_hour.value <= 0:
        return ""
    return (
        f"Its 95% intervals are {interval(found.an_evening)} an evening, "
        f"{interval(found.an_hour)} an hour, and {interval(found.a_hundred)} for each $100."
    )


def _range(found: Found) -> Sentence:
    if found.is_rough:
        opening, low, high = "These evenings ended ", min(found.nets), max(found.nets)
    else:
        ends = found.figures.p5_net_cents, found.figures.p95_net_cents
        low, high = (max(rounded(cents), -found.buy_in) for cents in ends)
        opening = "Nine evenings in ten end "
    if low == high:
        return "This evening ended " if len(found.nets) == 1 else opening, _result(low), "."
    return f"{opening}between ", _result(low), " and ", _result(high), "."


def _result(cents: int) -> str:
    return f"{money(abs(cents))} {'up' if cents > 0 else 'down'}" if cents else "even"


def _lasts(found: Found) -> Sentence:
    opening, lasts = f"Your {money(found.buy_in)} ", 1 - found.figures.ran_short
    if found.short_after is None:
        return (
            f"{opening}lasted on ",
            "every evening" if len(found.nets) > 1 else "that evening",
            ".",
        )
    when = f"typically after {duration(found.short_after)}" if found.short_after else "at once"
    if not lasts:
        return opening, "never lasted", f". It runs short {when}."
    return f"{opening}lasts on ", found.how_often(lasts), f". Otherwise it runs short, {when}."


def _cost(found: Found) -> Sentence:
    remark = ", but it leaves out the bets that it cannot pay for" if found.is_often_short else ""
    if found.an_evening.value < 0.5:
        why = remark.replace("but", "because") or ", because it makes no bet that has a house edge"
        return "It costs ", "next to nothing", f"{why}."
    opening = "It costs roughly " if found.is_rough else "It costs "
    return opening, amount(found.an_evening), f" an evening on average{remark}."
