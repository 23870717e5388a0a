"""Failed attempts at the terms of well-known vocabularies."""

import re
from collections.abc import Iterable, Iterator

from ontolint.api import Finding, rule
from ontolint.owl import (
    AnnotationAssertion,
    Axiom,
    Declaration,
    Literal,
    LogicalAxiom,
    Names,
    Ontology,
    Place,
)
from ontolint.owl.known_terms import KNOWN_TERMS, OPEN_NAMESPACES
from ontolint.owl.uses import axioms_using
from ontolint.owl.vocabulary import (
    DC,
    DCTERMS,
    OWL,
    RDF,
    RDFS,
    RESERVED_NAMESPACES,
    SKOS,
    XSD,
)
from ontolint.settings import Severity

from .._explain import first_own_use

# Which vocabulary people mistake for which.
_NEIGHBOURS = {RDF: (RDFS, OWL, XSD), RDFS: (RDF, OWL, XSD, SKOS), OWL: (RDFS, RDF), XSD: (RDFS, RDF), DC: (DCTERMS,)}
_LONG_NAME = 6
# Names from OWL's drafts, and one whose nearest spelling means the opposite.
_MEANT = {
    "sameIndividualAs": OWL + "sameAs",
    "sameClassAs": OWL + "equivalentClass",
    "samePropertyAs": OWL + "equivalentProperty",
    "differentIndividualFrom": OWL + "differentFrom",
    "superClassOf": None,
    "superPropertyOf": None,
}


def _vocabulary_uses(
    ontology: Ontology, typed_annotations: list[AnnotationAssertion]
) -> dict[str, Axiom | Place | None]:
    """The IRIs that linted files use as terms and that look like those of a standard, but are not."""
    stems = tuple(
        namespace[:-1].replace("http", scheme, 1) for namespace in KNOWN_TERMS for scheme in ("http", "https")
    )

    def is_suspect(iri: str) -> bool:
        return iri.startswith(stems) and _intended(iri) is not None

    uses: dict[str, Axiom | Place | None] = {}
    for document in ontology.linted:
        for annotation, origin in document.annotations.items():
            for iri in (annotation.property, getattr(annotation.value, "datatype", "")):
                if is_suspect(iri):
                    uses.setdefault(iri, Place(document, origin))
    for assertion in typed_annotations:
        if isinstance(assertion.value, Literal) and is_suspect(assertion.value.datatype):
            uses.setdefault(assertion.value.datatype, assertion)
    suspects = [(kind, iri) for kind, iris in ontology.signature.entities.items() for iri in iris if is_suspect(iri)]
    for (_, iri), axioms in zip(suspects, axioms_using(ontology, suspects).values(), strict=True):
        if (axiom := first_own_use(ontology, axioms)) and (iri not in uses or type(axiom) is not Declaration):
            uses[iri] = axiom
    return uses


def is_slip_of(name: str, terms: Iterable[str]) -> bool:
    """Whether one letter or the case is all that parts a name from a term. Short names are too often neighbours."""
    from difflib import SequenceMatcher

    def is_near(term: str) -> bool:
        shared = sum(block.size for block in SequenceMatcher(None, name.lower(), term.lower()).get_matching_blocks())
        return max(len(name), len(term)) - shared <= (len(term) >= _LONG_NAME)

    return any(is_near(term) for term in terms if abs(len(term) - len(name)) <= 1)


def _intended(iri: str) -> tuple[str, str] | None:
    """The namespace and the name that an IRI is a failed attempt at."""
    for namespace, terms in KNOWN_TERMS.items():
        if iri.startswith(namespace):
            name = iri.removeprefix(namespace)
            is_fine = name in terms or not name or (namespace == RDF and re.fullmatch(r"_\d+", name))
            return (
                None if is_fine or (namespace in OPEN_NAMESPACES and not is_slip_of(name, terms)) else (namespace, name)
            )
        plain = iri.replace("https://", "http://", 1)
        if plain.startswith(namespace[:-1]) and (name := plain[len(namespace) - 1 :].lstrip("#/")) in terms:
            return namespace, name
    return None


def _correction(namespace: str, name: str) -> str | None:
    from difflib import get_close_matches

    if name in _MEANT:
        return _MEANT[name]
    homes = (namespace, *_NEIGHBOURS.get(namespace, ()))
    # A name in lower case is no attempt at a datatype that has a capital.
    spellings = {
        term.lower(): home + term
        for home in reversed(homes)
        for term in sorted(KNOWN_TERMS[home])
        if home == namespace or home != XSD or term[0].islower()
    }
    exact = next((home + name for home in homes if name in KNOWN_TERMS[home]), None)
    close = get_close_matches(name.lower(), sorted(spellings), n=1, cutoff=0.75)
    return exact or (spellings[close[0]] if close else None)


@rule(severity="warning")
def check_misspelt_term(
    ontology: Ontology, names: Names, typed_annotations: list[AnnotationAssertion]
) -> Iterator[Finding]:
    """A term is not in the well-known vocabulary whose namespace it has, or has that namespace slightly wrong.

    Tools take it for a new term, so the statement loses its meaning without a word. RDF, RDFS, OWL, XSD, SKOS, Dublin
    Core and FOAF are known in full. In PROV and oboInOwl, which are open, only a slip of one letter or of case is
    reported. A near miss of RDF, RDFS, OWL or XSD in an axiom is an error.

    ## Bad
    ```turtle
    :Bicycle a owl:Class ; rdfs:subclassOf :Vehicle .
    ```

    ## Good
    ```turtle
    :Bicycle a owl:Class ; rdfs:subClassOf :Vehicle .
    ```

    ## How to fix
    Use the vocabulary's own term, or move yours into your namespace.
    """
    homes = {document.iri.rstrip("#/") for document in ontology.linted if document.iri}
    for iri, at in _vocabulary_uses(ontology, typed_annotations).items():
        namespace, name = _intended(iri) or ("", "")
        if namespace[:-1] not in homes:
            meant = _correction(namespace, name)
            hint = (
                f"; did you mean {names.curie(meant) if iri.startswith(namespace) else f'<{meant}>'}?" if meant else ""
            )
            shown = names.curie(iri) if iri.startswith(namespace) else f"<{iri}>"
            place = ontology.place(at) if isinstance(at, Axiom) else at
            is_certain = (
                meant and meant.startswith(RESERVED_NAMESPACES) and isinstance(at, LogicalAxiom | AnnotationAssertion)
            )
            severity: Severity = "error" if is_certain else "warning"
            yield Finding(iri, f"Unknown term {shown}{hint}", place, key="", severity=severity)
