"""How large a model a tableau reasoner builds for each class, and how many choices it meets there."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ontolint import owl
from ontolint.forecast.features.census import Census, share
from ontolint.forecast.features.masks import BitRange, Marks
from ontolint.forecast.features.roles import Roles
from ontolint.forecast.features.unfolding import INDIVIDUALS, Linked, Unfolding, Vertex
from ontolint.owl.graphs import components, inherited_bits
from ontolint.owl.properties import inverse, named
from ontolint.owl.vocabulary import THING

_LARGEST_TREE = 10**12
_DEEPEST = 30


class Cycle(NamedTuple):
    """Existential restrictions that lead back to themselves."""

    generators: list[Vertex]
    fan_out: float  # how many of them hold at a node that one of them makes
    paths: int  # an estimate of the branches that a reasoner builds if only an ancestor can block a node


class Search:
    def __init__(self, census: Census, roles: Roles, unfolding: Unfolding) -> None:
        self._census, self.unfolding = census, unfolding
        generators: dict[Any, int] = unfolding.generators
        self.two_way = (
            [vertex for vertex in generators if named(vertex.property) in roles.two_way] if roles.two_way else []
        )
        self.marks = Marks()
        self.bit_ranges: dict[str, BitRange] = {
            "choices": self.marks.add(unfolding.choices),
            "horn_choices": self.marks.add(unfolding.horn_choices),
            "bounds": self.marks.add(unfolding.bounds, 128),
            "nodes": self.marks.add(generators, 512),
            "two_way_nodes": self.marks.add(self.two_way, 128),
            "universals": self.marks.add(unfolding.universals, 128),
            "nominals": self.marks.add(unfolding.nominals, 64),
        }

    @cached_property
    def edges(self) -> dict[Vertex, list[Vertex]]:
        same = self.unfolding.same
        return dict(same) | {vertex: same.get(vertex, []) + more for vertex, more in self.unfolding.next.items()}

    @cached_property
    def groups(self) -> list[list[Vertex]]:
        return components(self.edges) if self.marks or self.unfolding.demands else []

    @cached_property
    def node_groups(self) -> list[list[Vertex]]:
        """The components of the edges within a node. Each lies inside one of `groups`, so only the cycles need work."""
        groups = []
        for group in self.groups:
            if len(group) == 1:
                groups.append(group)
            else:
                groups += components(self._within(group))
        return groups

    def _within(self, group: list[Vertex]) -> dict[Vertex, list[Vertex]]:
        inside = set(group)
        return {vertex: [each for each in self.unfolding.same.get(vertex, ()) if each in inside] for vertex in group}

    @cached_property
    def in_model(self) -> dict[Vertex, int]:
        """The marks that can turn up anywhere in a model of each vertex."""
        return inherited_bits(self.edges, self.marks, self.groups)

    @cached_property
    def at_node(self) -> dict[Vertex, int]:
        """The marks that can turn up at the first node of each vertex's model."""
        unfolding = self.unfolding
        searched = unfolding.choices or unfolding.horn_choices or unfolding.bounds
        return inherited_bits(unfolding.same, self.marks, self.node_groups) if searched else {}

    @cached_property
    def trees(self) -> dict[Vertex, int]:
        """The nodes below each vertex if none were shared. Of several superclasses the largest counts."""
        if not self.unfolding.generators:
            return {}
        sizes: dict[Vertex, int] = {}
        known, generators, edges = sizes.get, self.unfolding.generators, self.edges
        paths = {cycle.generators[0]: cycle.paths for cycle in self.cycles}
        for group in self.groups:
            own, inherited, repeats = 0, 0, 1
            for vertex in group:
                if type(vertex) is not str and (count := generators.get(vertex)):
                    own += count * (1 + max([known(target, 0) for target in edges[vertex]]))
                    repeats = paths.get(vertex, repeats)
                    continue
                for target in edges.get(vertex, ()):
                    if size := known(target):
                        if type(target) is not str and type(target) is not Linked:
                            own += size
                        elif size > inherited:
                            inherited = size
            if size := own * repeats + inherited:
                for vertex in group:
                    sizes[vertex] = size if size < _LARGEST_TREE else _LARGEST_TREE
        return sizes

    @cached_property
    def cycles(self) -> list[Cycle]:
        cycles, generators, successors = [], self.unfolding.generators, self.unfolding.next
        for group in self.groups:
            if len(group) > 1:
                inside = set(group)  # a domain also closes a loop, but at the same node
                if members := [
                    each for each in group if each in generators and not inside.isdisjoint(successors[each])
                ]:
                    cycles.append(self._cycle(group, members))
        return cycles

    def _cycle(self, group: list[Vertex], members: list[Vertex]) -> Cycle:
        same, marks = self._within(group), Marks()
        bit_range = marks.add(members)
        at = inherited_bits(same, marks).get
        successors = Counter(
            [at(filler, 0) | at(link, 0) for filler, link in map(self.unfolding.next.__getitem__, members)]
        )
        fan_out, kinds = _spread(successors, 0, bit_range)[0], len(successors)
        # A path ends where a kind of node comes again, which grows likelier with each step.
        paths = math.prod(max(fan_out * (1 - step / kinds), 1) for step in range(min(kinds, _DEEPEST)))
        return Cycle(members, fan_out, int(min(paths, _LARGEST_TREE)))

    def features(self) -> dict[str, float]:
        unfolding, classes = self.unfolding, self._census.ontology.classes
        everywhere, anywhere = self.at_node.get(THING, 0), self.in_model.get(THING, 0)
        two_way = set(self.two_way)
        features: dict[str, float] = {
            "existentials": len(unfolding.generators),
            "two_way_existentials": len(self.two_way),
            "choices": len(unfolding.choices),
            "horn_choices": len(unfolding.horn_choices),
            "bounds": len(unfolding.bounds),
            "nominals": len(unfolding.nominals),
            "global_choices": self.bit_ranges["choices"].count(everywhere),
            "global_horn_choices": self.bit_ranges["horn_choices"].count(everywhere),
            "global_nodes": self.bit_ranges["nodes"].count(anywhere),
            "unabsorbed_inclusions": unfolding.absorbed[type(None)],
            "property_absorbed_inclusions": unfolding.absorbed[Linked],
            "class_absorbed_inclusions": unfolding.absorbed[str],
            "cyclic_existentials": sum(len(cycle.generators) for cycle in self.cycles),
            "largest_cycle": max((len(cycle.generators) for cycle in self.cycles), default=0),
            "cycle_fan_out": max((cycle.fan_out for cycle in self.cycles), default=0),
            "cycle_paths": max((cycle.paths for cycle in self.cycles), default=0),
            "two_way_cycle_paths": max(
                (cycle.paths for cycle in self.cycles if not two_way.isdisjoint(cycle.generators)), default=0
            ),
            "most_nominal_choices": max(
                (len(each.individuals) for each in unfolding.nominals if isinstance(each, owl.ObjectOneOf)), default=0
            ),
        }
        for prefix, masks, common, kinds in (
            ("model", self.in_model, anywhere, tuple(self.bit_ranges)),
            ("node", self.at_node, everywhere, ("choices", "horn_choices", "bounds")),
        ):
            distinct = Counter(map(masks.get, classes)) if masks else Counter()
            for kind in kinds:
                mean, most = _spread(distinct, common, self.bit_ranges[kind])
                features[f"{prefix}_{kind}"], features[f"most_{prefix}_{kind}"] = mean, most
        return features | self._tree_features(classes) | self._products(features, len(classes))

    def _tree_features(self, classes: Sequence[str]) -> dict[str, float]:
        sizes = list(filter(None, map(self.trees.get, classes)))
        return {
            "largest_tree": max(sizes, default=0),
            "largest_two_way_tree": max(map(self.trees.__getitem__, self.two_way), default=0),
            "typical_tree": math.expm1(share(math.fsum(map(math.log1p, sizes)), len(classes))),
        }

    def _products(self, features: dict[str, float], classes: int) -> dict[str, float]:
        """Features that are products of others: costs multiply, which trees learn poorly from the factors alone."""
        individuals = len(self._census.entities(owl.NAMED_INDIVIDUAL))
        hard, horn = (self._at_successors(self.bit_ranges[kind]) for kind in ("choices", "horn_choices"))
        hard, horn = max(hard, features["node_choices"]), max(horn, features["node_horn_choices"])
        nodes, asserted = 1 + features["model_nodes"], self.in_model.get(INDIVIDUALS, 0)
        asserted_nodes = self._asserted_nodes() if self._census.nominals else 0
        return {
            "choices_per_node": hard,
            "horn_choices_per_node": horn,
            "branching": nodes * hard,
            "tableau_branching": nodes * (hard + horn),
            "two_way_branching": features["model_two_way_nodes"] * (hard + horn),
            "two_way_bounds": features["model_two_way_nodes"] * features["model_bounds"],
            "all_nodes": classes * features["model_nodes"],
            "all_branching": classes * nodes * hard,
            "all_tableau_branching": classes * nodes * (hard + horn),
            "individual_nodes": individuals * self.bit_ranges["nodes"].count(asserted),
            "individual_choices": individuals * self.bit_ranges["choices"].count(asserted),
            "asserted_nodes": asserted_nodes,
            "test_nodes": features["model_nodes"] + asserted_nodes,
            "nominal_work": individuals * features["model_nominals"] * (1 + hard + horn),
            "nominal_tests": classes * individuals if features["nominals"] else 0,
        }

    def _asserted_nodes(self) -> float:
        """The nodes in a model of the individuals. Each makes its own successors; those further down are shared."""
        census, nodes = self._census, self.bit_ranges["nodes"]
        at = (self.at_node or inherited_bits(self.unfolding.same, self.marks, self.node_groups)).get
        masks = defaultdict(int, dict.fromkeys(census.entities(owl.NAMED_INDIVIDUAL), 0))
        for typing in census.of(owl.ClassAssertion):
            kind = typing.expression if isinstance(typing.expression, str) else owl.ObjectOneOf((typing.individual,))
            masks[typing.individual] |= at(kind, 0)
        for link in census.of(owl.ObjectPropertyAssertion):
            masks[link.subject] |= at(Linked(link.property), 0)
            masks[link.object] |= at(Linked(inverse(link.property)), 0)
        successors = _spread(Counter(masks.values()), at(THING, 0), nodes)[0]
        return len(masks) * (1 + successors) + nodes.count(self.in_model.get(INDIVIDUALS, 0))

    def _at_successors(self, bit_range: BitRange) -> float:
        """The mean count at the nodes that existential restrictions make."""
        if not bit_range.bits:
            return 0
        at: Callable[[Vertex, int], int] = self.at_node.get
        starts = [self.unfolding.next[vertex] for vertex in self.unfolding.generators]
        return _spread(Counter([at(filler, 0) | at(link, 0) for filler, link in starts]), at(THING, 0), bit_range)[0]


def _spread(masks: Counter[Any], common: int, bit_range: BitRange) -> tuple[float, float]:
    """The mean and the greatest count."""
    if not bit_range.bits:
        return 0, 0
    bits, total, most = bit_range.bits, 0, 0
    for mask, times in masks.items():
        count = (((mask or 0) | common) & bits).bit_count()
        total += count * times
        if count > most:
            most = count
    return share(total * bit_range.scale, masks.total()), most * bit_range.scale
