"""A table's history, and whose side it is told from."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from app.casino.seats.history import TableThrow
from app.casino.table.hosted import HostedTable
from app.casino.table.summary import Departures, departures
from app.casino.table.table import Table
from app.text.wording import isolated


class Story(NamedTuple):
    table: Table
    throws: Sequence[TableThrow]  # all of them
    left: Departures
    viewer: int | None  # the reader's seat; None for a watcher
    closed_by: int | None  # the seat that ended the table with Close
    was_closed_out: bool  # whether the reader was still in then

    @classmethod
    def of(cls, hosted: HostedTable, throws: Sequence[TableThrow], browser: str) -> Self:
        table, guest = hosted.table, hosted.guests.get(browser)
        viewer, was_in = (guest.seat, bool(guest.cashed_out_by)) if guest else (None, False)
        return cls(table, throws, departures(table), viewer, hosted.closed_by, was_in)

    @property
    def subject(self) -> int | None:
        """Whose result to tell: the reader's, or for a watcher that of someone who played alone."""
        return 0 if len(self.table.seats) == 1 else self.viewer

    def name(self, seat: int, you: str = "You") -> str:
        """For a sentence that goes through the filter `with_names`."""
        return you if seat == self.viewer else isolated(self.table.seats[seat].name)

    def whose(self, seat: int, your: str = "Your") -> str:
        return your if seat == self.viewer else f"{self.name(seat)}'s"
