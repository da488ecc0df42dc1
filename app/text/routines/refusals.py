"""Why a line is refused, and how it could be fixed."""

import difflib
import re
from collections.abc import Iterator

from app.casino.routines.calls import BetCall, OddsCall
from app.casino.routines.conditions import moments_of
from app.casino.routines.pitfalls import closed_spot
from app.casino.routines.targets import Box
from app.casino.rules.layout import Layout
from app.text.routines.grammar import vocabulary
from app.text.routines.lines import Meaning
from app.text.routines.mistakes import Mistake, Typed, quoted
from app.text.routines.words import pieces
from app.text.table.wording import is_odds, spot_name
from app.text.wording import money

_LINES = {"pass", "dont-pass"}
_PUCK = re.compile("come.?out|point (is )?(on|off)", re.IGNORECASE)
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
    (r"with odds", "{} does not say how much.", ["with full odds", "with 2x odds"]),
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
    # A phrase such as "new shooter" stops at its first word, even if its second is misspelled.
    known = vocabulary().known
    for piece in pieces(line[at.start :])[:2]:
        if piece.kind in ("WORD", "MARK") and piece.value not in known:
            word = Typed(line, at.start + piece.start, at.start + piece.end)
            near = difflib.get_close_matches(piece.value[:30], known, cutoff=0.75)
            near = [one.replace("dont", "don't") for one in near if one[0] == piece.value[0]]
            return Mistake(f"{word} is not a word of the language.", word, near)
    before = line[: at.start].split()
    place = f"after {quoted(before[-1])}" if before else "at the start"
    mistake = Mistake(f"{at} does not fit {place}.", at)
    if before and re.match("press|take|parlay|bet|make|cash", at.text):  # it may start the calls
        mistake.fixed = [f"{' '.join(before)}, {line[at.start :]}"]
    return mistake


def require_calls_that_can_act(meaning: Meaning, layout: Layout) -> None:
    """For a line of a routine. Raises `Mistake`."""
    points = {moment.point for moment in moments_of(meaning.conditions, layout.rules.game)}
    for index, call in enumerate(meaning.calls):
        if not (name := closed_spot(call, points, layout)):
            continue
        when = "at any time" if 0 in points else "on a point"
        if points == {0}:
            when = "on the come-out"
        if is_odds(name) or name == Box.POINT:
            reason = "there is no point on the come-out"
        else:
            reason = f"{spot_name(name)} cannot be changed like that {when}"
        typed = meaning.typed[index]
        mistake = Mistake(f"{reason}, so {typed} would never act.", typed)
        mistake.fixed = list(_at_another_time(meaning, index, is_come_out=points == {0}))
        raise mistake


def _at_another_time(meaning: Meaning, index: int, is_come_out: bool) -> Iterator[str]:
    """The call becomes the line bet's "with odds", or else moves to a line of its own."""
    call, typed = meaning.calls[index], meaning.typed[index]
    kept = {t.text: one for one, t in zip(meaning.calls, meaning.typed, strict=False) if t != typed}
    when = meaning.when.text if meaning.when else ""
    bets = [t for t, one in kept.items() if isinstance(one, BetCall) and _LINES & {*one.targets}]
    if isinstance(call, OddsCall) and bets:
        size = money(call.cents) if call.cents else f"{call.multiple}x" if call.multiple else "full"
        yield f"{when}: " + ", ".join(f"{t} with {size} odds" if t in bets else t for t in kept)
        return
    other, found = _PUCK.subn("point on" if is_come_out else "come-out", when)
    if found:
        moved = f"{other}: {typed.text}"
        yield f"{when}: {', '.join(kept)}\n{moved}" if kept else moved
