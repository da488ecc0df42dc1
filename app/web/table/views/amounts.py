"""Money won or lost, as the pages show it."""

from typing import NamedTuple

from app.text.table_wording import signed


class Net(NamedTuple):
    text: str  # such as "+$14"
    tone: str  # the class that colours it


def net(cents: int) -> Net:
    return Net(signed(cents), "win" if cents > 0 else "lose" if cents < 0 else "push")
