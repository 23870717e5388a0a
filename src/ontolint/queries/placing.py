"""Where a query's row or a SHACL result stands in the linted files, and how it is told."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from ontolint.load.rdf.provenance import Provenance
from ontolint.load.rdf.triples import Term
from ontolint.owl import Axiom, Literal, Names, Ontology, Place, is_anonymous
from ontolint.owl.functional import full_iri, to_functional
from ontolint.queries.dialect import BLANK_NODE, quoted

Pattern = tuple[Term | None, Term | None, Term | None]


def is_blank(term: Term | None) -> bool:
    return isinstance(term, str) and is_anonymous(term)


def iri_of(term: Term | None) -> str | None:
    return term if isinstance(term, str) and not is_anonymous(term) else None


def shown(term: Term, names: Names) -> str:
    return f"a {BLANK_NODE}" if is_blank(term) else quoted(term, names)


def key_of(terms: Sequence[Term], at: Axiom | Place) -> str:
    """A blank node's name changes from run to run, so the axiom that holds it stands in."""
    parts = [*terms, at] if isinstance(at, Axiom) and any(map(is_blank, terms)) else terms
    return " ".join(to_functional(part, lambda iri: "_" if is_anonymous(iri) else full_iri(iri)) for part in parts)


class Placer:
    def __init__(self, ontology: Ontology, provenance: Provenance, saw_imports: bool) -> None:
        self._ontology = ontology
        self._provenance = provenance
        self._headers = {document.iri for document in ontology.linted}
        self._imports = [each for each in ontology.documents if saw_imports and each not in ontology.linted]

    @cached_property
    def _imported_terms(self) -> set[str]:
        return set().union(*(document.first_mentions for document in self._imports))

    def place(self, about: Term | None, guesses: Iterable[Pattern]) -> Axiom | Place | None:
        """At the first guess that is a triple, or else where the term is. None if it is somebody else's term."""
        ontology, provenance, iri = self._ontology, self._provenance, iri_of(about)
        is_own = iri is None or iri in self._headers or ontology.is_own(iri)
        if ontology.base_iris and not is_own:
            return None
        if found := next(filter(None, (provenance.at(*guess) for guess in guesses)), None):
            return found
        if not is_own and iri in self._imported_terms:
            return None
        if iri and (place := ontology.place_of_term(iri)) and (self._imports or place.document in ontology.linted):
            return place
        as_subject = [] if isinstance(about, Literal) else [(about, None, None)]
        mentions = chain(as_subject, [(None, None, about), (None, about, None)]) if about else ()
        found = next(filter(None, (provenance.at(*mention) for mention in mentions)), None)
        return found or Place(ontology.root, ontology.root.header)
