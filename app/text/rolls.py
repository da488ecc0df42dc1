"""Reads a list of rolls as people keep them, and says back what was read."""

import re
from typing import NamedTuple

from app.casino.routines.routine import Routine
from app.casino.rules.layout import Layout
from app.casino.rules.situation import THROWS
from app.casino.simulation.replay import FacesUnknown, ListedRoll, Replay, replay
from app.game.dice import Dice, Roll, ScriptedDice
from app.game.states import Outcome, State
from app.text.amounts import LOOKALIKES
from app.text.table.wording import is_hard, spot_name
from app.text.wording import count, listed

MAX_ROLLS = 2_000
MOST_TITLES = 4  # lines above the first roll

_WORD = re.compile(r'[^\s,;"]+')
_LIKE_A_ROLL = re.compile(r"[-+]?[he]?\d\d?([-.]\d+)*[he]?")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DAY = r"\d\d?[-/.]\d\d?"
_DATE = re.compile(rf"\d\d? {_MONTH}[a-z]*|{_DAY}[-/.]\d{{4}}|20\d\d-{_DAY}|\d\d?/\d\d?/\d\d")


class BadRolls(ValueError):
    """The message says why, and names the line."""


class RollList(NamedTuple):
    rolls: tuple[ListedRoll, ...]
    kind: str  # of list
    titles: tuple[str, ...]  # the lines that were skipped

    @property
    def dice(self) -> Dice:
        """Where the list does not tell the faces, these show one way to roll the total."""
        return ScriptedDice([roll.ways[0] for roll in self.rolls], wagers=[])

    def said_back(self, come_out: State) -> str:
        """Such as "Read 85 rolls by 10 shooters, as totals."."""
        shooters, puck = 1, come_out
        for roll in self.rolls[:-1]:
            outcome, puck = puck.handle(roll.ways[0])
            shooters += outcome is Outcome.SEVEN_OUT
        titles = [f"“{title[:40]}”" for title in self.titles]
        skipped = f" Skipped {listed(titles, 'and')}." if titles else ""
        rolls = count(len(self.rolls), "roll")
        return f"Read {rolls} by {count(shooters, 'shooter')}, as {self.kind}.{skipped}"

    def replayed(self, name: str, routine: Routine, layout: Layout, buy_in: int) -> Replay:
        """Raises `BadRolls` if the routine needs faces that the list does not tell."""
        try:
            return replay(routine, layout, buy_in, self.rolls)
        except FacesUnknown as unknown:
            line, ways = unknown.roll
            faces = listed((f"{first}-{second}" for first, second in ways), "or")
            raise BadRolls(
                f"{name} has a bet on {spot_name(unknown.spot)}, so it needs the faces of the "
                f"{ways[0].total} on line {line} of the rolls. Write that roll as {faces}."
            ) from None


def _spellings() -> dict[str, tuple[Roll, ...]]:
    """Every way to write a roll, with the faces that it allows."""
    found: dict[str, tuple[Roll, ...]] = {}
    for roll in THROWS:
        names = {str(roll.total), f"{roll.first}-{roll.second}", f"{roll.second}-{roll.first}"}
        if roll.total in (4, 6, 8, 10):
            mark = "h" if is_hard(roll) else "e"
            names |= {f"{mark}{roll.total}", f"{roll.total}{mark}"}
        for name in names:
            found[name] = (*found.get(name, ()), roll)
    return found


_SPELLINGS = _spellings()


def read_rolls(typed: str) -> RollList:
    """Raises `BadRolls`."""
    lines = typed.splitlines()
    rows = {n: words for n, row in enumerate(lines, 1) if (words := _words(row))}
    titles: list[str] = []
    while rows and len(titles) < MOST_TITLES and _is_a_title(lines[min(rows) - 1]):
        titles.append(lines[min(rows) - 1].strip(" \t,;\ufeff"))
        del rows[min(rows)]
    if not rows:
        raise BadRolls("No roll was found. Write totals, such as 6 8 7, or faces, such as 3-5.")

    if len(rows) > 1 and all(map(_are_faces_and_their_total, rows.values())):
        raise BadRolls(
            f"Line {min(rows)} and the rest have two faces and a total. Drop the totals."
        )
    not_faces = [number for number, words in rows.items() if not _are_two_faces(words)]
    if not not_faces:
        kind = "two columns of faces"
        rows = {number: ["-".join(words)] for number, words in rows.items()}
    elif len(rows) > 1 and all(len(words) == 2 for words in rows.values()):
        kind = f"totals, since line {not_faces[0]} is not two faces"
    else:
        words = [word for row in rows.values() for word in row]
        kind = "totals" if all(map(str.isdecimal, words)) else "totals and faces"
    rolls = []
    for number, words in rows.items():
        for word in words:
            if word not in _SPELLINGS:
                is_nearly_columns = _are_two_faces(words)
                raise BadRolls(_refusal(word, number, not_faces[0] if is_nearly_columns else 0))
            rolls.append(ListedRoll(number, _SPELLINGS[word]))
            if len(rolls) > MAX_ROLLS:
                raise BadRolls(f"On line {number}, the list goes over {MAX_ROLLS:,} rolls.")
    return RollList(tuple(rolls), kind, tuple(titles))


def _words(row: str) -> list[str]:
    text = " ".join(row.translate(LOOKALIKES).lower().split())
    text = re.sub(r"\b(?:(h)ard|(e)asy)[ -]?(?=\d)", r"\1\2", text)
    text = re.sub(r"(?<=\d) - (?=\d)", "-", text)
    # A spreadsheet may write 7 as 7.0.
    return [re.sub(r"^(\d+)\.00?$", r"\1", word) for word in _WORD.findall(text)]


def _is_a_title(row: str) -> bool:
    """A date, an underline, or words. A line that may hold rolls is never skipped."""
    row = _DATE.sub("date", row.lower())
    words, cells = _words(row), [_words(cell) for cell in re.split(r"[,;\t]|:(?!\d\d)", row)]
    cells.append(words[:1])
    has_rolls = any(all(map(_LIKE_A_ROLL.fullmatch, cell)) for cell in cells if cell)
    is_mostly_rolls = 2 * sum(word in _SPELLINGS for word in words) > len(words)
    is_words = any(map(str.isalpha, row)) and not has_rolls and not is_mostly_rolls
    return is_words or not any(map(str.isalnum, row))


def _are_two_faces(words: list[str]) -> bool:
    return len(words) == 2 and all(re.fullmatch("[1-6]", word) for word in words)


def _are_faces_and_their_total(words: list[str]) -> bool:
    return _are_two_faces(words[:2]) and words[2:] == [str(int(words[0]) + int(words[1]))]


def _refusal(word: str, line: int, line_without_faces: int) -> str:
    told = f"On line {line}, “{word[:20]}” is not a roll."
    if line_without_faces:
        return f"{told} If these are two columns of faces, line {line_without_faces} is wrong."
    return f"{told} Write a total from 2 to 12, faces such as 3-5, or a hardway such as H8."
