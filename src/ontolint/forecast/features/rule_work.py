"""The work that SWRL rules make of the instance data."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from msgspec import structs

from ontolint import owl
from ontolint.forecast.features.census import Census
from ontolint.forecast.features.joins import MOST_WORK, Join, Link, bindings, count_matches, reach
from ontolint.forecast.features.told_data import ToldData, Work
from ontolint.owl.properties import inverse, named

_PASSES, _STEPS_OF_A_PASS = 2, 50_000


def with_conclusions(census: Census) -> ToldData:
    """The told data, and the links that rules hand on to other rules."""
    told = ToldData(census)
    rules = sorted(told.acting(owl.DLSafeRule), key=repr)
    below = census.properties.sub_properties
    followed = {named(each) for rule in rules for role in _properties(rule.body) for each in (role, *below(role))}
    feeding = [
        rule
        for rule in rules
        if not followed.isdisjoint(map(named, _properties(rule.head)))
        and set(_properties(rule.head)).isdisjoint(_properties(rule.body))
    ]
    for _ in range(_PASSES if feeding else 0):
        work, left = RuleWork(told), _STEPS_OF_A_PASS
        concluded: list[tuple[Any, Link]] = []
        for rule in feeding:
            if (scanned := work.links_scanned(rule)) <= left:
                links = list(work.conclusions(rule, left - scanned))
                left -= scanned + len(links)
                concluded += links
        told = ToldData(census, concluded)
    return told


class RuleWork:
    def __init__(self, told: ToldData) -> None:
        self._told = told
        self._reached = cache(lambda rule: reach(self._recursive_links(rule)))

    @cached_property
    def matches(self) -> Work:
        """The ways in which each rule's body fits the data."""
        return {
            rule: min(max(self._matches(rule.body), self._recursive_matches(rule)), MOST_WORK)
            for rule in self._told.acting(owl.DLSafeRule)
        }

    def _matches(self, body: Sequence[owl.Atom]) -> float:
        return count_matches(*self._conditions(body))

    def links_scanned(self, rule: owl.DLSafeRule) -> int:
        atoms = (atom for atom in rule.body if isinstance(atom, owl.ObjectPropertyAtom | owl.DataPropertyAtom))
        return sum(len(self._told.named_links(atom.property)) for atom in atoms)

    def conclusions(self, rule: owl.DLSafeRule, most: int) -> Iterator[tuple[Any, Link]]:
        """The links that one pass of a rule concludes, each with its property, or none if they are too many."""
        allowed, joins = self._conditions(rule.body)
        if 0 < (matches := count_matches(allowed, joins)) * len(rule.head) <= most:
            for binding in bindings(allowed, joins, int(matches) + self.links_scanned(rule)):
                for atom in rule.head:
                    if isinstance(atom, owl.ObjectPropertyAtom) and binding.keys() >= {atom.subject, atom.object}:
                        yield atom.property, (binding[atom.subject], binding[atom.object])

    def _conditions(self, body: Sequence[owl.Atom]) -> tuple[dict[Any, set[Any]], list[Join]]:
        allowed: dict[Any, set[Any]] = {}
        joins: list[Join] = []
        for atom in body:
            if isinstance(atom, owl.ClassAtom):
                members = self._told.named_members(atom.expression)
                allowed[atom.argument] = allowed.get(atom.argument, members) & members
            elif isinstance(atom, owl.ObjectPropertyAtom):
                joins.append((atom.subject, atom.object, self._told.named_links(atom.property)))
            elif isinstance(atom, owl.DataPropertyAtom):
                joins.append((atom.subject, atom.value, self._told.named_links(atom.property)))
        return allowed, joins

    def _recursive_links(self, rule: owl.DLSafeRule) -> set[Link]:
        """The links that a rule follows, if it feeds on its own conclusions."""
        used, concluded = _properties(rule.body), set(_properties(rule.head))
        if len(used) < 2 or concluded.isdisjoint(used) or not all(map(self._told.named_links, set(used) - concluded)):
            return set()
        return set().union(*map(self._told.named_links, used))

    def _recursive_matches(self, rule: owl.DLSafeRule) -> float:
        """For a rule that feeds on its own conclusions: the pairs of paths that meet at an individual."""
        after = self._reached(rule)
        if sum(role in _properties(rule.head) for role in _properties(rule.body)) < 2:
            return math.fsum(after.values())
        before = reach((end, start) for start, end in self._recursive_links(rule))
        return math.fsum(count * before.get(individual, 0) for individual, count in after.items())

    @cached_property
    def disjunctions(self) -> Work:
        """HermiT does not join on data values, nor look up that individuals differ. Each match is a choice instead."""
        work: Work = {}
        for rule in self._told.acting(owl.DLSafeRule):
            values = [atom.value for atom in rule.body if isinstance(atom, owl.DataPropertyAtom)]
            if len(set(values)) < len(values):
                work[rule] = self._matches([_with_its_own_value(*each) for each in enumerate(rule.body)])
            elif any(isinstance(atom, owl.DifferentIndividualsAtom) for atom in rule.body):
                work[rule] = self.matches[rule]
        return work

    @cached_property
    def links(self) -> Work:
        """The links that each rule concludes: at most one for each pair of individuals, however many matches."""
        work: Work = {}
        for rule in self._told.acting(owl.DLSafeRule):
            if reached := self._reached(rule):
                work[rule] = math.fsum(reached.values())
            else:
                ends = [(atom.subject, atom.object) for atom in rule.head if isinstance(atom, owl.ObjectPropertyAtom)]
                pairs = (self._candidates(rule, start) * self._candidates(rule, end) for start, end in ends)
                work[rule] = math.fsum(min(count, self.matches[rule]) for count in pairs)
        return work

    def _candidates(self, rule: owl.DLSafeRule, term: Any) -> int:
        """At most how many individuals a term of a rule stands for."""
        counts = []
        for atom in rule.body:
            if isinstance(atom, owl.ClassAtom) and atom.argument == term:
                counts.append(len(self._told.members(atom.expression)))
            elif isinstance(atom, owl.ObjectPropertyAtom | owl.DataPropertyAtom) and atom.subject == term:
                counts.append(len(self._told.subjects(atom.property)))
            elif isinstance(atom, owl.ObjectPropertyAtom) and atom.object == term:
                counts.append(len(self._told.subjects(inverse(atom.property))))
        return min(counts, default=1)


def _properties(atoms: Sequence[owl.Atom]) -> list[owl.ObjectPropertyExpression]:
    return [atom.property for atom in atoms if isinstance(atom, owl.ObjectPropertyAtom)]


def _with_its_own_value(number: int, atom: owl.Atom) -> owl.Atom:
    return structs.replace(atom, value=owl.Variable(str(number))) if isinstance(atom, owl.DataPropertyAtom) else atom
