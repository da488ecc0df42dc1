"""The roll that a result shows: the one that settled the reader's money."""

from typing import NamedTuple

from app.casino.departures import last_decided
from app.game.dice import Roll
from app.text.table_wording import call, decision, decisions, stakes
from app.text.wording import listed
from app.web.table.views.nets import Net, net
from app.web.table.views.story import Story


class DecidingRoll(NamedTuple):
    caption: str
    dice: Roll
    call: str
    net: Net | None  # None if it decided none of the reader's bets
    decisions: str
    winners: list[str]  # what the last roll did for each other seat that finished first


def deciding_roll(story: Story) -> DecidingRoll | None:
    """The table's last roll, unless the reader was out by then. None if they never bet."""
    seat, number, caption = story.subject, len(story.throws), "The last roll"
    if seat is not None and seat in story.left:
        number = last_decided(story.throws, seat)
        caption = f"Roll {number:,} decided {story.whose(seat, 'your')} last bet"
    if not number:
        return None
    throw = story.throws[number - 1]
    nets = throw.nets_of(seat)
    return DecidingRoll(
        caption=caption,
        dice=throw.dice,
        call=call(throw),
        net=net(sum(nets.values())) if nets else None,
        decisions=decisions(nets),
        winners=[
            f"{story.name(winner)}: {decisions(throw.nets_of(winner))}."
            for winner in story.table.leaders
            if winner != seat and throw is story.throws[-1] and throw.nets_of(winner)
        ],
    )


def contract_bets(story: Story) -> str:
    """What became of the bets that could not come down when the reader cashed out, if any."""
    seat = story.subject
    if seat is None or seat not in story.left:
        return ""
    rolls = story.left[seat].rolls
    fates = [
        f"{decision(spot, cents)} on roll {number:,}"
        for number, throw in enumerate(story.throws[rolls:], rolls + 1)
        for spot, cents in throw.nets_of(seat).items()
    ]
    if not fates:
        return ""
    stayed = stakes(story.throws[rolls].seats[seat].bets, story.table.layout)
    return f"{story.whose(seat)} {stayed} had to stay until decided: {listed(fates, 'and')}."
