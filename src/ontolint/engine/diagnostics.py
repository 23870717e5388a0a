"""From a finding and its place to what reports show."""

import hashlib
from collections.abc import Sequence

from ontolint.api import Finding, Location, Rule
from ontolint.owl import Axiom, Place, is_anonymous
from ontolint.owl.functional import to_functional
from ontolint.results import Diagnostic, RelatedPlace
from ontolint.settings import Severity


def _nameless(iri: str) -> str:
    return "_" if is_anonymous(iri) else f"<{iri}>"


def fingerprint_of(rule: Rule, finding: Finding, ontology: str = "") -> str:
    """No line, path, prefix, label or blank node's name enters it, so it outlives reformatting and a new syntax.

    Baselines store it: a change here is a change of their format. `ontology` tells apart findings that have neither a
    term nor an axiom.
    """
    axiom = to_functional(finding.at, _nameless) if isinstance(finding.at, Axiom) and finding.key is None else ""
    if "_ " in axiom or " _)" in axiom:  # the order of operands rests on the blank nodes' names
        axiom = " ".join(sorted(axiom.replace("(", " ").replace(")", " ").split()))
    entity = _nameless(finding.entity) if finding.entity else "" if axiom else ontology
    parts = (rule.name, entity, finding.reasoner or "", finding.key or axiom)
    return hashlib.sha256("\0".join(parts).encode(errors="backslashreplace")).hexdigest()[:20]


def location_of(place: Place) -> Location:
    position = place.document.position(place.origin)
    return Location(place.document.name, position if place.document.quotable else position._replace(excerpt=""))


def diagnostic_of(
    rule: Rule,
    finding: Finding,
    location: Location,
    severity: Severity,
    fingerprint: str,
    related: Sequence[RelatedPlace] = (),
) -> Diagnostic:
    line, column, end_column, excerpt, excerpt_column = location.position
    return Diagnostic(
        rule=rule.name,
        severity=severity,
        message=finding.message,
        help=finding.help or rule.fix,
        file=location.file,
        line=line,
        column=column,
        entity=None if finding.entity is None or is_anonymous(finding.entity) else finding.entity,
        reasoner=finding.reasoner,
        confidence=finding.confidence,
        fingerprint=fingerprint,
        related=tuple(related),
        notes=tuple(finding.notes),
        end_column=end_column,
        excerpt=excerpt,
        excerpt_column=excerpt_column,
        property=finding.property,
        value=finding.value,
    )
