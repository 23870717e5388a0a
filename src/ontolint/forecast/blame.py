"""How much of each kind of cost goes back to each axiom.

An axiom costs what it adds to a node, times the number of nodes at which it applies. So one disjunction on a class near
the top outweighs a hundred on leaves.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any, TypeAlias

from ontolint import owl
from ontolint.forecast.analysis import Analysis
from ontolint.forecast.features.census import inner
from ontolint.forecast.features.construct_counts import DATA_RESTRICTIONS
from ontolint.forecast.features.known_bugs import Bug
from ontolint.forecast.features.masks import Marks
from ontolint.forecast.features.roles import MOST_STATES, Automata
from ontolint.forecast.features.unfolding import INDIVIDUALS, Linked, Vertex, values_needed
from ontolint.owl.graphs import inherited_bits, reversed_edges
from ontolint.owl.properties import inverse, named
from ontolint.owl.uses import axioms_using
from ontolint.owl.vocabulary import THING
from ontolint.owl.walk import entities, nested

Weights: TypeAlias = defaultdict[owl.Axiom, float]

_ROUNDS, _MOST_FOR_ROUNDS = 10, 2000
_DISJUNCTION = 20  # costs HermiT about as much as so many matches


def _within(vertex: Any) -> Iterator[Any]:
    yield vertex
    for part in inner(vertex):
        if not isinstance(part, str):
            yield from _within(part)


def _states_by_axiom(automata: Automata) -> Counter[owl.Axiom]:
    """The automaton states that would go with each axiom."""
    built: Counter[str] = Counter([*(role for role, _ in automata.typings), *automata.restrictions])
    states = Counter({axiom: automata.states[role] for role, axiom in automata.typings})
    for group in reversed(automata.groups):
        times, members = min(sum(built[role] for role in group), MOST_STATES), set(group)
        for role in group:
            for link, axiom in automata.copies.get(role, ()):
                states[axiom] += (times + 1) * (1 if link in members else 1 + automata.states[link])
                built[link] += 0 if link in members else times
    return states


class Blame:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._census = analysis, analysis.census
        self._search, self._unfolding = analysis.search, analysis.search.unfolding

    @cached_property
    def _models_with(self) -> Callable[[Vertex], float]:
        """How many classes have a vertex somewhere in their model."""
        marks, classes = Marks(), self._census.ontology.classes
        bit_range = marks.add(classes, 512)
        marks[THING] = bit_range.bits
        masks = inherited_bits(reversed_edges(self._search.edges), marks, reversed(self._search.groups))
        return lambda vertex: bit_range.count(masks.get(vertex, 0))

    @cached_property
    def uses(self) -> Callable[[Vertex], float]:
        """At how many nodes a vertex holds, over the models of all classes and of the individuals."""
        unfolding, marks = self._unfolding, Marks()
        classes, successors = marks.add(self._census.ontology.classes, 512), marks.add(unfolding.generators, 512)
        starts = Marks()
        starts.update({name: bits for name, bits in marks.items() if isinstance(name, str)})
        # Successors are put in bands by how many models hold them, so that a count is a few bit counts.
        bands: defaultdict[int, int] = defaultdict(int)
        for generator in unfolding.generators.keys() & marks.keys():
            bands[int(self._models_with(generator)).bit_length()] |= marks[generator]
            for start in unfolding.next[generator]:
                starts[start] = starts.get(start, 0) | marks[generator]
        asserted = 1 << (classes.bits | successors.bits).bit_length()
        for start in unfolding.next[INDIVIDUALS]:
            starts[start] = starts.get(start, 0) | asserted
        starts[THING] = 2 * asserted - 1
        masks = inherited_bits(reversed_edges(unfolding.same), starts, reversed(self._search.node_groups))
        individuals, ordered = len(self._census.entities(owl.NAMED_INDIVIDUAL)), sorted(bands.items())

        @cache
        def count(mask: int) -> float:
            below = sum((mask & bits).bit_count() << band for band, bits in ordered) * successors.scale
            return 0.1 + classes.count(mask) + below + (individuals if mask & asserted else 0)

        return lambda vertex: count(masks.get(vertex, 0))

    def nodes_below(self, vertex: Vertex) -> float:
        return self._search.bit_ranges["nodes"].count(self._search.in_model.get(vertex, 0))

    def _by_use(self, costs: Mapping[Any, float]) -> Weights:
        if not costs:
            return defaultdict(float)
        shares: defaultdict[owl.Axiom, list[float]] = defaultdict(list)
        for trigger, consequence, axiom in self._unfolding.told:
            if cost := sum(costs.get(part, 0) for part in _within(consequence)):
                shares[axiom].append(cost * self.uses(trigger))
        return defaultdict(float, {axiom: math.fsum(each) for axiom, each in shares.items()})

    def choices(self) -> Weights:
        return self._by_use({each: math.log2(2 + self.nodes_below(each)) for each in self._unfolding.choices})

    def general_inclusions(self) -> Weights:
        return self._by_use(dict.fromkeys(self._unfolding.horn_choices + self._unfolding.choices, 1))

    def existentials(self) -> Weights:
        cyclic = {vertex for cycle in self._search.cycles for vertex in cycle.generators}
        return self._by_use(
            {
                vertex: min(count, 1000) * self.nodes_below(vertex) * (2 if vertex in cyclic else 1)
                for vertex, count in self._unfolding.generators.items()
            }
        )

    def universals(self) -> Weights:
        return self._by_use(dict.fromkeys(self._unfolding.universals, 1))

    def nominals(self) -> Weights:
        weights = self._by_use({each: len(getattr(each, "individuals", "1")) for each in self._unfolding.nominals})
        for axioms in axioms_using(self._census.ontology, self._census.nominals).values():
            for axiom in axioms:
                weights[axiom] = weights[axiom] or 1  # one in a condition adds to no node
        return weights

    def bounds(self) -> Weights:
        counted = {bound: min(bound.cardinality, 100) + 1 for bound in self._unfolding.bounds}
        return self._by_use(counted | {demand: min(values_needed(demand), 100) for demand in self._unfolding.demands})

    def counting(self) -> Weights:
        """Weights for cardinalities that meet. One node is enough to stall the reasoner, however seldom it occurs."""
        costs: Counter[Any] = Counter()
        for meeting in self._analysis.counting.meetings:
            # Without its bound a meeting is gone, whereas other demands may take the place of one.
            weight, values = meeting.steps.bit_length() ** 2, meeting.values
            part = 4 * values if meeting.bound else values
            costs |= {meeting.bound: weight} | {each: weight * values_needed(each) // part for each in meeting.demands}
        return self._by_worst_part(costs)

    def _by_worst_part(self, costs: Counter[Any]) -> Weights:
        weights: Weights = defaultdict(float)
        if not costs:
            return weights
        for _, consequence, axiom in self._unfolding.told:
            if cost := max(costs[part] for part in _within(consequence)):
                weights[axiom] = max(weights[axiom], cost)
        return weights

    def inverses(self) -> Weights:
        weights: Weights = defaultdict(float)
        for sub, sup, axiom in self._census.properties.told:
            if type(sub) is not type(sup):
                weights[axiom] = max(weights[axiom], self.uses(Linked(sub)), self.uses(Linked(inverse(sub))))
        return weights

    def chains(self) -> Weights:
        """Weights for the axioms that make automata large.

        Axioms on one path of copies share their cost, so the worst are taken out in turn and the rest reweighed.
        """
        weights: Weights = defaultdict(float)
        rounds = _ROUNDS if len(self._analysis.automata.copies) <= _MOST_FOR_ROUNDS else 0
        states = _states_by_axiom(self._analysis.automata)
        for turn in range(rounds):
            if states:
                worst = min(states, key=lambda axiom: (-states[axiom], repr(axiom)))
                weights[worst] = math.sqrt(states[worst]) + (rounds - turn) / rounds
                states = _states_by_axiom(Automata(self._census, without=weights))
        weights.update({axiom: math.sqrt(count) / 2 for axiom, count in states.items()})
        return weights

    def individuals(self) -> Weights:
        """Weights for property axioms, by the number of assertions that they apply to."""
        links = Counter([named(axiom.property) for axiom in self._census.of(owl.ObjectPropertyAssertion)])
        weights: Weights = defaultdict(float)
        for axiom in self._census.ontology.axioms(owl.ObjectPropertyAxiom):
            if applied := sum(links[iri] for _, iri in entities(axiom)):
                weights[axiom] = applied * (3 if axiom in self._compositions else 1)
        for assertion in self._census.of(owl.ClassAssertion):
            if not isinstance(assertion.expression, str):
                weights[assertion] = 1 + self.nodes_below(owl.ObjectOneOf((assertion.individual,)))
        return weights

    @cached_property
    def _compositions(self) -> set[owl.Axiom]:
        return set(self._census.properties.compositions)

    def rules(self) -> Weights:
        work = self._analysis.instance_data.rules
        weights: Weights = defaultdict(float)
        for rule in self._census.of(owl.DLSafeRule):
            weights[rule] = (
                len(rule.body) ** 2 + work.matches.get(rule, 0) + _DISJUNCTION * work.disjunctions.get(rule, 0)
            )
        return weights

    def keys(self) -> Weights:
        work = self._analysis.instance_data.keys
        weights: Weights = defaultdict(float)
        for key, pairs in work.pairs.items():
            weights[key] = pairs + work.guesses.get(key, 0) + _DISJUNCTION * work.disjunctions.get(key, 0)
        return weights

    def counted_data(self) -> Weights:
        work = self._analysis.instance_data.counted
        return self._by_worst_part(Counter({bound: round(steps) for bound, steps in work.steps.items()}))

    def implied_links(self) -> Weights:
        return defaultdict(float, self._analysis.instance_data.implied_links)

    def networks(self) -> Weights:
        return defaultdict(float, self._analysis.instance_data.network_links)

    def different_individuals(self) -> Weights:
        return defaultdict(float, self._analysis.instance_data.different_pairs)

    def known_bug(self, bug: Bug) -> Weights:
        breaches = bug.breaches(self._analysis.limits)
        return defaultdict(float, {axiom: 1 for breach in breaches for axiom in (*breach.axioms, *breach.because)})

    def seldom_used(self) -> Weights:
        axioms = self._census.of_any(
            owl.HasKey,
            owl.ReflexiveObjectProperty,
            owl.IrreflexiveObjectProperty,
            owl.AsymmetricObjectProperty,
            owl.DisjointObjectProperties,
        )
        for axiom, sides in self._census.sides():
            if any(isinstance(part, owl.ObjectHasSelf) for part in self._census.parts(*sides)):
                axioms.append(axiom)
        return defaultdict(float, dict.fromkeys(axioms, 1))

    def data(self) -> Weights:
        weights: Weights = defaultdict(float)
        for axiom, sides in self._census.sides():
            if found := [part for part in self._census.parts(*sides) if isinstance(part, DATA_RESTRICTIONS)]:
                ranges = sum(isinstance(node, owl.AnonymousDataRange) for part in found for node in nested(part))
                weights[axiom] = (1 + 3 * ranges) * (3 if isinstance(axiom, owl.EquivalentClasses) else 1)
        weights.update(dict.fromkeys(self._analysis.values.clashing(), 20))
        for typing in self._census.of(owl.DataPropertyRange):
            weights[typing] = 0.5 if isinstance(typing.range, str) else 2
        return weights

    def definitions(self) -> Weights:
        sizes: dict[owl.Axiom, float] = {
            axiom: len(self._census.parts(*axiom.operands)) for axiom in self._census.equivalences
        }
        return defaultdict(float, sizes)

    def skipped_by_elk(self) -> Weights:
        """Weights for what ELK skips: first what is seen to lose a superclass, then definitions, which tend to."""
        weights: Weights = defaultdict(float)
        for breach in self._analysis.limits.ignored("elk"):
            weights.update({each: 0.1 if isinstance(each, owl.EquivalentClasses) else 0.01 for each in breach.axioms})
        weights.update(dict.fromkeys(self._analysis.values.clashing(), 1))
        weights.update(dict.fromkeys(self._analysis.losses.skipped_in_proof, 10))
        return weights
