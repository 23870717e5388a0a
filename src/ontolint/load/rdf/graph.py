"""A file's triples, sorted into statements and the nodes that they are built from, with an account of what is used."""

from collections import defaultdict
from collections.abc import Iterator

from ontolint.errors import LoadError
from ontolint.load import limits
from ontolint.load.rdf import words as w
from ontolint.load.rdf.triples import UNMAPPED, Term, Triple
from ontolint.owl.document import Document, Origin, Problem
from ontolint.owl.expressions import Literal, is_anonymous
from ontolint.owl.vocabulary import OWL, RDF, XSD

# Blank nodes can be shared, and a few lines can then stand for an expression of any size.
MAX_EXPANSION_RATIO = 20
EXPANSION_ALLOWANCE = 200_000

LIST_TYPES = (RDF + "List", w.ATOM_LIST)
_PART_TYPES = frozenset((w.RESTRICTION, *LIST_TYPES, *w.ATOMS))
_PART_PREDICATES = frozenset(
    (w.FIRST, w.REST, w.ON_PROPERTY, w.ON_PROPERTIES, w.ON_CLASS, w.ON_DATA_RANGE, w.ON_DATATYPE, w.WITH_RESTRICTIONS)
).union(w.CONSTRAINTS, *[predicates for _, predicates in w.ATOMS.values()])
FACETS = frozenset(
    [XSD + name for name in ("length", "minLength", "maxLength", "pattern", "totalDigits", "fractionDigits")]
    + [XSD + bound + kind for bound in ("min", "max") for kind in ("Inclusive", "Exclusive")]
    + [XSD + "enumeration", XSD + "whiteSpace", RDF + "langRange"]
)
# These build an expression on a blank node, and state an axiom about a named one.
_BLANK_PART_TYPES = frozenset((w.OWL_CLASS, w.RDFS_CLASS, w.RDFS_DATATYPE, w.DATA_RANGE))
_BLANK_PART_PREDICATES = FACETS | {*w.CONSTRUCTORS, w.INVERSE_OF}

_AXIOM_TYPES = frozenset(
    (w.AXIOM, w.ANNOTATION, w.ALL_DISJOINT_CLASSES, w.ALL_DISJOINT_PROPERTIES, w.ALL_DIFFERENT, w.NEGATIVE_ASSERTION)
) | {w.RULE}
_AXIOM_PREDICATES = {
    w.SOURCE: w.AXIOM,
    w.TARGET: w.AXIOM,
    w.MEMBERS: OWL + "members",
    w.DISTINCT_MEMBERS: w.ALL_DIFFERENT,
    w.SOURCE_INDIVIDUAL: w.NEGATIVE_ASSERTION,
    w.BODY: w.RULE,
    w.HEAD: w.RULE,
}
_MARKING_PREDICATES = _PART_PREDICATES | _BLANK_PART_PREDICATES | {*_AXIOM_PREDICATES}


class Unmappable(Exception):
    """Why a statement gives no axiom. Without an origin, the fault is in the statement itself."""

    def __init__(self, message: str, help: str, origin: Origin | None = None) -> None:
        super().__init__(message)
        self.message, self.help, self.origin = message, help, origin


