"""Runs the benchmarks named, or all of them. Exits with 1 if a figure misses its bar."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import commands, cpu, crowd, finish, friends, lab, reading, rival, routines, table

BENCHMARKS = {
    "cpu": cpu.measure,
    "table": table.measure,
    "finish": finish.measure,
    "simulate": commands.simulate,
    "compare": commands.compare,
    "routines": routines.measure,
    "reading": reading.measure,
    "rival": rival.measure,
    "crowd": crowd.measure,
    "friends": friends.measure,
    "lab": lab.measure,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {unknown.pop()}. Choose from {', '.join(BENCHMARKS)}.")
missed = False
for name in sys.argv[1:] or BENCHMARKS:
    with TemporaryDirectory() as folder:
        for figure in BENCHMARKS[name](Path(folder)):
            verdict = "holds " if figure.holds else "MISSES"
            print(f"{verdict} {figure.name}\n       {figure.found}", flush=True)
            missed |= not figure.holds
sys.exit(missed)
