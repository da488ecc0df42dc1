"""Money won or lost, as the pages show it."""

from typing import NamedTuple

from app.text.table_wording import signed
from app.text.wording import tone


class Net(NamedTuple):
    text: str  # such as "+$14"
    tone: str  # the class that colours it


def net(cents: int) -> Net:
    return Net(signed(cents), tone(cents))
