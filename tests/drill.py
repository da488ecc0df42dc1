"""Answers a card of the drill from its data attributes alone."""

from app.casino.rules.house import HouseRules
from app.casino.rules.layout import layout_for
from app.casino.rules.situation import DiceSituation
from app.casino.rules.spots import BetsMode
from app.game.dice import Roll


def right_answer(attribute, **rules):
    """`attribute` gives one of the card's attributes by its name."""
    layout = layout_for(HouseRules.chosen({"minimum": "10", "chips": "dollars"} | rules))
    name, puck = attribute("data-spot"), layout.states[int(attribute("data-point"))]
    roll = Roll(*map(int, attribute("data-dice").split()))
    bets = {name: int(attribute("data-cents"))}
    nets, _ = layout.settle(bets, BetsMode.ON, DiceSituation(puck), roll)
    return f"{nets[name] / 100:.2f}"
