"""Work that grows faster than the instance data: keys, rules, counts, implied links and inequalities."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ontolint import owl
from ontolint.forecast.features.census import Census
from ontolint.forecast.features.counted_data import CountedData
from ontolint.forecast.features.joins import count_matches, reach, successors
from ontolint.forecast.features.key_work import KeyWork
from ontolint.forecast.features.rule_work import RuleWork, with_conclusions
from ontolint.forecast.features.told_data import Work
from ontolint.forecast.features.unfolding import Unfolding
from ontolint.owl.graphs import inherited_bits
from ontolint.owl.polarity import NEGATIVE
from ontolint.owl.properties import inverse

DISJUNCTIONS = ("key_disjunctions", "rule_disjunctions", "counted_disjunctions")


class InstanceData:
    """Each kind of work, by the axiom that causes it. Only what is told about individuals counts."""

    def __init__(self, census: Census, unfolding: Unfolding) -> None:
        self._census, self._told = census, with_conclusions(census)
        self.keys, self.rules = KeyWork(census, self._told), RuleWork(self._told)
        self.counted = CountedData(self._told, unfolding)

    @cached_property
    def implied_links(self) -> Work:
        """The links that each transitivity and each chain implies."""
        work: Work = {
            axiom: math.fsum(reach(self._told.links(axiom.property)).values())
            for axiom in self._told.acting(owl.TransitiveObjectProperty)
        }
        for axiom in self._told.acting(owl.SubPropertyChainOf):
            steps = [owl.Variable(str(number)) for number in range(len(axiom.chain) + 1)]
            joins = list(zip(steps, steps[1:], map(self._told.links, axiom.chain), strict=False))
            work[axiom] = count_matches({}, joins)
        return work

    @cached_property
    def network_links(self) -> Work:
        """The links of each property that is both transitive and symmetric, and that a definition looks along."""
        properties = self._census.properties
        return {
            axiom: len(self._told.links(axiom.property))
            for axiom in self._told.acting(owl.TransitiveObjectProperty)
            if properties.are_equivalent(axiom.property, inverse(axiom.property))
            and axiom.property in self._in_conditions
        }

    @cached_property
    def _in_conditions(self) -> set[Any]:
        """The properties of the `some` restrictions on the subclass side."""
        sides = self._census.polarities.items()
        return {each.property for each, side in sides if type(each) is owl.ObjectSomeValuesFrom and side & NEGATIVE}

    @cached_property
    def different_pairs(self) -> Work:
        return {axiom: math.comb(len(axiom.operands), 2) for axiom in self._told.acting(owl.DifferentIndividuals)}

    def _spread_facts(self) -> int:
        """How often an individual learns that a condition holds somewhere down a transitive property."""
        ends: defaultdict[Any, list[set[Any]]] = defaultdict(list)
        for each, side in self._census.polarities.items():
            if side & NEGATIVE and isinstance(each, owl.ObjectHasValue):
                ends[each.property].append({each.individual})
            elif side & NEGATIVE and isinstance(each, owl.ObjectSomeValuesFrom) and self._told.links(each.property):
                ends[each.property].append(self._told.members(each.filler))
        facts = 0
        for axiom in self._told.acting(owl.TransitiveObjectProperty):
            edges, marks = successors(self._told.links(axiom.property)), defaultdict[Any, int](int)
            for position, individuals in enumerate(ends[axiom.property]):
                for individual in individuals:
                    marks[individual] |= 1 << position
            facts += sum(mask.bit_count() for mask in inherited_bits(edges, marks).values())
        return facts

    def features(self) -> dict[str, float]:
        work: dict[str, Mapping[Any, float]] = {
            "key_pairs": self.keys.pairs,
            "key_choices": self.keys.choices,
            "key_disjunctions": self.keys.disjunctions,
            "key_guesses": self.keys.guesses,
            "rule_matches": self.rules.matches,
            "rule_disjunctions": self.rules.disjunctions,
            "rule_links": self.rules.links,
            "counted_disjunctions": self.counted.disjunctions,
            "counted_steps": self.counted.steps,
            "implied_links": self.implied_links,
            "network_links": self.network_links,
            "different_pairs": self.different_pairs,
        }
        sums = {name: math.fsum(each.values()) for name, each in work.items()}
        facts = self._census.count(owl.Assertion) + sum(
            sums[name] for name in (*DISJUNCTIONS, "rule_links", "different_pairs")
        )
        # With a single nominal, HermiT works through all the instance data again in its test of each class.
        tests = len(self._census.ontology.classes) if self._census.nominals else 0
        return sums | {"nominal_repeats": tests and tests * (facts + self._spread_facts())}
