"""Instance data under keys."""

from collections.abc import Iterator

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.owl.vocabulary import XSD
from ontolint.training.series.shapes.material import (
    CODE,
    ITEM,
    KIND,
    LINK,
    MARKED,
    NAMESPACE,
    YEAR,
    Shape,
    coded_items,
    numbered,
    stars,
    with_a_nominal,
    years,
)


def data_key(count: int) -> Iterator[Axiom]:
    yield owl.HasKey(ITEM, (), (CODE,))
    yield from coded_items(count)


def _keyed_by_code_and_year(kind: str, count: int, different_years: int) -> Iterator[Axiom]:
    yield owl.HasKey(kind, (), operands([CODE, YEAR]))
    yield from coded_items(count)
    yield from years(count, different_years)


def inherited_compound_key(count: int) -> Iterator[Axiom]:
    return _keyed_by_code_and_year(KIND, count, 30)


def compound_key(count: int) -> Iterator[Axiom]:
    return _keyed_by_code_and_year(ITEM, count, count)


def key_of_three_parts(count: int) -> Iterator[Axiom]:
    parts = numbered(NAMESPACE + "part", 3)
    yield owl.HasKey(ITEM, (), operands(parts))
    for number, item in enumerate(numbered(NAMESPACE + "item", count)):
        yield owl.ClassAssertion(ITEM, item)
        for part, digit in zip(parts, (number % 10, number // 10 % 10, number // 100), strict=True):
            yield owl.DataPropertyAssertion(part, item, owl.Literal(str(digit)))


def key_on_numbers(count: int) -> Iterator[Axiom]:
    yield owl.HasKey(KIND, (), (YEAR,))
    yield owl.DataPropertyDomain(YEAR, KIND)
    for number, item in enumerate(numbered(NAMESPACE + "item", count)):
        yield owl.DataPropertyAssertion(YEAR, item, owl.Literal(str(number), XSD + "integer"))


def key_within_a_hub(count: int) -> Iterator[Axiom]:
    yield owl.HasKey(ITEM, (LINK,), (CODE,))
    yield from coded_items(count)
    yield from stars(count, count // 3)


def object_key(count: int) -> Iterator[Axiom]:
    yield owl.HasKey(ITEM, (LINK,), ())
    yield from stars(count, 1)


def key_for_each_small_class(count: int) -> Iterator[Axiom]:
    kinds = numbered(NAMESPACE + "Kind", 40)
    yield from (owl.HasKey(kind, (), (CODE,)) for kind in kinds)
    for number, item in enumerate(numbered(NAMESPACE + "item", count)):
        yield owl.ClassAssertion(kinds[number % len(kinds)], item)
        yield owl.DataPropertyAssertion(CODE, item, owl.Literal(f"C{number}"))


def key_of_another_class(count: int) -> Iterator[Axiom]:
    yield owl.HasKey(MARKED, (), (CODE,))
    yield from coded_items(count)


def inverse_functional(count: int) -> Iterator[Axiom]:
    yield owl.InverseFunctionalObjectProperty(LINK)
    yield from stars(count, 1)


def functional_key(count: int) -> Iterator[Axiom]:
    yield owl.FunctionalDataProperty(CODE)
    yield from data_key(count)


def functional_compound_key(count: int) -> Iterator[Axiom]:
    yield owl.FunctionalDataProperty(YEAR)
    yield from compound_key(count)


def compound_key_with_few_years(count: int) -> Iterator[Axiom]:
    return _keyed_by_code_and_year(ITEM, count, 8)


def key_within_small_hubs(count: int) -> Iterator[Axiom]:
    yield owl.HasKey(ITEM, (LINK,), (YEAR,))
    yield owl.FunctionalDataProperty(YEAR)
    yield from stars(count, 12)
    yield from years(count, 12)


def key_and_a_nominal(count: int) -> Iterator[Axiom]:
    yield from with_a_nominal(40)
    yield from data_key(count)


KEY_SHAPES: tuple[Shape, ...] = (
    data_key,
    inherited_compound_key,
    compound_key,
    key_of_three_parts,
    key_on_numbers,
    key_within_a_hub,
    object_key,
    key_for_each_small_class,
    key_of_another_class,
    inverse_functional,
    functional_key,
    functional_compound_key,
    compound_key_with_few_years,
    key_within_small_hubs,
    key_and_a_nominal,
)
