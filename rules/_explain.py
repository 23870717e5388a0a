"""Words for the axioms that make a property non-simple or a chain irregular."""

from collections.abc import Iterable, Sequence

from ontolint.api import Related
from ontolint.owl import Axiom, Names, Node, ObjectCardinality, Ontology
from ontolint.owl import axioms as ax
from ontolint.owl.walk import entities, nested

MOST_OTHER_PLACES = 10
_LONGEST_AXIOM = 160

_USES: dict[type[Axiom], str] = {
    ax.FunctionalObjectProperty: "functionality",
    ax.InverseFunctionalObjectProperty: "inverse functionality",
    ax.IrreflexiveObjectProperty: "irreflexivity",
    ax.AsymmetricObjectProperty: "asymmetry",
    ax.DisjointObjectProperties: "disjointness",
}


def blamed(axioms: Sequence[Axiom], ontology: Ontology) -> Axiom:
    """The first that stands in a linted file, since a team can change only those; or else the first."""
    return next((axiom for axiom in axioms if axiom in ontology.own_tables.get(type(axiom), ())), axioms[0])


def use_of(axiom: Axiom, property: str | None) -> str:
    """What an axiom does to a property that only a simple property allows."""
    counts = any(isinstance(node, ObjectCardinality) and next(entities(node))[1] == property for node in nested(axiom))
    return _USES.get(type(axiom), "cardinality" if counts else "Self restriction")


def brief(node: Node, names: Names) -> str:
    shown = names.show(node)
    return shown if len(shown) <= _LONGEST_AXIOM else shown[: _LONGEST_AXIOM - 3] + "..."


def _step(axiom: Axiom, names: Names) -> str:
    show = names.show
    match axiom:
        case ax.TransitiveObjectProperty(property):
            return f"makes {show(property)} transitive"
        case ax.SubPropertyChainOf(links, sup):
            return f"makes the chain {' o '.join(map(show, links))} imply {show(sup)}"
        case ax.SubObjectPropertyOf(sub, sup):
            return f"puts {show(sub)} under {show(sup)}"
        case ax.InverseObjectProperties(first, second):
            return f"makes {show(first)} and {show(second)} inverses"
        case ax.EquivalentObjectProperties(members):
            return f"makes {' and '.join(map(show, members))} equivalent"
    return f"states {brief(axiom, names)}"


def steps(axioms: Iterable[Axiom], names: Names, without: Axiom | None = None) -> list[Related]:
    return [Related(axiom, _step(axiom, names)) for axiom in axioms if axiom != without]
