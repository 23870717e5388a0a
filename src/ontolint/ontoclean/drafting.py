"""Tags that are fit to be declared: for a tag file, or as annotations."""

from collections.abc import Collection, Iterator, Mapping

from ontolint.load.rdf import ntriples
from ontolint.load.rdf.to_triples import to_triples
from ontolint.ontoclean.constraints import Carrier, DeclaredReferee, Walk
from ontolint.ontoclean.meta import TAGS, Constraint
from ontolint.ontoclean.tag import DECLARED, Tag
from ontolint.ontoclean.tags import Tags
from ontolint.owl import ANNOTATION_PROPERTY, AnnotationAssertion, Axiom, Declaration, Literal, Names
from ontolint.owl.vocabulary import ONTOLINT

_SURE_ENOUGH = 0.75

Draft = dict[str, dict[str, Tag]]


class _Pruner(DeclaredReferee):
    """Takes a guess out of each clash, since declaring both would turn it into an error that no run had warned of."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._draft = draft

    def clash(self, constraint: Constraint, child: str, carrier: Carrier) -> None:
        if self._tag(child, constraint) in constraint.lower:
            doubted = carrier.source if self._draft[child][constraint.meta].source == DECLARED else child
            self._draft[doubted].pop(constraint.meta, None)


def draft_of(tags: Tags, classes: Collection[str]) -> Draft:
    """The declared tags and the confident guesses. Only the edges that are findings already stay in conflict."""
    draft = {
        iri: {meta: tag for meta, tag in tags.details(iri).items() if tag.tag and tag.confidence >= _SURE_ENOUGH}
        for iri in tags
    }
    hierarchy = tags.hierarchy
    for each in tags.violations:
        draft[each.child][each.constraint.meta] = each.lower
        draft[each.carrier.source][each.constraint.meta] = each.upper
    Walk(hierarchy.parents, hierarchy.children, _Pruner(draft), tags.bad_edges).violations(hierarchy.top_down)
    return {iri: draft[iri] for iri in classes}


def tag_file_entries(draft: Draft, names: Names) -> Iterator[tuple[str, str, str]]:
    """IRI, tags and comment, for the guesses alone."""
    for iri, details in draft.items():
        guesses = [tag for meta in TAGS if (tag := details.get(meta)) and tag.source != DECLARED]
        sureness = " ".join(f"{tag.confidence:.2f}" for tag in guesses)
        why = f"{sureness}; {guesses[0].evidence[0]}" if guesses else "no confident guess"
        if guesses or not details:
            yield iri, " ".join(str(tag.tag) for tag in guesses), f"{names.show(iri)}: {why}"


def as_annotations(draft: Mapping[str, Mapping[str, Tag]]) -> str:
    """N-Triples, which every Turtle reader takes too."""
    axioms: list[Axiom] = [Declaration(ANNOTATION_PROPERTY, ONTOLINT + meta) for meta in TAGS]
    for iri, details in draft.items():
        axioms += [AnnotationAssertion(ONTOLINT + meta, iri, Literal(str(tag.tag))) for meta, tag in details.items()]
    return "".join(ntriples.lines(to_triples(axioms)))
