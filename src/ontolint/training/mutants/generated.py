"""Small ontologies that may be hard, each beside look-alikes that are not. The reasoners say which is which."""

from collections.abc import Callable, Iterator
from random import Random

from ontolint import owl
from ontolint.owl import Axiom, operands
from ontolint.owl.vocabulary import RDFS_LITERAL, THING
from ontolint.training.mutants.material import NAMESPACE, spread
from ontolint.training.mutants.mutations import COUNTING

WHOLE, PART, HAS, OTHER = (NAMESPACE + name for name in ("Whole", "Part", "has", "other"))


def _names(stem: str, count: int) -> list[str]:
    return [f"{NAMESPACE}{stem}{number}" for number in range(count)]


def _define(name: str, meaning: owl.ClassExpression) -> Axiom:
    return owl.EquivalentClasses(operands([name, meaning]))


def sums(random: Random) -> Iterator[Axiom]:
    """So many parts of each kind, and a bound on the total that may or may not meet them."""
    kinds = _names("Kind", random.randint(2, 4))
    numbers = [max(1, round(each * random.uniform(0.6, 1))) for each in [spread(random, 2, 120)] * len(kinds)]
    counting = random.choice([owl.ObjectMinCardinality] * 2 + list(COUNTING))
    for kind, number in zip(kinds, numbers, strict=True):
        yield owl.SubClassOf(WHOLE, counting(number, HAS, kind))
    if random.random() < 0.7:
        yield owl.DisjointClasses(operands(kinds))
    total = max(1, round(sum(numbers) * random.choice([0.3, 0.8, 1, 1, 1, 1.5])))
    bound = random.choice(COUNTING)(total, random.choice([HAS] * 5 + [OTHER]), THING)
    yield from random.choice([[_define(NAMESPACE + "Large", bound)]] * 4 + [[owl.SubClassOf(WHOLE, bound)], []])


def thresholds(random: Random) -> Iterator[Axiom]:
    """Classes told apart by how many parts they have, as polygons are by their sides."""
    largest, filler = spread(random, 3, 200), random.choice([THING, PART])
    counting, defined = random.choice(COUNTING), random.random() < 0.6
    for name in _names("Size", spread(random, 1, 6)):
        bound = counting(random.randint(max(1, largest // 3), largest), HAS, filler)
        yield _define(name, owl.ObjectIntersectionOf((WHOLE, bound))) if defined else owl.SubClassOf(name, bound)


def lone_bounds(random: Random) -> Iterator[Axiom]:
    """Large numbers that nothing pushes against, on object and data properties."""
    for name, property in zip(_names("Holder", spread(random, 1, 5)), _names("holds", 5), strict=False):
        number = spread(random, 5, 1000)
        on_data = random.choice([owl.DataMinCardinality, owl.DataMaxCardinality])(number, property, RDFS_LITERAL)
        on_objects = random.choice(COUNTING)(number, property, random.choice([THING, PART]))
        yield owl.SubClassOf(name, on_data if random.random() < 0.2 else on_objects)


def assemblies(random: Random) -> Iterator[Axiom]:
    """Parts within parts, whose numbers multiply."""
    levels, most = _names("Level", random.randint(2, 7)), spread(random, 2, 30)
    counting = random.choice(COUNTING)
    for upper, lower in zip(levels, levels[1:], strict=False):  # noqa: RUF007
        yield owl.SubClassOf(upper, counting(random.randint(1, most), HAS, lower))
        if random.random() < 0.3:
            yield owl.SubClassOf(lower, owl.ObjectSomeValuesFrom(owl.ObjectInverseOf(HAS), upper))
    if random.random() < 0.6:
        yield owl.DisjointClasses(operands(levels))


def seats(random: Random) -> Iterator[Axiom]:
    """A closed list of individuals, and a count that it may be too short for."""
    members = operands(_names("member", spread(random, 3, 40)))
    yield _define(PART, owl.ObjectOneOf(members))
    if random.random() < 0.6:
        yield owl.DifferentIndividuals(members)
    number = max(1, round(len(members) * random.choice([0.1, 0.5, 1, 1.2])))
    yield owl.SubClassOf(WHOLE, random.choice(COUNTING)(number, HAS, PART))


GENERATORS: tuple[Callable[[Random], Iterator[Axiom]], ...] = (sums, sums, thresholds, lone_bounds, assemblies, seats)


def surroundings(random: Random) -> Iterator[Axiom]:
    """An ordinary hierarchy around the hard part, so that size alone tells nothing."""
    classes = _names("Plain", random.choice([0, spread(random, 2, 150)]))
    for number, name in enumerate(classes):
        yield owl.SubClassOf(name, random.choice([WHOLE, PART] if number < 2 else classes[:number]))
        if random.random() < 0.2:
            yield owl.SubClassOf(name, owl.ObjectSomeValuesFrom(NAMESPACE + "near", random.choice(classes)))
