"""How large a model a tableau reasoner builds for each class, and how many choices it meets there."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from ontolint import owl
from ontolint.owl.graphs import components
from ontolint.owl.properties import named
from ontolint.owl.vocabulary import THING
from ontolint.robustness.features.census import Census, share
from ontolint.robustness.features.masks import Family, Marks, gather
from ontolint.robustness.features.roles import Roles
from ontolint.robustness.features.unfolding import INDIVIDUALS, Linked, Unfolding, Vertex

_LARGEST_TREE = 1e30


class Search:
    def __init__(self, census: Census, roles: Roles, unfolding: Unfolding) -> None:
        self._census, self.unfolding = census, unfolding
        generators: dict[Any, int] = unfolding.generators
        self.two_way = (
            [vertex for vertex in generators if named(vertex.property) in roles.two_way] if roles.two_way else []
        )
        self.marks = Marks()
        self.families: dict[str, Family] = {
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
        return components(self.edges) if self.marks else []

    @cached_property
    def node_groups(self) -> list[list[Vertex]]:
        return components(self.unfolding.same)

    @cached_property
    def in_model(self) -> dict[Vertex, int]:
        """The marks that can turn up anywhere in a model of each vertex."""
        return gather(self.groups, self.edges, self.marks)

    @cached_property
    def at_node(self) -> dict[Vertex, int]:
        """Those that can turn up at its first node."""
        unfolding = self.unfolding
        searched = unfolding.choices or unfolding.horn_choices or unfolding.bounds
        return gather(self.node_groups, unfolding.same, self.marks) if searched else {}

    @cached_property
    def trees(self) -> dict[Vertex, float]:
        """The nodes below each vertex if none were shared. Of several superclasses the largest counts."""
        sizes: dict[Vertex, float] = {}
        known, generators, edges = sizes.get, self.unfolding.generators, self.edges
        for group in self.groups if generators else ():
            own = inherited = 0.0
            for vertex in group:
                if type(vertex) is not str and (count := generators.get(vertex)):
                    own += count * (1 + max([known(target, 0) for target in edges[vertex]]))
                    continue
                for target in edges.get(vertex, ()):
                    if size := known(target):
                        if type(target) is not str and type(target) is not Linked:
                            own += size
                        elif size > inherited:
                            inherited = size
            if size := own + inherited:
                for vertex in group:
                    sizes[vertex] = size if size < _LARGEST_TREE else _LARGEST_TREE
        return sizes

    @cached_property
    def cycles(self) -> list[list[Vertex]]:
        """The groups of existential restrictions that lead back to themselves."""
        generators = self.unfolding.generators
        return [
            members
            for group in self.groups
            if len(group) > 1 and (members := [vertex for vertex in group if vertex in generators])
        ]

    def features(self) -> dict[str, float]:
        unfolding, classes = self.unfolding, self._census.ontology.classes
        everywhere, anywhere = self.at_node.get(THING, 0), self.in_model.get(THING, 0)
        features: dict[str, float] = {
            "existentials": len(unfolding.generators),
            "two_way_existentials": len(self.two_way),
            "choices": len(unfolding.choices),
            "horn_choices": len(unfolding.horn_choices),
            "bounds": len(unfolding.bounds),
            "nominals": len(unfolding.nominals),
            "global_choices": self.families["choices"].count(everywhere),
            "global_horn_choices": self.families["horn_choices"].count(everywhere),
            "global_nodes": self.families["nodes"].count(anywhere),
            "unabsorbed_inclusions": unfolding.absorbed[type(None)],
            "property_absorbed_inclusions": unfolding.absorbed[Linked],
            "class_absorbed_inclusions": unfolding.absorbed[str],
            "cyclic_existentials": sum(map(len, self.cycles)),
            "largest_cycle": max(map(len, self.cycles), default=0),
        }
        for prefix, masks, common, kinds in (
            ("model", self.in_model, anywhere, tuple(self.families)),
            ("node", self.at_node, everywhere, ("choices", "horn_choices", "bounds")),
        ):
            distinct = Counter(map(masks.get, classes)) if masks else Counter()
            for kind in kinds:
                mean, most = _spread(distinct, common, self.families[kind])
                features[f"{prefix}_{kind}"], features[f"most_{prefix}_{kind}"] = mean, most
        return features | self._tree_features(classes) | self._products(features, len(classes))

    def _tree_features(self, classes: Sequence[str]) -> dict[str, float]:
        sizes = list(filter(None, map(self.trees.get, classes)))
        return {
            "largest_tree": max(sizes, default=0),
            "typical_tree": math.expm1(share(math.fsum(map(math.log1p, sizes)), len(classes))),
        }

    def _products(self, features: dict[str, float], classes: int) -> dict[str, float]:
        """Costs multiply, which trees learn poorly from the factors alone."""
        individuals = len(self._census.entities(owl.NAMED_INDIVIDUAL))
        hard, horn = (self._at_successors(self.families[kind]) for kind in ("choices", "horn_choices"))
        hard, horn = max(hard, features["node_choices"]), max(horn, features["node_horn_choices"])
        nodes, asserted = 1 + features["model_nodes"], self.in_model.get(INDIVIDUALS, 0)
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
            "individual_nodes": individuals * self.families["nodes"].count(asserted),
            "individual_choices": individuals * self.families["choices"].count(asserted),
            "nominal_work": individuals * features["model_nominals"] * (1 + hard + horn),
        }

    def _at_successors(self, family: Family) -> float:
        """The mean count at the nodes that existential restrictions make."""
        if not family.bits:
            return 0
        at: Callable[[Vertex, int], int] = self.at_node.get
        starts = [self.unfolding.next[vertex] for vertex in self.unfolding.generators]
        return _spread(Counter([at(filler, 0) | at(link, 0) for filler, link in starts]), at(THING, 0), family)[0]


def _spread(masks: Counter[Any], common: int, family: Family) -> tuple[float, float]:
    """The mean and the greatest count."""
    bits, total, most = family.bits, 0, 0
    for mask, times in masks.items() if bits else ():
        count = (((mask or 0) | common) & bits).bit_count()
        total += count * times
        if count > most:
            most = count
    return share(total * family.scale, masks.total()), most * family.scale
