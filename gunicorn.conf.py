"""Production settings."""

import logging
import os
import re
import socket
from pathlib import Path

_PRIVATE_QUERY = re.compile(r"\?(\S*&)?(routine|rolls|call)=\S*")


def _every_address(port: str) -> list[str]:
    ipv4, ipv6 = f"0.0.0.0:{port}", f"[::]:{port}"
    if not socket.has_dualstack_ipv6():
        return [ipv4]
    # On most systems an IPv6 socket takes IPv4 as well, and a second one could not be bound.
    with socket.socket(socket.AF_INET6) as probe:
        return [ipv4, ipv6] if probe.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) else [ipv6]


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Leave out the polls that found no news (204), which each player sends every second."""
    return not (isinstance(record.args, dict) and record.args.get("s") == "204")


def _without_routines(record: logging.LogRecord) -> bool:
    """A query can hold the text of a routine, in the request or in its referrer."""
    if isinstance(record.args, dict):
        request, referrer = (_PRIVATE_QUERY.sub("", record.args[field]) for field in "rf")
        record.args.update(r=request, f=referrer)
    return True


# Platforms set PORT, and reach the app from outside. The app itself refuses a bad one.
_port = os.environ.get("PORT", "").strip()
bind = _every_address(_port) if _port.isdecimal() else ["127.0.0.1:8000"]

# Threads, because one idle connection stalls a sync worker.
worker_class = "gthread"
workers = max(1, int(os.environ.get("WEB_CONCURRENCY", 2)))
threads = 8

# Longer than a load balancer's usual 60 seconds, so that it never reuses a closing connection.
keepalive = 75

# Load the app before forking, so that a bad setting stops the server with one line.
preload_app = True

# A half-sent request would otherwise hold shutdown past Docker's 10 seconds.
graceful_timeout = 8

# Write nothing outside the data folder, so that the root can be read-only.
worker_tmp_dir = "/dev/shm" if Path("/dev/shm").is_dir() else None
control_socket_disable = True

# CRAPS_TRUSTED_PROXIES alone decides; by default gunicorn would believe loopback.
forwarded_allow_ips = ""

accesslog = "-"
logging.getLogger("gunicorn.access").addFilter(_is_worth_logging)
logging.getLogger("gunicorn.access").addFilter(_without_routines)
