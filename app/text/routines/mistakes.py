"""What to tell someone whose call or routine cannot be read."""

import re

from app.casino.rules.layout import Layout
from app.text.routines.grammar import Start, WordOutOfPlace
from app.text.routines.lexer import COUNTS, END, Word, phrases_begun_by
from app.text.table.wording import spot_name
from app.text.wording import either, listed

LONGEST_QUOTE = 30  # characters

A_CALL = "a call, such as “$10 pass”, “full odds”, “press 6”, “take down field” or “bets off”"
A_CONDITION = "a condition, such as “come-out”, “point on”, “hit 2”, “pass loses” or “up $200”"
_OF_CONDITIONS = {
    *("COME_OUT", "POINT_ON", "POINT", "POINT_SET", "FIRST_POINT", "NEW_SHOOTER"),
    *("HIT", "AFTER", "UP", "DOWN", "FEWER_THAN", "WINS", "LOSES", "IS"),
}
_OF_CALLS = {
    "MONEY",
    "FULL_ODDS",
    "DOUBLE_ODDS",
    "MAKE_IT",
    "PRESS",
    "TAKE_DOWN",
    "MODE",
    "CASH_OUT",
}
# What each kind of word is called, and the kinds that its name covers as well.
_FITTING = {
    "PRESS": (A_CALL, "MONEY NUMBER COUNT FULL_ODDS SEPARATOR $END"),
    "COME_OUT": (A_CONDITION, "SPOT NUMBER COME HIT"),
    "MONEY": ("an amount such as “$10”", "NUMBER COUNT"),
    "FULL_ODDS": ("“full odds”", ""),
    "SPOT": ("a spot such as “pass”, “6” or “hard 8”", "NUMBER COME"),
    "GROUP": ("a group such as “inside”", ""),
    "EVERYTHING": ("“everything”", ""),
    "DASH": ("", "NUMBER"),  # the second face of a hop is seldom what was meant
    "NUMBER": ("a number such as “6”", ""),
    "COME": ("“come bets” or “don't come bets”", ""),
    "EXCEPT_POINT": ("“except the point”", ""),
    "COUNT": ("a count such as “2”", ""),
    "UNITS": ("“units”", ""),
    "ODDS": ("“odds”", ""),
    "HIT": ("“hits”", ""),
    "ROLLS": ("“rolls”", ""),
    "WINS": ("“wins”", ""),
    "LOSES": ("“loses”", ""),
    "IS": ("“is”", ""),
    "OR_MORE": ("“or more”", ""),
    "OR": ("“or”", ""),
    "AND": ("“and”", ""),
    "SEPARATOR": ("a comma and the next call", ""),
}
_ONE_ROLL_BETS = {"2": "two", "3": "three", "7": "any 7", "11": "eleven", "12": "twelve"}
_PLACE_AND_TWO_NUMBERS = re.compile(
    r"(?:^|[,;]) ?(place (?:the )?([45689]|10) (?:the )?(\d{1,2}))\b(?! unit)", re.IGNORECASE
)


class Mistake(ValueError):
    """The text cannot be read. The message tells its author where, why and what would fit."""

    def __init__(self, reason: str, word: str = "", line: int | None = None) -> None:
        super().__init__(f"On line {line}, {reason}" if line else reason[0].upper() + reason[1:])
        self.reason = reason
        self.word = word  # as typed; blank where no one word is at fault
        self.line = line  # None for a call at the table, and for a routine as a whole


def quoted(typed: str) -> str:
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in typed[:LONGEST_QUOTE])
    return f"“{shown}{'…' * (len(typed) > LONGEST_QUOTE)}”"


