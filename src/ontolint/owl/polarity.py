"""On which side of an inclusion a class expression stands.

Positive is the superclass side, negative the subclass side. An equivalence puts an expression on both; a complement
and an upper bound swap the sides of what is inside them.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import Any

from ontolint.owl.axioms import (
    Axiom,
    ClassAssertion,
    DataPropertyDomain,
    DisjointClasses,
    DisjointUnion,
    DLSafeRule,
    EquivalentClasses,
    HasKey,
    ObjectPropertyDomain,
    ObjectPropertyRange,
    SubClassOf,
)
from ontolint.owl.expressions import (
    AnonymousClass,
    ClassAtom,
    ClassExpression,
    ObjectAllValuesFrom,
    ObjectComplementOf,
    ObjectExactCardinality,
    ObjectIntersectionOf,
    ObjectMaxCardinality,
    ObjectMinCardinality,
    ObjectSomeValuesFrom,
    ObjectUnionOf,
)
from ontolint.owl.ontology import Ontology

# Bits, so that BOTH is POSITIVE | NEGATIVE.
POSITIVE, NEGATIVE, BOTH = 1, 2, 3
_OPPOSITE = {POSITIVE: NEGATIVE, NEGATIVE: POSITIVE, BOTH: BOTH}

_SIDES: dict[type[Axiom], dict[str, int]] = {
    SubClassOf: {"sub": NEGATIVE, "sup": POSITIVE},
    EquivalentClasses: {"operands": BOTH},
    DisjointClasses: {"operands": NEGATIVE},
    DisjointUnion: {"union": BOTH, "operands": BOTH},
    ObjectPropertyDomain: {"domain": POSITIVE},
    ObjectPropertyRange: {"range": POSITIVE},
    DataPropertyDomain: {"domain": POSITIVE},
    HasKey: {"expression": NEGATIVE},
    ClassAssertion: {"expression": POSITIVE},
    DLSafeRule: {"body": NEGATIVE, "head": POSITIVE},
}


def _column(axioms: Iterable[Axiom], field: str) -> Iterable[ClassExpression]:
    values: Iterable[Any] = map(attrgetter(field), axioms)
    if field in ("body", "head"):
        return [atom.expression for atom in chain.from_iterable(values) if type(atom) is ClassAtom]
    return chain.from_iterable(values) if field == "operands" else values


def sides(axiom: Axiom) -> Iterator[tuple[ClassExpression, int]]:
    """An axiom's outermost class expressions, each with its polarity."""
    for field, polarity in _SIDES.get(type(axiom), {}).items():
        for expression in _column((axiom,), field):
            yield expression, polarity


def parts(expression: ClassExpression, polarity: int) -> tuple[tuple[ClassExpression, ...], int]:
    """The class expressions directly inside one, and the polarity that they have there."""
    if isinstance(expression, ObjectSomeValuesFrom | ObjectAllValuesFrom | ObjectMinCardinality):
        return (expression.filler,), polarity
    if isinstance(expression, ObjectIntersectionOf | ObjectUnionOf):
        return expression.operands, polarity
    if isinstance(expression, ObjectComplementOf):
        return (expression.operand,), _OPPOSITE[polarity]
    if isinstance(expression, ObjectMaxCardinality):
        return (expression.filler,), _OPPOSITE[polarity]
    if isinstance(expression, ObjectExactCardinality):
        return (expression.filler,), BOTH
    return (), polarity


def occurrences(axiom: Axiom) -> Iterator[tuple[ClassExpression, int]]:
    """Every class expression in an axiom, named classes too, each with its polarity."""
    pending = list(sides(axiom))
    while pending:
        yield (occurrence := pending.pop())
        inner, polarity = parts(*occurrence)
        pending.extend((part, polarity) for part in inner)


def polarities(ontology: Ontology) -> dict[AnonymousClass, int]:
    """Each anonymous class expression of the closure, with all the polarities that it has anywhere."""
    found: dict[AnonymousClass, int] = {}
    pending = [
        (_column(ontology.tables.get(axiom_type, ()), field), polarity)
        for axiom_type, fields in _SIDES.items()
        for field, polarity in fields.items()
    ]
    while pending:
        expressions, polarity = pending.pop()
        for expression in expressions:
            if not isinstance(expression, str) and polarity & ~(known := found.get(expression, 0)):
                found[expression] = known | polarity
                pending.append(parts(expression, polarity))
    return found
