"""Small ontologies that count, each for any number. Hard shapes stand beside easy look-alikes."""

from collections.abc import Iterator

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.owl.vocabulary import THING
from ontolint.training.series.shapes.material import Shape, numbered

NAMESPACE = "http://example.org/counting#"
WHOLE, LARGE, PART, FIRST, SECOND, HAS = (
    NAMESPACE + name for name in ("Whole", "Large", "Part", "First", "Second", "has")
)


def _define(name: str, *parts: owl.ClassExpression) -> Axiom:
    return owl.EquivalentClasses(operands([name, owl.ObjectIntersectionOf(operands(parts)) if parts[1:] else parts[0]]))


def overlapping_kinds(number: int) -> Iterator[Axiom]:
    """Two counts that may be of the same parts, so their sum never has to be reached."""
    yield owl.SubClassOf(WHOLE, owl.ObjectMinCardinality(number, HAS, FIRST))
    yield owl.SubClassOf(WHOLE, owl.ObjectMinCardinality(number, HAS, SECOND))
    yield _define(LARGE, owl.ObjectMinCardinality(2 * number, HAS, THING))


def disjoint_kinds(number: int) -> Iterator[Axiom]:
    yield from overlapping_kinds(number)
    yield owl.DisjointClasses(operands([FIRST, SECOND]))


def exact_kinds_over_a_threshold(number: int) -> Iterator[Axiom]:
    for kind, count in ((FIRST, number), (SECOND, max(1, number // 4))):
        yield owl.SubClassOf(kind, PART)
        yield owl.SubClassOf(WHOLE, owl.ObjectExactCardinality(count, HAS, kind))
    yield owl.DisjointClasses(operands([FIRST, SECOND]))
    yield _define(LARGE, owl.ObjectMinCardinality(number, HAS, PART))


def kinds_without_a_total(number: int) -> Iterator[Axiom]:
    yield from (owl.SubClassOf(WHOLE, owl.ObjectMinCardinality(number, HAS, kind)) for kind in (FIRST, SECOND))
    yield owl.DisjointClasses(operands([FIRST, SECOND]))


def lone_exact_count(number: int) -> Iterator[Axiom]:
    yield owl.SubClassOf(WHOLE, owl.ObjectExactCardinality(number, HAS, PART))


def roomy_maximum(number: int) -> Iterator[Axiom]:
    yield owl.SubClassOf(WHOLE, owl.ObjectMinCardinality(2, HAS, PART))
    yield owl.SubClassOf(WHOLE, owl.ObjectMaxCardinality(number + 2, HAS, PART))


def one_option_of_each_feature(number: int) -> Iterator[Axiom]:
    features = numbered(NAMESPACE + "Feature", number)
    for position, feature in enumerate(features):
        options = numbered(f"{NAMESPACE}Option{position}v", 3)
        yield owl.DisjointUnion(feature, operands(options))
        yield owl.SubClassOf(WHOLE, owl.ObjectExactCardinality(1, HAS, feature))
        yield _define(f"{NAMESPACE}Trim{position}", WHOLE, owl.ObjectSomeValuesFrom(HAS, options[0]))
    yield owl.DisjointClasses(operands(features))


def options_under_a_total(number: int) -> Iterator[Axiom]:
    yield from one_option_of_each_feature(number)
    yield owl.SubClassOf(WHOLE, owl.ObjectMaxCardinality(number, HAS, THING))


def _members(number: int, needed: int) -> Iterator[Axiom]:
    members = operands(numbered(NAMESPACE + "member", number))
    yield _define(PART, owl.ObjectOneOf(members))
    yield owl.DifferentIndividuals(members)
    yield owl.SubClassOf(WHOLE, owl.ObjectMinCardinality(needed, HAS, PART))
    yield _define(LARGE, owl.ObjectHasValue(HAS, members[0]))


def all_members(number: int) -> Iterator[Axiom]:
    return _members(number, number)


def two_members(number: int) -> Iterator[Axiom]:
    return _members(number + 1, 2)


# By family, which is left out of training as a whole.
COUNTING_SHAPES: dict[str, tuple[Shape, ...]] = {
    "sums": (overlapping_kinds, disjoint_kinds, exact_kinds_over_a_threshold, kinds_without_a_total),
    "lone_bounds": (lone_exact_count, roomy_maximum),
    "options": (one_option_of_each_feature, options_under_a_total),
    "seats": (all_members, two_members),
}
