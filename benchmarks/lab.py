"""The lab's slowest well-known routines, and a roll while eight clients run it without pause."""

import os
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from app.text.advice.well_known import WELL_KNOWN
from app.web.lab.form import MOST_DICE
from benchmarks.client import FORM, Client, TableClient
from benchmarks.figure import Figure, percentiles
from tests.servers import Gunicorn

CLIENTS = 8
QUIET_SECONDS, BUSY_SECONDS = 1, 8
FEWEST_ROLLS = 5
BAR = 0.25  # seconds for a roll, at the median
ROUTINES = [WELL_KNOWN[key].text for key in ("squeeze", "martingale", "molly")]
SLOWEST, QUICKEST = ("dont-comes", "molly", "dalembert"), ("pass", "single-odds", "double-odds")
MOST_RATIO = 3


def measure(folder: Path) -> Iterator[Figure]:
    with Gunicorn(folder) as server, ThreadPoolExecutor(CLIENTS) as pool:
        _rolls(server, until=0)  # while the workers compile their templates
        list(pool.map(lambda _: Client(server.port).get("/lab"), range(CLIENTS)))
        (slow, is_whole), (quick, _) = (_three_hours(server, one) for one in (SLOWEST, QUICKEST))
        quiet = _rolls(server, until=time.monotonic() + QUIET_SECONDS)
        until = time.monotonic() + BUSY_SECONDS
        clients = [pool.submit(_run_the_lab, server, until) for _ in range(CLIENTS)]
        busy = _rolls(server, until)
        answers = [answer for client in clients for answer in client.result()]

    found = f"{slow:.1f} s against {quick:.1f} s: {slow / quick:.1f}x (at most {MOST_RATIO}x)"
    found += ", in full" if is_whole else ", cut short"
    name = "Three hours of the three slowest routines, against the quickest"
    yield Figure(name, found, is_whole and slow / quick <= MOST_RATIO)

    runs = [seconds for status, seconds in answers if status == 200]
    refusals = sum(status in (202, 503) for status, _ in answers)
    errors = len(answers) - len(runs) - refusals
    found = (
        f"{percentiles(busy)} (p50 under {BAR * 1000:.0f} ms), against {percentiles(quiet)} alone; "
        f"{len(runs)} runs of {median(runs):.1f} s, {refusals:,} told to wait, {errors} errors; "
        f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
    )
    yield Figure(f"A roll beside {CLIENTS} lab clients", found, median(busy) < BAR and not errors)


def _three_hours(server: Gunicorn, keys: Sequence[str]) -> tuple[float, bool]:
    """The seconds until the answer, and whether every routine played all of its tables."""
    client, began = Client(server.port), time.perf_counter()
    query = {"routine": [WELL_KNOWN[key].text for key in keys], "hours": 3}
    client.get(f"/lab/answer?{urlencode(query, doseq=True)}")
    return time.perf_counter() - began, "cut-short" not in client.page


def _rolls(server: Gunicorn, until: float) -> list[float]:
    """The seconds that each took. A new connection for each spreads them over the workers."""
    client, taken = TableClient(server.port), list[float]()
    while time.monotonic() < until or len(taken) < FEWEST_ROLLS:
        if len(taken) % 100 == 0:  # before its 50 hands can end
            client.open(["molly", "rival"])
        began = time.perf_counter()
        client.move({"field": 5})
        taken.append(time.perf_counter() - began)
        client.connection.close()
        time.sleep(0.05)
    return taken


def _run_the_lab(server: Gunicorn, until: float) -> list[tuple[int, float]]:
    """The status of each answer, and its seconds. It pays no heed to Retry-After."""
    client, answers = Client(server.port), []
    client.get("/lab")
    fields: dict[str, object] = {"csrf_token": client.field("csrf_token"), "routine": ROUTINES}
    while time.monotonic() < until:
        dice = random.randint(1, MOST_DICE)  # so that no answer is one that has been kept
        body = urlencode(fields | {"dice": dice}, doseq=True)
        began = time.perf_counter()
        client.connection.request("POST", "/lab", body, client.headers | FORM)
        response = client.connection.getresponse()
        response.read()
        answers.append((response.status, time.perf_counter() - began))
    client.connection.close()
    return answers
