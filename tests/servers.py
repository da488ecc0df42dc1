"""Real gunicorn and PostgreSQL processes on loopback, for the tests and the benchmarks."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

import psutil
import psycopg

ROOT = Path(__file__).parent.parent
SETTINGS = (
    *("CRAPS_", "SECRET_KEY", "DATABASE_URL", "PORT"),
    *("GUNICORN_", "WEB_CONCURRENCY", "SCRIPT_NAME", "PYTHONPATH"),
)
# Ports lie below the range that the system hands out, and each is given out once. Parallel test
# workers take every nth port, so that two cannot find the same one free before either uses it.
_WORKERS = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_FIRST_PORT = 20_000 + secrets.randbelow(8_000) // _WORKERS * _WORKERS + _WORKER
_PORTS = iter(range(_FIRST_PORT, 32_000, _WORKERS))


def environment(**settings: object) -> dict[str, str]:
    """This process's environment, with no setting of the app's but those given."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
    return kept | {name: str(value) for name, value in settings.items()}


def free_port() -> int:
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no free port is left")


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {condition}")
        time.sleep(0.05)


def answers(port: int, path: str = "/healthz") -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


class Gunicorn:
    """`gunicorn wsgi:app`, with the shipped configuration."""

    def __init__(self, folder: Path, app: str = "wsgi:app", **settings: object) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "gunicorn", "-b", f"127.0.0.1:{self.port}", app]
        self.environment = environment(CRAPS_DATA_DIR=folder / "data", **settings)
        folder.mkdir(exist_ok=True)
        self.log = folder / f"gunicorn-{self.port}.log"

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=ROOT,
                env=self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait(self) -> None:
        health = self.environment.get("SCRIPT_NAME", "") + "/healthz"
        wait_until(lambda: self.process.poll() is not None or answers(self.port, health))
        if self.process.poll() is not None:
            raise RuntimeError(self.log.read_text())
        wait_until(lambda: len(self.workers()) >= 2)

    def start(self) -> None:
        self.launch()
        self.wait()

    def workers(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children()

    def kill(self) -> None:
        """SIGKILL the master and its workers at once."""
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def postgres_programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in reversed(found) if path), None)


class Postgres:
    """A throwaway cluster."""

    def __init__(self, programs: Path) -> None:
        self.programs, self.port = programs, free_port()
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self.folder = Path(tempfile.mkdtemp(prefix="craps-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=craps", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def url(self, database: str) -> str:
        return f"postgres://craps@127.0.0.1:{self.port}/{database}"

    def new_database(self, options: str = "") -> str:
        name = f"craps_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self.programs / program, "--pgdata=data", *arguments],
            cwd=self.folder,
            user=self.user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)
