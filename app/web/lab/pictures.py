"""The lab's two pictures, in the frame of the other charts. The routines share their axes."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from app.casino.simulation.figures import percentiles
from app.casino.simulation.length import Length
from app.game.bets import DOLLAR
from app.text.advice import findings
from app.text.wording import percent, signed
from app.web.shared.charts import LEFT, WIDTH, Axis, Curve, LineChart, MoneyAxis, Rows

BARS_A_TICK = 5
SHOWN_RANKS = (1, 99)  # rarer results join the end bars, so that one jackpot squashes nothing

Bands = Sequence[Sequence[int]]  # the low, median and high bankroll: at first, and at each step


class Histogram:
    """One routine's results. A bar includes its upper edge, so $0 is not drawn as a win."""

    def __init__(self, nets: Sequence[int], all_routines: Sequence[Sequence[int]]) -> None:
        ends = [cents for each in all_routines for cents in percentiles(each, SHOWN_RANKS)]
        # The axis always reaches below zero, and above it only if some session ends ahead.
        is_ever_ahead = any(max(each) > 0 for each in all_routines)
        along = MoneyAxis([-1, 1 if is_ever_ahead else 0, *ends], BARS_A_TICK * DOLLAR)
        self.edges = range(along.ticks[0], along.ticks[-1] + 1, along.ticks.step // BARS_A_TICK)
        self.width = WIDTH / (len(self.edges) - 1)  # of a bar
        self.marks = {
            self.x(tick): f"+{along.label(tick)}" if tick > 0 else along.label(tick)
            for tick in along.ticks
        }
        tallest = [100 * max(self._shares(each).values()) for each in all_routines]
        self.axis = Axis([0, *tallest], suffix="%")
        self.bars = self._shares(nets)
        self.rows: Rows = {self._span(low): [percent(part)] for low, part in self.bars.items()}
        self.description = findings.of_results(nets)

    def x(self, cents: int) -> float:
        share = (cents - self.edges[0]) / (self.edges[-1] - self.edges[0])
        return round(LEFT + WIDTH * min(max(share, 0), 1), 1)

    def _shares(self, nets: Sequence[int]) -> dict[int, float]:
        """By the lower edge of each bar that has any."""
        counts = Counter(bisect_left(self.edges[1:-1], net) for net in nets)
        return {self.edges[bar]: counts[bar] / len(nets) for bar in sorted(counts)}

    def _span(self, low: int) -> str:
        high = low + self.edges.step
        if low == self.edges[0]:
            return f"{signed(high)} or worse"
        if high == self.edges[-1]:
            return f"Over {signed(low)}"
        return f"Over {signed(low)}, up to {signed(high)}"


class Band(LineChart):
    """One routine's bankroll, as the session goes on."""

    def __init__(self, steps: Bands, all_routines: Sequence[Bands], length: Length) -> None:
        lows, medians, highs = zip(*steps, strict=True)
        amounts = [cents for each in all_routines for step in each for cents in step]
        lines = [Curve("low", lows), Curve("median", medians), Curve("high", highs)]
        super().__init__(lines, MoneyAxis(amounts, DOLLAR), counts=length.steps)
        self.outline = " ".join(self._points(highs) + self._points(lows)[::-1])
        self.median = " ".join(self._points(medians))
        self.buy_in = medians[0]
        self.description = findings.of_bankrolls(self.buy_in, steps[-1])

    def _points(self, bankrolls: Sequence[int]) -> list[str]:
        return [f"{self.x(step)},{self.axis.y(cents)}" for step, cents in enumerate(bankrolls)]
