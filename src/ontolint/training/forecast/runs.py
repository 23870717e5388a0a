"""Runs of today's reasoners as rows: from listings of runs on files, and from a user's records."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ontolint.errors import LoadError, UsageError
from ontolint.forecast.analysis import Analysis
from ontolint.forecast.features import ADDED_IN, FEATURES_VERSION
from ontolint.owl import Ontology
from ontolint.owl.graphs import joined_groups
from ontolint.owl.in_memory import as_ontology
from ontolint.project.single_file import read_file
from ontolint.reasoners.records import read_records
from ontolint.training.forecast.alaya_tables import read_rows
from ontolint.training.forecast.table import Measurement, Row, RunTable, table_of
from ontolint.training.listing import CLOSURE, IMPORTED, OUT_OF_MEMORY, REAL, RELEASE, USER
from ontolint.training.parallel import parallel_map

CORPUS_LIMIT = 20
_CORPUS_BUILDS = {"konclude": "0.7.0", "hermit": "1.4.3.517", "pellet": "2.6.5", "jfact": "5.0.3", "elk": "0.6.0"}
_LARGEST_FEATURE = 1e38  # what single precision holds
_NEAR_COPY = 0.5  # the share of their classes that two ontologies have in common


class _Measured(NamedTuple):
    features: dict[str, float]
    classes: frozenset[str]


def _measure(job: tuple[Path, bool]) -> _Measured | None:
    """The features of a file, with what ELK loses only if that is asked for."""
    path, with_losses = job
    try:
        ontology = Ontology([read_file(path)])
    except LoadError:
        return None
    return _Measured(Analysis.of(ontology).features(with_losses), frozenset(ontology.classes))


def _measurement(record: Mapping[str, str]) -> Measurement:
    """One line of a listing. A full heap counts as a time-out: both mean that the reasoner's model grew too large."""
    limit = float(record.get("limit", CORPUS_LIMIT))
    outcome = "timeout" if record.get("error") == OUT_OF_MEMORY else record["outcome"]
    seconds = float(record["ms"] or "nan") / 1000 if "ms" in record else float(record["seconds"] or "nan")
    return Measurement(outcome, limit if outcome == "timeout" else seconds, _CORPUS_BUILDS[record["reasoner"]], limit)


def _read_listing(listing: Path, jobs: int | None) -> Iterator[tuple[Row, frozenset[str]]]:
    """A row and the classes of each file that a listing names and that can be read. Of two runs, the later counts."""
    runs: defaultdict[str, dict[str, Measurement]] = defaultdict(dict)
    about = {}
    try:
        for record in read_rows(listing, "\t"):
            runs[record["file"]][record["reasoner"]] = _measurement(record)
            about[record["file"]] = (record["family"], record.get("source", REAL))
    except (KeyError, ValueError) as error:
        raise UsageError(f"{listing} is not a listing of runs: {error!r}") from error
    files = [(listing.parent / file, "elk" in runs[file]) for file in runs]
    measured = parallel_map(_measure, files, description=f"features of {listing.parent.name}", jobs=jobs)
    if not any(measured):
        raise UsageError(f"none of the files in {listing} can be read")
    for file, each in zip(runs, measured, strict=True):
        if each:
            yield Row(file, each.features, *about[file], runs[file]), each.classes


def _with_near_copies_joined(rows: Sequence[tuple[Row, frozenset[str]]]) -> list[Row]:
    """The rows, with each project in one family with its near-copies: the corpus has older releases of many."""
    projects = [(row, classes) for row, classes in rows if row.source in (CLOSURE, RELEASE, IMPORTED)]
    written = [(row, classes) for row, classes in rows if row.source == REAL] + projects
    pairs = {
        (project.family, other.family)
        for project, classes in projects
        for other, others in written
        if (common := len(classes & others)) > _NEAR_COPY * (len(classes) + len(others) - common)
    }
    groups = joined_groups(sorted(pairs))
    first = {groups[family]: family for family in sorted(groups, reverse=True)}
    return [row._replace(family=first[groups[row.family]]) if row.family in groups else row for row, _ in rows]


def read_listings(listings: Sequence[Path], jobs: int | None) -> RunTable:
    rows = _with_near_copies_joined([row for listing in listings for row in _read_listing(listing, jobs)])
    return table_of(rows, list(Analysis.of(as_ontology([])).features()))


def read_user_records(paths: Sequence[Path], names: Sequence[str]) -> RunTable:
    """The records as rows. An older record lacks the features that were added since, and those are NaN."""
    rows = []
    for path in paths:
        for record in read_records(path):
            if not 1 <= record.features_version <= FEATURES_VERSION:
                raise UsageError(
                    f"{path}: the features of {record.file} are from another version of ontolint; "
                    f"`ontolint reason --record {path}` on the same files renews them without running a reasoner"
                )
            expected = [name for name in names if ADDED_IN.get(name, 1) <= record.features_version]
            numbers = [record.time_limit, *(run.seconds for run in record.runs)]
            numbers += [record.features.get(name, math.nan) for name in expected]
            if not record.time_limit or not all(0 <= number < _LARGEST_FEATURE for number in numbers):
                raise UsageError(f"{path}: the record of {record.file} has a missing or impossible number")
            runs = {
                run.reasoner: Measurement(run.outcome, run.seconds, run.version, record.time_limit)
                for run in record.runs
            }
            features = {name: record.features[name] for name in expected}
            rows.append(Row(record.file, features, f"user:{record.family}", USER, runs))
    if not rows:
        raise UsageError("there are no records to train on; make some with `ontolint reason FOLDER --record FILE`")
    return table_of(rows, names)
