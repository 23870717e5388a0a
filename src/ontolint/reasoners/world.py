"""The closure as owlready2 sees it."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pyoxigraph

from ontolint.api import skip
from ontolint.errors import import_extra
from ontolint.owl import Ontology
from ontolint.owl.vocabulary import ONTOLINT, OWL, RDF

_IMPORTS, _TYPE, _ONTOLOGY = map(pyoxigraph.NamedNode, (OWL + "imports", RDF + "type", OWL + "Ontology"))


@contextmanager
def open_world(ontology: Ontology, store: pyoxigraph.Store) -> Iterator[Any]:
    """One owlready2 ontology, under the root's IRI, holds every triple. It has no imports, which it would fetch."""
    owlready2 = import_extra("owlready2", "reason")
    iri = ontology.root.iri or ONTOLINT + "closure"
    triples = (
        quad.triple
        for quad in store
        if quad.predicate != _IMPORTS
        and (quad.predicate != _TYPE or quad.object != _ONTOLOGY or getattr(quad.subject, "value", None) == iri)
    )
    text = pyoxigraph.serialize(triples, format=pyoxigraph.RdfFormat.N_TRIPLES)
    with closing(owlready2.World()) as world:
        try:
            world.get_ontology(iri).load(fileobj=io.BytesIO(text or b""), format="ntriples")
        except (TypeError, ValueError, owlready2.OwlReadyError) as error:
            skip(f"owlready2 cannot hold this ontology ({type(error).__name__}); the `graph` fixture can")
        yield world
