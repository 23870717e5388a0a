"""Individuals that all differ, are listed or are counted, and plain records."""

from collections.abc import Iterator

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.owl.vocabulary import THING
from ontolint.training.series.shapes.material import (
    CODE,
    DERIVED,
    ITEM,
    KIND,
    LINK,
    MARKED,
    NAMESPACE,
    Shape,
    all_differ,
    coded_items,
    numbered,
    reaching,
    stars,
    tree,
    with_a_nominal,
)


def all_different(count: int) -> Iterator[Axiom]:
    yield all_differ(count)
    yield from coded_items(count)


def all_different_and_linked(count: int) -> Iterator[Axiom]:
    yield all_differ(count)
    yield owl.FunctionalObjectProperty(LINK)
    yield from tree(count)


def different_in_two_halves(count: int) -> Iterator[Axiom]:
    items = numbered(NAMESPACE + "item", count)
    yield from (owl.DifferentIndividuals(operands(items[start::2])) for start in range(2))
    yield from stars(count, 10)


def different_in_small_groups(count: int) -> Iterator[Axiom]:
    items = numbered(NAMESPACE + "item", count)
    yield from (owl.DifferentIndividuals(operands(items[start : start + 8])) for start in range(0, count - 1, 8))
    yield from coded_items(count)


def enumeration(count: int) -> Iterator[Axiom]:
    yield owl.EquivalentClasses(operands([ITEM, owl.ObjectOneOf(operands(numbered(NAMESPACE + "item", count)))]))
    yield owl.SubClassOf(MARKED, owl.ObjectSomeValuesFrom(LINK, ITEM))
    yield from coded_items(count)


def enumerated_range(count: int) -> Iterator[Axiom]:
    yield owl.ObjectPropertyRange(LINK, owl.ObjectOneOf(operands(numbered(NAMESPACE + "item", count))))
    for kind in numbered(NAMESPACE + "Kind", 10):
        yield owl.SubClassOf(kind, owl.ObjectSomeValuesFrom(LINK, ITEM))
    yield from coded_items(count)


def three_enumerations(count: int) -> Iterator[Axiom]:
    items = numbered(NAMESPACE + "item", count)
    for start, kind in enumerate(numbered(NAMESPACE + "Kind", 3)):
        yield owl.EquivalentClasses(operands([kind, owl.ObjectOneOf(operands(items[start::3]))]))
        yield owl.SubClassOf(MARKED, owl.ObjectSomeValuesFrom(f"{LINK}{start}", kind))


def many_classes(count: int) -> Iterator[Axiom]:
    """As many classes as a middling ontology has, each with a restriction, and records that do not touch them."""
    kinds = numbered(NAMESPACE + "Kind", 500)
    for number, kind in enumerate(kinds[1:]):
        yield owl.SubClassOf(kind, kinds[number // 5])
        yield owl.SubClassOf(kind, owl.ObjectSomeValuesFrom(DERIVED, f"{kind}Part"))
    yield from coded_items(count)
    yield from stars(count, 20)


def many_classes_and_a_nominal(count: int) -> Iterator[Axiom]:
    yield from with_a_nominal(classes=0)
    yield from many_classes(count)


def covered_class(count: int) -> Iterator[Axiom]:
    yield owl.DisjointUnion(ITEM, operands(numbered(NAMESPACE + "Kind", 3)))
    yield from reaching()
    yield from tree(count)


def plain_records(count: int) -> Iterator[Axiom]:
    yield owl.FunctionalDataProperty(CODE)
    yield owl.ObjectPropertyRange(LINK, KIND)
    yield from coded_items(count)
    yield from stars(count, 50)


def different_and_a_nominal(count: int) -> Iterator[Axiom]:
    yield from with_a_nominal(60)
    yield from all_different(count)


def _large_hub(least: int) -> Axiom:
    return owl.EquivalentClasses(operands([MARKED, owl.ObjectMinCardinality(least, owl.ObjectInverseOf(LINK), THING)]))


def counted_on_large_hubs(count: int) -> Iterator[Axiom]:
    yield _large_hub(3)
    yield from stars(count, count // 3)


def counted_on_middling_hubs(count: int) -> Iterator[Axiom]:
    yield _large_hub(5)
    yield from stars(count, 20)


def counted_in_pairs(count: int) -> Iterator[Axiom]:
    yield _large_hub(2)
    yield from stars(count, count // 2)


def counted_and_different(count: int) -> Iterator[Axiom]:
    yield _large_hub(4)
    yield all_differ(count)
    yield from stars(count, count // 10)


def limit_that_the_data_keeps(count: int) -> Iterator[Axiom]:
    yield owl.ObjectPropertyRange(LINK, owl.ObjectMaxCardinality(8, owl.ObjectInverseOf(LINK), THING))
    yield from stars(count, 8)


def limit_of_a_dozen(count: int) -> Iterator[Axiom]:
    yield owl.ObjectPropertyRange(LINK, owl.ObjectMaxCardinality(11, owl.ObjectInverseOf(LINK), THING))
    yield from stars(count, 11)


INDIVIDUAL_SHAPES: tuple[Shape, ...] = (
    all_different,
    all_different_and_linked,
    different_in_two_halves,
    different_in_small_groups,
    enumeration,
    enumerated_range,
    three_enumerations,
    many_classes,
    many_classes_and_a_nominal,
    covered_class,
    plain_records,
    different_and_a_nominal,
    counted_on_large_hubs,
    counted_on_middling_hubs,
    counted_in_pairs,
    counted_and_different,
    limit_that_the_data_keeps,
    limit_of_a_dozen,
)
