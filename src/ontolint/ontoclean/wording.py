"""What is compared between two labels: their words, and what the word table says of them."""

from collections.abc import Collection
from functools import cache

from msgspec import Struct

from ontolint.ontoclean.features import ROLE_SORTS
from ontolint.ontoclean.phrases import Phrase, is_participle
from ontolint.ontoclean.words import (
    ADJECTIVE,
    AGENT,
    CLASSIFIER,
    COUNT,
    EFFECTS,
    HABITUAL,
    MASS,
    SORTS,
    load_words,
    main_sort,
    shares,
)

_CLEAR_SHARE = 0.6


class Head(Struct, frozen=True, gc=False):
    word: str  # the last, if the head is a term of several
    sort: str  # of its main sense
    senses: frozenset[str]  # every sort that it has in the lexicon, or else in WordNet
    listed: bool  # in the lexicon
    clear: bool  # listed, and its main sort prevails; the sorts of role count as one
    habitual: bool  # a role in theory, but a category in most ontologies
    classifier: bool  # its subclasses are named after other things
    maybe_stuff: bool  # in the lexicon, or in one of its common senses in WordNet
    maybe_object: bool
    maybe_role: bool
    maybe_adjective: bool
    changeable: bool  # a role or a state


class Wording(Struct, gc=False):
    head: Head
    terms: Collection[str]
    bare: bool  # the head stands alone
    vague: bool
    plurality: bool
    changeable: bool  # some word names a role or a state
    familiar: bool  # every modifier is in the lexicon or an adjective, as those of a brand name are not


@cache
def _head(term: str) -> Head:
    word, last = load_words()[term], term.rpartition(" ")[2]
    sort, senses = main_sort(word), shares(word.lexicon or word.wordnet, SORTS)
    share = sum(senses.get(each, 0) for each in (ROLE_SORTS if sort in ROLE_SORTS else (sort,)))
    as_noun = 1 - senses.get("attribution", 0)  # `concrete` and `gold` are adjectives too
    is_adjective = bool(word.effects) and (not word.lexicon or "attribution" in senses)
    return Head(
        word=last,
        sort=sort,
        senses=frozenset(senses),
        listed=bool(word.lexicon),
        clear=bool(word.lexicon) and share >= _CLEAR_SHARE * as_noun,
        habitual=bool(word.marks & HABITUAL),
        classifier=bool(load_words()[last].marks & CLASSIFIER),
        maybe_stuff="stuff" in senses or bool(word.marks & MASS),
        maybe_object="object" in senses or bool(word.marks & COUNT),
        maybe_role=not senses.keys().isdisjoint(ROLE_SORTS) or bool(word.marks & AGENT),
        maybe_adjective=bool(word.marks & ADJECTIVE),
        changeable=not senses.keys().isdisjoint(ROLE_SORTS) or is_participle(term, word) or is_adjective,
    )


@cache
def _names_a_state(term: str) -> bool:
    word = load_words()[term]
    effects = shares(word.effects, EFFECTS)
    is_role = main_sort(word) in ("role", "open-role") and not word.marks & HABITUAL
    return is_role or "state" in effects or "relational" in effects or term.endswith(("ed", "ing"))


@cache
def _is_familiar(term: str) -> bool:
    word = load_words()[term]
    return bool(word.lexicon or word.effects or word.marks & ADJECTIVE)


def wording_of(phrase: Phrase) -> Wording:
    head, modifiers, tail = _head(phrase.head), phrase.modifiers, phrase.tail
    return Wording(
        head,
        modifiers + phrase.head.split(" ") + tail[1:],
        not (modifiers or tail),
        phrase.vague,
        phrase.plurality,
        head.changeable or any(map(_names_a_state, modifiers + tail)),
        all(map(_is_familiar, modifiers)),
    )
