"""The lab's two pictures, in the frame of the other charts. The routines share their axes."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from app.casino.simulation.figures import percentiles
from app.game.bets import DOLLAR
from app.text.advice.rounding import share
from app.text.table.wording import signed
from app.text.wording import money, percent
from app.web.shared.charts import LEFT, WIDTH, Axis, Level, Mark, Row, frame, landmarks

HISTOGRAM_FRAME = "12 0 340 190"  # its long labels are along the bottom, not down the side
BARS_A_TICK = 5
SHOWN_RANKS = (1, 99)  # rarer results join the end bars, so that one jackpot squashes nothing


class Bar(NamedTuple):
    x: float
    y: float
    is_ahead: bool


class Histogram(NamedTuple):
    description: str
    frame: str
    levels: list[Level]
    marks: list[Mark]
    bar_width: float
    bars: list[Bar]
    rows: list[Row]


class Band(NamedTuple):
    description: str
    frame: str
    levels: list[Level]
    marks: list[Mark]
    outline: str  # this and `median` are the points of an SVG shape
    median: str
    buy_in_y: float
    rows: list[Row]


def histograms(results: Sequence[Sequence[int]]) -> list[Histogram]:
    """One for each routine. A bar includes its upper edge, so $0 is not drawn as a win."""
    if not results:
        return []
    ends = [cents for nets in results for cents in percentiles(nets, SHOWN_RANKS)]
    is_ever_ahead = any(max(nets) > 0 for nets in results)
    along = Axis([-1, int(is_ever_ahead), *ends], BARS_A_TICK * DOLLAR)
    ticks = along.ticks
    edges = range(ticks[0], ticks[-1] + 1, ticks.step // BARS_A_TICK)
    shares = [_shares(nets, edges[1:-1]) for nets in results]
    axis = Axis([0, *(100 * max(parts) for parts in shares)])
    width = WIDTH / (len(edges) - 1)

    def x(cents: int) -> float:
        return round(LEFT + width * edges.index(cents), 1)

    def label(cents: int) -> str:
        return f"+{along.money(cents)}" if cents > 0 else along.money(cents)

    return [
        Histogram(
            description=_describe_results(nets),
            frame=HISTOGRAM_FRAME,
            levels=axis.levels("{}%".format),
            marks=[Mark(x(tick), label(tick)) for tick in ticks],
            bar_width=round(width - 1, 1),
            bars=[
                Bar(round(x(low) + width / 2, 1), axis.y(100 * part), low >= 0)
                for low, part in zip(edges, parts, strict=False)
                if part
            ],
            rows=[
                Row(span, [percent(part)])
                for span, part in zip(_spans(edges[1:-1]), parts, strict=True)
                if part
            ],
        )
        for nets, parts in zip(results, shares, strict=True)
    ]


def bands(routines: Sequence[Sequence[Sequence[int]]]) -> list[Band]:
    """Each routine has its low, median and high bankroll: at the start, and after each hand."""
    if not routines:
        return []
    axis = Axis([cents for hands in routines for hand in hands for cents in hand], DOLLAR)
    levels, last = axis.levels(axis.money), len(routines[0]) - 1

    def x(hand: int) -> float:
        return round(LEFT + WIDTH * hand / last, 1)

    def points(bankrolls: Sequence[int]) -> list[str]:
        return [f"{x(hand)},{axis.y(cents)}" for hand, cents in enumerate(bankrolls)]

    found = []
    for hands in routines:
        lows, medians, highs = zip(*hands, strict=True)
        band = Band(
            description=(
                f"From {money(medians[0])}, the middle bankroll goes to {money(medians[-1])}. "
                f"Nine evenings in ten end between {money(lows[-1])} and {money(highs[-1])}."
            ),
            frame=frame(levels),
            levels=levels,
            marks=[Mark(x(hand), str(hand)) for hand in landmarks(last, most=5)],
            outline=" ".join(points(highs) + points(lows)[::-1]),
            median=" ".join(points(medians)),
            buy_in_y=axis.y(medians[0]),
            rows=[Row(str(n), list(map(money, hands[n]))) for n in landmarks(last, most=20)[1:]],
        )
        found.append(band)
    return found


def _shares(nets: Sequence[int], cuts: range) -> list[float]:
    counts = Counter(bisect_left(cuts, net) for net in nets)
    return [counts[bar] / len(nets) for bar in range(len(cuts) + 1)]


def _spans(cuts: range) -> list[str]:
    between = [f"Over {signed(low)}, up to {signed(high)}" for low, high in pairwise(cuts)]
    return [f"{signed(cuts[0])} or worse", *between, f"Over {signed(cuts[-1])}"]


def _describe_results(nets: Sequence[int]) -> str:
    worst, middle, best = map(signed, percentiles(nets, (5, 50, 95)))
    ahead = share(sum(net > 0 for net in nets) / len(nets))
    return (
        f"Nine evenings in ten end between {worst} and {best}. "
        f"The middle result is {middle}, and {ahead} end ahead."
    )
