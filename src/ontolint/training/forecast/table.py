"""Ontologies as rows of features with each reasoner's outcome, and the matrix files that ship with the package."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontolint.errors import UsageError
from ontolint.forecast.features import FEATURES_VERSION
from ontolint.forecast.model import MODELLED, OUTCOMES, PROBE, SHIPPED
from ontolint.storage import save
from ontolint.training.arrays import Floats, Mask
from ontolint.training.listing import HELD_OUT, INSTANCES, MUTANT

FORMAT = 2
PACKAGED = SHIPPED.with_name("data")
PUBLISHED, RUNS = "forecast-published.npz", "forecast-runs.npz"


class Measurement(NamedTuple):
    outcome: str
    seconds: float  # for a time-out, the limit; NaN if unknown
    version: str
    time_limit: float


class Row(NamedTuple):
    label: str
    features: Mapping[str, float]
    family: str
    source: str
    runs: Mapping[str, Measurement]


@dataclass(frozen=True)
class RunTable:
    names: NDArray[np.str_]
    labels: NDArray[np.str_]
    features: NDArray[np.float32]  # NaN where a feature was not measured
    families: NDArray[np.str_]
    sources: NDArray[np.str_]
    # One column for each reasoner. An empty outcome is no run, or one that the vote left undecided.
    outcomes: NDArray[np.str_]
    seconds: Floats
    time_limits: Floats
    versions: NDArray[np.str_]

    def __len__(self) -> int:
        return len(self.features)

    def __getitem__(self, rows: Any) -> "RunTable":
        return replace(self, **{name: array[rows] for name, array in vars(self).items() if name != "names"})

    def __add__(self, other: "RunTable") -> "RunTable":
        more = vars(other) | {"features": other.columns(self.names.tolist()).astype(np.float32)}
        joined: dict[str, Any] = {
            name: np.concatenate([array, more[name]]) for name, array in vars(self).items() if name != "names"
        }
        return replace(self, **joined)

    def columns(self, names: Sequence[str]) -> Floats:
        positions = {name: position for position, name in enumerate(self.names.tolist())}
        return self.features[:, [positions[name] for name in names]].astype(np.float64)

    def column(self, name: str) -> Floats:
        return self.columns([name])[:, 0]

    def rows(self) -> list[dict[str, float]]:
        names = self.names.tolist()
        return [dict(zip(names, values, strict=True)) for values in np.nan_to_num(self.features).tolist()]

    def outcome(self, reasoner: str) -> NDArray[np.str_]:
        return self.outcomes[:, MODELLED.index(reasoner)]

    def time(self, reasoner: str) -> Floats:
        return self.seconds[:, MODELLED.index(reasoner)]

    def time_limit(self, reasoner: str) -> Floats:
        return self.time_limits[:, MODELLED.index(reasoner)]

    @property
    def natural(self) -> Mask:
        """The rows that people wrote. The others were made to fail, so they would distort probabilities."""
        return ~np.isin(self.sources, [MUTANT, INSTANCES, HELD_OUT])

    def builds(self, reasoner: str) -> list[str]:
        return sorted(set(self.versions[:, MODELLED.index(reasoner)].tolist()) - {""})

    def refused(self, reasoner: str) -> Mask:
        """The rows that an exact rule decides. The published tables lack the axioms that it would need."""
        return self._has(f"refused_by_{reasoner}")

    @property
    def cut_short(self) -> Mask:
        """The rows in which the probe proves a contradiction."""
        return self._has(PROBE)

    def timed(self, reasoner: str) -> Mask:
        """The runs that did their work: neither a crash nor a contradiction cut them short."""
        return np.asarray((self.outcome(reasoner) != "halt") & ~np.isnan(self.time(reasoner)) & ~self.cut_short)

    def _has(self, name: str) -> Mask:
        return self.column(name) > 0 if name in self.names else np.zeros(len(self), dtype=np.bool_)


def table_of(rows: Iterable[Row], names: Sequence[str]) -> RunTable:
    listed = list(rows)
    nothing = Measurement("", np.nan, "", np.nan)
    runs = [[row.runs.get(reasoner, nothing) for reasoner in MODELLED] for row in listed]
    return RunTable(
        names=np.array(names),
        labels=np.array([row.label for row in listed]),
        features=np.array([[row.features.get(name, np.nan) for name in names] for row in listed], dtype=np.float32),
        families=np.array([row.family for row in listed]),
        sources=np.array([row.source for row in listed]),
        time_limits=np.array([[run.time_limit for run in each] for each in runs], dtype=np.float64),
        outcomes=np.array([[run.outcome if run.outcome in OUTCOMES else "" for run in each] for each in runs]),
        seconds=np.array([[run.seconds for run in each] for each in runs], dtype=np.float64),
        versions=np.array([[run.version for run in each] for each in runs]),
    )


def write_table(table: RunTable, path: Path) -> None:
    stream = io.BytesIO()
    arrays: dict[str, Any] = vars(table) | {
        "features": np.asfortranarray(table.features)
    }  # columns compress better than rows
    np.savez_compressed(stream, format=[FORMAT, FEATURES_VERSION], reasoners=list(MODELLED), **arrays)
    save(path, stream.getvalue())


def read_table(path: Path) -> RunTable:
    try:
        with np.load(path, allow_pickle=False) as stored:
            arrays = dict(stored)
    except (OSError, ValueError) as error:
        raise UsageError(f"cannot read the matrix {path}: {error}") from error
    layout = [np.asarray(arrays.pop(key, ())).tolist() for key in ("format", "reasoners")]
    if layout != [[FORMAT, FEATURES_VERSION], list(MODELLED)]:
        raise UsageError(f"{path} is from another version of ontolint; make it again with --tables and --corpus")
    return RunTable(**arrays)