class Graph:
    def __init__(self, triples: list[Triple], document: Document) -> None:
        self.document = document
        # Nodes that are an axiom, each with its type. Their other triples annotate that axiom.
        self.axiom_nodes: dict[str, str] = {}
        # The triples of those, and the triples that build expressions, lists and atoms.
        self.nodes: dict[str, list[Triple]] = {}
        # All other triples, by predicate.
        self.statements: defaultdict[str, list[Triple]] = defaultdict(list)
        self.used: set[str] = set()
        self._budget = EXPANSION_ALLOWANCE + MAX_EXPANSION_RATIO * len(triples)
        self._reported: set[tuple[str, Origin]] = set()
        self._sort(triples)

    def _sort(self, triples: list[Triple]) -> None:
        statements, axiom_nodes, rdf_type = self.statements, self.axiom_nodes, w.TYPE
        parts: dict[str, None] = {}
        for subject, predicate, value, _ in triples:
            if predicate == rdf_type:
                if value in _AXIOM_TYPES:
                    axiom_nodes[subject] = str(value)
                elif value in _PART_TYPES or (value in _BLANK_PART_TYPES and is_anonymous(subject)):
                    parts[subject] = None
            elif predicate in _MARKING_PREDICATES:
                if predicate in _AXIOM_PREDICATES:
                    if subject not in axiom_nodes:
                        axiom_nodes[subject] = _AXIOM_PREDICATES[predicate]
                elif predicate in _PART_PREDICATES or is_anonymous(subject):
                    parts[subject] = None
        nodes = self.nodes = {node: [] for node in axiom_nodes | parts}
        for triple in triples:
            if triple[0] in nodes:
                nodes[triple[0]].append(triple)
            else:
                statements[triple[1]].append(triple)
        for node in parts:
            if node not in axiom_nodes:
                self._separate(node)

    def _separate(self, node: str) -> None:
        """An expression can also be the subject of an axiom."""
        blank = is_anonymous(node)
        own: list[Triple] = []
        for triple in self.nodes[node]:
            _, predicate, value, _ = triple
            if predicate == w.TYPE:
                builds = value in _PART_TYPES or (blank and value in _BLANK_PART_TYPES)
            else:
                builds = predicate in _PART_PREDICATES or (blank and predicate in _BLANK_PART_PREDICATES)
            (own if builds else self.statements[predicate]).append(triple)
        self.nodes[node] = own

    def origin(self, node: Term) -> Origin | None:
        return min([triple[3] for triple in self.nodes[node]]) if node in self.nodes else None

    def peek(self, node: Term, predicate: str) -> Term | None:
        """A value, without using the node up."""
        triples = self.nodes.get(node, ()) if type(node) is str else ()
        self.spend(len(triples), triples[0][3] if triples else 0)
        return next((triple[2] for triple in triples if triple[1] == predicate), None)

    def fields(self, node: str) -> dict[Term, Triple]:
        """A node's triples by predicate; its rdf:type triples by their value. Pop them, then call `finish`."""
        self.used.add(node)
        fields: dict[Term, Triple] = {}
        triples = self.nodes.get(node, ())
        for triple in triples:
            key = triple[2] if triple[1] == w.TYPE else triple[1]
            if fields.setdefault(key, triple)[2] != triple[2]:
                self.drop(triple, f"a second {w.spelt(triple[1])} on one node is ignored", "give it a node of its own")
        self.spend(len(triples), triples[0][3] if triples else 0)
        return fields

    def finish(self, fields: dict[Term, Triple]) -> None:
        for triple in fields.values():
            if triple[1] != w.TYPE:
                self.drop(
                    triple,
                    f"{w.spelt(triple[1])} is ignored, since one node cannot be two expressions",
                    "give each constraint a node of its own, and join them with owl:intersectionOf",
                )

    def members(self, head: Term) -> list[Term]:
        """The members of a list."""
        members: list[Term] = []
        seen: set[Term] = set()
        cell, link = head, None
        while cell != w.NIL:
            if cell in seen:
                raise Unmappable("the list loops back on itself", "end it with rdf:rest rdf:nil", link)
            seen.add(cell)
            fields = self.fields(cell) if type(cell) is str else {}
            first, rest = fields.pop(w.FIRST, None), fields.pop(w.REST, None)
            if first is None and rest is None:
                if any(list_type in fields for list_type in LIST_TYPES):
                    break  # how Protégé 3 wrote an empty list
                if link is None:
                    raise Unmappable("a list is needed here", 'write ( ... ), or use rdf:parseType="Collection"')
                raise Unmappable("the list's rdf:rest leads to no list", "end it with rdf:rest rdf:nil", link)
            if first is None or rest is None:
                missing = "rdf:first" if first is None else "rdf:rest"
                help = "give each cell an rdf:first and an rdf:rest; the last rest is rdf:nil"
                raise Unmappable(f"a cell of the list has no {missing}", help, self.origin(cell))
            self.finish(fields)
            members.append(first[2])
            cell, link = rest[2], rest[3]
        return members

    def spend(self, cost: int, origin: Origin) -> None:
        self._budget -= cost
        if self._budget < 0:
            position = self.document.position(origin)
            raise LoadError(
                f"shared blank nodes expand past the limit of {MAX_EXPANSION_RATIO} times the file's statements",
                position.line,
                position.column,
                "give the shared expressions names",
            )

    def too_deep(self, node: str) -> LoadError:
        position = self.document.position(self.origin(node))
        return limits.too_deep(position.line, position.column)

    def unused_below(self, *starts: Term) -> Iterator[str]:
        """Mark the nodes that the starts are built from as accounted for, and yield those that were not."""
        pending, seen = list(starts), set()
        while pending:
            node = pending.pop()
            if type(node) is str and node in self.nodes and node not in seen and node not in self.axiom_nodes:
                seen.add(node)
                self.spend(len(self.nodes[node]), self.nodes[node][0][3])
                pending += [triple[2] for triple in self.nodes[node]]
                if node not in self.used:
                    self.used.add(node)
                    yield node

    def write_off(self, *starts: Term) -> None:
        """One finding covers all that a lost statement was built from."""
        for _ in self.unused_below(*starts):
            pass

    def drop(self, triple: Triple, message: str, help: str) -> None:
        self.write_off(triple[2])
        self.report(Problem(UNMAPPED, message, triple[3], help=help))

    def lose(self, triple: Triple, fault: Unmappable) -> None:
        subject, _, value, origin = triple
        self.write_off(subject, value)
        entity = None if is_anonymous(subject) else subject
        self.report(
            Problem(UNMAPPED, fault.message, origin if fault.origin is None else fault.origin, entity, fault.help)
        )

    def report(self, problem: Problem) -> None:
        if (problem.message, problem.origin) not in self._reported:
            self._reported.add((problem.message, problem.origin))
            self.document.problems.append(problem)


def resource(term: Term, role: str) -> str:
    """An IRI or a blank node."""
    if isinstance(term, Literal):
        raise Unmappable(
            f"a literal stands where {role} is needed", "write an IRI without quotes; in RDF/XML, use rdf:resource"
        )
    return term


def named(term: Term, role: str) -> str:
    iri = resource(term, role)
    if is_anonymous(iri):
        raise Unmappable(f"a blank node stands where {role} with an IRI is needed", "give it an IRI")
    return iri


def data_value(term: Term) -> Literal:
    if not isinstance(term, Literal):
        raise Unmappable("a resource stands where a literal is needed", "write a literal")
    return term
