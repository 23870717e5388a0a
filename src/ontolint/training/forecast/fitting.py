"""Fitting one reasoner's stages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import structs
from sklearn.model_selection import GroupKFold

from ontolint.forecast.estimate import StageScores
from ontolint.forecast.familiarity import FAMILIAR
from ontolint.forecast.model import Stage
from ontolint.text import counted
from ontolint.training.arrays import Floats, Integers, Mask
from ontolint.training.forecast.calibration import fit_chance, fit_clock
from ontolint.training.forecast.columns import columns_for, signs_for
from ontolint.training.forecast.laws import fit_laws, fit_overflows, is_slow, largest_understood
from ontolint.training.forecast.learners import Hyperparameters, Learner
from ontolint.training.forecast.table import RunTable
from ontolint.training.forecast.threshold import LIKELY, VERY_LIKELY, choose_threshold
from ontolint.training.forecast.workload import WORK, fit_workload
from ontolint.training.listing import HELD_OUT, INSTANCES, MUTANT, REAL, USER

LEAST_RUNS = 10
_INNER_FOLDS = 4
_DRAWS = 3  # of the inner folds, for the time: a single draw moves a threshold by up to twenty points
_FASTEST = 0.3  # seconds; below this, times are noise
_MUTANT_WEIGHT = 0.5

_PUBLISHED = {
    "timeout": Hyperparameters(30, 3, 3e-4),
    "unexpected": Hyperparameters(20, 3, 1e-3),
    "halt": Hyperparameters(20, 3, 1e-3),
}
_RUNS = {
    "timeout": Hyperparameters(120, 1, 2e-4, linear_share=0.5),
    "unexpected": Hyperparameters(120, 1, 3e-4, linear_share=0.5, shrinkage=150, columns_tried=0.2),
    "halt": Hyperparameters(60, 1, 1e-3, linear_share=0.5, shrinkage=150, columns_tried=0.2),
}


class Fitted(NamedTuple):
    stage: Stage
    threshold: float


def family_folds(families: Sequence[str] | np.ndarray, count: int, seed: int) -> Iterator[tuple[Integers, Integers]]:
    """Training and test rows. With a single family there is nothing to hold apart but its rows."""
    groups = families if len(set(families)) > 1 else np.arange(len(families))
    splitter = GroupKFold(min(count, len(set(groups))), shuffle=True, random_state=seed)
    yield from splitter.split(groups, groups=groups)


def usable(table: RunTable, reasoner: str) -> Mask:
    """The rows to train on."""
    return np.asarray((table.outcome(reasoner) != "") & ~table.refused(reasoner) & (table.sources != HELD_OUT))


def _weights(table: RunTable) -> Floats:
    """Each row's weight in a fit.

    A family counts by the root of its size. A user's few records must be able to outvote our many.
    """
    kinds = list(zip(table.families.tolist(), table.sources.tolist(), strict=True))
    sizes, users = Counter(kinds), table.sources == USER
    by_source = {
        MUTANT: _MUTANT_WEIGHT,
        INSTANCES: _MUTANT_WEIGHT,
        USER: float(np.clip((~users).sum() / max(4 * users.sum(), 1), 1, 10)),
    }
    return np.array([by_source.get(kind[1], 1) / (1 if kind[1] == USER else sizes[kind]) ** 0.5 for kind in kinds])


def _log_times(seconds: Floats, timed_out: Mask, time_limits: Floats) -> Floats:
    """The logarithm of each run's time.

    A time-out stands for three times its limit, or for what slower runs under a longer limit took, if more.
    """
    times = np.log(np.maximum(np.where(timed_out, 3 * seconds, seconds), _FASTEST))
    for limit in sorted(set(time_limits[timed_out].tolist()), reverse=True):
        if (slower := (time_limits > limit) & (seconds > limit)).any():
            times[timed_out & (time_limits == limit)] = max(times[slower].mean(), np.log(3 * limit))
    return times


def _fit(
    table: RunTable, reasoner: str, inputs: Floats, columns: list[str], earlier: Stage | None, seed: int
) -> Fitted:
    outcome, seconds, weights = table.outcome(reasoner), table.time(reasoner), _weights(table)
    timed_out, time_limits = outcome == "timeout", table.time_limit(reasoner)
    signs = _signs(table, reasoner) if earlier else {}
    # A sign answers for the runs that have it. The trees and the threshold are for the rest, where we have to guess.
    guessed = ~(table.columns(list(signs)) > 0).any(axis=1)
    cut_short = table.cut_short
    targets = {
        "timeout": (_log_times(seconds, timed_out, time_limits), table.timed(reasoner)),
        "unexpected": ((outcome == "unexpected") * 1.0, (outcome != "halt") & ~timed_out & guessed),
        "halt": ((outcome == "halt") * 1.0, np.ones(len(table), dtype=np.bool_)),
    }
    least = np.log(np.fmax(np.where(timed_out, 2 * seconds, seconds), _FASTEST))
    logs = np.log1p(np.nan_to_num(inputs)).astype(np.float32).astype(np.float64)

    def learn(name: str, rows: Integers) -> Learner:
        target, applies = targets[name]
        rows = rows[applies[rows]] if applies[rows].any() else rows
        parameters = (_RUNS if earlier else _PUBLISHED)[name]
        workload = None
        if earlier and name == "timeout" and reasoner in WORK:
            workload = fit_workload(WORK[reasoner], columns, logs[rows], least[rows], timed_out[rows], weights[rows])
        return Learner(parameters, logs[rows], np.nan_to_num(target[rows]), weights[rows], seed, workload)

    def out_of_fold(name: str, draw: int) -> Floats:
        predicted = np.zeros(len(table))
        for training, test in family_folds(table.families, _INNER_FOLDS, seed + draw):
            predicted[test] = learn(name, training).predict(logs[test])
        return predicted

    scores = {name: out_of_fold(name, 0) for name in targets}
    slownesses = [scores["timeout"], *(out_of_fold("timeout", draw) for draw in range(1, _DRAWS if earlier else 1))]
    natural = table.natural
    timed, finished = (targets[name][1] & natural for name in ("timeout", "unexpected"))
    clock = fit_clock(
        np.concatenate([each[timed] for each in slownesses]),
        np.tile(seconds[timed], len(slownesses)),
        np.tile(timed_out[timed], len(slownesses)),
        earlier.clock if earlier else None,
    )
    wrong = fit_chance(scores["unexpected"][finished], outcome[finished] == "unexpected")
    halt = fit_chance(scores["halt"][natural], outcome[natural] == "halt")
    ensembles = {name: learn(name, np.arange(len(table))).export() for name in targets}
    stage = Stage(
        _describe(table, bool(earlier)),
        _version(table, reasoner, bool(earlier)),
        columns,
        ensembles["timeout"],
        ensembles["unexpected"],
        ensembles["halt"],
        clock,
        wrong,
        halt,
        {name: float(np.nanmax(table.column(name), initial=0)) for name in FAMILIAR if name in table.names},
        signs=signs,
        slow_if_inconsistent=float((timed_out[cut_short].sum() + 1) / (cut_short.sum() + 1)),
    )
    judged = np.flatnonzero(natural & guessed & ~cut_short)
    otherwise = {row: (1 - halt.of(scores["halt"][row])) * (1 - wrong.of(scores["unexpected"][row])) for row in judged}
    failure = [
        1 - otherwise[row] * (1 - clock.beyond(each[row], time_limits[row])) for each in slownesses for row in judged
    ]
    failed = np.tile(outcome[judged] != "correct", len(slownesses))
    floor = VERY_LIKELY if earlier and reasoner not in WORK else LIKELY
    return Fitted(stage, choose_threshold(np.array(failure), failed, floor))


def _signs(table: RunTable, reasoner: str) -> dict[str, float]:
    """For each sign of a wrong answer, the share of the finished runs with it that were wrong. It starts at 2 in 3."""
    outcome, weights = table.outcome(reasoner), _weights(table)
    signs = {}
    for name in signs_for(reasoner):
        rows = (table.column(name) > 0) & np.isin(outcome, ["correct", "unexpected"])
        signs[name] = float((weights[rows & (outcome == "unexpected")].sum() + 1) / (weights[rows].sum() + 1.5))
    return signs


def _describe(table: RunTable, recent: bool) -> str:
    if not recent:
        return "Alaya's published runs alone"
    users = int((table.sources == USER).sum())
    ours = ["recent runs"] if (table.sources == REAL).any() else []
    return (
        " and ".join([*([f"{counted(users, 'run')} of yours"] if users else []), *ours])
        + ", with Alaya's published runs"
    )


def _version(table: RunTable, reasoner: str, recent: bool) -> str:
    if not recent:
        return f"of {' and '.join(table.builds(reasoner))}"
    return ", ".join(table[table.sources == USER].builds(reasoner) or table.builds(reasoner))


def fit_published(table: RunTable, reasoner: str, seed: int) -> Fitted:
    rows, columns = table[usable(table, reasoner)], table.names.tolist()
    return _fit(rows, reasoner, rows.columns(columns), columns, None, seed)


def published_scores(table: RunTable, published: Stage) -> Floats:
    return np.array([StageScores(published, features).as_features() for features in table.rows()])


def fit_runs(table: RunTable, reasoner: str, published: Stage, scores: Floats, seed: int) -> Fitted:
    """Fit the stage of recent runs. Every row must be `usable`, and `scores` are its `published_scores`."""
    columns = columns_for(reasoner, table.names.tolist())
    in_trees = (table.sources != INSTANCES) | ~is_slow(table, reasoner)  # the laws answer for the rest
    inputs = np.column_stack([table.columns(columns), scores])
    stage, threshold = _fit(table[in_trees], reasoner, inputs[in_trees], columns, published, seed)
    return Fitted(with_laws(stage, table, reasoner), threshold)


def with_laws(stage: Stage, table: RunTable, reasoner: str) -> Stage:
    laws = fit_laws(table, reasoner)
    largest = largest_understood(table, reasoner, laws)
    return structs.replace(stage, laws=laws, overflows=fit_overflows(table, reasoner), largest=largest)
