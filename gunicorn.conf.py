"""Production settings."""

import os
from pathlib import Path

# Platforms set PORT, and reach the app from outside. The app itself refuses a bad one.
_port = os.environ.get("PORT", "").strip()
bind = f"0.0.0.0:{_port}" if _port.isdecimal() else "127.0.0.1:8000"

# Threads, because one idle connection stalls a sync worker.
worker_class = "gthread"
workers = 2
threads = 8

# A bad setting then stops the master with one line, before any worker is forked.
preload_app = True

# A half-sent request would otherwise hold shutdown past Docker's 10 seconds.
graceful_timeout = 8

# Write nothing outside the data folder, so that the root can be read-only.
worker_tmp_dir = "/dev/shm" if Path("/dev/shm").is_dir() else None
control_socket_disable = True

# CRAPS_TRUSTED_PROXIES alone decides; by default gunicorn would believe loopback.
forwarded_allow_ips = ""

accesslog = "-"
