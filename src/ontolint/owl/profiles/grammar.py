"""The grammars of OWL 2 EL, QL and RL."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from ontolint.owl import axioms as ax
from ontolint.owl import expressions as ex
from ontolint.owl.datatypes import FLOATS, INTEGER_RANGES, RATIONAL, REAL, xsd
from ontolint.owl.ontology import Ontology
from ontolint.owl.profiles.chain_ranges import chains_with_new_ranges
from ontolint.owl.profiles.data import datatypes_in_logic
from ontolint.owl.profiles.entities import BUILT_IN
from ontolint.owl.profiles.individuals import anonymous_assertions
from ontolint.owl.profiles.violation import Fault
from ontolint.owl.properties import PropertyHierarchy, named
from ontolint.owl.vocabulary import THING

# Where a class expression stands, in the words of a message.
SUB, SUPER, EQUIVALENT, ASSERTED = "as a subclass", "as a superclass", "in an equivalence", "in a class assertion"

# The outermost part of an expression that may not stand at a position, with that part's own position.
Offence: TypeAlias = tuple[ex.ClassExpression, str] | None

_POSITIONS: dict[type[ax.Axiom], dict[str, str]] = {
    ax.SubClassOf: {"sup": SUPER, "sub": SUB},  # the superclass is far likelier to offend
    ax.EquivalentClasses: {"operands": EQUIVALENT},
    ax.DisjointClasses: {"operands": SUB},
    ax.ObjectPropertyDomain: {"domain": SUPER},
    ax.ObjectPropertyRange: {"range": SUPER},
    ax.DataPropertyDomain: {"domain": SUPER},
    ax.HasKey: {"expression": SUB},
    ax.ClassAssertion: {"expression": ASSERTED},
}


def _ql_offence(expression: ex.ClassExpression, position: str) -> Offence:
    match expression:
        case str():
            return None
        case ex.DataSomeValuesFrom() if position != ASSERTED:
            return None
        case ex.ObjectSomeValuesFrom(_, str(filler)) if position == SUPER or (filler == THING and position != ASSERTED):
            return None
        case ex.ObjectIntersectionOf(operands) if position == SUPER:
            return next(filter(None, (_ql_offence(operand, SUPER) for operand in operands)), None)
        case ex.ObjectComplementOf(operand) if position == SUPER:
            return _ql_offence(operand, SUB)
    return expression, position


def _rl_offence(expression: ex.ClassExpression, position: str) -> Offence:
    position = SUPER if position == ASSERTED else position
    match expression:
        case str() if expression != THING:
            return None
        case ex.ObjectHasValue() | ex.DataHasValue():
            return None
        case ex.ObjectIntersectionOf(operands):
            return next(filter(None, (_rl_offence(operand, position) for operand in operands)), None)
        case ex.ObjectUnionOf(operands) if position == SUB:
            return next(filter(None, (_rl_offence(operand, SUB) for operand in operands)), None)
        case ex.ObjectOneOf() | ex.DataSomeValuesFrom() if position == SUB:
            return None
        case ex.ObjectSomeValuesFrom(_, filler) if position == SUB:
            return None if filler == THING else _rl_offence(filler, SUB)
        case ex.ObjectComplementOf(operand) if position == SUPER:
            return _rl_offence(operand, SUB)
        case ex.ObjectAllValuesFrom(_, filler) if position == SUPER:
            return _rl_offence(filler, SUPER)
        case ex.ObjectMaxCardinality(0 | 1, _, filler) if position == SUPER:
            return None if filler == THING else _rl_offence(filler, SUB)
        case ex.DataAllValuesFrom() | ex.DataMaxCardinality(0 | 1) if position == SUPER:
            return None
    return expression, position


class Grammar(NamedTuple):
    banned_axioms: tuple[type[ax.Axiom], ...]
    banned_nodes: tuple[type[ex.Node], ...]  # wherever they stand
    banned_datatypes: frozenset[str]
    offence: Callable[[ex.ClassExpression, str], Offence] | None  # None if the position does not matter
    anonymous_individuals: bool


_RICH_RANGES = (ex.DataUnionOf, ex.DataComplementOf, ex.DatatypeRestriction)
# Those whose intersections with others can be finite.
_FINITE_DATATYPES = FLOATS | xsd("boolean language") | (INTEGER_RANGES.keys() - xsd("integer nonNegativeInteger"))
_FUNCTIONALITY = (ax.FunctionalObjectProperty, ax.InverseFunctionalObjectProperty)
_BUILT_IN_PROPERTIES = [(kind, iri) for kind in (ax.OBJECT_PROPERTY, ax.DATA_PROPERTY) for iri in BUILT_IN[kind]]

_GRAMMARS: Mapping[str, Grammar] = {
    "EL": Grammar(
        (
            *(ax.DisjointUnion, ax.DLSafeRule, ax.DisjointObjectProperties, ax.DisjointDataProperties, *_FUNCTIONALITY),
            *(ax.InverseObjectProperties, ax.SymmetricObjectProperty, ax.AsymmetricObjectProperty),
            ax.IrreflexiveObjectProperty,
        ),
        (
            *(ex.ObjectInverseOf, ex.ObjectUnionOf, ex.ObjectComplementOf, ex.ObjectAllValuesFrom),
            *(ex.ObjectCardinality, ex.DataAllValuesFrom, ex.DataCardinality, *_RICH_RANGES),
        ),
        _FINITE_DATATYPES,
        None,
        anonymous_individuals=False,
    ),
    "QL": Grammar(
        (
            *(ax.DisjointUnion, ax.DLSafeRule, ax.SubPropertyChainOf, ax.TransitiveObjectProperty, *_FUNCTIONALITY),
            *(ax.FunctionalDataProperty, ax.HasKey, ax.SameIndividual, ax.IrreflexiveObjectProperty),
            *(ax.NegativeObjectPropertyAssertion, ax.NegativeDataPropertyAssertion),
        ),
        (ex.DataOneOf, *_RICH_RANGES),
        _FINITE_DATATYPES,
        _ql_offence,
        anonymous_individuals=False,
    ),
    "RL": Grammar(
        (ax.DisjointUnion, ax.DLSafeRule, ax.ReflexiveObjectProperty),
        (ex.DataOneOf, *_RICH_RANGES),
        frozenset((REAL, RATIONAL)),
        _rl_offence,
        anonymous_individuals=True,
    ),
}


def _misplaced(ontology: Ontology, profile: str, grammar: Grammar) -> Iterator[Fault]:
    if not (offence := grammar.offence):
        return
    for axiom_type, fields in _POSITIONS.items():
        table = () if axiom_type in grammar.banned_axioms else ontology.tables.get(axiom_type, ())
        for field, position in fields.items():
            for axiom, value in zip(table, map(attrgetter(field), table), strict=True):
                if type(value) is str and value != THING:
                    continue
                for expression in value if type(value) is tuple else (value,):
                    if found := offence(expression, position):
                        part, where = found
                        name, shown = ("owl:Thing", None) if isinstance(part, str) else (type(part).__name__, part)
                        problem = f"OWL 2 {profile} does not allow {'this ' * bool(shown)}{name} {where}"
                        yield Fault(f"{profile.lower()}-expression", axiom, problem, part=shown)


def _long_enumerations(ontology: Ontology) -> list[Any]:
    nodes = ontology.signature.nodes
    return [
        *(node for node in nodes(ex.ObjectOneOf) if len(node.individuals) > 1),
        *(node for node in nodes(ex.DataOneOf) if len(node.values) > 1),
    ]


def grammar_faults(ontology: Ontology, profile: str, properties: PropertyHierarchy) -> Iterator[Fault]:
    grammar, prefix, lacks = _GRAMMARS[profile], profile.lower(), f"OWL 2 {profile} does not allow"
    for axiom_type in grammar.banned_axioms:
        for axiom in ontology.tables.get(axiom_type, ()):
            yield Fault(f"{prefix}-axiom", axiom, f"{lacks} {axiom_type.__name__}")
    if not grammar.anonymous_individuals:
        for axiom in anonymous_assertions(ontology):
            yield Fault(f"{prefix}-axiom", axiom, f"{lacks} anonymous individuals")
    for node_type in grammar.banned_nodes:
        for node in ontology.signature.nodes(node_type):
            yield Fault(f"{prefix}-expression", node, f"{lacks} {type(node).__name__}")
    yield from _misplaced(ontology, profile, grammar)
    if profile == "EL":
        for node in _long_enumerations(ontology):
            yield Fault("el-expression", node, f"{lacks} {type(node).__name__} with several members")
        for chain in chains_with_new_ranges(ontology, properties):
            problem = "OWL 2 EL wants the chain's last link to have every range that {} has"
            yield Fault("el-chain-range", chain, problem, named(chain.sup))
    if profile == "RL":
        for kind, iri in _BUILT_IN_PROPERTIES:
            if iri in ontology.signature.entities[kind]:
                yield Fault("rl-expression", (kind, iri), f"{lacks} {{}}")
    for iri in datatypes_in_logic(ontology, set(grammar.banned_datatypes)):
        yield Fault(f"{prefix}-datatype", (ax.DATATYPE, iri), f"{lacks} the datatype {{}}")
