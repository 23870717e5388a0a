"""Terms that are misspelt, undeclared, of two kinds at once, or deprecated."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from ontolint.api import Finding, Related, rule
from ontolint.errors import suggestion
from ontolint.owl import (
    AnnotationAssertion,
    Axiom,
    Declaration,
    InverseObjectProperties,
    Literal,
    LogicalAxiom,
    Names,
    Node,
    Ontology,
    Place,
)
from ontolint.owl.known_terms import KNOWN_TERMS
from ontolint.owl.names import local_name, namespace_of
from ontolint.owl.uses import axioms_using
from ontolint.owl.vocabulary import (
    DC,
    DCTERMS,
    OBO,
    OWL,
    RDF,
    RDFS,
    RESERVED_NAMESPACES,
    SKOS,
    WELL_KNOWN_NAMESPACES,
    XSD,
)
from ontolint.owl.walk import entities, subject
from ontolint.settings import Settings, Severity

# Which vocabulary people mistake for which.
_NEIGHBOURS = {RDF: (RDFS, OWL, XSD), RDFS: (RDF, OWL, XSD, SKOS), OWL: (RDFS, RDF), XSD: (RDFS, RDF), DC: (DCTERMS,)}


def first_own_use(ontology: Ontology, axioms: list[Axiom]) -> Axiom | None:
    """The earliest that stands in a linted file. A declaration counts only if there is nothing else."""
    places = {
        axiom: place for axiom in axioms if (place := ontology.place(axiom)) and place.document in ontology.linted
    }
    return min(
        places,
        key=lambda axiom: (type(axiom) is Declaration, places[axiom].document.name, places[axiom].origin),
        default=None,
    )


def _vocabulary_uses(
    ontology: Ontology, typed_annotations: list[AnnotationAssertion]
) -> dict[str, Axiom | Place | None]:
    """The IRIs that linted files use as terms and that look like those of a standard, but are not."""
    hosts = tuple(
        {f"{scheme}://{namespace.split('/')[2]}/" for namespace in KNOWN_TERMS for scheme in ("http", "https")}
    )

    def is_suspect(iri: str) -> bool:
        return iri.startswith(hosts) and _intended(iri) is not None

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


def _intended(iri: str) -> tuple[str, str] | None:
    """The namespace and the name that an IRI is a failed attempt at."""
    for namespace, terms in KNOWN_TERMS.items():
        if iri.startswith(namespace):
            name = iri.removeprefix(namespace)
            is_fine = name in terms or not name or (namespace == RDF and re.fullmatch(r"_\d+", name))
            return None if is_fine else (namespace, name)
        plain = iri.replace("https://", "http://", 1)
        if plain.startswith(namespace[:-1]) and (name := plain[len(namespace) - 1 :].lstrip("#/")) in terms:
            return namespace, name
    return None


def _correction(namespace: str, name: str) -> str | None:
    from difflib import get_close_matches

    homes = (namespace, *_NEIGHBOURS.get(namespace, ()))
    spellings = {term.lower(): home + term for home in reversed(homes) for term in sorted(KNOWN_TERMS[home])}
    exact = next((home + name for home in homes if name in KNOWN_TERMS[home]), None)
    close = get_close_matches(name.lower(), sorted(spellings), n=1, cutoff=0.75)
    return exact or (spellings[close[0]] if close else None)


@rule(severity="warning")
def check_misspelt_term(
    ontology: Ontology, names: Names, typed_annotations: list[AnnotationAssertion]
) -> Iterator[Finding]:
    """A term is not in the well-known vocabulary whose namespace it has, or has that namespace slightly wrong.

    Tools take it for a new term, so the statement loses its meaning without a word. RDF, RDFS, OWL, XSD, SKOS, Dublin
    Core and FOAF are known. A near miss of RDF, RDFS, OWL or XSD in an axiom is an error.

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


def _family(iri: str) -> str:
    """OBO ontologies share one namespace, and differ in their prefix."""
    return iri.rpartition("_")[0] + "_" if iri.startswith(OBO) and "_" in iri else namespace_of(iri)


