"""Instance data on transitive, symmetric and chained properties."""

from collections.abc import Iterator

from ontolint import owl
from ontolint.owl import Axiom
from ontolint.training.series.shapes.material import (
    DERIVED,
    KIND,
    LINK,
    Shape,
    path,
    reaching,
    stars,
    tree,
)


def _network() -> Iterator[Axiom]:
    yield owl.TransitiveObjectProperty(LINK)
    yield owl.SymmetricObjectProperty(LINK)
    yield from reaching()


def network_as_a_tree(count: int) -> Iterator[Axiom]:
    yield from _network()
    yield from tree(count)


def network_of_large_stars(count: int) -> Iterator[Axiom]:
    yield from _network()
    yield owl.ObjectPropertyDomain(LINK, KIND)
    yield from stars(count, count // 2)


def network_of_small_stars(count: int) -> Iterator[Axiom]:
    yield from _network()
    yield from stars(count, 4)


def transitive_path(count: int) -> Iterator[Axiom]:
    yield owl.TransitiveObjectProperty(LINK)
    yield from reaching()
    yield from path(count)


def transitive_tree(count: int) -> Iterator[Axiom]:
    yield owl.TransitiveObjectProperty(LINK)
    yield from reaching()
    yield from tree(count)


def symmetric_star(count: int) -> Iterator[Axiom]:
    yield owl.SymmetricObjectProperty(LINK)
    yield from reaching()
    yield from stars(count, count)


def chain_on_one_hub(count: int) -> Iterator[Axiom]:
    yield owl.SubPropertyChainOf((LINK, owl.ObjectInverseOf(LINK)), DERIVED)
    yield from reaching(DERIVED)
    yield from stars(count, count)


LINK_SHAPES: tuple[Shape, ...] = (
    network_as_a_tree,
    network_of_large_stars,
    network_of_small_stars,
    transitive_path,
    transitive_tree,
    symmetric_star,
    chain_on_one_hub,
)
