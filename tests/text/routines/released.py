"""Version 1.2's readings as today's values. They are frozen as its classes' names and fields."""

from app.casino.routines import calls, conditions
from app.casino.routines.targets import Box, MovingSpot
from app.casino.rules.spots import BetsMode, Family
from app.casino.seats.memory import HITS, ROLLS
from app.game.states import Outcome


def target(name):
    kind, _, box = name.rpartition("-")
    return MovingSpot(kind, Box(box)) if box in ("it", "point") else name


def condition(name, fields):
    spot, count = (target(fields.get("target", "")),), fields.get("count", 0)
    match name:
        case "PointIs":
            return conditions.PointIs(frozenset(fields["points"]))
        case "PointSet":
            return conditions.OutcomeWas(Outcome.POINT_SET)
        case "AfterHits" | "AfterRolls":
            return conditions.AtLeast(HITS if name == "AfterHits" else ROLLS, count)
        case "Wins" | "Loses":
            return conditions.Decided(spot, won=name == "Wins")
        case "StakeIs":
            return conditions.StakeIs(spot, fields.get("cents", 0), fields.get("or_more", False))
        case "FewerOnNumbers":
            return conditions.FewerOnNumbers(count, Family(fields["family"]))
    return getattr(conditions, name)(**fields)


def call(name, fields):
    if name == "SetMode":
        return calls.SetMode(BetsMode(fields["mode"]))
    if "targets" in fields:
        fields = fields | {"targets": tuple(map(target, fields["targets"]))}
    return getattr(calls, name)(**fields)


def line(when, made):
    return tuple(condition(*one) for one in when), tuple(call(*one) for one in made)