def _dangling(ontology: Ontology, undeclared: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Those that nothing describes, in a namespace where terms are mostly declared."""
    declared = set().union(*ontology.declared.values())
    undeclared = [
        (kind, iri) for kind, iri in undeclared if iri not in declared and not iri.startswith(WELL_KNOWN_NAMESPACES)
    ]
    if not undeclared:
        return []
    described = {assertion.subject for assertion in ontology.axioms(AnnotationAssertion)}
    described.update(subject(axiom) or "" for axiom in ontology.axioms(LogicalAxiom) if not hasattr(axiom, "operands"))
    sizes, gaps = Counter(map(_family, declared)), Counter(_family(iri) for _, iri in undeclared)
    homes = {_family(iri) for iri in declared & described}
    homes.update(document.iri.rstrip("#/") + end for document in ontology.documents if document.iri for end in "#/")
    return [
        (kind, iri)
        for kind, iri in undeclared
        if iri not in described and (family := _family(iri)) in homes and sizes[family] >= gaps[family]
    ]


@rule(severity="warning")
def check_undeclared_term(ontology: Ontology, names: Names, settings: Settings) -> Iterator[Finding]:
    """A class or a property is used, but no file of the closure declares or describes it.

    It is a typing mistake, or what is left of a term that was renamed or deleted. Terms from a namespace that the
    closure does not define are left alone, and so is everything while an import is missing. With `--owl-profile`, every
    undeclared term is reported, as OWL 2 DL demands.

    ## Bad
    ```turtle
    :Vehicle a owl:Class .
    :Bicycle a owl:Class ; rdfs:subClassOf :Vehicel .
    ```

    ## Good
    ```turtle
    :Vehicle a owl:Class .
    :Bicycle a owl:Class ; rdfs:subClassOf :Vehicle .
    ```

    ## How to fix
    Correct the name, declare the term, or import the ontology that does.
    """
    from ontolint.owl.profiles.entities import KIND_NAMES, undeclared_terms

    if not ontology.complete:
        return
    targets = [fault.target for fault in undeclared_terms(ontology) if not isinstance(fault.target, Node | Place)]
    if targets and not settings.owl_profile:
        targets = _dangling(ontology, targets)
    users = axioms_using(ontology, targets)
    for kind, iri in targets:
        if axiom := first_own_use(ontology, users[kind, iri]):
            # Comparing every name with every other would be quadratic.
            rivals = ontology.declared[kind] if len(targets) * len(ontology.declared[kind]) < 100_000 else ()
            name = local_name(iri)
            hint = "" if name[-1].isdigit() else suggestion(name, set(map(local_name, rivals)) - {name}, cutoff=0.8)
            yield Finding(iri, f"is used as {KIND_NAMES[kind]} but declared nowhere{hint}", axiom, key=kind)


@rule(severity="warning")
def check_illegal_punning(ontology: Ontology, names: Names, settings: Settings) -> Iterator[Finding]:
    """One IRI is two kinds of property, or both a class and a datatype.

    OWL 2 DL forbids it, and RDF cannot say which kind a statement means, so tools read the file differently and some
    statements are silently taken for annotations. A class that is also an individual or a property is legal, and is not
    reported.

    ## Bad
    ```turtle
    :colour a owl:ObjectProperty , owl:DatatypeProperty .
    ```

    ## Good
    ```turtle
    :colour a owl:ObjectProperty .
    :colourName a owl:DatatypeProperty .
    ```

    ## How to fix
    Use the term as the kind that it is declared to be, or give the other kind a term of its own.
    """
    from ontolint.owl.profiles.entities import illegal_puns

    faults = [(fault, fault.target) for fault in illegal_puns(ontology) if not isinstance(fault.target, Node | Place)]
    if faults and not settings.owl_profile:
        # Without a declaration the kinds were only guessed, and the mistake is the missing declaration.
        faults = [
            (fault, target) for fault, target in faults if any(target[1] in each for each in ontology.declared.values())
        ]
    users = axioms_using(ontology, [target for _, target in faults])
    seen = set()
    for fault, (kind, iri) in faults:
        declarations: list[Axiom] = [Declaration(each, iri) for each, iris in ontology.declared.items() if iri in iris]
        uses = declarations if iri in ontology.declared[kind] else users[kind, iri]
        if iri not in seen and (axiom := first_own_use(ontology, uses)):
            seen.add(iri)
            related = [Related(each, "declares it") for each in declarations if each != axiom]
            yield Finding(iri, fault.problem.format(names.show(iri)), axiom, related=related, key="")


def _is_mutual(axiom: Axiom) -> bool:
    """Such an axiom is as much about the deprecated term as about the live one."""
    members = getattr(axiom, "operands", None)
    return isinstance(axiom, InverseObjectProperties) or bool(members and all(type(each) is str for each in members))


@rule(severity="warning")
def check_deprecated_term(ontology: Ontology, names: Names, settings: Settings) -> Iterator[Finding]:
    """A logical axiom about a live term uses a deprecated one.

    The deprecated term has usually lost its place in the hierarchy, and may be removed. An equivalence that keeps an
    old name working is not reported. The `robot` and `obo` presets have their own checks for this, which take over.

    ## Bad
    ```turtle
    :Velocipede a owl:Class ; owl:deprecated true .
    :Tandem a owl:Class ; rdfs:subClassOf :Velocipede .
    ```

    ## Good
    ```turtle
    :Velocipede a owl:Class ; owl:deprecated true .
    :Bicycle a owl:Class .
    :Tandem a owl:Class ; rdfs:subClassOf :Bicycle .
    ```

    ## How to fix
    Use the term that replaces it.
    """
    deprecated = ontology.deprecated
    if not deprecated or ({"robot", "obo"}.intersection(settings.preset) and not settings.select):
        return
    replacements = {each.subject: each.value for each in ontology.annotations(OBO + "IAO_0100001")}
    targets = [(kind, iri) for kind, iris in ontology.signature.entities.items() for iri in iris if iri in deprecated]
    for axiom in dict.fromkeys(chain.from_iterable(axioms_using(ontology, targets).values())):
        if (
            isinstance(axiom, LogicalAxiom)
            and not _is_mutual(axiom)
            and (about := subject(axiom))
            and about not in deprecated
        ):
            used = [iri for _, iri in entities(axiom) if iri in deprecated]
            successor = replacements.get(used[0])
            help = f"Use {names.show(successor)}, which replaces it." if isinstance(successor, str) else None
            yield Finding(about, f"{names.show(about)} uses the deprecated {names.show(used[0])}", axiom, help)
