"""The lab's addresses. Each holds the whole form, since the server stores nothing."""

from urllib.parse import urlencode

from flask import url_for
from werkzeug.datastructures import MultiDict

# In bytes. A redirect carries the link in a header, and nginx allows 4,096 for all of them.
LONGEST_LINK = 3_200


def link(endpoint: str, fields: MultiDict[str, str]) -> str:
    """Blank if it would be too long."""
    pairs = [
        (name, value.replace("\r\n", "\n"))
        for name, value in fields.items(multi=True)
        if name not in ("csrf_token", "once")
    ]
    address = f"{url_for(endpoint)}?{urlencode(pairs)}".removesuffix("?")
    return address if len(address) <= LONGEST_LINK else ""
