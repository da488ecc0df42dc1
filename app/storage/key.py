"""The key that is generated in the data folder."""

import os
import secrets
from pathlib import Path

from app.settings import Settings, StartupError
from app.storage.database.engines import open_database
from app.storage.database.sqlite import setting_up
from app.storage.games.store import Store


def key_file(settings: Settings) -> Path:
    return settings.data_dir / "secret_key"


def secret_key(settings: Settings) -> str:
    """The operator's key, or one generated once and shared by every worker on this host."""
    if settings.secret_key:
        return settings.secret_key
    if settings.database_url.get_backend_name() != "sqlite":
        raise StartupError("SECRET_KEY must be set, alike on every host that shares DATABASE_URL")
    path = key_file(settings)
    with setting_up(settings.data_dir):
        if not path.exists():
            # With fallbacks, the operator is changing to a generated key on purpose.
            if _holds_games(settings) and not settings.fallback_keys:
                raise StartupError(
                    f"{path} is missing, and browsers need that key to reach their games: put it "
                    "back, or set SECRET_KEY to it, or to a new key to go on without those games"
                )
            draft_key(path, secrets.token_hex(32)).replace(path)
        if key := path.read_text(errors="replace").strip():
            return key
    raise StartupError(f"{path} is empty: put the key back, or set SECRET_KEY")


def draft_key(path: Path, key: str) -> Path:
    """Write the key to a private file. Moving that to `path` never leaves half a key there."""
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    return draft


def _holds_games(settings: Settings) -> bool:
    engine = open_database(settings.database_url)
    try:
        return Store(engine).holds_games()
    finally:
        engine.dispose()
