"""Hierarchies, domains and types that contradict themselves, as far as that shows without a reasoner."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ontolint.api import Finding, Related, fixture, rule
from ontolint.owl import (
    Axiom,
    ClassAssertion,
    ClassExpression,
    DataPropertyDomain,
    DataPropertyRange,
    EquivalentClasses,
    Hierarchy,
    Names,
    ObjectPropertyDomain,
    ObjectPropertyRange,
    Ontology,
    SubClassOf,
    operands,
)
from ontolint.owl.datatypes import BINARIES, FLOATS, INSTANTS, REALS, STRINGS
from ontolint.owl.disjointness import Clash, Disjointness
from ontolint.owl.graphs import components, shortest_path
from ontolint.owl.hierarchy import conjuncts
from ontolint.owl.vocabulary import NOTHING, XSD, XSD_BOOLEAN

_MOST_STEPS = 8
# No two of these share a value.
_VALUE_SPACES = (
    REALS,
    STRINGS,
    INSTANTS,
    *({each} for each in (*sorted(FLOATS | BINARIES), XSD_BOOLEAN, XSD + "anyURI", XSD + "date")),
)


@fixture
def disjointness(ontology: Ontology, hierarchy: Hierarchy) -> Disjointness:
    return Disjointness(ontology, hierarchy)


def _latest_own(ontology: Ontology, axioms: Sequence[Axiom]) -> Axiom:
    """What was added last tends to stand last."""

    def lateness(axiom: Axiom) -> tuple[bool, int]:
        place = ontology.place(axiom)
        return (place.document in ontology.linted, place.origin or 0) if place else (False, 0)

    return max(axioms, key=lateness)


def _steps(axioms: Iterable[Axiom], without: Axiom, names: Names) -> list[Related]:
    others = [axiom for axiom in dict.fromkeys(axioms) if axiom != without]
    return [Related(axiom, f"states {names.show(axiom)}") for axiom in others[:_MOST_STEPS]]


@rule(severity="warning")
def check_subclass_cycle(ontology: Ontology, hierarchy: Hierarchy, names: Names) -> Iterator[Finding]:
    """Subclass axioms lead from a class back to itself.

    All the classes on the cycle become equivalent, and tree views break. Classes that are also stated to be equivalent
    are not reported. This is OOPS!'s P06.

    ## Bad
    ```turtle
    :Vehicle a owl:Class ; rdfs:subClassOf :Bicycle .
    :Bicycle a owl:Class ; rdfs:subClassOf :Vehicle .
    ```

    ## Good
    ```turtle
    :Vehicle a owl:Class .
    :Bicycle a owl:Class ; rdfs:subClassOf :Vehicle .
    ```

    ## How to fix
    Remove the axiom that points the wrong way. If the classes are the same, say so with an equivalence.
    """
    for group in [group for group in hierarchy.top_down if len(group) > 1]:
        members = set(group)
        edges = {
            child: sorted(
                parent
                for parent, axiom in hierarchy.parents[child].items()
                if parent in members
                and type(axiom) is SubClassOf
                and ontology.place(EquivalentClasses(operands((child, parent)))) is None
            )
            for child in sorted(group)
        }
        for ring in [sorted(ring) for ring in components(edges) if len(ring) > 1]:
            inside = set(ring)
            cycle = (
                shortest_path(
                    ring[0], ring[0], {each: [parent for parent in edges[each] if parent in inside] for each in ring}
                )
                or []
            )
            # The wrong axiom is likeliest at the top of the cycle, where it joins the rest of the hierarchy.
            tops = [edge for edge in pairwise(cycle) if not inside.issuperset(hierarchy.parents[edge[0]])]
            axioms = {hierarchy.parents[child][parent]: (child, parent) for child, parent in pairwise(cycle)}
            own = [axiom for axiom in axioms if axiom in ontology.own_tables.get(SubClassOf, ())]
            at = _latest_own(ontology, [axiom for axiom in own if axioms[axiom] in tops] or list(axioms))
            child, parent = axioms[at]
            yield Finding(
                child,
                f"{names.show(child)} is placed under {names.show(parent)}, which is already under it",
                at,
                notes=[f"this makes {len(ring):,} classes equivalent"],
                related=_steps(axioms, at, names),
                key="cycle",
            )


def _paths(classes: Iterable[str], clash: Clash, hierarchy: Hierarchy) -> dict[str, list[Axiom]]:
    """From each class that leads to one of the two, the axioms that do."""
    paths: dict[str, list[Axiom]] = {}
    for goal in (clash.first, clash.second):
        ways = [(each, [] if each == goal else hierarchy.path(each, goal)) for each in sorted(classes)]
        start, path = min(((each, path) for each, path in ways if path is not None), key=lambda way: len(way[1]))
        paths.setdefault(start, []).extend(path)
    return paths


@rule(severity="error")
def check_disjoint_parents(
    ontology: Ontology, hierarchy: Hierarchy, disjointness: Disjointness, names: Names
) -> Iterator[Finding]:
    """A class is under two disjoint classes, or is disjoint with a class above it.

    It can have no instances, and nor can anything under it. Only the topmost such class is reported.

    ## Bad
    ```turtle
    :Animal a owl:Class ; owl:disjointWith :Plant .
    :Plant a owl:Class .
    :Coral a owl:Class ; rdfs:subClassOf :Animal , :Plant .
    ```

    ## Good
    ```turtle
    :Animal a owl:Class ; owl:disjointWith :Plant .
    :Plant a owl:Class .
    :Coral a owl:Class ; rdfs:subClassOf :Animal .
    ```

    ## How to fix
    Remove one of the parents, or the disjointness. If you meant "one or the other", use a union.
    """
    for group in disjointness.root_causes:
        child = min(group)
        clash = disjointness.clash([child])
        if clash is None or NOTHING in (child, *hierarchy.parents.get(child, ())):  # empty on purpose
            continue
        first, second = names.show(clash.first), names.show(clash.second)
        axioms = _paths([child], clash, hierarchy)[child]
        direct = [axiom for axiom in axioms if axiom in hierarchy.parents[child].values()]
        at = _latest_own(ontology, [*direct, clash.axiom] if clash.first == child else direct)
        if at not in ontology.own_tables.get(type(at), ()):
            at = _latest_own(ontology, [*axioms, clash.axiom])
        message = (
            f"is under {second} and disjoint with it"
            if clash.first == child
            else f"is under the disjoint {first} and {second}"
        )
        related = _steps([clash.axiom, *axioms], at, names)
        yield Finding(child, f"{names.show(child)} {message}", at, related=related, key="unsatisfiable")


def _clashing(
    stated: Iterable[tuple[str, ClassExpression, Axiom]],
    ontology: Ontology,
    hierarchy: Hierarchy,
    disjointness: Disjointness,
    names: Names,
) -> Iterator[tuple[str, str, Axiom, list[Related]]]:
    """For each term whose classes cannot hold together: the term, the disjoint pair in words, where, and why."""
    by_term: defaultdict[str, dict[str, Axiom]] = defaultdict(dict)
    for term, expression, axiom in stated:
        for each in conjuncts(expression):
            if type(each) is str and each not in disjointness.unsatisfiable:
                by_term[term][each] = axiom
    for term, classes in by_term.items():
        if len(classes) > 1 and (clash := disjointness.clash(classes)):
            paths = _paths(classes, clash, hierarchy)
            at = _latest_own(ontology, [classes[each] for each in paths])
            why = [
                *(classes[each] for each in paths),
                clash.axiom,
                *(axiom for path in paths.values() for axiom in path),
            ]
            yield term, " and ".join(map(names.show, paths)), at, _steps(why, at, names)


@rule(severity="error")
def check_disjoint_types(
    ontology: Ontology, hierarchy: Hierarchy, disjointness: Disjointness, names: Names
) -> Iterator[Finding]:
    """An individual is stated to be in two disjoint classes.

    The whole ontology is inconsistent, so a reasoner gives no answers at all.

    ## Bad
    ```turtle
    :Animal a owl:Class ; owl:disjointWith :Plant .
    :Plant a owl:Class .
    :reef a :Animal , :Plant .
    ```

    ## Good
    ```turtle
    :Animal a owl:Class ; owl:disjointWith :Plant .
    :Plant a owl:Class .
    :reef a :Animal .
    ```

    ## How to fix
    Remove one of the types, or the disjointness.
    """
    if disjointness.is_stated:
        stated = ((each.individual, each.expression, each) for each in ontology.axioms(ClassAssertion))
        for individual, pair, at, related in _clashing(stated, ontology, hierarchy, disjointness, names):
            message = f"{names.show(individual)} is in both {pair}, which are disjoint"
            yield Finding(individual, message, at, related=related, key="types")


@rule(severity="error")
def check_conflicting_domains(
    ontology: Ontology, hierarchy: Hierarchy, disjointness: Disjointness, names: Names
) -> Iterator[Finding]:
    """A property has several domains, or several ranges, that cannot hold together.

    Several domains mean all of them at once, not any one. If two are disjoint, the property can never be used: the
    first statement with it makes the ontology inconsistent.

    ## Bad
    ```turtle
    :Person a owl:Class ; owl:disjointWith :Company .
    :Company a owl:Class .
    :owns a owl:ObjectProperty ; rdfs:domain :Person , :Company .
    ```

    ## Good
    ```turtle
    :Person a owl:Class ; owl:disjointWith :Company .
    :Company a owl:Class .
    :owns a owl:ObjectProperty ; rdfs:domain [ a owl:Class ; owl:unionOf ( :Person :Company ) ] .
    ```

    ## How to fix
    State one domain or range: their union, or a class above both.
    """
    domains: list[ObjectPropertyDomain | DataPropertyDomain] = [
        *ontology.axioms(ObjectPropertyDomain),
        *ontology.axioms(DataPropertyDomain),
    ]
    sides: dict[str, list[tuple[str, ClassExpression, Axiom]]] = {
        "domains": [(each.property, each.domain, each) for each in domains if type(each.property) is str],
        "ranges": [
            (each.property, each.range, each)
            for each in ontology.axioms(ObjectPropertyRange)
            if type(each.property) is str
        ],
    }
    for side, stated in sides.items():
        for property, pair, at, related in _clashing(stated, ontology, hierarchy, disjointness, names):
            yield Finding(property, f"has the {side} {pair}, which are disjoint", at, related=related, key=side)
    ranges: defaultdict[str, dict[int, DataPropertyRange]] = defaultdict(dict)
    for axiom in sorted(ontology.axioms(DataPropertyRange), key=repr):
        for number, space in enumerate(_VALUE_SPACES):
            if axiom.range in space:
                ranges[axiom.property].setdefault(number, axiom)
    for property, by_space in ranges.items():
        if len(axioms := list(by_space.values())) > 1:
            at = _latest_own(ontology, axioms)
            message = f"has the ranges {' and '.join(names.show(each.range) for each in axioms)}, which share no value"
            yield Finding(property, message, at, related=_steps(axioms, at, names), key="ranges")
