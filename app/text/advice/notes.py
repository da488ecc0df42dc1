"""Notes on the calls of a routine that probably do not do what their writer wanted."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.casino.routines.calls import BetCall, Call, OddsCall, SpotsCall, TakeDown
from app.casino.routines.conditions import PuckIs
from app.casino.routines.pitfalls import Kind, Pitfall, pitfalls
from app.casino.routines.routine import COMMENT
from app.casino.rules.layout import Layout
from app.casino.simulation.figures import LineFigures, Tally
from app.text.routines.mistakes import Rewrite, Typed, quoted
from app.text.routines.parser import LONGEST_HELPED, Text, can_read
from app.text.table.changes import LEFT_OUT
from app.text.table.house import value_name
from app.text.table.wording import spot_name
from app.text.wording import count, money

TABLES_TO_SAY_NEVER = 200
MOST_ON_A_LINE = 6
_FEWEST_CHANCES = 20  # that a call must have had, before it is said to be refused


class Note(NamedTuple):
    line: int
    kind: Kind
    text: str
    rewrites: tuple[Rewrite, ...] = ()

    @property
    def advice(self) -> str:
        """With its rewrites in words, for where there is nothing to tap."""
        return " ".join([self.text, *(f"{rewrite.label}." for rewrite in self.rewrites)])


def notes_on(text: Text, layout: Layout, tally: Tally | None = None) -> list[Note]:
    """Those that the text shows, and with the `tally` of a run, those that need play."""
    notes = list(_comments(text, layout))
    if not text.mistakes:
        for number, index, pitfall in pitfalls(text.routine, layout):
            told = _told(pitfall, text.meanings[number].typed[index], layout)
            rewrites = tuple(_rewrites(pitfall, text, number))
            notes.append(Note(number, pitfall.kind, told, rewrites))
        notes += _of_the_run(text, layout, tally) if tally else []
    by_line: dict[int, dict[str, Note]] = {}
    for note in notes:
        by_line.setdefault(note.line, {}).setdefault(note.text, note)
    return [note for n in sorted(by_line) for note in list(by_line[n].values())[:MOST_ON_A_LINE]]


def _told(pitfall: Pitfall, call: Typed, layout: Layout) -> str:
    spot = spot_name(pitfall.spot)
    match pitfall.kind:
        case Kind.REPEATS:
            return f"{call} is made again before every roll, for as long as the line holds."
        case Kind.PUT_BACK:
            return f"After {call}, line {pitfall.other_line} puts {spot} straight back."
        case Kind.STAYS_OFF:
            return "Nothing turns the bets back on, so they stay off for the rest of the session."
        case Kind.STAYS_UP:
            return f"When {spot} wins it stays up, even after this line has stopped holding."
        case Kind.ON_THE_POINT:
            return f"An earlier bet, such as {spot}, stays up when its number becomes the point."
        case Kind.CHANGED if pitfall.spot:
            raised = money(layout.spots[pitfall.spot].raised_to_minimum(pitfall.asked))
            minimum = f"The table's {money(layout.rules.minimum)} minimum"
            return f"{minimum} raises {spot} from {money(pitfall.asked)} to {raised}."
        case Kind.CHANGED:
            limit = f"The table's limit of {value_name('odds', layout.rules.odds)} odds"
            return f"{limit} is sometimes less than {call} asks for."
    return f"{call} is never made, because the routine stops at the call before it."


def _rewrites(pitfall: Pitfall, text: Text, number: int) -> Iterator[Rewrite]:
    meaning, spot = text.meanings[number], spot_name(pitfall.spot).lower()
    last = meaning.typed[len(meaning.calls) - 1]
    line, is_take_down = last.line, any(isinstance(call, TakeDown) for call in meaning.calls)

    def added(row: str) -> Rewrite:
        return Rewrite(f"Add “{row}”", f"{text.rows[number - 1]}\n{row}")

    match pitfall.kind:
        case Kind.REPEATS:
            once, found = re.subn(r"(?i)\bafter ([1-9]\d*) hits?", r"hit \1", line)
            if found and meaning.when and meaning.when.start == 0:
                yield Rewrite(f"Make it {quoted(once, 80)}", text.with_comment(number, once))
        case Kind.PUT_BACK if is_take_down and last.end == len(line):
            waiting = f"{line}, wait for the next shooter"
            yield Rewrite("Add “wait for the next shooter”", text.with_comment(number, waiting))
        case Kind.STAYS_OFF:
            yield added("new shooter: bets on")
        case Kind.STAYS_UP if meaning.conditions in [(PuckIs(on=True),), (PuckIs(on=False),)]:
            otherwise = "come-out" if meaning.conditions == (PuckIs(on=True),) else "point on"
            yield added(f"{otherwise}: take down {spot}")
        case Kind.ON_THE_POINT if spot.startswith("place"):
            yield added("take down the point")


def _of_the_run(text: Text, layout: Layout, tally: Tally) -> Iterator[Note]:
    is_long = len(tally.nets) >= TABLES_TO_SAY_NEVER
    for number, figures in tally.lines(text.routine).items():
        meaning = text.meanings[number]
        if not figures.held:
            if is_long:
                never = f"its conditions never held in {count(len(tally.nets), 'session')}"
                yield Note(number, Kind.NEVER, f"This line was never used, because {never}.")
            continue
        for index, call in enumerate([*meaning.calls, *meaning.odds]):
            typed = meaning.typed[index]
            if index in figures.calls_lowered and isinstance(call, OddsCall):
                yield Note(number, Kind.CHANGED, _told(Pitfall(Kind.CHANGED), typed, layout))
            if why := _why_never(call, index, figures, is_long):
                yield Note(number, Kind.NEVER, f"{typed} changed nothing, because {why}.")
            if call.ends_the_reading:
                break


def _why_never(call: Call, index: int, figures: LineFigures, is_long: bool) -> str:
    had_its_chances = is_long or figures.held >= _FEWEST_CHANCES
    if index in figures.calls_acted or not isinstance(call, SpotsCall) or not had_its_chances:
        return ""
    if refused := figures.calls_left_out.get(index) or figures.calls_left_out.get(None):
        return LEFT_OUT[refused]
    is_plain_bet = isinstance(call, BetCall) and not (call.make_it or call.except_point)
    if is_plain_bet and all(isinstance(target, str) for target in call.targets):
        return "a plain bet only fills an empty spot. “Make it” changes a bet that stands"
    return "it found no bet that it could change" if is_long else ""


def _comments(text: Text, layout: Layout) -> Iterator[Note]:
    """Where a "#" that was meant as a number sign hides part of a line."""
    for number, row in enumerate(text.rows, 1):
        comment = COMMENT.search(row)
        if not comment or not comment[0][1:2].isdecimal() or len(row) > LONGEST_HELPED:
            continue
        before, hidden = row[: comment.start()].strip(), comment[0][1:]
        whole = f"{before} {hidden}" if before else re.sub(r"^\d+[.):]?\s*", "", hidden)
        if can_read(whole, layout):
            told = f"A “#” starts a comment, so {quoted(comment[0], 60)} is not read."
            rewrite = Rewrite(f"Make it {quoted(whole, 80)}", whole)
            yield Note(number, Kind.COMMENT, told, (rewrite,))
