"""Lets one process at a time set up a data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from app.settings import StartupError


@contextmanager
def setting_up(folder: Path) -> Iterator[None]:
    """Make a private data folder, and keep other starting processes out of it meanwhile.

    A thread that holds the lock may take it again.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder.resolve() / "setup.lock", timeout=60, is_singleton=True):
            yield
    except OSError as error:
        raise StartupError(
            f"cannot write to the data folder {folder} ({error}): "
            "make it writable, or set CRAPS_DATA_DIR to one that is"
        ) from None
