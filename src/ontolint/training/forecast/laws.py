"""Laws: the time as a power of one kind of work, fitted on ontologies where little else can take the time."""

import math
from collections.abc import Container, Sequence

import numpy as np

from ontolint.forecast.estimate import SIZE
from ontolint.forecast.familiarity import FAMILIAR
from ontolint.forecast.features.instance_data import DISJUNCTIONS
from ontolint.forecast.model import COUNTING, Clock
from ontolint.training.arrays import Integers, Mask
from ontolint.training.forecast.calibration import START_UP, fit_law
from ontolint.training.forecast.table import RunTable
from ontolint.training.listing import INSTANCES

_OF_SMALL_ONTOLOGIES = (COUNTING, "nominal_orders")
_ENUMERATED = "most_nominal_choices"
# The features of one kind of work share a law.
_WORK_OF_ALL = [
    (name,) for name in ("rule_matches", "rule_links", "implied_links", "network_links", "different_pairs", _ENUMERATED)
]
_WORK_OF_HERMIT = [
    *_WORK_OF_ALL,
    DISJUNCTIONS,
    ("key_guesses",),
    ("counted_steps",),
    ("nominal_repeats",),
]
_WORK_OF_OTHERS = [*_WORK_OF_ALL, ("key_pairs",), ("counted_disjunctions",), ("nominal_tests",)]
_SOME_WORK = 50
_SMALL = 300  # logical axioms
_MANY_ASSERTIONS = 1000
_LEAST_SLOW_RUNS = 2
_FAR_SLOWER = 4


def is_slow(table: RunTable, reasoner: str) -> Mask:
    """The runs that took far longer than the reasoner takes to start, and to read so many assertions."""
    seconds, assertions = table.time(reasoner), table.column("SABx")
    large = table.timed(reasoner) & (table.sources == INSTANCES) & (assertions >= _MANY_ASSERTIONS)
    usual = np.quantile(seconds[large] / assertions[large], 0.25) if large.any() else 0
    return np.asarray(seconds > START_UP + _FAR_SLOWER * usual * assertions)


def largest_understood(table: RunTable, reasoner: str, laws: Container[str]) -> dict[str, float]:
    """The greatest value of each familiar count. Without a law, it is below the first slow run that none explains."""
    explained = [names[0] in laws for names in _kinds_of_work(reasoner)]
    slow = is_slow(table, reasoner) & ~table.natural & ~np.array(explained)[_costliest(table, reasoner)]
    largest = {}
    for name, measure in FAMILIAR.items():
        values = np.nan_to_num(table.column(name))
        if measure.harmless is not None and name not in laws:
            values = values[values < values[slow & (values > measure.harmless)].min(initial=np.inf)]
        largest[name] = float(values.max(initial=0))
    return largest


def _kinds_of_work(reasoner: str) -> Sequence[tuple[str, ...]]:
    return _WORK_OF_HERMIT if reasoner == "hermit" else _WORK_OF_OTHERS


def _costliest(table: RunTable, reasoner: str) -> Integers:
    """For each run, the kind of work that took longest, if each went as fast as it is ever seen to go."""
    works = np.nan_to_num(np.column_stack([table.columns(names).sum(axis=1) for names in _kinds_of_work(reasoner)]))
    finished = table.timed(reasoner) & (table.outcome(reasoner) != "timeout")
    seconds = np.maximum(table.time(reasoner)[finished], START_UP)
    done_in_a_second = (works[finished] / seconds[:, None]).max(axis=0, initial=1)
    return np.asarray(np.argmax(works / done_in_a_second, axis=1))


def fit_laws(table: RunTable, reasoner: str) -> dict[str, Clock]:
    """A law for each kind of work that is seen to slow the reasoner down."""
    seconds, timed_out = table.time(reasoner), table.outcome(reasoner) == "timeout"
    timed, slow = table.timed(reasoner), is_slow(table, reasoner)
    of_data, costliest = _kinds_of_work(reasoner), _costliest(table, reasoner)
    pure: dict[tuple[str, ...], Mask] = {(name,): table.column(SIZE) <= _SMALL for name in _OF_SMALL_ONTOLOGIES}
    pure |= {names: (table.sources == INSTANCES) & (costliest == column) for column, names in enumerate(of_data)}
    laws: dict[str, Clock] = {}
    for names, among in pure.items():
        work = table.columns(names).sum(axis=1)
        rows = timed & among & (work >= _SOME_WORK)
        if (rows & slow).sum() < _LEAST_SLOW_RUNS:
            continue
        # A reasoner that mostly does this work with ease has no such law, and a few slow runs would draw a false one.
        if slow[rows & (work >= np.quantile(work[rows], 0.8))].mean() > 0.5:
            # Any other run that finished still shows that its work took no longer than it did.
            known = rows | (timed & ~timed_out & (work > 0))
            laws |= dict.fromkeys(names, fit_law(work[known], seconds[known], timed_out[known], (rows & slow)[known]))
    return laws


def fit_overflows(table: RunTable, reasoner: str) -> dict[str, float]:
    """The length from which an enumeration overflows the reasoner's stack, if all the longest ones did."""
    lengths, halted = np.nan_to_num(table.column(_ENUMERATED)), table.outcome(reasoner) == "halt"
    survived = lengths[~halted].max(initial=1)
    beyond = lengths[lengths > survived]
    return {_ENUMERATED: math.sqrt(survived * beyond.min())} if len(beyond) >= _LEAST_SLOW_RUNS else {}
