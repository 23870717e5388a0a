"""What each field of each node holds. Walkers, readers and writers are driven by this one table."""

from collections.abc import Iterator
from typing import NamedTuple

from ontolint.owl import axioms
from ontolint.owl.expressions import Node


class Slot(NamedTuple):
    name: str
    holds: str  # the annotation's name: "ClassExpression", "Individual", "int", ...
    many: bool
    entity_kind: str | None  # what a plain string in this field is


_ENTITY_KINDS = {
    "Class": axioms.CLASS,
    "ClassExpression": axioms.CLASS,
    "Datatype": axioms.DATATYPE,
    "DataRange": axioms.DATATYPE,
    "ObjectProperty": axioms.OBJECT_PROPERTY,
    "ObjectPropertyExpression": axioms.OBJECT_PROPERTY,
    "DataProperty": axioms.DATA_PROPERTY,
    "AnnotationProperty": axioms.ANNOTATION_PROPERTY,
    "Individual": axioms.NAMED_INDIVIDUAL,
    "IndividualArgument": axioms.NAMED_INDIVIDUAL,
}


def _slots(node_type: type[Node]) -> Iterator[Slot]:
    for base in reversed(node_type.__mro__[:-3]):
        for name, annotation in base.__annotations__.items():
            holds = annotation.removeprefix("tuple[").removesuffix(", ...]")
            yield Slot(name, holds, holds != annotation, _ENTITY_KINDS.get(holds))


def _concrete(node_type: type[Node]) -> Iterator[type[Node]]:
    if not node_type.__subclasses__():
        yield node_type
    for subtype in node_type.__subclasses__():
        yield from _concrete(subtype)


SHAPES: dict[type[Node], tuple[Slot, ...]] = {node_type: tuple(_slots(node_type)) for node_type in _concrete(Node)}
