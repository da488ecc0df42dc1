"""Why a line is refused, and how it could be mended. Nothing here decides what is played."""

import difflib
import re
from collections.abc import Iterator

from app.casino.routines.calls import OddsCall
from app.casino.routines.conditions import moments_of
from app.casino.routines.pitfalls import closed_spot
from app.casino.rules.layout import Layout
from app.text.routines.grammar import vocabulary
from app.text.routines.lines import Meaning
from app.text.routines.mistakes import Mistake, Typed, quoted
from app.text.routines.words import pieces
from app.text.table.wording import is_odds, spot_name

_DEALERS_DIFFER = "dealers differ on {}: it may double the bet, or add the whole win."
# What players often write, why it is refused, and the ways to write each thing that it can mean.
_KNOWN_MISTAKES = [
    (
        r"after (\w+) hits? on (\w+(?: \w+)?)(?=:|,| and| or|$)",
        "{} could be that hit alone, or every hit from then on.",
        [r"hit \1 or more on \2", r"hit \1 on \2"],
    ),
    (r"(?:after )?(?:the|an?) (\d+) rolls", "{} could be a total, or a count.", [r"roll is \1"]),
    (r"hits? (?:the|on the|on) (\d+)", "{} could be a number that wins, or a count.", [r"\1 wins"]),
    (r"after an? hit", "{} could be that roll, or all the later ones.", ["hit", "after 1 hit"]),
    (r"(\d+) hits\b", "{} could be a number that wins, or a count.", [r"\1 wins", r"hit \1"]),
    (r"(?:full|power) press(?=$|,| if| when| after)", _DEALERS_DIFFER, ["press it", "parlay it"]),
    (r"(?:full|power) press", _DEALERS_DIFFER, ["press", "parlay"]),
    (
        r"(?:on )?(\d+) (\d+)\b",
        "{} could be one bet or two.",
        [r"$\1 on \2", r"\1 by $\2", r"\1 for $\2", r"\1 and \2", r"\1 and \2 for 1 unit"],
    ),
    (r"(?:not|never|before|until|unless|once)\b", "the language has no {}.", []),
]


def out_of_place(at: Typed) -> Mistake:
    """For a line that the grammar stopped reading at that word."""
    line = at.line
    for pattern, reason, instead in _KNOWN_MISTAKES:
        for found in re.finditer(rf"(?<![\w$]){pattern}", line, re.IGNORECASE):
            if found.start() <= at.start <= found.end():
                part = Typed(line, *found.span())
                both = [found.expand(one) for one in instead]
                advice = f" Write {' or '.join(map(quoted, both))}." if len(both) == 2 else ""
                return Mistake(reason.format(part) + advice, part, both)
    if not at.text:
        last = Typed(line, pieces(line)[-1].start, len(line))
        return Mistake(f"something is missing after {last}, such as an amount or a spot.", last)
    # A phrase such as "new shooter" stops at its first word, even if its second is misspelt.
    known = vocabulary().known
    for piece in pieces(line[at.start :])[:2]:
        if piece.kind in ("WORD", "MARK") and piece.value not in known:
            word = Typed(line, at.start + piece.start, at.start + piece.end)
            near = difflib.get_close_matches(piece.value[:30], known, cutoff=0.75)
            near = [one.replace("dont", "don't") for one in near if one[0] == piece.value[0]]
            return Mistake(f"{word} is not a word of the language.", word, near)
    before = line[: at.start].split()
    place = f"after {quoted(before[-1])}" if before else "at the start"
    return Mistake(f"{at} does not fit {place}.", at)


def require_calls_that_can_act(meaning: Meaning, layout: Layout) -> None:
    """For a line of a routine. Raises `Mistake`."""
    points = {moment.point for moment in moments_of(meaning.conditions, layout.rules.game)}
    for index, call in enumerate(meaning.calls):
        if not (name := closed_spot(call, points, layout)):
            continue
        if is_odds(name):
            reason = "there is no point on the come-out for odds to stand behind"
        elif layout.spots[name].number:
            reason = f"only the dice can move a bet to {spot_name(name)}"
        else:
            when = "on the come-out" if points == {0} else "while a point is on"
            reason = f"{spot_name(name)} cannot be bet or raised {when}"
        typed = meaning.typed[index]
        mistake = Mistake(f"{reason}, so {typed} would never act.", typed)
        mistake.mended = list(_at_another_time(meaning, index, is_come_out=points == {0}))
        raise mistake


def _at_another_time(meaning: Meaning, index: int, is_come_out: bool) -> Iterator[str]:
    typed = meaning.typed[index]
    if index and isinstance(meaning.calls[index], OddsCall):
        yield Typed(typed.line, meaning.typed[index - 1].end, typed.start).replaced_by(" with ")
    elif meaning.when:
        others = dict.fromkeys(meaning.typed[: len(meaning.calls)])
        kept = ", ".join(other.text for other in others if other != typed)
        now, other = ("come-out", "point on") if is_come_out else ("point on", "come-out")
        when = meaning.when.text.lower()
        moved = f"{when.replace(now, other) if now in when else other}: {typed.text}"
        yield f"{meaning.when.text}: {kept}\n{moved}" if kept else moved
