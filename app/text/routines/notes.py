"""Notes on the lines of a routine that probably do not do what their writer wanted."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from app.casino.routines.calls import BetCall
from app.casino.routines.conditions import AtLeast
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
    """All that can be said of a text. It gets notes only once it has no mistake."""
    try:
        text = read_text(typed, layout)
    except Mistake as mistake:
        return Review([], [mistake], None)
    routine = None if text.mistakes else read_routine(typed, layout)
    notes = notes_on(routine, layout, hands, buy_in, tally) if routine else []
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
    text, tries = read_text(routine.text, layout, was_saved=True), iter(range(_MOST_TRIED))

    def helps(rewrite: Rewrite, pitfall: Pitfall, moved_by: int) -> bool:
        with suppress(Mistake, StopIteration):
            mended = read_routine(rewrite.text, layout)
            next(tries)
            left = pitfalls(mended, layout, hands, buy_in, is_strict=True)
            return (pitfall.line + moved_by, pitfall.kind) not in {one[:2] for one in left}
        return False

    notes = list(_comments(text, layout))
    for pitfall in pitfalls(routine, layout, hands, buy_in, tally):
        offers = (
            one
            for one, moved_by in _rewrites(pitfall, text, layout)
            if helps(one, pitfall, moved_by)
        )
        first = next(offers, None)
        notes.append(
            Note(
                pitfall.line, pitfall.kind, _told(pitfall, layout, tally), (first,) if first else ()
            )
        )
    return sorted(notes, key=lambda note: note.line)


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


def _rewrites(pitfall: Pitfall, text: Text, layout: Layout) -> Iterator[tuple[Rewrite, int]]:
    """The likeliest first, each with how far it moves the line down."""
    number, meaning = pitfall.line, text.meanings[pitfall.line]
    when, calls = meaning.shape.text()
    spot = spot_name(pitfall.spot).lower()

    def changed(when: str, calls: list[str]) -> tuple[Rewrite, int]:
        row = written(when, calls)
        return Rewrite(f"Make it {quoted(row, 80)}", text.rewritten(number, row)), 0

    def added(row: str) -> tuple[Rewrite, int]:
        return Rewrite(f"Add “{row}”", "\n".join([*text.rows, row])), 0

    match pitfall.kind, pitfall.why:
        case Kind.REPEATS, _:
            first, *others = meaning.conditions or [None]
            if isinstance(first, AtLeast) and first.counter is HITS and first.count and not others:
                yield changed(f"hit {first.count}", calls)
            yield changed(
                f"{spot.removeprefix('place ')} wins" + f" and {when}" * bool(when), calls
            )
        case Kind.PUT_BACK, _:
            wait = "wait for the next shooter"
            yield Rewrite(f"Add “{wait}”", changed(when, [*calls, wait])[0].text), 0
        case Kind.STAYS_OFF, _:
            yield added("new shooter: bets on")
        case Kind.STAYS_UP, _:
            for this, other in [
                ("on the come-out", "point on"),
                ("while a point is on", "come-out"),
            ]:
                if reading.of_line(meaning.conditions, (), layout).lower() == f"{this}, .":
                    yield added(f"{other}: take down {spot}")
            row = f"{spot} wins: take down {spot}"
            rows = [*text.rows[: number - 1], row, *text.rows[number - 1 :]]
            yield Rewrite(f"Add “{row}” above it", "\n".join(rows)), 1
        case Kind.ON_THE_POINT, _:
            kind = pitfall.spot.rpartition("-")[0].replace("place", "")
            yield added(" ".join(f"take down {kind} the point".split()))
        case _, Never.CONTRADICTS:
            yield changed(
                " or ".join(
                    part.typed for each in meaning.shape.first + meaning.shape.last for part in each
                ),
                calls,
            )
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
