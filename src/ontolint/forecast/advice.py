"""Changes that would make a reasoner cope. Each is tried on the forecast before it is suggested."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import structs

from ontolint import owl
from ontolint.forecast.analysis import Analysis
from ontolint.forecast.model import COUNTING
from ontolint.owl import Axiom
from ontolint.owl.grammar import rewrite
from ontolint.owl.in_memory import as_ontology
from ontolint.owl.uses import axioms_using

SAFE = 0.2  # the chance of failure below which a change or another reasoner is worth suggesting
_LARGEST = 50_000  # logical axioms; above this, measuring the ontology again takes too long
_REMOVALS = (1, 2, 3, 5, 10)
_CAPS = (100, 50, 20, 12, 10, 8, 6, 5, 4, 3, 2)


class Remedy(NamedTuple):
    failure: float  # the chance of it after the change
    cap: int = 0  # no cardinality is above this
    removed: Sequence[Axiom] = ()


def changed(analysis: Analysis, replacements: dict[Axiom, Axiom | None]) -> Analysis:
    """The analysis of the ontology with some axioms replaced, or removed. A contradiction is no cure, so no probe."""
    kept = filter(None, (replacements.get(axiom, axiom) for axiom in analysis.ontology.axioms(owl.LogicalAxiom)))
    return Analysis.of(as_ontology([*analysis.ontology.axioms(owl.Declaration), *kept]), probe=False)


class Advisor:
    """Tries changes to an ontology. `failure` gives the reasoner's chance of failure on a changed one."""

    def __init__(self, analysis: Analysis, failure: Callable[[Analysis], float]) -> None:
        self._analysis, self._failure = analysis, failure
        self.can_try = analysis.census.logical <= _LARGEST

    def _mildest(self, steps: Sequence[int], attempt: Callable[[int], Remedy]) -> Remedy | None:
        """The first of ever more drastic steps that is enough, by bisection."""
        if not steps or not self.can_try or (best := attempt(steps[-1])).failure >= SAFE:
            return None

        def is_enough(step: int) -> bool:
            nonlocal best
            if (remedy := attempt(step)).failure < SAFE:
                best = remedy
            return remedy.failure < SAFE

        bisect_left(steps[:-1], True, key=is_enough)
        return best

    def removal(self, hotspots: Sequence[Axiom]) -> Remedy | None:
        """The fewest of the worst hotspots that have to go, if ten are enough."""

        def attempt(count: int) -> Remedy:
            return Remedy(
                self._failure(changed(self._analysis, dict.fromkeys(hotspots[:count]))), removed=hotspots[:count]
            )

        return self._mildest(sorted({min(count, len(hotspots)) for count in _REMOVALS} - {0}), attempt)

    def lower_numbers(self) -> Remedy | None:
        """The highest cap on cardinalities that is enough, and that leaves each limit room for the values it meets."""
        ontology = self._analysis.ontology
        bounds: list[Any] = [
            *ontology.signature.nodes(owl.ObjectCardinality),
            *ontology.signature.nodes(owl.DataCardinality),
        ]
        users = axioms_using(ontology, bounds)
        largest = max((bound.cardinality for bound in bounds), default=0)

        def attempt(cap: int) -> Remedy:
            def capped(node: Any) -> Any:
                return structs.replace(node, cardinality=cap) if getattr(node, "cardinality", 0) > cap else node

            too_large = [axiom for bound in bounds if bound.cardinality > cap for axiom in users[bound]]
            lowered = changed(self._analysis, {axiom: rewrite(axiom, capped) for axiom in too_large})
            return Remedy(1 if _overfull(lowered) > _overfull(self._analysis) else self._failure(lowered), cap)

        return self._mildest([cap for cap in _CAPS if cap < largest and self._analysis[COUNTING]], attempt)


def _overfull(analysis: Analysis) -> int:
    """How many limits meet more values than they allow."""
    counting = analysis.counting
    return sum(bool(each.bound) and counting.values_required(each) > each.allowed for each in counting.meetings)
