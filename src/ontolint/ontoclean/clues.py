"""What a class's own axioms and its definition say of its tags."""

import re
from collections.abc import Iterator
from functools import cached_property

from ontolint.ontoclean.meta import META_OF
from ontolint.ontoclean.phrases import split_words
from ontolint.ontoclean.tag import AXIOMS, Tag, stated
from ontolint.owl import (
    ClassExpression,
    EquivalentClasses,
    HasKey,
    Literal,
    Names,
    ObjectHasValue,
    ObjectMinCardinality,
    ObjectSomeValuesFrom,
    Ontology,
)
from ontolint.owl.hierarchy import conjuncts
from ontolint.owl.vocabulary import COMMENT, DEFINITION, OBO, SKOS

_SURE = 0.95

_HAS_ROLE = frozenset((OBO + "RO_0000087", OBO + "BFO_0000087", OBO + "BFO_0000161"))
# Relations that one enters and leaves, by the words of their names.
_CONTINGENT = frozenset(
    phrase.replace("_", " ")
    for phrase in [
        "role",
        "plays",
        "plays_role",
        "playing_role",
        "employed_by",
        "employer",
        "employee",
        "employs",
        "employment",
        "works_for",
        "works_at",
        "works_in",
        "enrolled_in",
        "enrolled_at",
        "studies_at",
        "attends",
        "takes_course",
        "teaches",
        "married_to",
        "spouse",
        "member_of",
        "owns",
        "owned_by",
        "rents",
        "manages",
        "supervises",
        "head_of",
        "lives_in",
        "resides_in",
        "citizen_of",
        "subscribes_to",
    ]
)
_GENUS = r"(?i)(?:[\w -]{1,40}? (?:is|are) )?(?:an?|the|any) ([a-z -]{3,40}?)(?: (who|whose|that|which|of|in|for|with)\b|[.,;]|$)"
_PEOPLE = ("person", "individual", "people", "human", "someone")


def tags_from_axioms(ontology: Ontology, names: Names) -> dict[str, dict[str, Tag]]:
    """A class that is *defined* by a contingent relation is a role. A mere subclass axiom is not enough for that:
    ChEBI says that caffeine has the role of a stimulant, and caffeine is rigid."""
    found: dict[str, dict[str, Tag]] = {}
    clues = [(iri, tag, why) for iri, why in _defined_by_relation(ontology, names) for tag in ("~R", "+D")]
    clues += [(key.expression, "+I", "has a key") for key in ontology.axioms(HasKey) if type(key.expression) is str]
    for iri, tag, why in sorted(clues):
        found.setdefault(iri, {}).setdefault(META_OF[tag], stated(tag, _SURE, AXIOMS, why))
    return found


def _defined_by_relation(ontology: Ontology, names: Names) -> Iterator[tuple[str, str]]:
    contingent: dict[str, bool] = dict.fromkeys(_HAS_ROLE, True)

    def is_contingent(part: ClassExpression) -> bool:
        if not isinstance(part, ObjectSomeValuesFrom | ObjectHasValue | ObjectMinCardinality):
            return False
        if type(property := part.property) is not str or getattr(part, "cardinality", 1) < 1:
            return False
        if property not in contingent:
            name = " ".join(split_words(names.label(property))).removeprefix("is ").removeprefix("has ")
            contingent[property] = name in _CONTINGENT
        return contingent[property]

    for equivalence in ontology.axioms(EquivalentClasses):
        for part in (part for operand in equivalence.operands for part in conjuncts(operand)):
            if is_contingent(part):
                why = f"is defined by {names.show(part)}, which can cease to hold"
                yield from ((iri, why) for iri in equivalence.operands if type(iri) is str)


class Definitions:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology

    @cached_property
    def _texts(self) -> dict[str, str]:
        texts: dict[str, str] = {}
        for property in (COMMENT, SKOS + "definition", DEFINITION):
            best: dict[str, str] = {}
            for assertion in self._ontology.annotations(property):
                text = assertion.value
                if type(text) is Literal and text.language[:2] in ("", "en"):
                    best[assertion.subject] = min(text.lexical, best.get(assertion.subject, text.lexical))
            texts |= best
        return texts

    def genus(self, iri: str) -> str | None:
        """The noun phrase that a definition starts from. `A person who ...` defines a role, so it gives `participant`."""
        text = self._texts.get(iri)
        found = re.match(_GENUS, text.lstrip()) if text else None
        if not found:
            return None
        genus = found[1].lower()
        return f"{genus} who" if genus.endswith(_PEOPLE) and found[2] in ("who", "that", "whose") else genus
