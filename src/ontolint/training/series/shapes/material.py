"""The terms and the data that the shapes are made of."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from ontolint import owl
from ontolint.owl import Axiom, operands

NAMESPACE = "http://example.org/data#"
ITEM, KIND, MARKED, REACHED = (NAMESPACE + name for name in ("Item", "Kind", "Marked", "Reached"))
LINK, DERIVED, CODE, YEAR = (NAMESPACE + name for name in ("link", "derived", "code", "year"))
X, Y, Z = (owl.Variable(NAMESPACE + name) for name in "xyz")

Shape = Callable[[int], Iterator[Axiom]]


def numbered(stem: str, count: int) -> list[str]:
    return [f"{stem}{number}" for number in range(count)]


def coded_items(count: int) -> Iterator[Axiom]:
    yield owl.SubClassOf(ITEM, KIND)
    for number, item in enumerate(numbered(NAMESPACE + "item", count)):
        yield owl.ClassAssertion(ITEM, item)
        yield owl.DataPropertyAssertion(CODE, item, owl.Literal(f"C{number}"))


def stars(count: int, size: int) -> Iterator[Axiom]:
    """Items that link to a hub, so many to each."""
    for number, item in enumerate(numbered(NAMESPACE + "item", count)):
        yield owl.ClassAssertion(ITEM, item)
        yield owl.ObjectPropertyAssertion(LINK, item, f"{NAMESPACE}hub{number // size}")


def path(count: int) -> Iterator[Axiom]:
    for one, other in pairwise(numbered(NAMESPACE + "item", count)):
        yield owl.ClassAssertion(ITEM, one)
        yield owl.ObjectPropertyAssertion(LINK, other, one)


def tree(count: int) -> Iterator[Axiom]:
    items = numbered(NAMESPACE + "item", count)
    for number, item in enumerate(items[1:]):
        yield owl.ClassAssertion(ITEM, item)
        yield owl.ObjectPropertyAssertion(LINK, item, items[number // 4])


def reaching(property: str = LINK) -> Iterator[Axiom]:
    """A defined class that looks along the property."""
    yield owl.ClassAssertion(MARKED, f"{NAMESPACE}item0")
    yield owl.EquivalentClasses(operands([REACHED, owl.ObjectSomeValuesFrom(property, MARKED)]))


def years(count: int, different: int) -> Iterator[Axiom]:
    for number, item in enumerate(numbered(NAMESPACE + "item", count)):
        yield owl.DataPropertyAssertion(YEAR, item, owl.Literal(f"Y{number % different}"))


def all_differ(count: int) -> Axiom:
    return owl.DifferentIndividuals(operands(numbered(NAMESPACE + "item", count)))


def with_a_nominal(classes: int) -> Iterator[Axiom]:
    """Classes that have nothing to do with the data, and one definition that names an individual."""
    yield owl.EquivalentClasses(operands([MARKED, owl.ObjectHasValue(LINK, f"{NAMESPACE}hub0")]))
    for kind in numbered(NAMESPACE + "Kind", classes):
        yield owl.SubClassOf(kind, owl.ObjectSomeValuesFrom(DERIVED, KIND))
