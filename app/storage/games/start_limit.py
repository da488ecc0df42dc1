"""Limits new games per client address. The count is in the database, so all hosts share it."""

import ipaddress
import math
import time
from urllib.parse import urlsplit

import sqlalchemy as sa

from app.storage.database.engines import upsert
from app.storage.database.schema import starts

HOUR = 3600


def count_start(engine: sa.Engine, address: str, games_per_hour: int) -> int:
    """Count a new game. Returns 0 if it may start, or else the seconds until one may."""
    if not games_per_hour:
        return 0
    client, now = _client(address), time.time()
    # Not in the same transaction as the count, where two requests could deadlock.
    with engine.begin() as connection:
        connection.execute(starts.delete().where(starts.c.resets_at <= now))
    count = (
        upsert(engine, starts)
        .values(client=client, games=1, resets_at=now + HOUR)
        .on_conflict_do_update(index_elements=["client"], set_={"games": starts.c.games + 1})
    )
    with engine.begin() as connection:
        connection.execute(count)
        row = connection.execute(starts.select().where(starts.c.client == client)).one()
    return min(HOUR, math.ceil(row.resets_at - now)) if row.games > games_per_hour else 0


def _client(address: str) -> str:
    try:
        ip = ipaddress.ip_address(_without_port(address))
    except ValueError:
        return "unknown"
    if isinstance(ip, ipaddress.IPv4Address):
        return str(ip)
    # One IPv6 subscriber holds a whole /64.
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def _without_port(address: str) -> str:
    """Some proxies forward `203.0.113.1:5000` or `[2001:db8::1]:5000`."""
    is_bare_ipv6 = address.count(":") > 1 and not address.startswith("[")
    return address if is_bare_ipv6 else urlsplit(f"//{address}").hostname or ""
