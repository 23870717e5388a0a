"""The members of each class and the links of each property, as far as they are told."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property
from typing import Any, TypeAlias

from ontolint import owl
from ontolint.forecast.features.census import Census
from ontolint.forecast.features.joins import Link
from ontolint.owl.graphs import reachable
from ontolint.owl.hierarchy import conjuncts, disjuncts
from ontolint.owl.properties import inverse
from ontolint.owl.vocabulary import THING

Work: TypeAlias = dict[owl.Axiom, float]


class ToldData:
    def __init__(self, census: Census, concluded: Iterable[tuple[Any, Link]] = ()) -> None:
        """`concluded` has further links, each with its property."""
        self._census, self._concluded = census, concluded
        self.members = cache(self._told_members)
        self.links = cache(self._told_links)
        self.subjects = cache(lambda role: {start for start, _ in self.links(role)})
        # Rules and keys apply to named individuals alone.
        anonymous = set(census.ontology.signature.anonymous_individuals)
        self.named_members = cache(lambda expression: self.members(expression) - anonymous)
        self.named_links = cache(lambda role: set(filter(anonymous.isdisjoint, self.links(role))))

    def acting(self, kind: type[owl.Axiom]) -> Collection[Any]:
        """The axioms of a kind, or none if there is no instance data for them to act on."""
        return self._census.of(kind) if self._census.count(owl.Assertion) else ()

    @cached_property
    def _asserted_links(self) -> Mapping[Any, list[Link]]:
        links: defaultdict[Any, list[Link]] = defaultdict(list)
        for link in self._census.of(owl.ObjectPropertyAssertion):
            links[link.property].append((link.subject, link.object))
        for value in self._census.of(owl.DataPropertyAssertion):
            links[value.property].append((value.subject, value.value))
        for role, ends in self._concluded:
            links[role].append(ends)
        return dict(links)

    def _told_links(self, role: Any) -> set[Link]:
        """The links of a property, through its subproperties and inverses."""
        links: set[Link] = set()
        for each in (role, *self._census.properties.sub_properties(role)):
            links.update(self._asserted_links.get(each, ()))
            links.update((end, start) for start, end in self._asserted_links.get(inverse(each), ()))
        return links

    @cached_property
    def _subclasses(self) -> Mapping[Any, list[Any]]:
        subclasses = defaultdict(list)
        for inclusion in self._census.of(owl.SubClassOf):
            for part in conjuncts(inclusion.sup):
                subclasses[part].append(inclusion.sub)
        for equivalence in self._census.equivalences:
            name, *meanings = equivalence.operands
            for meaning in meanings:
                subclasses[name] += disjuncts(meaning)
                for part in conjuncts(meaning):
                    subclasses[part].append(name)
        return dict(subclasses)

    @cached_property
    def asserted_members(self) -> Mapping[Any, set[Any]]:
        members = defaultdict(set)
        for assertion in self._census.of(owl.ClassAssertion):
            members[assertion.expression].add(assertion.individual)
        for domain in self._census.of_any(owl.ObjectPropertyDomain, owl.DataPropertyDomain):
            members[domain.domain].update(start for start, _ in self.links(domain.property))
        for range_ in self._census.of(owl.ObjectPropertyRange):
            members[range_.range].update(end for _, end in self.links(range_.property))
        return dict(members)

    def _told_members(self, expression: owl.ClassExpression) -> set[Any]:
        if expression == THING:
            return set(self._census.entities(owl.NAMED_INDIVIDUAL))
        starts = list(disjuncts(expression))
        classes = (*starts, *reachable(starts, self._subclasses))
        return set().union(*(self.asserted_members.get(each, ()) for each in classes))
