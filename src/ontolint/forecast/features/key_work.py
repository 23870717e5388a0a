"""The work that keys make of the instance data."""

import math
from collections import Counter
from functools import cached_property
from itertools import islice, product
from typing import Any

from ontolint import owl
from ontolint.forecast.features.census import Census
from ontolint.forecast.features.joins import MOST_WORK, successors
from ontolint.forecast.features.told_data import ToldData, Work

_MOST_COMBINATIONS = 100  # of one individual's values


class KeyWork:
    def __init__(self, census: Census, told: ToldData) -> None:
        self._census, self._told = census, told

    def _keyed(self, key: owl.HasKey) -> set[Any]:
        """The individuals that a key applies to."""
        roles = (*key.object_properties, *key.data_properties)
        return self._told.named_members(key.expression).intersection(*map(self._told.subjects, roles))

    @cached_property
    def pairs(self) -> Work:
        """The pairs of individuals that each key compares. HermiT joins on object values, but not on data values."""
        work: Work = {}
        for key in self._told.acting(owl.HasKey):
            members = self._keyed(key)
            groups = [
                Counter(end for start, end in self._told.links(role) if start in members)
                for role in key.object_properties
            ]
            work[key] = min((sum(size**2 for size in each.values()) for each in groups), default=len(members) ** 2)
        return work

    @cached_property
    def _compound(self) -> list[owl.HasKey]:
        """The keys of several data properties and nothing else."""
        keys = self._told.acting(owl.HasKey)
        return [key for key in keys if len(key.data_properties) > 1 and not key.object_properties]

    def _varieties(self, key: owl.HasKey, members: set[Any]) -> list[int]:
        """How many different values each data property of the key has among the members, the fewest first."""
        links = map(self._told.links, key.data_properties)
        return sorted(len({end for start, end in each if start in members}) for each in links)

    @cached_property
    def choices(self) -> Work:
        """The pairs of values of the most varied property, for each key of several data properties."""
        return {key: self._varieties(key, self._keyed(key))[-1] ** 2 for key in self._compound}

    def _values(self, role: Any, members: set[Any]) -> dict[Any, list[Any]]:
        return successors(link for link in self._told.links(role) if link[0] in members)

    @cached_property
    def disjunctions(self) -> Work:
        """HermiT keeps one for any two individuals with the same object values: they are one, or their data differ."""
        work: Work = {}
        for key in self._told.acting(owl.HasKey):
            if key.data_properties:
                members = self._keyed(key)
                objects = [self._values(role, members) for role in key.object_properties]
                data = [self._values(role, members) for role in key.data_properties]
                groups: Counter[Any] = Counter()
                for member in members:
                    for shared in islice(product(*(sorted(each[member]) for each in objects)), _MOST_COMBINATIONS):
                        groups[shared] += math.prod(len(each[member]) for each in data)
                work[key] = min(sum(size**2 for size in groups.values()), MOST_WORK)
        return work

    @cached_property
    def _kept_apart(self) -> set[Any]:
        """The individuals that are stated to differ, or that a functional data property tells from most others."""
        apart = {each for axiom in self._census.of(owl.DifferentIndividuals) for each in axiom.operands}
        for axiom in self._census.of(owl.FunctionalDataProperty):
            apart.update(self._told.subjects(axiom.property))
        return apart

    @cached_property
    def guesses(self) -> Work:
        """What HermiT's merges cost under a key of several data properties, where nothing stops them.

        The merged individual has all the values, so the key then fits every two values of one property with every
        two of another.
        """
        work: Work = {}
        for key in self._compound:
            varieties = self._varieties(key, self._keyed(key) - self._kept_apart)
            work[key] = min(math.prod(varieties[-2:]) ** 2, MOST_WORK)
        return work
