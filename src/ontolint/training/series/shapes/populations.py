"""Uneven data, as teams have it: skewed groups, missing values and lineages."""

from collections.abc import Iterable, Iterator
from random import Random

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.training.series.shapes.material import numbered

NS = "http://example.org/records#"
A, B, C, D = (owl.Variable(NS + name) for name in "abcd")


def members_of(kind: str, count: int) -> list[str]:
    return numbered(NS + kind.lower(), count)


def typed(kind: str, members: Iterable[str]) -> Iterator[Axiom]:
    return (owl.ClassAssertion(NS + kind, member) for member in members)


def linked(property: str, pairs: Iterable[tuple[str, str]]) -> Iterator[Axiom]:
    return (owl.ObjectPropertyAssertion(NS + property, one, other) for one, other in pairs)


def assigned(property: str, members: list[str], targets: list[str], skew: float = 0) -> Iterator[Axiom]:
    """One target for each member. The greater the skew, the more members go to the first targets."""
    weights = [(rank + 1) ** -skew for rank in range(len(targets))]
    return linked(property, zip(members, Random(property).choices(targets, weights, k=len(members)), strict=True))


def valued(property: str, members: list[str], period: int = 0, missing: float = 0) -> Iterator[Axiom]:
    """Values that are unique, or that repeat with the period. A share of the members has none."""
    random = Random(property)
    for number, member in enumerate(members):
        if random.random() >= missing:
            value = owl.Literal(f"{property}-{number % period if period else number}")
            yield owl.DataPropertyAssertion(NS + property, member, value)


def batches(members: list[str], largest: int) -> Iterator[list[str]]:
    random, start = Random(largest), 0
    while start < len(members) - 1:
        size = random.randint(2, largest)
        yield members[start : start + size]
        start += size


def lineage(members: list[str], reach: int) -> Iterator[tuple[str, str]]:
    """Each member with one of those up to `reach` places before it."""
    random = Random(reach)
    return ((members[at], members[random.randrange(max(0, at - reach), at)]) for at in range(1, len(members)))


def link_atom(property: str, one: owl.Variable, other: owl.Variable) -> owl.Atom:
    return owl.ObjectPropertyAtom(NS + property, one, other)


def swrl_rule(*body: owl.Atom, then: owl.Atom) -> Axiom:
    return owl.DLSafeRule(operands(body), (then,))


def defined(kind: str, property: str, filler: str) -> Axiom:
    return owl.EquivalentClasses(operands([NS + kind, owl.ObjectSomeValuesFrom(NS + property, NS + filler)]))
