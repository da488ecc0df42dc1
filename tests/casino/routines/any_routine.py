"""Makes up routines and house rules at random, for the properties that hold of them all.

The lines come from the forms of "Add a line", so a new word is tried without a change here.
"""

from app.casino.rules.house import CHOICES, HouseRules
from app.casino.rules.layout import layout_for
from app.text.advice import forms
from app.text.routines.mistakes import Mistake
from app.text.routines.parser import read_routine

COMMON = ["pass", "come", "6", "8", "it", "the point", "field", "buy 4", "hard 6", "all small"]
CLASSIC = ["don't pass", "don't come", "don't come it", "don't pass odds", "fire"]
CONDITIONS, CALLS = list(forms.CONDITIONS), list(forms.CALLS)


def any_layout(luck):
    return layout_for(HouseRules.chosen({rule: luck.choice(of) for rule, of in CHOICES.items()}))


def any_routine(luck, layout):
    return read_routine(any_text(luck, layout), layout)


def filled(form, luck, layout):
    def blank(name):
        if name in ("spot", "spots") and luck.random() < 0.75:
            return luck.choice(COMMON + CLASSIC * ("fire" in layout.spots))
        if choices := forms.blanks(layout)[name].choices:
            return luck.choice(list(choices))
        dollars, few = f"${luck.choice([1, 5, 7, 10, 22, 26, 150, 6000])}", luck.randint(1, 3)
        amount = luck.choice([dollars, dollars, f"{few} units"])
        return {"count": few, "dollars": dollars, "amount": amount, "steps": "5-10-25"}[name]

    return form.format(**{name: blank(name) for name in forms.blanks_in(form)})


def any_text(luck, layout):
    """It can be read. Many of its calls are bets, so that the rest have something to act on."""

    def call():
        form = CALLS[0] if luck.random() < 0.4 else luck.choice(CALLS)
        return filled(form, luck, layout) + luck.choice([""] * 7 + [" except the point"])

    def line():
        when = [
            filled(luck.choice(CONDITIONS), luck, layout) for _ in range(luck.choice([0, 1, 1, 2]))
        ]
        made = ", ".join(call() for _ in range(luck.randint(1, 2)))
        return f"{luck.choice([' and ', ' or ']).join(when)}: {made}" if when else made

    lines = []
    for _ in range(luck.randint(2, 8)):
        while not can_read("\n".join([*lines, new := line()]), layout):
            pass
        lines.append(new)
    return "\n".join(lines)


def can_read(text, layout):
    try:
        return bool(read_routine(text, layout))
    except Mistake:
        return False
