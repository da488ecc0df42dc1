"""The slowest texts to read, and what reading many texts leaves in a worker's memory."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import islice, product
from pathlib import Path
from urllib.parse import urlencode

from app.casino.rules.house import CHOICES
from app.casino.rules.layout import DEFAULT_LAYOUT
from app.text.advice.well_known import WELL_KNOWN
from app.text.routines.parser import MAX_CHARACTERS, MAX_LINES
from app.web.shared.reviews import reviewed
from benchmarks.client import Client
from benchmarks.figure import Figure, at_most, in_turns
from tests.servers import Gunicorn

# Each is a start, what is repeated after it to the full size, and an end.
USUAL = ("", "$12 on 6 and 8, ", "")
AWKWARD = [
    ("1 hop ", "1 6,", "1 6"),
    *(("press ", repeated, "6") for repeated in ("6,", "6, ", "across,", "it,", "buy 4,")),
    ("take down all except ", "6,", "6"),
    ("roll is ", "6,", "6: $5 field"),
    *(("", repeated, "hit: $5 field") for repeated in ("hit and ", "across wins or ")),
    *(("", repeated, "") for repeated in ("32 across;", "1 yo;", "pull all;", "press across;")),
    *(("", repeated, "") for repeated in ("1 6;", "9", "1,", "5 6 and ", "$", "a ", "'", "-")),
]
AWKWARD_LINES = [
    "hit: pull all, press across, 32 across, $1 yo",
    "point on: make it 32 across, full odds, 1 horn",
    "across wins and hit 2 and hit 3: press across",
    "if I lose on the pass line, double my next bet",
    "place 6 8, place 6 8, place 6 8, place 6 8",
]
TEXTS = 300
MOST_MEGABYTES = 110


def measure(folder: Path) -> Iterator[Figure]:
    texts = [_full_size(*USUAL), *(_full_size(*shape) for shape in AWKWARD)]
    texts += ["\n".join([line] * MAX_LINES) for line in AWKWARD_LINES]
    usual, *awkward = in_turns(*(partial(_seconds, text) for text in texts), turns=3)
    yield at_most("The slowest text of full size, against a usual one", max(awkward), usual, 4)

    halves = [_full_size(*shape, size=MAX_CHARACTERS // 2) for shape in AWKWARD]
    half = in_turns(*(partial(_seconds, text) for text in halves), turns=3)
    whole = sum(awkward[: len(AWKWARD)])
    yield at_most("Awkward texts of full size, against half of it", whole, sum(half), 2.5)

    refused = [{"routine": f"{n} hop {'1 6,' * 300}once"} for n in range(1, TEXTS + 1)]
    yield _memory_after(f"{TEXTS} refused texts", refused, folder / "texts")
    houses = islice(product(*CHOICES.values()), TEXTS)
    routine = {"routine": WELL_KNOWN["squeeze"].text}
    tables = [dict(zip(CHOICES, house, strict=True)) | routine for house in houses]
    yield _memory_after(f"{TEXTS} sets of house rules", tables, folder / "rules")


def _full_size(start: str, repeated: str, end: str, size: int = MAX_CHARACTERS) -> str:
    return start + repeated * ((size - len(start + end)) // len(repeated)) + end


def _seconds(text: str) -> float:
    """For all that the lab says of it: readings, notes, rewrites and examples."""
    began = time.process_time()
    reviewed(text, DEFAULT_LAYOUT)
    return time.process_time() - began


def _memory_after(name: str, queries: list[dict[str, str]], folder: Path) -> Figure:
    with Gunicorn(folder) as server:
        connection = Client(server.port).connection  # one connection reaches one worker
        for query, page in product(queries, ("/lab", "/tables", "/rules")):
            connection.request("GET", f"{page}?{urlencode(query)}")
            connection.getresponse().read()
        megabytes = max(worker.memory_info().rss for worker in server.workers()) / 1e6
    found = f"{megabytes:.0f} MB (under {MOST_MEGABYTES})"
    return Figure(f"A worker after {name}", found, megabytes < MOST_MEGABYTES)
