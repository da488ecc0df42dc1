"""Any text is either read or refused with its line."""

import random

from hypothesis import given
from hypothesis import strategies as st

from app.casino.rules.layout import DEFAULT_LAYOUT
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import can_read, read_calls, read_routine
from tests.casino.routines.any_routine import any_layout, any_text

ODD_WORDS = [
    *",;:.-$#×'\n\r\x00\u200b\ud800²İ\u0666",
    *("", "and", "or", "place", "hop", "is", "two", "a", "on", "bets", "odds", "all", "point"),
    *("0", "7", "1,000", "6,8", "2.5", "9" * 400, "$" + "9" * 400, "10 dollars"),
]


def is_read(text, layout):
    try:
        read_calls(text, layout)
    except Mistake as mistake:
        str(mistake).encode()  # a page can show it
    try:
        return bool(read_routine(text, layout).lines)
    except Mistake as mistake:
        mistakes, message = mistake.all, str(mistake)
    for one in mistakes:
        assert len(one.reason.encode()) < 400
        if one.line is None:
            assert "empty" in message or "at most" in message
        else:
            assert f"On line {one.line}, " in message
            assert text.splitlines()[one.line - 1].strip()
        for rewrite in one.rewrites:
            assert can_read(rewrite.text, layout)
    return False


@given(st.text())
def test_any_characters_are_read_or_refused(text):
    is_read(text, DEFAULT_LAYOUT)


def test_a_routine_with_a_few_words_changed_is_read_or_refused():
    luck, answers = random.Random(1), []
    for _ in range(12):
        layout = any_layout(luck)
        lines = [line for _ in range(6) for line in any_text(luck, layout).split("\n")]
        for _ in range(40):
            words = "\n".join(luck.sample(lines, 2)).split(" ")
            for _ in range(luck.randint(1, 2)):
                at = luck.randrange(len(words))
                words[at : at + luck.randint(0, 1)] = [luck.choice([*ODD_WORDS, *words])]
            answers.append(is_read(" ".join(words), layout))
    assert 5 < sum(answers) < len(answers) - 20
