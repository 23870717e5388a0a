"""Preparing axioms for a reasoner's parser, which is stricter than ours."""

import hashlib
import re
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import quote

from msgspec import structs

from ontolint import owl
from ontolint.owl import Axiom, Declaration, LogicalAxiom, Node, Ontology
from ontolint.owl.document import Document, Origin, Position
from ontolint.owl.functional import to_functional
from ontolint.owl.shapes import SHAPES
from ontolint.owl.vocabulary import LANG_STRING, NOTHING, RDFS_LITERAL, THING
from ontolint.owl.walk import Signature

_UNSAFE_IN_IRI = re.compile(r'[\x00-\x20\x7f-\x9f<>"{}|\\^`\u2028\u2029\ud800-\udfff\ufffe\uffff]')
_LANGUAGE_TAG = re.compile(r"[a-z]+(-[a-z0-9]+)*")
_NO_DATA = owl.DataComplementOf(RDFS_LITERAL)
_WHEN_EMPTY: dict[type, Any] = {
    owl.ObjectIntersectionOf: THING,
    owl.ObjectUnionOf: NOTHING,
    owl.ObjectOneOf: NOTHING,
    owl.DataIntersectionOf: RDFS_LITERAL,
    owl.DataUnionOf: _NO_DATA,
    owl.DataOneOf: _NO_DATA,
}


def reasoner_input(ontology: Ontology) -> list[Axiom]:
    """The closure's logical axioms and declarations, in an order that does not depend on the files'."""
    declarations = [each for each in ontology.axioms(Declaration) if each.kind != owl.ANNOTATION_PROPERTY]
    return [*sorted(declarations, key=repr), *sorted(ontology.axioms(LogicalAxiom), key=repr)]


def content_hash(axioms: Iterable[Axiom]) -> str:
    """Equal for the same axioms, whatever the syntax, the annotations and the split into files."""
    lines = sorted(map(to_functional, axioms))
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()


def rewrite(node: Any, change: Callable[[Any], Any]) -> Any:
    """Apply `change` to every node inside, innermost first, and then to the node itself."""
    if not isinstance(node, Node):
        return node
    fields = {}
    for slot in SHAPES[type(node)]:
        value = getattr(node, slot.name)
        new = tuple(rewrite(member, change) for member in value) if slot.many else rewrite(value, change)
        if new != value:
            fields[slot.name] = new
    return change(structs.replace(node, **fields) if fields else node)


def _grammatical(node: Any) -> Any:
    """The grammar wants two operands where RDF lists allow none or one. None stands for an axiom that says nothing."""
    match node:
        case owl.ObjectOneOf(()) | owl.DataOneOf(()):
            return _WHEN_EMPTY[type(node)]
        case owl.DatatypeRestriction(datatype, ()):
            return datatype
        case owl.Literal(lexical, _, language) if language and not _LANGUAGE_TAG.fullmatch(language):
            return owl.Literal(lexical, LANG_STRING, "x-" + language.encode(errors="replace").hex())
        case owl.DisjointUnion(union, members) if len(members) < 2:
            return owl.EquivalentClasses((union, members[0] if members else NOTHING))
        case owl.SubPropertyChainOf((only,), sup):
            return owl.SubObjectPropertyOf(only, sup)
        case owl.SubPropertyChainOf((), _) | owl.HasKey(_, (), ()):
            return None
        case owl.DisjointClasses((only,)):
            return owl.SubClassOf(only, NOTHING)  # a class that is disjoint with itself
    if not hasattr(node, "operands") or len(node.operands) >= 2:
        return node
    if isinstance(node, Axiom):
        return None
    return node.operands[0] if node.operands else _WHEN_EMPTY[type(node)]


class Feed:
    """Axioms that any conforming parser takes, with a safe spelling for each IRI and the way back."""

    def __init__(self, axioms: Iterable[Axiom]) -> None:
        tables: dict[type[Axiom], dict[Axiom, None]] = {}
        for axiom in axioms:
            plain = type(axiom) is Declaration or (
                type(axiom) is owl.SubClassOf and type(axiom.sub) is type(axiom.sup) is str
            )
            if (fed := axiom if plain else rewrite(axiom, _grammatical)) is not None:
                tables.setdefault(type(fed), {})[fed] = None
        self.signature = Signature(tables)
        tables.pop(Declaration, None)
        self.declarations = [
            Declaration(kind, iri)
            for kind, iris in self.signature.entities.items()
            for iri in iris
            if kind not in (owl.ANNOTATION_PROPERTY, owl.DATATYPE)
        ]
        self.logical = [axiom for table in tables.values() for axiom in table]
        self._spellings = {label: f"_:b{number}" for number, label in enumerate(self.signature.anonymous_individuals)}
        self._originals: dict[str, str] = {}

    def spell(self, iri: str) -> str:
        if (known := self._spellings.get(iri)) is None:
            known = self._spellings[iri] = iri
            if _UNSAFE_IN_IRI.search(iri) or ":" not in iri:
                known = self._spellings[iri] = "urn:ontolint:escaped:" + quote(iri, safe="", errors="surrogatepass")
                self._originals[known] = iri
        return known

    def original(self, spelling: str) -> str:
        return self._originals.get(spelling, spelling)

    def functional(self) -> str:
        def name(iri: str) -> str:
            return self.spell(iri) if owl.is_anonymous(iri) else f"<{self.spell(iri)}>"

        lines = [to_functional(axiom, name) for axiom in (*self.declarations, *self.logical)]
        return "Ontology(<urn:ontolint:closure>\n" + "\n".join(lines) + "\n)\n"


class _Nowhere:
    def position(self, origin: Origin) -> Position:
        return Position(1, 1, 1)


def as_ontology(axioms: Iterable[Axiom]) -> Ontology:
    """An ontology that no file holds."""
    document = Document("functional", _Nowhere())
    for number, axiom in enumerate(axioms):
        document.add(axiom, number)
    return Ontology([document])
