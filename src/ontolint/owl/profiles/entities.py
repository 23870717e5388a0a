"""What OWL 2 DL asks of entities: declared, of one kind, and outside the reserved vocabulary."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from ontolint.owl.axioms import ANNOTATION_PROPERTY, CLASS, DATA_PROPERTY, DATATYPE, NAMED_INDIVIDUAL, OBJECT_PROPERTY
from ontolint.owl.expressions import Annotation
from ontolint.owl.ontology import Ontology
from ontolint.owl.profiles.violation import Fault
from ontolint.owl.vocabulary import (
    BOTTOM_DATA_PROPERTY,
    BOTTOM_OBJECT_PROPERTY,
    BUILT_IN_ANNOTATION_PROPERTIES,
    NOTHING,
    RESERVED_NAMESPACES,
    THING,
    TOP_DATA_PROPERTY,
    TOP_OBJECT_PROPERTY,
)

KIND_NAMES = {
    CLASS: "a class",
    DATATYPE: "a datatype",
    OBJECT_PROPERTY: "an object property",
    DATA_PROPERTY: "a data property",
    ANNOTATION_PROPERTY: "an annotation property",
    NAMED_INDIVIDUAL: "an individual",
}
_BUILT_IN = {
    CLASS: (THING, NOTHING),
    OBJECT_PROPERTY: (TOP_OBJECT_PROPERTY, BOTTOM_OBJECT_PROPERTY),
    DATA_PROPERTY: (TOP_DATA_PROPERTY, BOTTOM_DATA_PROPERTY),
    ANNOTATION_PROPERTY: BUILT_IN_ANNOTATION_PROPERTIES,
    NAMED_INDIVIDUAL: (),
}
_EXCLUSIVE_KINDS = ((CLASS, DATATYPE), *combinations((OBJECT_PROPERTY, DATA_PROPERTY, ANNOTATION_PROPERTY), 2))


def _undeclared(ontology: Ontology, kind: str, used: Iterable[str]) -> list[str]:
    """A reserved name is either built in or wrong whether it is declared or not."""
    return sorted(iri for iri in set(used) - ontology.declared[kind] if not iri.startswith(RESERVED_NAMESPACES))


def undeclared_terms(ontology: Ontology) -> Iterator[Fault]:
    for kind in (OBJECT_PROPERTY, DATA_PROPERTY, DATATYPE, CLASS):
        for iri in _undeclared(ontology, kind, ontology.signature.entities[kind]):
            yield Fault("undeclared-term", (kind, iri), f"{{}} is used as {KIND_NAMES[kind]} but not declared as one")


def _properties_outside_axioms(ontology: Ontology) -> set[str]:
    """Those that annotate a header, an axiom or another annotation."""
    used: set[str] = set()
    for document in ontology.documents:
        annotations: list[Annotation] = [
            *document.annotations,
            *chain.from_iterable(chain.from_iterable(document.axiom_annotations.values())),
        ]
        while annotations:
            used.update([annotation.property for annotation in annotations])
            annotations = [inner for annotation in annotations for inner in annotation.annotations]
    return used


def undeclared_annotation_properties(ontology: Ontology) -> Iterator[Fault]:
    kind, problem = "undeclared-annotation-property", "{} is used as an annotation property but not declared as one"
    in_axioms = ontology.signature.entities[ANNOTATION_PROPERTY]
    for iri in _undeclared(ontology, ANNOTATION_PROPERTY, in_axioms):
        yield Fault(kind, (ANNOTATION_PROPERTY, iri), problem)
    for iri in _undeclared(ontology, ANNOTATION_PROPERTY, _properties_outside_axioms(ontology) - in_axioms.keys()):
        yield Fault(kind, None, problem, iri)


def illegal_puns(ontology: Ontology) -> Iterator[Fault]:
    entities = ontology.signature.entities
    for one, other in _EXCLUSIVE_KINDS:
        for iri in sorted(entities[one].keys() & entities[other].keys()):
            # Blame the use that has no declaration, if there is one.
            odd = one if iri in ontology.declared[other] else other
            yield Fault("illegal-punning", (odd, iri), f"{{}} is both {KIND_NAMES[one]} and {KIND_NAMES[other]}")


def reserved_vocabulary(ontology: Ontology) -> Iterator[Fault]:
    for document in ontology.documents:
        for iri in (document.iri, document.version_iri):
            if iri and iri.startswith(RESERVED_NAMESPACES):
                yield Fault("reserved-vocabulary", None, "{} is reserved, and cannot name an ontology", iri)
    for kind, allowed in _BUILT_IN.items():
        for iri in [iri for iri in ontology.signature.entities[kind] if iri.startswith(RESERVED_NAMESPACES)]:
            if iri not in allowed:
                yield Fault("reserved-vocabulary", (kind, iri), f"{{}} is reserved, and cannot be {KIND_NAMES[kind]}")
