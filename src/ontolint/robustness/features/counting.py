"""Cardinalities that meet: an upper bound on a property, at a node that must have many values of it.

HermiT matches a bound of n against every subset of up to n + 1 values, and each tableau reasoner tries the ways of
merging the values that are too many. Both costs are exponential, so a handful of axioms is enough.
"""

import math
from collections import Counter
from functools import cached_property
from heapq import nlargest
from typing import Any, NamedTuple

from ontolint import owl
from ontolint.owl.vocabulary import THING
from ontolint.robustness.features.census import count_of
from ontolint.robustness.features.masks import gather
from ontolint.robustness.features.roles import Roles
from ontolint.robustness.features.search import Search
from ontolint.robustness.features.unfolding import Vertex, values_needed

_MOST_RESTRICTIONS = 48
_MOST_NODES = 100
_MOST_VALUES = 1000


class Meeting(NamedTuple):
    bound: Any
    demands: tuple[Vertex, ...]
    values: int

    @property
    def subsets(self) -> float:
        """The logarithm, to base 2, of the number of sets of values that the bound is matched against."""
        values = min(self.values, _MOST_VALUES)
        size = min(count_of(self.bound) + 1, values)
        return values if 2 * size >= values else math.log2(math.comb(values, size))

    @property
    def merges(self) -> float:
        """The logarithm of the number of ways to merge the values that are too many."""
        allowed = count_of(self.bound)
        return max(min(self.values - allowed, _MOST_VALUES), 0) * math.log2(allowed)


def _largest(restrictions: list[Any], size: Any) -> list[Any]:
    return nlargest(_MOST_RESTRICTIONS, restrictions, key=lambda each: (size(each), repr(each)))


class Counting:
    def __init__(self, roles: Roles, search: Search) -> None:
        self._roles, self._search, self._unfolding = roles, search, search.unfolding

    @cached_property
    def meetings(self) -> list[Meeting]:
        """For each bound above one, the node at which it meets the most values."""
        unfolding, implies = self._unfolding, self._roles.implies
        bounds = _largest([bound for bound in unfolding.bounds if bound.cardinality > 1], count_of)
        if not bounds:
            return []
        bounded = {bound.property for bound in bounds}
        candidates: list[Any] = list(dict.fromkeys([*unfolding.demands, *unfolding.generators]))
        limited = {role for role in {each.property for each in candidates} if any(implies(role, b) for b in bounded)}
        demands = _largest([each for each in candidates if each.property in limited], values_needed)
        bits = {vertex: 1 << position for position, vertex in enumerate(dict.fromkeys(bounds + demands))}
        masks = gather(self._search.node_groups, unfolding.same, bits)
        # A union is left out: its members never all hold at one node.
        nodes = {mask | masks.get(THING, 0) for vertex, mask in masks.items() if type(vertex) is not owl.ObjectUnionOf}
        fullest = nlargest(_MOST_NODES, nodes, key=lambda mask: (mask.bit_count(), mask))
        found = []
        for bound in bounds:
            below = [demand for demand in demands if implies(demand.property, bound.property)]
            met = {tuple(demand for demand in below if mask & bits[demand]) for mask in fullest if mask & bits[bound]}
            options = [Meeting(bound, each, _values(each)) for each in met if each]
            if options:
                found.append(max(options, key=lambda each: (each.values, repr(each.demands))))
        return found

    def features(self) -> dict[str, float]:
        unfolding = self._unfolding
        on_objects = [meeting for meeting in self.meetings if isinstance(meeting.bound, owl.ObjectCardinality)]
        on_data = [meeting for meeting in self.meetings if isinstance(meeting.bound, owl.DataCardinality)]
        return {
            "largest_demand": max(map(values_needed, unfolding.demands), default=0),
            "largest_bound": max(map(count_of, unfolding.bounds), default=0),
            "qualified_bounds": sum(
                isinstance(bound, owl.ObjectCardinality) and bound.filler != THING for bound in unfolding.bounds
            ),
            "meeting_cardinalities": len(self.meetings),
            "counting_subsets": max((meeting.subsets for meeting in on_objects), default=0),
            "data_counting_subsets": max((meeting.subsets for meeting in on_data), default=0),
            "counting_merges": max((meeting.merges for meeting in self.meetings), default=0),
        }


def _values(demands: tuple[Any, ...]) -> int:
    """Demands that differ only in their number are met by the same values."""
    most: Counter[Any] = Counter()
    for demand in demands:
        kind = (demand.property, demand.filler)
        most[kind] = max(most[kind], values_needed(demand))
    return most.total()
