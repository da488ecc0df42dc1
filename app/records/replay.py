"""What checking a match and checking a table have in common."""

import json

from app.game.dice import FairDice, commitment
from app.records.fairness import Fairness


class DoesNotHold(Exception):
    """The record is not what its seed, its phrase and the rules give."""


def committed_dice(fairness: Fairness) -> FairDice:
    """The dice of the revealed seed, if that is the seed which was committed to."""
    seed = bytes.fromhex(fairness.seed or "")
    if commitment(seed) != fairness.commitment.lower():
        raise DoesNotHold(f"the commitment is not that of the seed, which is {commitment(seed)}")
    return FairDice(seed, fairness.phrase)


def phrase_may_be_altered(fairness: Fairness, first_roll: tuple[int, int] | None) -> bool:
    """Whether the very first roll is wrong, with a phrase that an editor could have re-encoded."""
    if first_roll is None or fairness.phrase.isascii():
        return False
    try:
        return committed_dice(fairness).roll(0) != first_roll
    except DoesNotHold:
        return False


def expect(what: str, said: object, due: object) -> None:
    if said != due:
        raise DoesNotHold(f"{what} is {json.dumps(said)}, but should be {json.dumps(due)}")
