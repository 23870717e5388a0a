"""The sizes of joins and of transitive closures, counted without building them, and small joins built."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeAlias

from ontolint import owl
from ontolint.forecast.features.masks import Marks
from ontolint.owl.graphs import inherited_bits, reversed_edges

Link: TypeAlias = tuple[Any, Any]  # an individual, and another or a literal
Join: TypeAlias = tuple[Any, Any, set[Link]]  # two terms, and the links that may stand between them

MOST_WORK = 1e15


def successors(links: Iterable[Link]) -> dict[Any, list[Any]]:
    ends = defaultdict(list)
    for start, end in links:
        ends[start].append(end)
    return dict(ends)


def reach(links: Iterable[Link]) -> dict[Any, float]:
    """How many individuals each one leads to, over any number of links. Among many, it is estimated from a sample."""
    edges, marks = successors(links), Marks()
    ends = marks.add(reversed_edges(edges), 512)
    masks = inherited_bits(edges, marks)
    return {start: ends.count(masks.get(start, 0) & ~marks.get(start, 0)) for start in edges}


def bindings(allowed: Mapping[Any, set[Any]], joins: Sequence[Join], most: int) -> list[dict[Any, Any]]:
    """The ways to bind the terms of the joins, or none if they outnumber `most` at some step."""
    found: list[dict[Any, Any]] = [{}]
    pending = list(joins)
    while pending and found:
        start, end, links = join = max(pending, key=lambda each: sum(term in found[0] for term in each[:2]))
        pending.remove(join)
        known = [term for term in (start, end) if term in found[0]]
        fitting = defaultdict(list)
        for link in links:
            binding = dict(zip((start, end), link, strict=True))
            if all(
                _may_be(term, value, allowed) and binding[term] == value
                for term, value in zip((start, end), link, strict=True)
            ):
                fitting[tuple(map(binding.get, known))].append(binding)
        extended = (each | more for each in found for more in fitting.get(tuple(map(each.get, known)), ()))
        if len(found := list(islice(extended, most + 1))) > most:
            return []
    return found if joins else []


def _may_be(term: Any, value: Any, allowed: Mapping[Any, set[Any]]) -> bool:
    return (term not in allowed or value in allowed[term]) and (isinstance(term, owl.Variable) or term == value)


def count_matches(allowed: Mapping[Any, set[Any]], joins: Sequence[Join]) -> float:
    """The ways to bind a body's variables, counted in linear time. A join that would close a cycle is passed over."""
    if not all(allowed.values()) or not all(links for _, _, links in joins):
        return 0
    unvisited = dict.fromkeys([*allowed, *(term for start, end, _ in joins for term in (start, end))])

    def ways(term: Any) -> Mapping[Any, float]:
        """For each value of a term, the ways to bind the terms that hang on it. Empty means one for any value."""
        del unvisited[term]
        values = allowed.get(term) if isinstance(term, owl.Variable) else {term}
        factors: list[Mapping[Any, float]] = [] if values is None else [dict.fromkeys(values, 1)]
        for start, end, links in joins:
            other = end if term == start else start
            if term in (start, end) and other in unvisited:
                beyond = ways(other)
                sums: defaultdict[Any, float] = defaultdict(float)
                for link in links:
                    here, there = link if term == start else link[::-1]
                    sums[here] += beyond.get(there, 0) if beyond else 1
                factors.append(sums)
        first = factors[0] if factors else ()
        return {value: min(math.prod(each.get(value, 0) for each in factors), MOST_WORK) for value in first}

    total = 1.0
    while unvisited:
        total = min(total * math.fsum(ways(next(iter(unvisited))).values()), MOST_WORK)
    return total if allowed or joins else 0
