"""Notes on the lines of a routine that probably do not do what their writer wanted."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from app.casino.routines.calls import BetCall, Press
from app.casino.routines.conditions import AtLeast, PuckIs
from app.casino.routines.routine import Routine
from app.casino.rules.layout import Layout
from app.casino.seats.memory import HITS
from app.casino.simulation.figures import Tally
from app.casino.simulation.pitfalls import Kind, Never, Pitfall, pitfalls
from app.text.routines import reading
from app.text.routines.changes import LEFT_OUT
from app.text.routines.lines import Reader
from app.text.routines.meaning import written
from app.text.routines.mistakes import Mistake, Rewrite, quoted
from app.text.routines.parser import Text, read_routine, read_text
from app.text.table.wording import is_odds, spot_name
from app.text.wording import count, money

_MOST_TRIED = 6  # rewrites of one routine, since each is played to see that its note has gone


class Note(NamedTuple):
    line: int
    kind: str
    text: str
    rewrites: tuple[Rewrite, ...] = ()

    @property
    def advice(self) -> str:
        """With its rewrites in words, for where there is nothing to tap."""
        return " ".join([self.text, *(f"{rewrite.label}." for rewrite in self.rewrites)])


class LineReview(NamedTuple):
    number: int
    reading: str  # blank for a line that is all comment
    notes: list[Note]


class Review(NamedTuple):
    lines: list[LineReview]
    mistakes: list[Mistake]
    routine: Routine | None


def review(
    typed: str, layout: Layout, hands: int, buy_in: int, tally: Tally | None = None
) -> Review:
    """All that can be said of a text. It is played, for its notes, only once it has no mistake."""
    try:
        text = read_text(typed, layout)
    except Mistake as mistake:
        return Review([], [mistake], None)
    routine = None if text.mistakes else read_routine(typed, layout)
    notes = (
        notes_on(routine, layout, hands, buy_in, tally)
        if routine
        else list(_comments(text, layout))
    )
    readings = {
        n: reading.of_line(one.conditions, one.calls, layout) for n, one in text.meanings.items()
    }
    lines = [
        LineReview(
            number, readings.get(number, ""), [note for note in notes if note.line == number]
        )
        for number in sorted({*readings, *(note.line for note in notes)})
    ]
    return Review(lines, text.mistakes, routine)


def notes_on(
    routine: Routine, layout: Layout, hands: int, buy_in: int, tally: Tally | None = None
) -> list[Note]:
    """`tally` is of a run, which can show that a line's moment never comes."""
    text = read_text(routine.text, layout, was_saved=True)
    notes, tried = list(_comments(text, layout)), 0
    for pitfall in pitfalls(routine, layout, hands, buy_in, tally):
        offered: tuple[Rewrite, ...] = ()
        for rewrite, line in islice(_rewrites(pitfall, text), _MOST_TRIED - tried):
            tried += 1
            if _has_gone((line, pitfall.kind), rewrite, layout, hands, buy_in):
                offered = (rewrite,)
                break
        notes.append(Note(pitfall.line, pitfall.kind, _told(pitfall, layout, tally), offered))
    return sorted(notes, key=lambda note: note.line)


def _has_gone(
    note: tuple[int, Kind], rewrite: Rewrite, layout: Layout, hands: int, buy_in: int
) -> bool:
    try:
        mended = read_routine(rewrite.text, layout)
    except Mistake:
        return False
    return note not in {one[:2] for one in pitfalls(mended, layout, hands, buy_in, is_strict=True)}


def _told(pitfall: Pitfall, layout: Layout, tally: Tally | None) -> str:
    spot = spot_name(pitfall.spot)
    match pitfall.kind:
        case Kind.REPEATS:
            return f"This changes {spot} again before every roll, for as long as the line holds."
        case Kind.PUT_BACK:
            return f"{spot} comes down, but line {pitfall.other_line} puts it straight back."
        case Kind.STAYS_OFF:
            return "Nothing turns the bets back on, so they stay off for the rest of the evening."
        case Kind.STAYS_UP:
            return (
                f"When {spot} wins it stays up, and so is bet again after this line's moment "
                "has passed."
            )
        case Kind.ON_THE_POINT:
            return (
                f"A bet made earlier, such as {spot}, stays up when its number becomes the point."
            )
        case Kind.CHANGED:
            limit = (
                "odds limit lowers"
                if is_odds(pitfall.spot)
                else f"{money(layout.rules.minimum)} minimum raises"
            )
            return (
                f"The table's {limit} {spot} from {money(pitfall.asked)} to {money(pitfall.total)}."
            )
    match pitfall.why:
        case Never.CONTRADICTS:
            return "This line never acts, because its conditions cannot hold together."
        case Never.ENDED:
            return "Some of its calls are never made, because the reading has ended before them."
        case Never.NO_MOMENT:
            assert tally
            return (
                "This line never acted, because its moment never came in "
                f"{count(len(tally.nets), 'evening')}."
            )
        case Never.SPOT_IS_FULL:
            return (
                "This line changes nothing, because a plain bet only fills an empty spot, "
                "and a bet was already there."
            )
        case Never.NOTHING_THERE:
            return "This line changes nothing, because it finds no bet that it can change."
    return f"This line changes nothing, because {LEFT_OUT[pitfall.why]}."


