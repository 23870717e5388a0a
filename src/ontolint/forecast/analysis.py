"""Everything that is measured of one ontology, worked out only when a model or an explanation asks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from ontolint.forecast.features import construct_counts, constructors, hierarchies, known_bugs, published
from ontolint.forecast.features.census import Census
from ontolint.forecast.features.counting import Counting
from ontolint.forecast.features.instance_data import InstanceData
from ontolint.forecast.features.roles import Automata, Roles
from ontolint.forecast.features.search import Search
from ontolint.forecast.features.unfolding import Unfolding
from ontolint.forecast.features.values import Values
from ontolint.forecast.model import MODELLED, PROBE
from ontolint.owl import Ontology
from ontolint.owl.properties import PropertyHierarchy
from ontolint.reasoners.limits import Limits

if TYPE_CHECKING:
    from ontolint.forecast.losses import Losses


class Analysis:
    """An ontology's features, worked out group by group. `analysis[name]` is one's value."""

    def __init__(self, ontology: Ontology, properties: PropertyHierarchy, limits: Limits, probe: bool = True) -> None:
        self.ontology, self.limits, self._probe = ontology, limits, probe
        self.census = Census(ontology, properties)
        self.roles = Roles(self.census)
        self.values = Values(self.census)
        self._known: dict[str, float] = {}
        self._pending = self._groups()

    @classmethod
    def of(cls, ontology: Ontology, probe: bool = True) -> Analysis:
        properties = PropertyHierarchy(ontology)
        return cls(ontology, properties, Limits(ontology, properties), probe)

    @cached_property
    def search(self) -> Search:
        return Search(self.census, self.roles, Unfolding(self.census, self.roles))

    @cached_property
    def automata(self) -> Automata:
        return Automata(self.census)

    @cached_property
    def counting(self) -> Counting:
        return Counting(self.roles, self.search)

    @cached_property
    def instance_data(self) -> InstanceData:
        return InstanceData(self.census, self.search.unfolding)

    @cached_property
    def losses(self) -> Losses:
        from ontolint.forecast.losses import Losses

        return Losses(self.census, self.limits)

    @cached_property
    def is_inconsistent(self) -> bool:
        """Whether the probe proves it."""
        from ontolint.forecast.probe import proves_inconsistency

        return self._probe and proves_inconsistency(self)

    def _groups(self) -> Iterator[dict[str, float]]:
        """The groups of features. The default reasoner's come first, so that a default run stops early."""
        census = self.census
        yield published.size(census)
        yield published.classes(census)
        yield hierarchies.hierarchies(census)
        yield constructors.constructors(census)
        yield construct_counts.constructs(census)
        yield construct_counts.beyond_dl(census)
        yield self.values.features()
        yield self.search.features()
        yield self.roles.features(self.search.unfolding.linking_properties())
        yield self.automata.features()
        yield self.counting.features()
        yield self.instance_data.features()
        for reasoner in MODELLED:
            yield known_bugs.bugs_of(reasoner, self.limits)
            yield {f"skipped_by_{reasoner}": sum(breach.count for breach in self.limits.ignored(reasoner))}
        yield {"inherited_matches": len(list(known_bugs.inherited_matches(census)))}
        yield {f"refused_by_{reasoner}": len(self.limits.refusals(reasoner)) for reasoner in MODELLED}
        yield construct_counts.pellint(census, self.search)
        yield constructors.patterns(census)
        yield hierarchies.degrees(census)
        yield published.annotated_size(census)

    def __getitem__(self, name: str) -> float:
        if name == PROBE:
            return float(self.is_inconsistent)
        while name not in self._known and (group := next(self._pending, None)) is not None:
            self._known |= group
        return self._known[name] if name in self._known else self.losses.features[name]

    def features(self, with_losses: bool = True) -> dict[str, float]:
        for group in self._pending:
            self._known |= group
        return self._known | {PROBE: self[PROBE]} | (self.losses.features if with_losses else {})
