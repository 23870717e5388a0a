"""The data set that `ontolint reason --record` builds: one JSON line for each ontology, only ever appended to."""

import os
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from ontolint.errors import UsageError
from ontolint.reasoners.vote import Outcome

FORMAT = 1
_START = b'{"format":'


class Run(Struct, frozen=True, kw_only=True):
    reasoner: str
    version: str  # the build, such as "1.3.8.1099 (owlready2)"
    outcome: Outcome
    seconds: float  # for a time-out, the limit
    confirmed: bool = False  # whether another reasoner gave the same, winning answer
    error: str | None = None
    warning: str | None = None


class Record(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    file: str
    content: str  # a hash of the closure's logical axioms and declarations
    family: str  # records of one family are versions of one ontology, and belong in one fold
    time_limit: float
    memory_limit: int
    runs: list[Run]
    skipped: dict[str, str] = {}  # by reasoner, why it could not be handed the ontology
    features_version: int
    features: dict[str, float]


class _Header(Struct):
    format: int


def read_records(path: str | Path) -> list[Record]:
    """The records in a file. Those for the same content and limits are merged: a reasoner's last run counts."""
    try:
        lines = Path(path).read_bytes().split(b"\n")
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    records = (_decode(line, f"{path}:{number}") for number, line in enumerate(lines, start=1) if line.strip())
    merged: dict[tuple[str, float, int], Record] = {}
    for record in filter(None, records):
        earlier = merged.get(key := (record.content, record.time_limit, record.memory_limit), record)
        runs = list({run.reasoner: run for run in (*earlier.runs, *record.runs)}.values())
        merged[key] = structs.replace(record, runs=runs, skipped=earlier.skipped | record.skipped)
    return list(merged.values())


def _decode(line: bytes, place: str) -> Record | None:
    try:
        version = msgspec.json.decode(line, type=_Header).format
        if version != FORMAT:
            raise UsageError(f"{place}: this record has format {version}, and this ontolint reads format {FORMAT}")
        return msgspec.json.decode(line, type=Record)
    except msgspec.ValidationError as error:
        raise UsageError(f"{place}: not a run record: {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        if line.startswith(_START) or _START.startswith(line):
            return None  # a kill cut this line short, so its ontology runs again
        raise UsageError(f"{place}: not a run record: {error}") from error


def append_records(path: str | Path, records: Iterable[Record]) -> None:
    """Add records, and create the file if there is none. They are on disk when this returns."""
    data = b"".join(msgspec.json.encode(record) + b"\n" for record in records)
    try:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a+b") as stream:
            size = stream.seek(0, os.SEEK_END)
            after_a_cut = size and os.pread(stream.fileno(), 1, size - 1) != b"\n"
            stream.write(b"\n" + data if after_a_cut else data)
            stream.flush()
            os.fsync(stream.fileno())
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
