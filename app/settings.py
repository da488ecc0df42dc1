"""The operator's settings, read from the environment and checked before anything starts."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError


class StartupError(Exception):
    """The app cannot start. The message is one line for the operator."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: URL
    secret_key: str = field(repr=False)
    fallback_keys: list[str] = field(repr=False)
    port: int
    trusted_proxies: int
    games_per_hour: int


def read_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    """A setting that is blank counts as not set."""
    folder = environ.get("CRAPS_DATA_DIR") or user_data_path("craps", appauthor=False)
    try:
        data_dir = Path(folder).expanduser().absolute()
    except RuntimeError:
        raise StartupError(f"CRAPS_DATA_DIR names an unknown home folder: {folder}") from None
    fallbacks = map(str.strip, environ.get("SECRET_KEY_FALLBACKS", "").split(","))
    return Settings(
        data_dir=data_dir,
        database_url=_database_url(environ.get("DATABASE_URL", "").strip(), data_dir),
        secret_key=environ.get("SECRET_KEY", "").strip(),
        fallback_keys=[key for key in fallbacks if key],
        port=_number(environ, "PORT", default=8000, most=65_535),
        trusted_proxies=_number(environ, "CRAPS_TRUSTED_PROXIES", default=0, most=100),
        games_per_hour=_number(environ, "CRAPS_GAMES_PER_HOUR", default=600, most=10**9),
    )


def _number(environ: Mapping[str, str], name: str, default: int, most: int) -> int:
    text = environ.get(name, "").strip() or str(default)
    if not re.fullmatch("[0-9]{1,10}", text) or int(text) > most:
        raise StartupError(f"{name} must be a whole number from 0 to {most}, not {text!r}")
    return int(text)


def _database_url(text: str, data_dir: Path) -> URL:
    if not text:
        return URL.create("sqlite", database=str(data_dir / "craps.sqlite3"))
    # The message leaves the value out, since it may hold a password.
    refusal = StartupError(
        "DATABASE_URL must be postgres://USER:PASSWORD@HOST/DB or sqlite:///FILE"
    )
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise refusal from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return url
    raise refusal
