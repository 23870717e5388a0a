"""Cross-validation by family. Mutants stay with their parents and are never judged; thresholds are chosen inside."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ontolint.forecast.estimate import LONGEST_KNOWN, SIZE, Estimate
from ontolint.forecast.forecast import REFUSED
from ontolint.forecast.model import OUTCOMES, ReasonerModel
from ontolint.training.arrays import Floats, Mask
from ontolint.training.forecast.fitting import LEAST_RUNS, family_folds, with_laws
from ontolint.training.forecast.table import RunTable
from ontolint.training.forecast.train import TrainingSet
from ontolint.training.listing import CLOSURE, HELD_OUT, IMPORTED, INSTANCES, REAL, RELEASE
from ontolint.training.parallel import parallel_map
from ontolint.training.scores import score

FOLDS = 5
# The runs that are judged under time limits other than their own: by title, their source and the seconds.
UNDER_LIMITS = {
    f"{title} at {seconds} s": (source, seconds)
    for title, source, limits in (
        ("projects", CLOSURE, (LONGEST_KNOWN, 60)),
        ("release files", RELEASE, (LONGEST_KNOWN, 60)),
        ("imported modules", IMPORTED, (LONGEST_KNOWN, 60)),
        (INSTANCES, INSTANCES, (LONGEST_KNOWN, 10, 3)),
        (HELD_OUT, HELD_OUT, (LONGEST_KNOWN, 10)),
    )
    for seconds in limits
}


class Predictions(NamedTuple):
    """One reasoner's predictions, with a row for each run."""

    outcomes: np.ndarray
    probabilities: Floats  # in the order of OUTCOMES
    warned: Mask  # by a prediction or by an exact rule
    refused: Mask  # by an exact rule
    sources: np.ndarray
    labels: np.ndarray

    @property
    def failed(self) -> Mask:
        return np.asarray(self.outcomes != "correct")

    @property
    def failure(self) -> Floats:
        return 1 - self.probabilities[:, 0]

    def among(self, rows: Mask) -> "Predictions":
        columns: list[np.ndarray] = [column[rows] for column in self]
        return Predictions(*columns)


def joined(parts: Sequence[Predictions]) -> Predictions:
    return Predictions(*map(np.concatenate, zip(*parts, strict=True)))


def _decided(table: RunTable, reasoner: str) -> RunTable:
    return table[table.outcome(reasoner) != ""]


def _under_limit(runs: RunTable, seconds: int, title: str) -> RunTable:
    """The runs as they would have ended under a time limit. Those that were stopped before it have no outcome."""
    stopped = (runs.outcomes == "timeout") & (runs.time_limits < seconds)
    outcomes = np.where(stopped, "", np.where(runs.seconds > seconds, "timeout", runs.outcomes))
    return replace(
        runs,
        sources=np.full(len(runs), title),
        outcomes=outcomes,
        time_limits=np.full_like(runs.time_limits, seconds),
    )


def judged_rows(runs: RunTable) -> RunTable:
    """Single files under the limit of their runs, and the others as `UNDER_LIMITS` has it."""
    judged = runs[runs.sources == REAL]
    for title, (source, seconds) in UNDER_LIMITS.items():
        judged += _under_limit(runs[runs.sources == source], seconds, title)
    return judged


def predict(model: ReasonerModel, table: RunTable, reasoner: str, exact: bool = True) -> Predictions:
    """What a lint run would say of each row, under the row's time limit."""
    table = _decided(table, reasoner)
    refused, limits = table.refused(reasoner) & exact, table.time_limit(reasoner)
    estimates = list(zip((Estimate(model, features) for features in table.rows()), limits, strict=True))
    probabilities = np.array([list(each.probabilities(limit).values()) for each, limit in estimates])
    probabilities = np.where(refused[:, None], list(REFUSED.values()), probabilities.reshape(-1, len(OUTCOMES)))
    warned = refused | np.array([each.is_worth_a_warning(limit) for each, limit in estimates], dtype=np.bool_)
    return Predictions(table.outcome(reasoner), probabilities, warned, refused, table.sources, table.labels)


def _fold(sets: Sequence[TrainingSet], seed: int, test: RunTable) -> dict[str, Predictions]:
    predictions, is_generated = {}, np.char.find(test.sources, INSTANCES) >= 0
    for each in sets:
        training = each.among(~np.isin(each.runs.families, test.families))
        model = training.fit(seed) if len(training.runs) >= LEAST_RUNS else ReasonerModel(each.published)
        parts = [predict(model, test[~is_generated], each.reasoner)]
        # A law rests on a handful of shapes, which one fold can hold all of. So they are left out one at a time.
        for shape in sorted(set(test.families[is_generated])):
            others = each.runs[each.runs.families != shape]
            without_shape = structs.replace(model, runs=model.runs and with_laws(model.runs, others, each.reasoner))
            parts.append(predict(without_shape, test[test.families == shape], each.reasoner))
        predictions[each.reasoner] = joined(parts)
    return predictions


def cross_validate(
    sets: Sequence[TrainingSet], judged: RunTable, seed: int, jobs: int | None
) -> dict[str, Predictions]:
    """Each judged row's forecast by a model that saw nothing of its family."""
    tests = [judged[test] for _, test in family_folds(judged.families, FOLDS, seed)]
    folds = parallel_map(partial(_fold, sets, seed), tests, description=f"folds of seed {seed}", jobs=jobs)
    return {each.reasoner: joined([fold[each.reasoner] for fold in folds]) for each in sets}


def _ranked_by(values: Floats, warned: Mask, table: RunTable, reasoner: str) -> Predictions:
    """A baseline that only orders the files, and calls every failure a time-out."""
    chance = (warned + values / (1 + values)) / 2
    probabilities = np.column_stack([1 - chance, 0 * chance, chance, 0 * chance])
    return Predictions(table.outcome(reasoner), probabilities, warned, chance < 0, table.sources, table.labels)


def by_size(judged: RunTable, reasoner: str, seed: int) -> Predictions:
    """A warning above the number of axioms that separates the training folds best."""
    table = _decided(judged, reasoner)
    sizes, failed = table.column(SIZE), table.outcome(reasoner) != "correct"
    warned = np.zeros(len(table), dtype=np.bool_)
    for training, test in family_folds(table.families, FOLDS, seed):
        cuts = np.quantile(sizes[training], np.linspace(0.5, 0.99, 50))
        warned[test] = (
            sizes[test] >= cuts[np.argmax([score(failed[training], sizes[training] >= cut).mcc for cut in cuts])]
        )
    return _ranked_by(sizes, warned, table, reasoner)


def by_pellint(judged: RunTable, reasoner: str) -> Predictions:
    table = _decided(judged, reasoner)
    patterns = table.column("pellint_patterns")
    return _ranked_by(patterns, patterns > 0, table, reasoner)
