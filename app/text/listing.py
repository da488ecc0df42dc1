"""What a list says of a game: under Your games, beside Resume, and before it is deleted."""

from collections import Counter
from typing import NamedTuple

from app.casino.seats.seat import Seat
from app.casino.table.hosted import OWN_DICE, HostedTable
from app.casino.table.table import Table
from app.game.context import Game, Verdict
from app.game.rounds import Shooter
from app.text.table.story import how_left
from app.text.table.wording import against_buy_in
from app.text.wording import count, isolated, money, progress

STATUSES: dict[str | None, str] = {
    Verdict.WON: "You won",
    Verdict.LOST: "You lost",
    Verdict.TIED: "A tie",
    Verdict.ABANDONED: "Given up",
    OWN_DICE: "Just for practice",
    None: "In play",
}
# Someone alone at a table has nobody to tie with.
STATUSES_ALONE = STATUSES | {Verdict.TIED: "You came out even", Verdict.ABANDONED: "Not played"}
TOTALS = {
    Verdict.WON: "Wins",
    Verdict.LOST: "Losses",
    Verdict.TIED: "Ties",
    Verdict.ABANDONED: "Given up",
    OWN_DICE: "Chosen dice",
    None: "In play",
}


class Summary(NamedTuple):
    status: str
    length: str = ""  # blank for a game that cannot be opened
    score: str = ""
    routine: str = ""


TOO_NEW = Summary("From a newer version", score="This server is too old for this game.")
DAMAGED = Summary("Damaged")


def totals(verdicts: Counter[str | None]) -> dict[str, int]:
    """Every game is in exactly one of these."""
    always = (Verdict.WON, Verdict.LOST)
    return {name: verdicts[v] for v, name in TOTALS.items() if verdicts[v] or v in always}


def match_summary(game: Game) -> Summary:
    yours, mine = (money(game.tallies[shooter]) for shooter in Shooter)
    return Summary(
        status=STATUSES[game.verdict],
        length=count(game.rounds_played, "round") if game.is_over else progress(game),
        score=f"You {yours}, me {mine}",
    )


def table_summary(hosted: HostedTable, browser: str, awaits_move: bool) -> Summary:
    table, guest = hosted.table, hosted.guests[browser]
    seat, verdict = table.seats[guest.seat], hosted.verdict(guest.seat)
    statuses = STATUSES_ALONE if len(table.seats) == 1 else STATUSES
    kind = f"Table of {len(table.seats)}" if len(table.seats) > 1 else "Table"
    if table.has_own_dice:
        kind += " with chosen dice"
    return Summary(
        status=statuses[verdict] if verdict or awaits_move else "The others are still playing",
        length=f"{kind}, {_hands(table, seat)}",
        score=against_buy_in(table, guest.seat).capitalize(),
        routine=_routine(table, guest.seat),
    )


def _routine(table: Table, own_seat: int) -> str:
    for seat, routine in table.routines.items():
        if seat == own_seat or not table.seats[seat].is_person:
            name = f"“{isolated(routine.name)}”" if routine.name else "a routine"
            return f"{'with' if seat == own_seat else 'against'} {name}"
    return ""


def _hands(table: Table, seat: Seat) -> str:
    """How much of the table this seat has played."""
    if seat.is_in and table.is_over:
        return count(table.hands_planned, "hand")
    if seat.is_in:
        return f"hand {table.hands_played + 1} of {table.hands_planned}"
    if seat.left is None or not seat.left.is_exact:
        return how_left(seat)
    if not seat.left.rolls:
        return f"{how_left(seat)} before the first roll"
    return f"{how_left(seat)} in hand {seat.left.hands} of {table.hands_planned}"
