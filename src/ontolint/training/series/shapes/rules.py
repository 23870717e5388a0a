"""Instance data under SWRL rules."""

from collections.abc import Iterator

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.training.series.shapes.material import (
    DERIVED,
    ITEM,
    KIND,
    LINK,
    MARKED,
    NAMESPACE,
    YEAR,
    Shape,
    X,
    Y,
    Z,
    coded_items,
    numbered,
    path,
    stars,
    tree,
    years,
)


def _sibling_rule() -> Iterator[Axiom]:
    body = (owl.ObjectPropertyAtom(LINK, X, Z), owl.ObjectPropertyAtom(LINK, Y, Z))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(DERIVED, X, Y),))
    yield owl.ObjectPropertyDomain(DERIVED, KIND)


def rule_on_one_hub(count: int) -> Iterator[Axiom]:
    yield from _sibling_rule()
    yield from stars(count, count)


def rule_on_large_hubs(count: int) -> Iterator[Axiom]:
    yield from _sibling_rule()
    yield owl.SymmetricObjectProperty(DERIVED)
    yield from stars(count, count // 5)


def rule_on_small_hubs(count: int) -> Iterator[Axiom]:
    yield from _sibling_rule()
    yield from stars(count, 4)


def rule_on_all_pairs(count: int) -> Iterator[Axiom]:
    body = (owl.ClassAtom(ITEM, X), owl.ClassAtom(KIND, Y))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(DERIVED, X, Y),))
    yield from coded_items(count)


def rule_along_a_tree(count: int) -> Iterator[Axiom]:
    body = (owl.ObjectPropertyAtom(LINK, X, Y), owl.ObjectPropertyAtom(LINK, Y, Z))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(DERIVED, X, Z),))
    yield from tree(count)


def recursive_rule(count: int) -> Iterator[Axiom]:
    body = (owl.ObjectPropertyAtom(LINK, X, Y), owl.ObjectPropertyAtom(LINK, Y, Z))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(LINK, X, Z),))
    yield from path(count)


def rule_on_equal_values(count: int) -> Iterator[Axiom]:
    body = (owl.DataPropertyAtom(YEAR, X, Z), owl.DataPropertyAtom(YEAR, Y, Z), owl.ClassAtom(MARKED, Y))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(DERIVED, X, Y),))
    for number, item in enumerate(numbered(NAMESPACE + "item", count)):
        yield owl.ClassAssertion(MARKED if number % 2 else ITEM, item)
        yield owl.DataPropertyAssertion(YEAR, item, owl.Literal(f"Y{number % 3}"))


def _closure_of_a_path(first_step: str, count: int) -> Iterator[Axiom]:
    conclusion = (owl.ObjectPropertyAtom(DERIVED, X, Z),)
    yield owl.DLSafeRule((owl.ObjectPropertyAtom(LINK, X, Z),), conclusion)
    body = (owl.ObjectPropertyAtom(first_step, X, Y), owl.ObjectPropertyAtom(DERIVED, Y, Z))
    yield owl.DLSafeRule(operands(body), conclusion)
    yield from path(count)


def rule_down_a_path(count: int) -> Iterator[Axiom]:
    return _closure_of_a_path(LINK, count)


def rule_on_one_individual(count: int) -> Iterator[Axiom]:
    body = (owl.ClassAtom(ITEM, X), owl.ObjectPropertyAtom(LINK, X, Y))
    yield owl.DLSafeRule(operands(body), (owl.ClassAtom(MARKED, X),))
    yield from stars(count, count)


def rule_on_different_individuals(count: int) -> Iterator[Axiom]:
    body = (owl.ObjectPropertyAtom(LINK, X, Z), owl.ObjectPropertyAtom(LINK, Y, Z), owl.DifferentIndividualsAtom(X, Y))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(DERIVED, X, Y),))
    yield from stars(count, count // 2)


def rule_on_rare_equal_values(count: int) -> Iterator[Axiom]:
    body = (owl.DataPropertyAtom(YEAR, X, Z), owl.DataPropertyAtom(YEAR, Y, Z))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(DERIVED, X, Y),))
    yield from years(count, count // 2)


def rule_that_concludes_a_class(count: int) -> Iterator[Axiom]:
    body = (owl.ObjectPropertyAtom(LINK, X, Z), owl.ObjectPropertyAtom(LINK, Y, Z), owl.ClassAtom(ITEM, Y))
    yield owl.DLSafeRule(operands(body), (owl.ClassAtom(MARKED, X),))
    yield from stars(count, count)


def rule_on_triples(count: int) -> Iterator[Axiom]:
    third = owl.Variable(NAMESPACE + "w")
    body = (owl.ObjectPropertyAtom(LINK, each, Z) for each in (X, Y, third))
    yield owl.DLSafeRule(operands(body), (owl.ObjectPropertyAtom(DERIVED, X, Y),))
    yield from stars(count, count // 2)


def closure_by_two_rules(count: int) -> Iterator[Axiom]:
    return _closure_of_a_path(DERIVED, count)


RULE_SHAPES: tuple[Shape, ...] = (
    rule_on_one_hub,
    rule_on_large_hubs,
    rule_on_small_hubs,
    rule_on_all_pairs,
    rule_along_a_tree,
    recursive_rule,
    rule_on_equal_values,
    rule_down_a_path,
    rule_on_one_individual,
    rule_on_different_individuals,
    rule_on_rare_equal_values,
    rule_that_concludes_a_class,
    rule_on_triples,
    closure_by_two_rules,
)
