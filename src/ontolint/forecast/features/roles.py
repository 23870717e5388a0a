"""Properties as a tableau reasoner sees them: what lies below what, and the automata that chains turn into."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from itertools import chain

from ontolint import owl
from ontolint.forecast.features.census import Census, share
from ontolint.owl import ObjectPropertyExpression as Role
from ontolint.owl.graphs import components, inherited_bits, reachable
from ontolint.owl.polarity import NEGATIVE, POSITIVE
from ontolint.owl.properties import composed, inverse, named

MOST_STATES = 10**12
_COMPOSITIONS = (owl.TransitiveObjectProperty, owl.SubPropertyChainOf)


class Roles:
    def __init__(self, census: Census) -> None:
        self._census = census
        self._parents = census.properties.parents

    @cached_property
    def _bits(self) -> dict[Role, int]:
        return {role: 1 << position for position, role in enumerate(self._census.properties.children)}

    @cached_property
    def _above(self) -> dict[Role, int]:
        return inherited_bits(self._parents, self._bits)

    def implies(self, role: Role, other: Role) -> bool:
        return role == other or bool(self._above.get(role, 0) & self._bits.get(other, 0))

    @cached_property
    def two_way(self) -> set[str]:
        """The properties that are followed in both directions, so that a successor can change its predecessor."""
        turned = {named(role) for role in self._census.ontology.signature.nodes(owl.ObjectInverseOf)}
        turned.update(named(axiom.property) for axiom in self._census.of(owl.InverseFunctionalObjectProperty))
        for sub, sup, _ in self._census.properties.told:
            if type(sub) is not type(sup):
                turned.update((named(sub), named(sup)))
        return turned | set(map(named, reachable(turned, self._census.properties.children)))

    def functional(self) -> Iterator[tuple[Role, owl.Axiom]]:
        yield from ((axiom.property, axiom) for axiom in self._census.of(owl.FunctionalObjectProperty))
        yield from ((inverse(axiom.property), axiom) for axiom in self._census.of(owl.InverseFunctionalObjectProperty))

    def features(self, links: Sequence[Role]) -> dict[str, float]:
        """How many properties a link has on average, with those above its own. Each sets off clauses of its own."""
        parents, uses = self._census.properties.named_parents, Counter(map(named, links))
        names = dict.fromkeys(chain(uses, parents, *parents.values()))
        above = inherited_bits(parents, {name: 1 << position for position, name in enumerate(names)})
        total = sum(above[name].bit_count() * count for name, count in uses.items())
        return {"link_properties": share(total, len(links))}


class Automata:
    """The sizes of the automata that restrictions on chained properties become. Each holds copies of its links'."""

    def __init__(self, census: Census, without: Container[owl.Axiom] = ()) -> None:
        self._census, self._without = census, without
        properties = census.properties
        # For each property that is not simple: the properties whose automata are copied into its own, and why.
        self.copies: dict[str, list[tuple[str, owl.Axiom]]] = defaultdict(list)
        for axiom in properties.compositions:
            links = axiom.chain if isinstance(axiom, owl.SubPropertyChainOf) else (axiom.property,)
            self.copies[named(composed(axiom))] += [(named(link), axiom) for link in links if axiom not in without]
        for sub in properties.non_simple:
            for sup, inclusion in properties.named_parents.get(sub, {}).items():
                if inclusion not in without:
                    self.copies[sup].append((sub, inclusion))
        self.groups = components({role: [link for link, _ in copies] for role, copies in self.copies.items()})
        self.states: dict[str, int] = {}
        self.loops: dict[str, int] = {}  # each can double the states once the automaton is made deterministic
        for group in self.groups:
            copies = [copy for role in group for copy in self.copies.get(role, ())]
            inside = set(group)
            loops = sum(self.loops.get(link, 0) for link, _ in copies) + sum(
                link in inside and isinstance(axiom, _COMPOSITIONS) for link, axiom in copies
            )
            states = sum(self.states.get(link, 0) + 1 for link, _ in copies)
            self.loops |= dict.fromkeys(group, min(loops, MOST_STATES))
            self.states |= dict.fromkeys(group, min(states, MOST_STATES))

    @cached_property
    def typings(self) -> list[tuple[str, owl.Axiom]]:
        """The domains and ranges that need an automaton. These run at every node."""
        axioms = self._census.of_any(owl.ObjectPropertyDomain, owl.ObjectPropertyRange)
        return [
            (named(axiom.property), axiom)
            for axiom in axioms
            if self.states.get(named(axiom.property)) and axiom not in self._without
        ]

    @cached_property
    def restrictions(self) -> list[str]:
        """The property of each restriction that acts as a universal one and needs an automaton."""
        if not self.states:
            return []
        sides: dict[type, int] = {owl.ObjectAllValuesFrom: POSITIVE, owl.ObjectSomeValuesFrom: NEGATIVE}
        return [
            named(restriction.property)
            for restriction, polarity in self._census.polarities.items()
            if polarity & sides.get(type(restriction), 0)
            and isinstance(restriction, (owl.ObjectAllValuesFrom, owl.ObjectSomeValuesFrom))
            and self.states.get(named(restriction.property))
        ]

    def features(self) -> dict[str, float]:
        return {
            "chains": len(self._census.of(owl.SubPropertyChainOf)),
            "transitive_properties": len(self._census.of(owl.TransitiveObjectProperty)),
            "non_simple_properties": len(self._census.properties.non_simple),
            "largest_automaton": max(self.states.values(), default=0),
            "most_automaton_loops": max(self.loops.values(), default=0),
            "all_automaton_states": sum(self.states.values()),
            "automaton_work": sum(self.states[role] * loops for role, loops in self.loops.items()),
            "typing_automaton_states": sum(self.states[role] for role, _ in self.typings),
            # Each is a disjunction at every node: it is of the domain, or no such path starts there.
            "chained_domains": sum(isinstance(axiom, owl.ObjectPropertyDomain) for _, axiom in self.typings),
            "restriction_automaton_states": sum(self.states[role] for role in self.restrictions),
        }
