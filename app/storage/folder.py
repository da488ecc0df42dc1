"""The data folder, and the key that is generated in it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from app.settings import Settings, StartupError


def secret_key(settings: Settings) -> str:
    """The operator's key, or one generated once and shared by every worker on this host."""
    if settings.secret_key:
        return settings.secret_key
    if settings.database_url.get_backend_name() != "sqlite":
        raise StartupError("SECRET_KEY must be set, alike on every host that shares DATABASE_URL")
    path = settings.data_dir / "secret_key"
    with setting_up(settings.data_dir):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            with draft.open("w") as file:
                file.write(secrets.token_hex(32))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        if key := path.read_text(errors="replace").strip():
            return key
    raise StartupError(f"{path} is empty: restore it, or delete it to have a new key made")


@contextmanager
def setting_up(folder: Path) -> Iterator[None]:
    """Make a private data folder, and keep other starting processes out of it meanwhile."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "setup.lock", timeout=60):
            yield
    except OSError as error:
        raise StartupError(
            f"cannot write to the data folder {folder} ({error}): "
            "make it writable, or set CRAPS_DATA_DIR to one that is"
        ) from None
