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
_LIKE_A_ROLL = re.compile(r"[-+]?[he]?\d+([-.]\d+)?[he]?")
_LIKE_A_TITLE = re.compile(r"[^\W\d_]|\d+[-/.]\d+[-/.]\d+")  # a letter, or a date


class BadRolls(ValueError):
    """The message says why, and names the line."""


class RollList(NamedTuple):
    rolls: tuple[ListedRoll, ...]
    is_in_columns: bool
    titles: tuple[str, ...]  # the lines that were skipped

    @property
    def dice(self) -> Dice:
        """Where the list does not tell the faces, these show one way to roll the total."""
        return ScriptedDice([roll.ways[0] for roll in self.rolls], wagers=[])

    def said_back(self, come_out: State) -> str:
        """Such as "Read 85 rolls by 10 shooters, as a list of totals."."""
        shooters, puck = 1, come_out
        for roll in self.rolls[:-1]:
            outcome, puck = puck.handle(roll.ways[0])
            shooters += outcome is Outcome.SEVEN_OUT
        if self.is_in_columns:
            kind = "two columns of faces"
        elif all(len(roll.ways) == 1 for roll in self.rolls):
            kind = "a list of totals or faces"
        else:
            kind = "a list of totals"
        titles = [f"“{title[:40]}”" for title in self.titles]
        skipped = f" Skipped {listed(titles, 'and')}." if titles else ""
        rolls = count(len(self.rolls), "roll")
        return f"Read {rolls} by {count(shooters, 'shooter')}, as {kind}.{skipped}"

    def replayed(self, name: str, routine: Routine, layout: Layout, buy_in: int) -> Replay:
        """Raises `BadRolls` if the routine needs faces that the list does not tell."""
        try:
            return replay(routine, layout, buy_in, self.rolls)
        except FacesUnknown as unknown:
            line, ways = unknown.roll
            faces = listed((f"{first}-{second}" for first, second in ways), "or")
            raise BadRolls(
                f"On line {line}, {name} has a bet on {spot_name(unknown.spot)}, and the list does "
                f"not tell the faces of the {ways[0].total}. Write it as {faces}."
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

    not_faces = [number for number, words in rows.items() if not _are_two_faces(words)]
    if not not_faces:
        rows = {number: ["-".join(words)] for number, words in rows.items()}
    rolls = []
    for number, words in rows.items():
        for word in words:
            if word not in _SPELLINGS:
                is_nearly_columns = _are_two_faces(words)
                raise BadRolls(_refusal(word, number, not_faces[0] if is_nearly_columns else 0))
            rolls.append(ListedRoll(number, _SPELLINGS[word]))
            if len(rolls) > MAX_ROLLS:
                raise BadRolls(f"On line {number}, the list goes over {MAX_ROLLS:,} rolls.")
    return RollList(tuple(rolls), is_in_columns=not not_faces, titles=tuple(titles))


def _words(row: str) -> list[str]:
    text = " ".join(row.translate(LOOKALIKES).lower().split())
    text = re.sub(r"\b(?:(h)ard|(e)asy)[ -]?(?=\d)", r"\1\2", text)
    text = re.sub(r"(?<=\d) - (?=\d)", "-", text)
    # A spreadsheet may write 7 as 7.0.
    return [re.sub(r"^(\d+)\.00?$", r"\1", word) for word in _WORD.findall(text)]


def _is_a_title(row: str) -> bool:
    """A line is never skipped if it starts with a roll, is mostly rolls, or has one as a cell."""
    words, cells = _words(row), [" ".join(_words(cell)) for cell in re.split("[,;\t]", row)]
    if _LIKE_A_ROLL.fullmatch(words[0]) or any(cell in ("1", *_SPELLINGS) for cell in cells):
        return False
    rolls = sum(word in _SPELLINGS for word in words)
    return 2 * rolls <= len(words) and any(map(_LIKE_A_TITLE.search, words))


def _are_two_faces(words: list[str]) -> bool:
    return len(words) == 2 and all(re.fullmatch("[1-6]", word) for word in words)


def _refusal(word: str, line: int, line_without_faces: int) -> str:
    told = f"On line {line}, “{word[:20]}” is not a roll."
    if line_without_faces:
        return f"{told} If these are two columns of faces, line {line_without_faces} is wrong."
    return f"{told} Write a total from 2 to 12, faces such as 3-5, or a hardway such as H8."
