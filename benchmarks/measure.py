"""Timing whole processes, for the benchmarks beside this file."""

import csv
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

ONTOLINT = [str(Path(sys.executable).with_name("ontolint"))]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float  # the peak of the largest process

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mebibytes:,.0f} MiB"


def measure(command: Sequence[str | Path], folder: Path, environment: Mapping[str, str] | None = None) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=os.environ | dict(environment or {}), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    assert process.stderr
    errors = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1) or b"Traceback" in errors:
        raise SystemExit(f"{' '.join(map(str, command))} ended with {process.returncode}: {errors.decode()[-500:]}")
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


def standalone_ontologies(data: Path) -> list[Path]:
    """The corpus files that the OWL API reads, with some classes and no imports, so that ROBOT fetches nothing."""
    rows = table(data / "corpus" / "OWLAPI.tsv")
    usable = (each for each in rows if each["status"] == "ok" and each["imports"] == "0" and each["classes"] != "0")
    return [data / "corpus" / each["file"] for each in usable]
