"""One sorting of an ontology's axioms, shared by every group of features."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from ontolint import owl
from ontolint.owl import AnonymousClass, ClassExpression, Ontology
from ontolint.owl.document import A
from ontolint.owl.polarity import POSITIVE, parts, polarities
from ontolint.owl.properties import PropertyHierarchy
from ontolint.owl.vocabulary import NOTHING, THING

BUILT_IN_CLASSES = (THING, NOTHING)


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0


def percent(part: float, whole: float) -> float:
    return share(100 * part, whole)


def count_of(bound: owl.ObjectCardinality | owl.DataCardinality) -> int:
    """A cardinality, cut to what a float and a reasoner can hold."""
    return min(bound.cardinality, 2**31 - 1)


def inner(expression: ClassExpression) -> tuple[ClassExpression, ...]:
    """The class expressions one level down."""
    return parts(expression, POSITIVE)[0]


class Census:
    def __init__(self, ontology: Ontology, properties: PropertyHierarchy) -> None:
        self.ontology = ontology
        self.properties = properties
        # Large ontologies are mostly inclusions between two names, so those are kept apart and never walked.
        self.plain: list[Any] = []
        self.complex: list[owl.SubClassOf] = []
        for axiom in self.of(owl.SubClassOf):
            (self.plain if type(axiom.sub) is str and type(axiom.sup) is str else self.complex).append(axiom)
        # With one operand, these say nothing.
        self.equivalences = [axiom for axiom in self.of(owl.EquivalentClasses) if len(axiom.operands) > 1]
        self.disjointness = [axiom for axiom in self.of(owl.DisjointClasses) if len(axiom.operands) > 1]
        self._parts: dict[AnonymousClass, frozenset[ClassExpression]] = {}

    def of(self, kind: type[A]) -> Collection[A]:
        return self.ontology.tables.get(kind, ())

    def of_any(self, *kinds: type[owl.Axiom]) -> list[Any]:
        return [axiom for kind in kinds for axiom in self.of(kind)]

    def count(self, *bit_ranges: type[owl.Axiom]) -> int:
        return sum(len(table) for kind, table in self.ontology.tables.items() if issubclass(kind, bit_ranges))

    def entities(self, kind: str) -> Collection[str]:
        return self.ontology.signature.entities[kind]

    @cached_property
    def logical(self) -> int:
        return self.count(owl.LogicalAxiom)

    @cached_property
    def tbox(self) -> int:
        return self.count(owl.ClassAxiom)

    @cached_property
    def subclasses(self) -> list[ClassExpression]:
        """The left side of each inclusion."""
        return [axiom.sub for axiom in self.of(owl.SubClassOf)]

    @cached_property
    def polarities(self) -> dict[AnonymousClass, int]:
        return polarities(self.ontology)

    @cached_property
    def nominals(self) -> list[Any]:
        """The expressions that name individuals. With one, HermiT's test of each class takes in all individuals."""
        nodes = self.ontology.signature.nodes
        return [*nodes(owl.ObjectHasValue), *nodes(owl.ObjectOneOf)]

    def sides(self) -> Iterator[tuple[owl.Axiom, tuple[ClassExpression, ...]]]:
        """The inclusions that are not plain, and the equivalences, each with its class expressions."""
        for inclusion in self.complex:
            yield inclusion, (inclusion.sub, inclusion.sup)
        for equivalence in self.of(owl.EquivalentClasses):
            yield equivalence, equivalence.operands

    def parts(self, *expressions: ClassExpression) -> set[ClassExpression]:
        """The distinct class expressions in some, at any depth, with themselves and named classes."""
        found: set[ClassExpression] = set()
        for expression in expressions:
            if isinstance(expression, str):
                found.add(expression)
            elif type(expression) is owl.ObjectSomeValuesFrom and type(expression.filler) is str:
                found.update((expression, expression.filler))
            elif known := self._parts.get(expression):
                found |= known
            else:
                found |= self._parts.setdefault(expression, frozenset((expression, *self.parts(*inner(expression)))))
        return found