def out_of_place(error: WordOutOfPlace, start: Start, lacks_colon: bool) -> Mistake:
    """`lacks_colon` is for a routine's line that has none, and so may be missing it."""
    word, before = error.word, error.before
    conditions = [other.typed for other in error.words if other.kind in _OF_CONDITIONS]
    if lacks_colon and conditions and len(before) <= 1 and word.kind != "UNKNOWN":
        reason = f"{quoted(conditions[0])} belongs to a condition. Put a colon before the calls"
        return Mistake(f"{reason}, as in “point on: $12 on 6”.", conditions[0])

    after = f" after {quoted(before[-1].typed)}" if before else ""
    if word is END:
        problem = f"something is missing{after}"
    elif word.kind == "UNKNOWN":
        problem = f"{quoted(word.typed)} is not understood"
    else:
        problem = f"{quoted(word.typed)} does not fit{after}"

    if word.value in COUNTS.keys() - {"a"} and "NUMBER" in error.fitting:
        advice = f"Write it in digits: “{COUNTS[word.value]}”."
    elif start == "calls" and before and before[-1].kind == "AND" and word.kind in _OF_CALLS:
        advice = "Put a comma between two calls, as in “$10 pass, $5 field”."
    else:
        advice = f"{_hint(error, start)} What fits there is {_fitting(error.fitting, start)}."
    return Mistake(f"{problem}. {advice.lstrip()}", word.typed)


def refuse_place_with_two_numbers(text: str) -> None:
    """The grammar would read "place 6 8" as $6 on the 8, which is seldom what was meant."""
    if found := _PLACE_AND_TWO_NUMBERS.search(" ".join(text.split())):
        typed, first, second = found.groups()
        raise Mistake(
            f"{quoted(typed)} could be one bet or two. "
            f"Write “${first} on {second}”, or “1 unit on {first} and {second}”.",
            typed,
        )


def no_such_spot(name: str, typed: str, layout: Layout) -> Mistake:
    kind, _, number = name.rpartition("-")
    reason = f"this table has no bet on {quoted(typed)}."
    numbers = [
        spot.number for spot in layout.spots.values() if spot.name == f"{kind}-{spot.number}"
    ]
    if name.startswith("hop-"):
        reason += " A hop is two faces that make 4 to 10, such as “hop 3 4”."
    elif numbers:
        reason += f" {spot_name(kind)} takes {listed(numbers, 'or')}."
    else:
        reason += f" It plays {layout.rules.game} craps."
    if kind == "place" and number in _ONE_ROLL_BETS:
        reason += f" The one-roll bet is called “{_ONE_ROLL_BETS[number]}”."
    return Mistake(reason, typed)


def no_such_point(typed: str, layout: Layout) -> Mistake:
    return Mistake(f"{quoted(typed)} is never the point. Use {either(layout.points)}.", typed)


def _hint(error: WordOutOfPlace, start: Start) -> str:
    """What was most likely meant, or blank."""
    word = error.word
    if word.kind == "UNKNOWN":
        phrases = phrases_begun_by(word, error.fitting)
        return f"Did you mean {listed(map(quoted, phrases), 'or')}?" if phrases else ""
    if start == "calls" and _lacks_its_amount(error.before, word):
        return "A bet begins with its amount, as in “$12 on 6 and 8” or “$20 buy 4”."
    if error.before and error.before[-1].kind == "EVERYTHING" and word.value == "place":
        return "For all the numbers, say “take down across”."
    return ""


def _lacks_its_amount(before: list[Word], word: Word) -> bool:
    """As in "buy 4", and in "place 6 and 8", whose 6 has been taken for the amount."""
    *_, earlier, last = ["SEPARATOR", "SEPARATOR", *(other.kind for other in before)]
    if last == "SEPARATOR":
        return word.kind in ("KIND", "SPOT", "COME", "HOP", "GROUP", "HARDWAYS")
    return (earlier, last) == ("SEPARATOR", "NUMBER") and word.kind in ("AND", "COMMA", "MONEY")


def _fitting(kinds: set[str], start: Start) -> str:
    names, left = [], set(kinds)
    for kind, (name, covered) in _FITTING.items():
        if kind in left:
            names.append(name)
            left -= set(covered.split())
    if END.kind in left:
        names.append("the colon" if start == "conditions" else "the end of the line")
    return listed(filter(None, names), "or") if any(names) else _FITTING["NUMBER"][0]
