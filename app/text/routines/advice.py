"""Advice for a line that fits no spelling. It points to the word at which the reading stopped."""

import difflib
from collections.abc import Callable

from app.casino.rules.layout import DEFAULT_LAYOUT, Layout
from app.text.routines import calls, conditions
from app.text.routines.grammar import Parse
from app.text.routines.lexer import END
from app.text.routines.mistakes import Mistake, quoted
from app.text.routines.rows import Row
from app.text.wording import listed

_LONGEST_WORD = 30  # characters that are compared with the known words


def advice(
    parse: Parse, layout: Layout, at_dealer: bool, can_read: Callable[[str, Layout], bool]
) -> Mistake:
    words = parse.words
    covered = {
        n
        for at in words.at
        for found in at.values()
        for word in found
        for n in range(word.first, word.end)
    }
    unknown = min({*range(len(words.pieces) + 1)} - covered)
    is_unknown = unknown < len(words.pieces)
    if is_unknown and (word := _nearest(parse, unknown, layout, can_read)):
        typed = words.typed(unknown, unknown + 1)
        return Mistake(f"{quoted(typed)} is not understood. Did you mean “{word}”?", typed, (word,))
    with_amount = f"{words.text} for 1 unit"
    if not is_unknown and not words.text.endswith(":") and can_read(with_amount, layout):
        reason = "the bet needs an amount, as in “$12 on 6 and 8” or “buy 4 for $20”."
        return Mistake(reason, instead=(with_amount,))

    is_all_filler = any(word.cost for word in words.at[0].get(END, ()))
    stopped = 0 if is_all_filler else min(parse.farthest, unknown)
    ahead = (
        word.first
        for key, found in words.at[stopped].items()
        for word in found
        if key not in parse.grammar.filler
    )
    at_fault = unknown if is_unknown else min(ahead, default=stopped)
    typed = words.typed(at_fault, at_fault + 1) if at_fault < len(words.pieces) else ""
    problem = f"{quoted(typed)} {'is not understood' if is_unknown else 'does not fit'}"
    after = f" after {quoted(words.typed(at_fault - 1, at_fault))}" if at_fault else ""
    fitting = _fitting(parse, stopped, layout, at_dealer)
    return Mistake(f"{problem if typed else 'something is missing'}{after}.{fitting}", typed)


def _nearest(
    parse: Parse, index: int, layout: Layout, can_read: Callable[[str, Layout], bool]
) -> str:
    """The known word that mends the line, or else the nearest, if this table has what it names."""
    text, (_, value, start, end) = parse.words.text, parse.words.pieces[index]
    known = parse.grammar.known
    alike = [one for one in known if one[0] == value[:1] and one not in parse.grammar.filler]
    close = difflib.get_close_matches(value[:_LONGEST_WORD], alike, cutoff=0.75)
    words = [known[letters].replace("dont", "don't") for letters in close]
    for word in words:
        if can_read(text[:start] + word + text[end:], layout):
            return word
    if not words or difflib.SequenceMatcher(a=value, b=close[0]).ratio() < 0.8 or len(value) < 4:
        return ""
    bet = f"$5 {words[0]}"
    return "" if can_read(bet, DEFAULT_LAYOUT) and not can_read(bet, layout) else words[0]


def _fitting(parse: Parse, at: int, layout: Layout, at_dealer: bool) -> str:
    def examples(rows: list[Row]) -> str:
        offered = [row for row in rows if row.label and row.plain]
        return listed((f"“{row.example(layout)}”" for row in offered[:9:4]), "or")

    kinds = {
        "call": f"a call, such as {examples(calls.ROWS)}",
        "condition": "" if at_dealer else f"a condition, such as {examples(conditions.ROWS)}",
        "item": "a spot such as “pass”, “6” or “hard 8”",
        "dollars": "an amount such as “$10”",
        "box": "a number such as “6”",
        "count": "a count such as “2”",
    }
    fitting = [kind for kind, told in kinds.items() if told and parse.was_tried(kind, at)][:2]
    chosen = [kind for kind in fitting if kind in ("call", "condition")] or fitting
    return f" What fits there is {', or '.join(kinds[kind] for kind in chosen)}." if chosen else ""
