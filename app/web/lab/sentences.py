"""A run's figures in plain sentences. They go by the expected cost, never by the lucky mean."""

import math
from typing import NamedTuple

from app.casino.simulation.figures import Figures
from app.game.bets import DOLLAR
from app.text.wording import count, listed, money, percent

SAFE_SHARE = 0.05  # of evenings on which the money to bring may fall short
CLEAR_GAP = 3  # standard errors between two costs, before one is called lower


class Sentence(NamedTuple):
    before: str
    figure: str = ""  # which the page shows in bold
    after: str = ""


def cost(figures: Figures) -> Sentence:
    cents, error = round(-figures.expected_net_cents), figures.expected_net_error_cents
    if cents <= 0:
        return Sentence("It costs ", "next to nothing", ", because it seldom or never bets.")
    if error is None:
        return Sentence("It costs roughly ", money(cents), " an evening, going by one table.")
    margin = money(max(1, round(error)))
    return Sentence("It costs ", money(cents), f" an evening on average, give or take {margin}.")


def chances(figures: Figures, buy_in: int) -> list[Sentence]:
    looks_a_winner = figures.ahead > 0.5
    remark = ", but in the long run the losses outweigh the wins" if looks_a_winner else ""
    return [
        _how_often(figures.ahead, "ends ahead", "ended ahead", remark),
        _how_often(figures.ran_short, "runs short of money", "ran short of money"),
        _how_often(figures.left_ahead, "cashes out ahead", "cashed out ahead"),
        _money_to_bring(figures, buy_in),
    ]


def idle_lines(numbers: list[int]) -> str:
    if not numbers:
        return ""
    return f"{'Lines' if len(numbers) > 1 else 'Line'} {listed(numbers, 'and')} never acted."


def comparison(named: dict[str, Figures]) -> str:
    """Which routine costs least, if the run can tell. Blank for one routine."""
    if len(named) < 2:
        return ""
    (name, best), (other, second), *_ = sorted(
        named.items(), key=lambda item: -item[1].expected_net_cents
    )
    errors = [one.expected_net_error_cents for one in (best, second)]
    noise = math.hypot(*(math.inf if error is None else error for error in errors))
    if best.expected_net_cents - second.expected_net_cents <= CLEAR_GAP * noise:
        return f"{name} and {other} are too close in cost for this run to tell them apart."
    return f"{name} costs the least."


def basis(tables: int, planned: int, hands: int, buy_in: int, routines: int) -> str:
    evening = f"An evening is one table of {count(hands, 'hand')}, with {money(buy_in)} to start."
    same_dice = ", every routine on the same dice" if routines > 1 else ""
    played = f"The lab played {count(tables, 'table')}{same_dice}."
    if tables < planned:
        played += (
            f" That is fewer than the usual {planned:,}, to keep the run short, so the figures "
            "are rougher. Fewer hands or fewer routines allow more tables."
        )
    return f"{evening} {played}"


def share(part: float) -> str:
    """Rounding never makes "sometimes" into "never" or "always"."""
    if 0 < part < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < part < 1 else percent(part, 0)


def _how_often(part: float, does: str, never_did: str, remark: str = "") -> Sentence:
    if not part:
        return Sentence("It ", "never", f" {never_did}.")
    return Sentence(f"It {does} on ", share(part), f" of evenings{remark}.")


def _money_to_bring(figures: Figures, buy_in: int) -> Sentence:
    low = money(math.ceil(figures.p95_low_cents / DOLLAR) * DOLLAR)
    if figures.ran_short > SAFE_SHARE:  # the buy-in cut the losses off, so `low` is too small
        falls = f" Even with that limit, 1 evening in 20 falls {low} behind or more."
        after = f".{falls}" if figures.p95_low_cents else "."
        return Sentence("Bring ", f"more than {money(buy_in)}", after)
    if not figures.p95_low_cents:
        return Sentence("Bring enough for its bets: on 19 evenings in 20, it is never behind.")
    after = ", plus its next bets: only 1 evening in 20 falls further behind."
    return Sentence("Bring ", low, after)
