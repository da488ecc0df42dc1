"""Limits new games per client address. The count is in the database, so all hosts share it."""

import ipaddress
import math
import time

import sqlalchemy as sa

from app.storage.database import upsert
from app.storage.schema import starts

HOUR = 3600


def count_start(engine: sa.Engine, address: str, games_per_hour: int) -> int:
    """Count a new game. Returns 0 if it may start, or else the seconds until one may."""
    if not games_per_hour:
        return 0
    client, now = _client(address), time.time()
    with engine.begin() as connection:  # by itself, so that it cannot deadlock with the count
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
        ip = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(ip, ipaddress.IPv4Address):
        return str(ip)
    # One IPv6 subscriber holds a whole /64.
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
