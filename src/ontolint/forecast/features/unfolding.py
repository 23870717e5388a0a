"""What a tableau reasoner adds to its model once a node is known to be something: a graph, with no search.

A vertex is a class expression in negation normal form, or a `Linked`. A general inclusion is absorbed as reasoners do
it: it becomes a disjunction that a named class, or else a property, or else owl:Thing sets off.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from msgspec import Struct

from ontolint import owl
from ontolint.forecast.features.census import Census, count_of
from ontolint.forecast.features.normal_form import negated, normal
from ontolint.forecast.features.roles import Roles
from ontolint.owl import ClassExpression
from ontolint.owl.hierarchy import conjuncts, disjuncts
from ontolint.owl.properties import inverse
from ontolint.owl.vocabulary import NOTHING, THING


class Linked(Struct, frozen=True, gc=False):
    """The node has a value for this object or data property."""

    role: owl.ObjectPropertyExpression


class Recognise(Struct, frozen=True, gc=False):
    """Short for the Horn disjunction that a definition of the commonest form turns into: a genus and `some`s."""

    name: str
    definition: owl.ObjectIntersectionOf


Vertex: TypeAlias = ClassExpression | Linked | Recognise | int

INDIVIDUALS = "all individuals"  # a vertex whose successors are everything that is asserted
_WIDE = 64

AT_LEAST = (owl.ObjectMinCardinality, owl.ObjectExactCardinality, owl.DataMinCardinality, owl.DataExactCardinality)
AT_MOST = (owl.ObjectMaxCardinality, owl.ObjectExactCardinality, owl.DataMaxCardinality, owl.DataExactCardinality)
_ONE_VALUE = (owl.ObjectSomeValuesFrom, owl.ObjectHasValue, owl.ObjectHasSelf, owl.DataSomeValuesFrom, owl.DataHasValue)


def values_needed(vertex: Any) -> int:
    """How many values of its property a restriction demands."""
    return 1 if isinstance(vertex, _ONE_VALUE) else count_of(vertex) if isinstance(vertex, AT_LEAST) else 0


def alternatives(expression: ClassExpression) -> int:
    """How many conclusions its clause has. With at most one it is a Horn clause, and HermiT need not guess."""
    match expression:
        case str():
            return int(expression != NOTHING)
        case owl.ObjectComplementOf() | owl.ObjectMaxCardinality(0):
            return 0
        case owl.ObjectUnionOf(members):
            return sum(map(alternatives, members))
        case owl.ObjectIntersectionOf(members):
            return min(max(map(alternatives, members), default=0), 1)
        case owl.ObjectAllValuesFrom(_, filler):
            return min(alternatives(filler), 1)
    return 1


def _is_plain(definition: owl.ObjectIntersectionOf) -> bool:
    return len(definition.operands) > 1 and all(
        type(part) is str or (type(part) is owl.ObjectSomeValuesFrom and type(part.filler) is str)
        for part in definition.operands
    )


def typings(census: Census) -> Iterator[tuple[Linked, ClassExpression, owl.Axiom]]:
    """Each domain and range, as what a node with such a link must be."""
    for domain in census.of_any(owl.ObjectPropertyDomain, owl.DataPropertyDomain):
        yield Linked(domain.property), domain.domain, domain
    for range_ in census.of(owl.ObjectPropertyRange):
        yield Linked(inverse(range_.property)), range_.range, range_


def equivalences(census: Census) -> Iterator[tuple[ClassExpression, ClassExpression, owl.Axiom]]:
    """Pairs of equivalent expressions that imply all others, with a name first if there is one."""
    for axiom in census.equivalences:
        for other in axiom.operands[1:]:
            yield axiom.operands[0], other, axiom
    for union in census.of(owl.DisjointUnion):
        yield union.union, owl.ObjectUnionOf(union.operands), union


class Unfolding:
    def __init__(self, census: Census, roles: Roles) -> None:
        self.same: defaultdict[Vertex, list[Vertex]] = defaultdict(list)  # added to the same node
        self.next: dict[Vertex, list[Vertex]] = {}  # added to a neighbour
        self.told: list[tuple[Vertex, Vertex, owl.Axiom]] = []  # the edges that axioms state, but for plain inclusions
        self.generators: dict[Vertex, int] = {}  # with the number of nodes that each makes
        self.choices: list[Vertex] = []  # disjunctions that every reasoner must search
        self.horn_choices: list[Vertex] = []  # those that only the classic tableau reasoners search
        self.universals: list[Vertex] = []
        self.bounds: list[Any] = []  # upper bounds on the number of values
        self.demands: list[Any] = []  # lower bounds above one
        self.nominals: list[Vertex] = []
        self.absorbed: Counter[type] = Counter()  # general inclusions, by the type of what sets them off
        self._definitions: defaultdict[str, list[ClassExpression]] = defaultdict(list)
        self._census = census

        self._read_classes()
        self._read_properties(roles)
        self._read_assertions()
        self._seen: set[Vertex] = set()
        self._pending = [consequence for _, consequence, _ in self.told]
        while self._pending:
            if (kind := type(vertex := self._pending.pop())) is Recognise:
                self.horn_choices.append(vertex)
            elif kind is not str and kind is not Linked and vertex not in self._seen:
                self._seen.add(vertex)
                self._unfold(vertex)

    def _tell(self, trigger: Vertex, consequence: Vertex, axiom: owl.Axiom) -> None:
        self.same[trigger].append(consequence)
        self.told.append((trigger, consequence, axiom))

    def _read_classes(self) -> None:
        census, same = self._census, self.same
        for axiom in census.plain:
            same[axiom.sub].append(axiom.sup)
        pairs = list(equivalences(census))
        for name, definition, _ in pairs:
            if isinstance(name, str):
                self._definitions[name].append(definition)
        for axiom in census.complex:
            self._include(axiom.sub, axiom.sup, axiom)
        constrained = {THING, *census.subclasses} if pairs else set()
        for disjointness in census.disjointness:
            constrained.update(disjointness.operands)
            if not isinstance(disjointness.operands[-1], str):
                for one, other in pairwise(disjointness.operands):
                    self._include(owl.ObjectIntersectionOf((one, other)), NOTHING, disjointness)
        for name, definition, axiom in pairs:
            # A definition that is all there is to its class unfolds lazily, and needs no general inclusion.
            lazy = isinstance(name, str) and name not in constrained and len(self._definitions[name]) == 1
            if isinstance(name, str) and isinstance(definition, owl.ObjectIntersectionOf) and _is_plain(definition):
                self._define(name, definition, axiom, lazy)
                continue
            self._include(name, definition, axiom)
            if not lazy or isinstance(definition, (str, owl.ObjectUnionOf)) or alternatives(negated(definition)):
                self._include(definition, name, axiom)

    def _define(self, name: str, definition: owl.ObjectIntersectionOf, axiom: owl.Axiom, lazy: bool) -> None:
        for part in definition.operands:
            self._tell(name, part, axiom)
        if not lazy:
            self._absorb(self._trigger(definition.operands), Recognise(name, definition), axiom)

    def _absorb(self, trigger: Vertex, disjunction: Vertex, axiom: owl.Axiom) -> None:
        self.absorbed[type(None) if trigger == THING else type(trigger)] += 1
        self._tell(trigger, disjunction, axiom)

    def _include(self, sub: ClassExpression, sup: ClassExpression, axiom: owl.Axiom) -> None:
        if isinstance(sub, str):
            self._tell(sub, normal(sup), axiom)
            return
        for case in disjuncts(normal(sub)):
            conditions = list(conjuncts(case))
            trigger = self._trigger(conditions)
            rest = [negated(condition) for condition in conditions if condition != trigger]
            if rest:
                self._absorb(trigger, owl.ObjectUnionOf((*rest, normal(sup))), axiom)
            else:
                self._tell(trigger, normal(sup), axiom)

    def _trigger(self, conditions: Sequence[Any]) -> Vertex:
        if names := [name for name in conditions if isinstance(name, str) and name != THING]:
            return min(names, key=lambda name: (name in self._definitions, name))
        for condition in conditions:
            if isinstance(condition, owl.ObjectOneOf):
                self.next.setdefault(INDIVIDUALS, []).append(condition)
                return condition
        return next((Linked(condition.property) for condition in conditions if values_needed(condition)), THING)

    def _read_properties(self, roles: Roles) -> None:
        for trigger, expression, axiom in typings(self._census):
            self._tell(trigger, normal(expression), axiom)
        for role, parents in self._census.properties.parents.items():
            for parent, axiom in parents.items():
                self._tell(Linked(role), Linked(parent), axiom)
        for role, axiom in roles.functional():
            self._tell(Linked(role), owl.ObjectMaxCardinality(1, role, THING), axiom)
        for reflexivity in self._census.of(owl.ReflexiveObjectProperty):
            self._tell(THING, owl.ObjectHasSelf(reflexivity.property), reflexivity)

    def _read_assertions(self) -> None:
        asserted: dict[Vertex, None] = {}
        for axiom in self._census.of(owl.ClassAssertion):
            if isinstance(axiom.expression, str):
                asserted[axiom.expression] = None
            else:
                self._tell(individual := owl.ObjectOneOf((axiom.individual,)), normal(axiom.expression), axiom)
                asserted[individual] = None
        for role in dict.fromkeys([axiom.property for axiom in self._census.of(owl.ObjectPropertyAssertion)]):
            asserted[Linked(role)] = asserted[Linked(inverse(role))] = None
        self.next.setdefault(INDIVIDUALS, []).extend(asserted)

    def linking_properties(self) -> list[Any]:
        """The property of each kind of link that the test of a class makes. With a nominal, the asserted ones count."""
        generators: dict[Any, int] = self.generators
        asserted = self._census.of(owl.ObjectPropertyAssertion) if self._census.nominals else ()
        return [each.property for each in generators] + list({each.property for each in asserted})

    def _unfold(self, vertex: Any) -> None:
        if type(vertex) is owl.ObjectSomeValuesFrom:  # by far the commonest
            self.generators[vertex] = 1
            self.same[vertex].append(Linked(vertex.property))
            self.next[vertex] = [vertex.filler, Linked(inverse(vertex.property))]
            self._pending.append(vertex.filler)
            return
        here: list[Vertex] = []
        there: list[Vertex] = []
        if needed := values_needed(vertex):
            here.append(Linked(vertex.property))
            if needed > 1:
                self.demands.append(vertex)
        if isinstance(vertex, AT_MOST):
            self.bounds.append(vertex)
        match vertex:
            case owl.ObjectCardinality(_, role, filler) if needed:
                self.generators[vertex] = needed
                there += [filler, Linked(inverse(role))]
            case owl.ObjectIntersectionOf(members):
                here += members
            case owl.ObjectUnionOf(members) if alternatives(vertex) > 1:
                self.choices.append(vertex)
                here += members
            case owl.ObjectUnionOf():
                self.horn_choices.append(vertex)
            case owl.ObjectAllValuesFrom(_, filler):
                self.universals.append(vertex)
                there.append(filler)
            case owl.ObjectComplementOf(str(name)):
                here += map(negated, self._definitions.get(name, ()))
            case owl.ObjectOneOf() | owl.ObjectHasValue():
                self.nominals.append(vertex)
                there.append(INDIVIDUALS)
                if isinstance(vertex, owl.ObjectOneOf) and len(vertex.individuals) > 1:
                    self.choices.append(vertex)
            case owl.ObjectHasSelf(role):
                here.append(Linked(inverse(role)))
        if len(here) > _WIDE:
            # Graph walks hash a vertex once for each of its edges, so a wide one hands them to a number.
            self.same[vertex].append(number := len(self._seen))
            self.same[number] = here
        elif here:
            self.same[vertex] += here
        if there:
            self.next[vertex] = there
        self._pending += here + there
