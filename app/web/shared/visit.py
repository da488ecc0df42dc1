"""What a route needs: the store, the dice, the browser's id, its address and the page of a list."""

import ipaddress
import json
import math
import re
import secrets
from typing import NamedTuple, cast
from urllib.parse import urlsplit

import msgspec
from flask import Response, abort, current_app, request, session

from app.game.dice import Dice
from app.storage.games.store import Store
from app.storage.games.tables import StoredTable


class Page(NamedTuple):
    number: int
    last: int
    offset: int
    names: list[str]  # of every page, by the items on it, such as "51–100"


def store() -> Store:
    return cast(Store, current_app.extensions["store"])


def stored_table(table_id: str) -> StoredTable:
    """Its address is all that anyone needs to see a table."""
    return store().tables.load(table_id) or abort(404)


def dice_from(seed: bytes, phrase: str) -> Dice:
    return cast(Dice, current_app.extensions["dice"](seed, phrase))


def browser_id() -> str:
    """The id that owns this browser's games; blank for a browser that has none."""
    return str(session.get("browser", ""))


def remember_browser() -> str:
    """Give the browser an id if it needs one, and renew its cookie."""
    session.permanent = True  # any write to the session makes Flask send the cookie again
    if "browser" not in session:
        session["browser"] = secrets.token_hex(16)
    return browser_id()


def is_loopback() -> bool:
    """Whether the site was opened at an address that means "this computer"."""
    host = urlsplit(request.host_url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def send_text(text: str) -> Response:
    return Response(text, mimetype="text/plain")


def send_record(record: msgspec.Struct) -> Response:
    # ASCII only, so that no editor or shell can spoil a phrase by guessing an encoding.
    return Response(json.dumps(msgspec.to_builtins(record)) + "\n", mimetype="application/json")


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
