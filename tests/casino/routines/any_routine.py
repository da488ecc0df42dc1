"""Makes up routines and house rules at random, for the properties that hold of them all."""

from app.casino.rules.house import CHOICES, HouseRules
from app.casino.rules.layout import layout_for
from app.text.routines.parser import read_routine

COMMON = ["pass", "come", "6", "8", "it", "the point", "field", "buy 4", "hard 6", "all small"]
CLASSIC = ["don't pass", "don't come", "don't come it", "don't pass odds", "fire"]


def any_layout(luck):
    return layout_for(HouseRules.chosen({rule: luck.choice(of) for rule, of in CHOICES.items()}))


def any_routine(luck, layout):
    return read_routine(any_text(luck, layout), layout)


def any_text(luck, layout):
    common = COMMON + CLASSIC * ("fire" in layout.spots)

    def spot():
        return luck.choice(common if luck.random() < 0.8 else list(layout.spots))

    def call():
        dollars, few = luck.choice([1, 5, 7, 10, 26, 150, 6000]), luck.randint(1, 3)
        group = luck.choice(["inside", "outside", "across", "hardways"])
        bets = [f"${dollars} {spot()}"] * 4 + [f"{few} units {group}"]
        bets += ["full odds", f"{few}x odds", f"${dollars} odds"]
        others = [f"press {spot()}", f"press {group} {few} units", f"take down {spot()}"]
        calls = [*bets, f"make it {luck.choice(bets)}", *others, "take down everything"]
        if luck.random() < 0.1:
            return luck.choice(["bets on", "bets off", "bets working", "cash out"])
        return luck.choice(calls) + luck.choice([""] * 5 + [" except the point"])

    def condition():
        few = luck.randint(1, 3)
        return luck.choice(
            [
                *("come-out", "point on", "point is 6 or 8", "point set", "first point"),
                *(
                    "new shooter",
                    "hit",
                    f"hit {few}",
                    f"after {few} hits",
                    f"after {2 * few} rolls",
                ),
                *(f"{spot()} wins", f"{spot()} loses", f"{spot()} is $10 or more"),
                *(f"up ${5 * few}", f"down ${5 * few}", f"fewer than {few} come bets"),
            ]
        )

    def line():
        conditions = " and ".join(condition() for _ in range(luck.choice([0, 1, 1, 1, 2])))
        calls = ", ".join(call() for _ in range(luck.randint(1, 3)))
        return f"{conditions}: {calls}" if conditions else calls

    return "\n".join(line() for _ in range(luck.randint(1, 8)))
