"""Writing axioms in the OWL 2 functional syntax."""

from collections.abc import Callable
from typing import Any

from ontolint.owl.axioms import Declaration, DLSafeRule, HasKey, SubPropertyChainOf
from ontolint.owl.expressions import (
    Annotation,
    DataCardinality,
    FacetRestriction,
    Literal,
    Node,
    ObjectCardinality,
    is_anonymous,
)
from ontolint.owl.shapes import SHAPES
from ontolint.owl.vocabulary import RDFS_LITERAL, THING, XSD_STRING


def full_iri(iri: str) -> str:
    return iri if is_anonymous(iri) else f"<{iri}>"


def to_functional(node: Node | str, name: Callable[[str], str] = full_iri) -> str:
    """One axiom or expression on one line. `name` spells an IRI."""

    def write(*parts: Any) -> str:
        return " ".join(map(write_one, parts))

    def write_one(part: Any) -> str:
        match part:
            case str():
                return name(part)
            case int():
                return str(part)
            case tuple():
                return write(*part)
            case Literal(lexical, datatype, language):
                quoted = '"' + lexical.replace("\\", "\\\\").replace('"', '\\"') + '"'
                if language:
                    return f"{quoted}@{language}"
                return quoted if datatype == XSD_STRING else f"{quoted}^^{name(datatype)}"
            case Declaration(kind, iri):
                return f"Declaration({kind}({name(iri)}))"
            case SubPropertyChainOf(chain, sup):
                return f"SubObjectPropertyOf(ObjectPropertyChain({write(chain)}) {write(sup)})"
            case HasKey(expression, object_properties, data_properties):
                return f"HasKey({write(expression)} ({write(object_properties)}) ({write(data_properties)}))"
            case DLSafeRule(body, head):
                return f"DLSafeRule(Body({write(body)}) Head({write(head)}))"
            case FacetRestriction(facet, value):
                return write(facet, value)
            case Annotation(property, value, annotations):
                return f"Annotation({write(*annotations, property, value)})"
            case ObjectCardinality() | DataCardinality() if part.filler in (THING, RDFS_LITERAL):
                return f"{type(part).__name__}({write(part.cardinality, part.property)})"
        return f"{type(part).__name__}({write(*(getattr(part, slot.name) for slot in SHAPES[type(part)]))})"

    return write_one(node)
