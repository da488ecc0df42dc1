"""Divides a long list, such as a log, into pages."""

import math
import re
from typing import NamedTuple

from flask import abort, request


class Page(NamedTuple):
    number: int
    last: int
    offset: int
    names: list[str]  # of every page, by the items on it, such as "51–100"


def last_page(items: int, per_page: int) -> int:
    return max(1, math.ceil(items / per_page))


def requested_page(items: int, per_page: int) -> Page:
    last = last_page(items, per_page)
    asked = request.args.get("page", "1")
    if not re.fullmatch("[0-9]{1,9}", asked) or not 1 <= int(asked) <= last:
        abort(404)
    spans = ((first, min(first + per_page - 1, items)) for first in range(1, items + 1, per_page))
    names = [f"{first:,}–{end:,}" if first < end else f"{first:,}" for first, end in spans]
    return Page(int(asked), last, (int(asked) - 1) * per_page, names)
