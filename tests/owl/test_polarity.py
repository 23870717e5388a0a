import pytest
from support.limit_cases import ontology_of

from ontolint.owl import Axiom, ObjectHasSelf
from ontolint.owl.polarity import BOTH, NEGATIVE, POSITIVE, occurrences, polarities

SELF = ObjectHasSelf("http://example.org/#s")


@pytest.mark.parametrize(
    ("axioms", "polarity"),
    [
        ("SubClassOf(:A ObjectAllValuesFrom(:r {0}))", POSITIVE),
        ("SubClassOf(ObjectUnionOf(:B {0}) :A)", NEGATIVE),
        ("SubClassOf(ObjectComplementOf({0}) :A)", POSITIVE),
        ("SubClassOf(:A ObjectMaxCardinality(1 :r {0}))", NEGATIVE),
        ("SubClassOf(:A ObjectExactCardinality(1 :r {0}))", BOTH),
        ("SubClassOf(:A {0}) DisjointClasses(:B {0})", BOTH),
        ("EquivalentClasses(:A {0})", BOTH),
        ("ObjectPropertyDomain(:r {0})", POSITIVE),
        ("HasKey({0} (:r) ())", NEGATIVE),
        ("DLSafeRule(Body(ClassAtom({0} Variable(:x))) Head(ClassAtom(:A Variable(:x))))", NEGATIVE),
    ],
)
def test_polarity(axioms, polarity):
    ontology = ontology_of(axioms.format("ObjectHasSelf(:s)"))
    assert polarities(ontology)[SELF] == polarity
    assert (
        sum({side for axiom in ontology.axioms(Axiom) for part, side in occurrences(axiom) if part == SELF}) == polarity
    )
