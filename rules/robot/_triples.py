"""The triples at the top of an axiom, with their ends in the order in which ROBOT writes them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ontolint import owl
from ontolint.owl.vocabulary import OWL, RDF, RDFS

TYPE = RDF + "type"
SUBCLASS_OF = RDFS + "subClassOf"
SUBPROPERTY_OF = RDFS + "subPropertyOf"
EQUIVALENT_CLASS = OWL + "equivalentClass"
EQUIVALENT_PROPERTY = OWL + "equivalentProperty"
DISJOINT_WITH = OWL + "disjointWith"
INVERSE_OF = OWL + "inverseOf"

Triple = tuple[Any, str, Any]

# The field that is the subject, the predicate, and the field that is the object.
DIRECTED: dict[type, tuple[str, str, str]] = {
    owl.SubClassOf: ("sub", SUBCLASS_OF, "sup"),
    owl.DisjointUnion: ("union", OWL + "disjointUnionOf", "operands"),
    owl.HasKey: ("expression", OWL + "hasKey", "object_properties"),
    owl.SubObjectPropertyOf: ("sub", SUBPROPERTY_OF, "sup"),
    owl.SubDataPropertyOf: ("sub", SUBPROPERTY_OF, "sup"),
    owl.SubAnnotationPropertyOf: ("sub", SUBPROPERTY_OF, "sup"),
    owl.SubPropertyChainOf: ("sup", OWL + "propertyChainAxiom", "chain"),
    owl.ObjectPropertyDomain: ("property", RDFS + "domain", "domain"),
    owl.DataPropertyDomain: ("property", RDFS + "domain", "domain"),
    owl.AnnotationPropertyDomain: ("property", RDFS + "domain", "domain"),
    owl.ObjectPropertyRange: ("property", RDFS + "range", "range"),
    owl.DataPropertyRange: ("property", RDFS + "range", "range"),
    owl.AnnotationPropertyRange: ("property", RDFS + "range", "range"),
}


def _rank(term: Any) -> tuple[bool, str, str]:
    """Names come before expressions, by namespace and then by what follows it."""
    if not isinstance(term, str):
        return True, "", ""
    tail = re.match(r"[\w.-]*[^\W\d]", term[::-1])
    split = len(term) - (tail.end() if tail else 0)
    return False, term[:split], term[split:]


def _neighbours(members: Sequence[Any], predicate: str) -> Iterator[Triple]:
    return ((one, predicate, other) for one, other in pairwise(sorted(members, key=_rank)))


def top_triples(axiom: owl.Axiom) -> Iterator[Triple]:
    """An expression stands in for its blank node. Axioms that no check looks at have none."""
    if fields := DIRECTED.get(type(axiom)):
        yield getattr(axiom, fields[0]), fields[1], getattr(axiom, fields[2])
        return
    match axiom:
        case owl.EquivalentClasses(members):
            yield from _neighbours(members, EQUIVALENT_CLASS)
        case owl.DatatypeDefinition(datatype, definition):
            yield datatype, EQUIVALENT_CLASS, definition
        case owl.DisjointClasses(members) if len(members) == 2:
            yield from _neighbours(members, DISJOINT_WITH)
        case owl.EquivalentObjectProperties(properties) | owl.EquivalentDataProperties(properties):
            yield from _neighbours(properties, EQUIVALENT_PROPERTY)
        case owl.DisjointObjectProperties(properties) | owl.DisjointDataProperties(properties) if len(properties) == 2:
            yield from _neighbours(properties, OWL + "propertyDisjointWith")
        case owl.InverseObjectProperties(first, second):
            yield from _neighbours((first, second), INVERSE_OF)
        case owl.ClassAssertion(expression, individual):
            yield individual, TYPE, expression
        case owl.ObjectPropertyAssertion(owl.ObjectInverseOf(property), subject, value):
            yield value, property, subject
        case owl.ObjectPropertyAssertion(str(property), subject, value):
            yield subject, property, value
        case owl.DataPropertyAssertion(property, subject, said) | owl.AnnotationAssertion(property, subject, said):
            yield subject, property, said
