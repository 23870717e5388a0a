"""HermiT's time as a sum of a few kinds of work, each a product of powers of features.

It builds a model for each class, so its costs multiply, and trees learn products poorly from a few dozen slow runs.
"""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from ontolint.forecast.model import COUNTING, LEAST_LOG_TIME, Work, Workload
from ontolint.training.arrays import Floats, Mask

_AT_EACH_NODE = ("choices_per_node", "global_choices", "definitions", "link_properties", "restriction_automaton_states")
# By reasoner, each kind of work: the feature without which there is none of it, and its factors.
WORK: dict[str, dict[str, tuple[str, ...]]] = {
    "hermit": {
        "OLAS": ("OLAS",),
        "SC": ("SC", "model_nodes", "model_two_way_nodes", *_AT_EACH_NODE),
        # With a single nominal, every test of a class takes in all the individuals.
        "asserted_nodes": ("SC", "asserted_nodes", "most_nominal_choices", *_AT_EACH_NODE),
        # The automata of domains and ranges run at every node.
        "typing_automaton_states": (
            "SC",
            "test_nodes",
            "typing_automaton_states",
            "link_properties",
            "chained_domains",
        ),
        "chains": ("chains", "SOP", "automaton_work", "typing_automaton_states", "restriction_automaton_states"),
        COUNTING: (COUNTING,),
    }
}
_SHARE = 0.85  # of the score; the trees learn the rest
_ABSENT = -50  # the logarithm of no work
_IN_PROPORTION = ("OLAS", "SC", "model_nodes", "asserted_nodes", "test_nodes", COUNTING)  # powers drawn towards one
_FIRST_POWER = 0.3
_HEAVY = 0.95  # the fit starts where each kind of work takes a second at this quantile of its factors


def fit_workload(
    kinds: dict[str, tuple[str, ...]], columns: Sequence[str], logs: Floats, least: Floats, cut: Mask, weights: Floats
) -> Workload:
    """A robust fit to the logarithms of the times, in which no power is negative. A `cut` run took `least` or more."""
    gates = [columns.index(gate) for gate in kinds]
    factors = [[columns.index(name) for name in names] for names in kinds.values()]
    heavy = [
        np.quantile(logs[present][:, each], _HEAVY, axis=0) if present.any() else np.zeros(len(each))
        for present, each in zip(logs[:, gates].T > 0, factors, strict=True)
    ]
    ones = np.ones(len(logs))
    inputs = np.column_stack(
        [part for each, origin in zip(factors, heavy, strict=True) for part in (ones, logs[:, each] - origin)]
    )
    expected = np.array([name in _IN_PROPORTION for names in kinds.values() for name in ("", *names)], dtype=np.float64)
    sizes = [1 + len(each) for each in factors]
    kind_of = np.repeat(np.arange(len(sizes)), sizes)
    is_power = np.diff(kind_of, prepend=-1) == 0

    def loss(parameters: Floats) -> tuple[float, Floats]:
        work = np.where(logs[:, gates] > 0, (inputs * parameters) @ np.eye(len(sizes))[kind_of], _ABSENT)
        work = np.column_stack([work, np.full(len(logs), LEAST_LOG_TIME)])
        error = logsumexp(work, axis=1) - least
        error = np.where(cut, np.minimum(error, 0), error)
        cost, powers = np.log1p(error**2) / 2, (parameters - expected) * is_power
        slopes = (weights * error / (1 + error**2))[:, None] * softmax(work, axis=1)
        return float(weights @ cost + powers @ powers), (inputs * slopes[:, kind_of]).sum(axis=0) + 2 * powers

    start, bounds = is_power * np.maximum(expected, _FIRST_POWER), [(0 if each else None, None) for each in is_power]
    best = np.split(minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x, np.cumsum(sizes)[:-1])
    fitted = [
        Work(
            gate,
            float(offset - origin @ powers),
            dict(zip(each, map(float, powers), strict=True)),
            {column: float(np.median(logs[:, column])) for column in each},
        )
        for gate, each, origin, (offset, *powers) in zip(gates, factors, heavy, best, strict=True)
    ]
    return Workload(_SHARE, fitted)
