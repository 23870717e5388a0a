"""Looking inside axioms: one at a time, or a whole table at once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from ontolint.owl.axioms import (
    ENTITY_KINDS,
    AnnotationAssertion,
    ClassAssertion,
    DataPropertyAssertion,
    Declaration,
    NegativeDataPropertyAssertion,
    NegativeObjectPropertyAssertion,
    ObjectPropertyAssertion,
)
from ontolint.owl.expressions import Node, is_anonymous
from ontolint.owl.shapes import SHAPES, Slot

N = TypeVar("N", bound=Node)


def _members(node: Node) -> Iterator[tuple[Slot, Any]]:
    for slot in SHAPES[type(node)]:
        value = getattr(node, slot.name)
        for member in value if slot.many else (value,):
            yield slot, member


def nested(node: Node) -> Iterator[Node]:
    """The node, then every node inside it, once per occurrence."""
    yield node
    for _, member in _members(node):
        if isinstance(member, Node):
            yield from nested(member)


def entities(node: Node) -> Iterator[tuple[str, str]]:
    """The kind and IRI of every entity in the node, in the order of the functional syntax."""
    if isinstance(node, Declaration):
        yield node.kind, node.iri
    for slot, member in _members(node):
        if isinstance(member, Node):
            yield from entities(member)
        elif slot.entity_kind and not is_anonymous(member):
            yield slot.entity_kind, member


def subject(node: Node) -> str | None:
    """The entity that a person would say an axiom is about."""
    match node:
        case ClassAssertion():
            return node.individual
        case (
            AnnotationAssertion()
            | ObjectPropertyAssertion()
            | DataPropertyAssertion()
            | NegativeObjectPropertyAssertion()
            | NegativeDataPropertyAssertion()
        ):
            return node.subject
    return next((iri for _, iri in entities(node)), None)


class Signature:
    """The distinct entities and nodes in some tables of axioms, in a fixed order.

    It works column by column, which keeps the loops in C: a walk of each axiom would cost more than parsing it.
    """

    def __init__(self, tables: Mapping[Any, Collection[Any]]) -> None:
        self.entities: dict[str, dict[str, None]] = {kind: {} for kind in ENTITY_KINDS}
        self.anonymous_individuals: dict[str, None] = {}
        self._nodes: defaultdict[type, dict[Any, None]] = defaultdict(dict)
        for declaration in tables.get(Declaration, ()):
            self.entities[declaration.kind][declaration.iri] = None
        while tables:
            found: defaultdict[type, list[Node]] = defaultdict(list)
            for node_type, nodes in tables.items():
                for slot in SHAPES[node_type]:
                    if slot.holds not in ("IRI", "AnnotationValue", "int", "str"):
                        column = map(attrgetter(slot.name), nodes)
                        self._add(slot, dict.fromkeys(chain.from_iterable(column) if slot.many else column), found)
            tables = found

    def _add(self, slot: Slot, members: Iterable[Any], found: defaultdict[type, list[Node]]) -> None:
        named = self.entities[slot.entity_kind] if slot.entity_kind else {}
        for member in members:
            if type(member) is str:
                (self.anonymous_individuals if member[:2] == "_:" else named)[member] = None
            elif member not in (seen := self._nodes[type(member)]):
                seen[member] = None
                found[type(member)].append(member)

    def nodes(self, node_type: type[N]) -> list[N]:
        """The expressions, literals or atoms of a type. Annotation values are not among them."""
        return [node for kind, nodes in self._nodes.items() if issubclass(kind, node_type) for node in nodes]
