"""The work that an upper bound makes of individuals with many values. A definition by `min` holds such a bound too."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Any

from ontolint import owl
from ontolint.forecast.features.census import count_of
from ontolint.forecast.features.counting import matching_steps
from ontolint.forecast.features.joins import MOST_WORK
from ontolint.forecast.features.told_data import ToldData
from ontolint.forecast.features.unfolding import Linked, Unfolding, Vertex
from ontolint.owl.graphs import reachable, reversed_edges
from ontolint.owl.hierarchy import conjuncts
from ontolint.owl.vocabulary import THING

_MOST_BOUNDS = 48
_LARGEST_BOUND = 30  # the work is beyond all limits long before


class CountedData:
    """Each kind of work, by the bound that causes it."""

    def __init__(self, told: ToldData, unfolding: Unfolding) -> None:
        self._told, self._unfolding = told, unfolding

    @cached_property
    def _implied_by(self) -> dict[Vertex, list[Vertex]]:
        return reversed_edges(self._unfolding.same)

    def _bound_by(self, bound: Any, individuals: set[Any]) -> set[Any]:
        """Those of the individuals whose told classes and links bring the bound to them."""
        found: set[Any] = set()
        for vertex in reachable([bound], self._implied_by):
            if vertex == THING:
                return individuals
            if isinstance(vertex, Linked):
                found.update(self._told.subjects(vertex.role))
            elif isinstance(vertex, owl.ObjectOneOf) and len(vertex.individuals) == 1:
                found.update(vertex.individuals)
            elif isinstance(vertex, str):
                found.update(self._told.asserted_members.get(vertex, ()))
        return found & individuals

    @cached_property
    def crowds(self) -> dict[Any, Counter[int]]:
        """For each bound, how many individuals have each number of the values that it counts."""
        unions = (each for each in self._unfolding.choices if isinstance(each, owl.ObjectUnionOf))
        guessed = {member for union in unions for member in union.operands}
        # A limit of one value that is certain merges the values at once.
        bounds = [each for each in self._unfolding.bounds if each.cardinality > (0 if each in guessed else 1)]
        linked = [each for each in bounds if self._told.links(each.property)]
        crowds = {}
        for bound in sorted(linked, key=lambda each: (-count_of(each), repr(each)))[:_MOST_BOUNDS]:
            kinds = conjuncts(bound.filler) if isinstance(bound, owl.ObjectCardinality) else ()
            members = [self._told.members(kind) for kind in kinds if kind != THING]
            counted = set.intersection(*members) if members else None
            values = Counter(
                start for start, end in self._told.links(bound.property) if counted is None or end in counted
            )
            if several := {individual for individual, number in values.items() if number > 1}:
                crowds[bound] = Counter(values[each] for each in self._bound_by(bound, several))
        return crowds

    def _summed(self, work: Callable[[int, int], int]) -> dict[Any, float]:
        return {
            bound: min(
                sum(work(values, min(count_of(bound), _LARGEST_BOUND)) * each for values, each in crowd.items()),
                MOST_WORK,
            )
            for bound, crowd in self.crowds.items()
        }

    @cached_property
    def disjunctions(self) -> dict[Any, float]:
        """HermiT keeps one for each way to pick one value too many."""
        return self._summed(lambda values, allowed: math.comb(values, allowed + 1))

    @cached_property
    def steps(self) -> dict[Any, float]:
        return self._summed(matching_steps)
