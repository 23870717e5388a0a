"""Literals, expressions and rule atoms, under the names of the OWL 2 structural specification.

An entity is its IRI, a plain string: the field that holds it says what kind it is. An anonymous individual is a
string that starts with `_:`. Fields stand in the order of the functional syntax, and `shapes` reads their annotations.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from msgspec import Struct

from ontolint.owl.vocabulary import XSD_STRING

T = TypeVar("T")

IRI: TypeAlias = str
Class: TypeAlias = str
Datatype: TypeAlias = str
ObjectProperty: TypeAlias = str
DataProperty: TypeAlias = str
AnnotationProperty: TypeAlias = str
Individual: TypeAlias = str


class Node(Struct, frozen=True, gc=False):
    """Immutable, and equal to any node of the same type and fields."""


def operands(members: Iterable[T]) -> tuple[T, ...]:
    """The one spelling of a set: distinct members in a fixed order, entities first."""
    distinct = set(members)
    nodes = [member for member in distinct if type(member) is not str]
    if len(nodes) == 1:  # its place is known without spelling it out, which takes long if it is nested
        distinct.remove(nodes[0])
        return *sorted(distinct, key=repr), nodes[0]
    return tuple(sorted(distinct, key=repr))


def is_anonymous(individual: str) -> bool:
    return individual.startswith("_:")


class Literal(Node, frozen=True):
    """A plain string has the datatype xsd:string; one with a language, in lower case, has rdf:langString."""

    lexical: str
    datatype: Datatype = XSD_STRING
    language: str = ""


class Annotation(Node, frozen=True):
    property: AnnotationProperty
    value: AnnotationValue
    annotations: tuple[Annotation, ...] = ()


class ObjectInverseOf(Node, frozen=True):
    property: ObjectProperty


class AnonymousDataRange(Node, frozen=True):
    """Any data range but a datatype."""


class DataIntersectionOf(AnonymousDataRange, frozen=True):
    operands: tuple[DataRange, ...]


class DataUnionOf(AnonymousDataRange, frozen=True):
    operands: tuple[DataRange, ...]


class DataComplementOf(AnonymousDataRange, frozen=True):
    operand: DataRange


class DataOneOf(AnonymousDataRange, frozen=True):
    values: tuple[Literal, ...]


class FacetRestriction(Node, frozen=True):
    facet: IRI
    value: Literal


class DatatypeRestriction(AnonymousDataRange, frozen=True):
    datatype: Datatype
    restrictions: tuple[FacetRestriction, ...]


class AnonymousClass(Node, frozen=True):
    """Any class expression but a named class."""


class ObjectIntersectionOf(AnonymousClass, frozen=True):
    operands: tuple[ClassExpression, ...]


class ObjectUnionOf(AnonymousClass, frozen=True):
    operands: tuple[ClassExpression, ...]


class ObjectComplementOf(AnonymousClass, frozen=True):
    operand: ClassExpression


class ObjectOneOf(AnonymousClass, frozen=True):
    individuals: tuple[Individual, ...]


class ObjectSomeValuesFrom(AnonymousClass, frozen=True):
    property: ObjectPropertyExpression
    filler: ClassExpression


class ObjectAllValuesFrom(AnonymousClass, frozen=True):
    property: ObjectPropertyExpression
    filler: ClassExpression


class ObjectHasValue(AnonymousClass, frozen=True):
    property: ObjectPropertyExpression
    individual: Individual


class ObjectHasSelf(AnonymousClass, frozen=True):
    property: ObjectPropertyExpression


class ObjectCardinality(AnonymousClass, frozen=True):
    """An unqualified one has owl:Thing as its filler."""

    cardinality: int
    property: ObjectPropertyExpression
    filler: ClassExpression


class ObjectMinCardinality(ObjectCardinality, frozen=True):
    pass


class ObjectMaxCardinality(ObjectCardinality, frozen=True):
    pass


class ObjectExactCardinality(ObjectCardinality, frozen=True):
    pass


class DataSomeValuesFrom(AnonymousClass, frozen=True):
    property: DataProperty
    filler: DataRange


class DataAllValuesFrom(AnonymousClass, frozen=True):
    property: DataProperty
    filler: DataRange


class DataHasValue(AnonymousClass, frozen=True):
    property: DataProperty
    value: Literal


class DataCardinality(AnonymousClass, frozen=True):
    """An unqualified one has rdfs:Literal as its filler."""

    cardinality: int
    property: DataProperty
    filler: DataRange


class DataMinCardinality(DataCardinality, frozen=True):
    pass


class DataMaxCardinality(DataCardinality, frozen=True):
    pass


class DataExactCardinality(DataCardinality, frozen=True):
    pass


class Variable(Node, frozen=True):
    iri: IRI


class Atom(Node, frozen=True):
    """One condition or conclusion of a SWRL rule."""


class ClassAtom(Atom, frozen=True):
    expression: ClassExpression
    argument: IndividualArgument


class DataRangeAtom(Atom, frozen=True):
    range: DataRange
    argument: DataArgument


class ObjectPropertyAtom(Atom, frozen=True):
    property: ObjectPropertyExpression
    subject: IndividualArgument
    object: IndividualArgument


class DataPropertyAtom(Atom, frozen=True):
    property: DataProperty
    subject: IndividualArgument
    value: DataArgument


class BuiltInAtom(Atom, frozen=True):
    built_in: IRI
    arguments: tuple[DataArgument, ...]


class SameIndividualAtom(Atom, frozen=True):
    first: IndividualArgument
    second: IndividualArgument


class DifferentIndividualsAtom(Atom, frozen=True):
    first: IndividualArgument
    second: IndividualArgument


ClassExpression: TypeAlias = Class | AnonymousClass
DataRange: TypeAlias = Datatype | AnonymousDataRange
ObjectPropertyExpression: TypeAlias = ObjectProperty | ObjectInverseOf
AnnotationValue: TypeAlias = IRI | Literal
IndividualArgument: TypeAlias = Individual | Variable
DataArgument: TypeAlias = Literal | Variable
