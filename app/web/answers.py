"""How an accepted move is answered: with a redirect, or with the page that it would lead to."""

from collections.abc import Callable

from flask import redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.http import parse_list_header

REPRESENTATION = "return=representation"  # RFC 7240


def answer_move(address: str, page: Callable[[], str]) -> ResponseReturnValue:
    """A 303 to `address`, or `page()` itself if the request's Prefer header asks for it."""
    if not _prefers_page():
        return redirect(address, 303)
    return page(), {"Preference-Applied": REPRESENTATION, "Content-Location": address}


def _prefers_page() -> bool:
    for preference in parse_list_header(request.headers.get("Prefer", "")):
        name, _, value = preference.partition(";")[0].partition("=")
        if name.strip().lower() == "return":
            return value.strip(' "') == "representation"
    return False
