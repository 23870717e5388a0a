"""From the features that drive a forecast to its causes, and from those to the axioms behind it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from heapq import nlargest, nsmallest
from typing import NamedTuple

from ontolint.forecast.analysis import Analysis
from ontolint.forecast.blame import Blame, Weights
from ontolint.forecast.estimate import SIZE, Estimate
from ontolint.forecast.factors import FACTORS, ONLY_FOR, SKIPPED, Factor, factor_of
from ontolint.owl import Axiom, SubClassOf

MOST_HOTSPOTS = 20
_MOST_CAUSES = 4
_LEAST_CAUSE = 0.08
_LEAST_SIZE = 100  # logical axioms. The size adds to every score, but below this it is nothing that a user could fix
_FAINT = 0.01  # the weight of a factor that the model does not name, so that there are always axioms to try


class RiskCause(NamedTuple):
    title: str
    detail: str
    advice: str
    share: float
    features: tuple[str, ...]  # the few that drive it most

    def __str__(self) -> str:
        return f"{self.title}: {self.detail}"


def _worst(weights: Mapping[Axiom, float]) -> list[Axiom]:
    return nsmallest(MOST_HOTSPOTS, weights, key=lambda axiom: (-round(weights[axiom], 12), repr(axiom)))


class Explanation:
    def __init__(self, reasoner: str, analysis: Analysis, estimate: Estimate, seconds: float) -> None:
        self.analysis, self._reasoner, self._estimate, self._seconds = analysis, reasoner, estimate, seconds

    @property
    def slowness(self) -> float:
        return self._estimate.slowness(self._seconds)

    @cached_property
    def _factors(self) -> list[Factor]:
        return [
            factor
            for factor in FACTORS
            if ONLY_FOR.get(factor, self._reasoner) == self._reasoner
            and any(self.analysis[name] > factor.least for name in factor.present)
        ]

    @cached_property
    def _drivers(self) -> defaultdict[Factor, defaultdict[str, float]]:
        """By factor and feature, the share of the chance of failure."""
        chances = self._estimate.probabilities(self._seconds)
        shares: defaultdict[Factor, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        failure = sum(chance for outcome, chance in chances.items() if outcome != "correct") or 1
        for outcome in ("timeout", "unexpected", "halt"):
            # A feature that is zero can raise a score too, but its absence is nothing to fix.
            drivers = self._estimate.drivers(outcome, self._seconds)
            if nodes := self.analysis["test_nodes"]:  # it is the sum of two features, with a cause each
                whole = drivers.pop("test_nodes", 0)
                for name in ("model_nodes", "asserted_nodes"):
                    drivers[name] = drivers.get(name, 0) + whole * self.analysis[name] / nodes
            drivers = {name: part for name, part in drivers.items() if part > 0 and self.analysis[name]}
            owned = {name: factor for name in drivers if (factor := factor_of(name)) and factor in self._factors}
            if outcome == "unexpected" and SKIPPED in self._factors:
                owned = dict.fromkeys(drivers, SKIPPED)  # whatever shows that it matters, skipping is the cause
            total = sum(drivers[name] for name in owned)
            for name, factor in owned.items():
                shares[factor][name] += chances[outcome] / failure * drivers[name] / total
        return shares

    def _share(self, factor: Factor) -> float:
        return sum(self._drivers[factor].values())

    @cached_property
    def causes(self) -> list[RiskCause]:
        is_small = self.analysis[SIZE] < _LEAST_SIZE
        named = [factor for factor in self._factors if not (is_small and SIZE in factor.present)]
        strongest = nlargest(_MOST_CAUSES, named, key=self._share)
        return [
            RiskCause(
                factor.title,
                factor.describe(self.analysis),
                factor.advice,
                self._share(factor),
                tuple(nlargest(3, self._drivers[factor], key=self._drivers[factor].__getitem__)),
            )
            for factor in strongest
            if factor is strongest[0] or self._share(factor) >= _LEAST_CAUSE
        ]

    @cached_property
    def _blame(self) -> Blame:
        return Blame(self.analysis)

    @cached_property
    def _blamed(self) -> dict[Factor, Weights]:
        return {factor: weights for factor in self._factors if factor.blame and (weights := factor.blame(self._blame))}

    def hotspots_by_cause(self) -> list[list[Axiom]]:
        """Each factor's own worst axioms, the strongest factor first."""
        return [_worst(self._blamed[factor]) for factor in sorted(self._blamed, key=self._share, reverse=True)]

    @cached_property
    def _parts(self) -> dict[Axiom, dict[str, float]]:
        """Each axiom's share of the blame, by factor.

        A factor's ten worst axioms divide its share, so a cause that rests on few axioms puts those first.

        The share is squared, since a model gives a little to every factor that tends to come with the real one.
        """
        parts: defaultdict[Axiom, dict[str, float]] = defaultdict(dict)
        for factor, weights in self._blamed.items():
            if total := math.fsum(nlargest(10, weights.values())):
                scale = max(self._share(factor), _FAINT) ** 2 / total
                for axiom, weight in weights.items():
                    parts[axiom][factor.title] = weight * scale
        return dict(parts)

    @cached_property
    def weights(self) -> dict[Axiom, float]:
        return {axiom: round(sum(parts.values()), 12) for axiom, parts in self._parts.items()}

    def reason(self, axiom: Axiom) -> str | None:
        """The title of the factor for which an axiom is blamed most."""
        parts = self._parts.get(axiom, {})
        return max(parts, key=parts.__getitem__, default=None)

    @cached_property
    def hotspots(self) -> list[Axiom]:
        return _worst(self.weights)

    def ranked(self, axioms: Iterable[Axiom]) -> list[Axiom]:
        """The given axioms that add to the risk, worst first. A plain inclusion does if it hands restrictions down."""

        def risk(axiom: Axiom) -> tuple[float, float]:
            handed_down = 0.0
            if isinstance(axiom, SubClassOf) and isinstance(axiom.sub, str) and isinstance(axiom.sup, str):
                handed_down = self._blame.uses(axiom.sub) * self._blame.nodes_below(axiom.sup)
            return -self.weights.get(axiom, 0), -handed_down

        risks = {axiom: risk(axiom) for axiom in axioms}
        return sorted((axiom for axiom in risks if any(risks[axiom])), key=lambda axiom: (risks[axiom], repr(axiom)))
