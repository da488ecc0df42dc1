"""What a route needs: the store, the dice, the browser's id and the site's address."""

import ipaddress
import json
import secrets
from typing import cast
from urllib.parse import urlsplit

import msgspec
from flask import Response, abort, current_app, request, session

from app.game.dice import Dice
from app.storage.games.store import Store
from app.storage.games.tables import StoredTable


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
