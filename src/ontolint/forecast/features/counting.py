"""Cardinalities that meet: an upper bound on a property, at a node that must have many values of it.

HermiT matches a bound of n against every way to pick n + 1 values, and each tableau reasoner tries the ways of merging
the values that are too many. Both costs are exponential, so a handful of axioms is enough.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import cached_property, reduce
from heapq import nlargest
from operator import or_
from typing import Any, NamedTuple

from ontolint import owl
from ontolint.forecast.features.census import count_of
from ontolint.forecast.features.roles import Roles
from ontolint.forecast.features.search import Search
from ontolint.forecast.features.unfolding import values_needed
from ontolint.owl.graphs import inherited_bits
from ontolint.owl.vocabulary import RDFS_LITERAL, THING

_MOST_BOUNDS, _MOST_DEMANDS = 48, 256
_MOST_NODES = 100
_MOST_VALUES = 1000
_MOST_STEPS = 10**14
_MOST_PIGEONS = 20


def matching_steps(values: int, allowed: int) -> int:
    """HermiT tries every way to pick one value too many, with repeats, and compares those picked in pairs."""
    return math.comb(values + allowed, allowed + 1) * math.comb(allowed + 1, 2)


class Meeting(NamedTuple):
    """An upper bound with the demands for values that it meets. Either may be missing, since each costs time alone."""

    bound: Any
    demands: tuple[Any, ...]

    @property
    def allowed(self) -> int:
        return count_of(self.bound) if self.bound else 0

    @property
    def values(self) -> int:
        """How many values HermiT makes for the demands.

        Demands that differ only in their number are met by the same values, and one without a kind by any.
        """
        most: Counter[Any] = Counter()
        for demand in self.demands:
            most |= {(demand.property, demand.filler): values_needed(demand)}
        of_a_kind: Counter[Any] = Counter()
        of_any_kind: Counter[Any] = Counter()
        for (role, filler), number in most.items():
            (of_any_kind if filler in (THING, RDFS_LITERAL) else of_a_kind)[role] += number
        return (of_a_kind | of_any_kind).total()

    @property
    def steps(self) -> int:
        """HermiT's work: the inequalities between values, compiling the bound's clause, and matching it."""
        values, allowed = self.values, min(self.allowed, _MOST_VALUES)
        matching = matching_steps(min(values, _MOST_VALUES), allowed)
        return min(2 * values**2 + self.allowed**4 // 60 + matching, _MOST_STEPS)

    @property
    def merges(self) -> float:
        """The logarithm of the number of ways to merge the values that are too many."""
        return max(min(self.values - self.allowed, _MOST_VALUES), 0) * math.log2(max(self.allowed, 1))


def _largest(restrictions: list[Any], size: Callable[[Any], int], most: int) -> list[Any]:
    return nlargest(most, restrictions, key=lambda each: (size(each), repr(each)))


def _qualifier(bound: Any) -> Any:
    """The class that a value must be known to have before the bound counts it."""
    return bound.filler if isinstance(bound, owl.ObjectCardinality) and isinstance(bound.filler, str) else THING


class Counting:
    def __init__(self, roles: Roles, search: Search) -> None:
        self._roles, self._search, self._unfolding = roles, search, search.unfolding

    @cached_property
    def meetings(self) -> list[Meeting]:
        """Each bound above one at the node where it meets the most values, and each demand above one by itself."""
        bounds = _largest([bound for bound in self._unfolding.bounds if bound.cardinality > 1], count_of, _MOST_BOUNDS)
        alone = [Meeting(None, (demand,)) for demand in _largest(self._unfolding.demands, values_needed, _MOST_BOUNDS)]
        return (self._meet(bounds) if bounds else []) + alone

    def _meet(self, bounds: list[Any]) -> list[Meeting]:
        unfolding, implies = self._unfolding, self._roles.implies
        bounded = {bound.property for bound in bounds}
        candidates: list[Any] = list(dict.fromkeys([*unfolding.demands, *unfolding.generators]))
        limited = {role for role in {each.property for each in candidates} if any(implies(role, b) for b in bounded)}
        demands = _largest([each for each in candidates if each.property in limited], values_needed, _MOST_DEMANDS)
        marked = dict.fromkeys([*bounds, *demands, *map(_qualifier, bounds)])
        bits = {vertex: 1 << position for position, vertex in enumerate(marked)}
        masks = inherited_bits(unfolding.same, bits, self._search.node_groups)
        everywhere = masks.get(THING, 0)
        # A union is left out: its members never all hold at one node.
        nodes = {mask | everywhere for vertex, mask in masks.items() if type(vertex) not in (owl.ObjectUnionOf, int)}
        fullest = nlargest(_MOST_NODES, nodes, key=lambda mask: (mask.bit_count(), mask))

        def counts(bound: Any, demand: Any) -> bool:
            known = (everywhere, *(masks.get(start, 0) for start in unfolding.next.get(demand, ())))
            return implies(demand.property, bound.property) and any(mask & bits[_qualifier(bound)] for mask in known)

        found = []
        for bound in bounds:
            counted = [demand for demand in demands if counts(bound, demand)]
            present = [mask for mask in (*fullest, *(masks[each] for each in counted)) if mask & bits[bound]]
            met = {tuple(demand for demand in counted if mask & bits[demand]) for mask in present}
            options = [Meeting(bound, each) for each in met | {()}]
            found.append(max(options, key=lambda each: (each.values, repr(each.demands))))
        return found

    def values_required(self, meeting: Meeting) -> int:
        """How many values the node needs, where those of a kind also meet the demands for its superclasses."""
        needed: Counter[Any] = Counter()
        for demand in meeting.demands:
            needed |= {getattr(demand, "filler", demand): values_needed(demand)}
        above = {kind: self._superclasses(kind) & needed.keys() for kind in needed}
        # Each kind passes its number on to the nearest kind above it, the most specific kinds first.
        order = sorted(needed, key=lambda kind: (-len(above[kind]), repr(kind)))
        from_below: Counter[Any] = Counter()
        for position, kind in enumerate(order):
            nearest = next((other for other in order[position + 1 :] if other in above[kind]), None)
            from_below[nearest] += max(needed[kind], from_below[kind])
        return from_below[None]

    def _superclasses(self, kind: Any) -> set[Any]:
        """A filler itself, and the named classes that it is told to be under."""
        found, pending = {kind, THING, RDFS_LITERAL}, [kind]
        while pending:
            for parent in self._unfolding.same.get(pending.pop(), ()):
                if isinstance(parent, str) and parent not in found:
                    found.add(parent)
                    pending.append(parent)
        return found

    def _is_of_nominals(self, demand: Any) -> bool:
        """Whether its values must be drawn from a list of individuals, as pigeons are put in holes."""
        at_node = self._search.at_node
        return any(at_node.get(start, 0) & self._enumerations for start in self._unfolding.next.get(demand, ()))

    @cached_property
    def _enumerations(self) -> int:
        """The marks of the lists of individuals. A `value` restriction leaves its node free to be anything."""
        search = self._search
        lists = (search.marks.get(each, 0) for each in self._unfolding.nominals if isinstance(each, owl.ObjectOneOf))
        return reduce(or_, lists, 0) & search.bit_ranges["nominals"].bits

    def features(self) -> dict[str, float]:
        unfolding = self._unfolding
        pigeons = max(map(values_needed, filter(self._is_of_nominals, unfolding.demands)), default=0)
        return {
            "largest_demand": max(map(values_needed, unfolding.demands), default=0),
            "largest_bound": max(map(count_of, unfolding.bounds), default=0),
            "qualified_bounds": sum(
                isinstance(bound, owl.ObjectCardinality) and bound.filler != THING for bound in unfolding.bounds
            ),
            "meeting_cardinalities": sum(bool(meeting.bound and meeting.demands) for meeting in self.meetings),
            "nominal_demand": pigeons,
            "nominal_orders": math.factorial(min(pigeons, _MOST_PIGEONS)) if pigeons else 0,
            "counting_steps": max((meeting.steps for meeting in self.meetings), default=0),
            "counting_merges": max((meeting.merges for meeting in self.meetings), default=0),
        }