def _rewrites(pitfall: Pitfall, text: Text) -> Iterator[tuple[Rewrite, int]]:
    """The likeliest first, each with the number that the line would then have."""
    number, meaning = pitfall.line, text.meanings[pitfall.line]
    when, calls = meaning.shape.text()
    spot = spot_name(pitfall.spot).lower()
    groups = meaning.shape.first + meaning.shape.last
    parts = [part.typed for part in groups[0]] if len(groups) == 1 else []  # all joined by "and"

    def changed(when: str, calls: list[str]) -> tuple[Rewrite, int]:
        row = written(when, calls)
        return Rewrite(f"Make it {quoted(row, 80)}", text.rewritten(number, row)), number

    def added(row: str) -> tuple[Rewrite, int]:
        return Rewrite(f"Add “{row}”", "\n".join([*text.rows, row])), number

    match pitfall.kind, pitfall.why:
        case Kind.REPEATS, _:
            for index, one in enumerate(
                meaning.conditions if len(parts) == len(meaning.conditions) else ()
            ):
                if isinstance(one, AtLeast) and one.counter is HITS and one.count:
                    yield changed(
                        " and ".join([*parts[:index], f"hit {one.count}", *parts[index + 1 :]]),
                        calls,
                    )
            # A number is pressed when it hits. Other bets may as well be pressed when they lose.
            pressed = {
                target
                for call in meaning.calls
                if isinstance(call, Press)
                for target in call.targets
            }
            number_only = {pitfall.spot, pitfall.spot.replace("place", "buy")}
            if spot.startswith("place ") and pressed and pressed <= number_only and len(groups) < 2:
                yield changed(" and ".join([f"{spot.removeprefix('place ')} wins", *parts]), calls)
        case Kind.PUT_BACK, _:
            wait = "wait for the next shooter"
            yield Rewrite(f"Add “{wait}”", changed(when, [*calls, wait])[0].text), number
        case Kind.STAYS_OFF, _:
            yield added("new shooter: bets on")
        case Kind.STAYS_UP, _:
            for is_on, otherwise in [(False, "point on"), (True, "come-out")]:
                if meaning.conditions == (PuckIs(is_on),):
                    yield added(f"{otherwise}: take down {spot}")
            row = f"{spot} wins: take down {spot}"
            rows = [*text.rows[: number - 1], row, *text.rows[number - 1 :]]
            yield Rewrite(f"Add “{row}” above it", "\n".join(rows)), number + 1
        case Kind.ON_THE_POINT, _:
            kind = pitfall.spot.rpartition("-")[0].replace("place", "")
            yield added(" ".join(f"take down {kind} the point".split()))
        case _, Never.CONTRADICTS if len(parts) == 2:
            yield changed(" or ".join(parts), calls)
        case _, Never.ENDED if len(calls) == len(meaning.calls):
            last = [call.ends_the_reading for call in meaning.calls].index(True)
            yield changed(when, [*calls[:last], *calls[last + 1 :], calls[last]])
        case _, Never.SPOT_IS_FULL if all(isinstance(call, BetCall) for call in meaning.calls):
            for made in (calls, meaning.shape.text(tidy=True)[1]):
                yield changed(when, [f"make it {call}" for call in made])


def _comments(text: Text, layout: Layout) -> Iterator[Note]:
    """Where a "#" that was meant as a number sign hides part of a line."""
    reader = Reader(layout)
    for number, row in enumerate(text.rows, 1):
        before, _, hidden = row.partition("#")
        if not (hidden[:1].isdecimal() or (before[-1:].isdecimal() and hidden.strip())):
            continue
        if before.strip() and not reader.can_read(before):
            continue  # the line was read on past it
        options = [f"{before.rstrip()} {hidden}".strip()]
        options += [] if before.strip() else [re.sub(r"^\d+[.):]?\s*", "", hidden)]
        if whole := next(
            filter(reader.can_read, (one.partition("#")[0].strip() for one in options)), ""
        ):
            told = f"A “#” starts a comment, so {quoted(f'#{hidden}', 60)} is not read."
            mended = "\n".join([*text.rows[: number - 1], whole, *text.rows[number:]])
            yield Note(number, "comment", told, (Rewrite(f"Make it {quoted(whole, 80)}", mended),))
