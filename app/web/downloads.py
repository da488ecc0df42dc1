"""The links to a game's transcript and record."""

from typing import NamedTuple


class Downloads(NamedTuple):
    transcript: str
    record: str
    filename: str  # for the saved record


def downloads(address: str, game_id: str) -> Downloads:
    """The links for the game whose page is at `address`."""
    filename = f"craps-{game_id[:8]}.json"
    return Downloads(f"{address}/transcript.txt", f"{address}/record.json", filename)
