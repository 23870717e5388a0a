"""Turning a guess into a tag, with evidence that a person can judge."""

from collections.abc import Sequence

from ontolint.ontoclean.guesser import Guesser
from ontolint.ontoclean.meta import META_OF, RIGIDITY, TAGS
from ontolint.ontoclean.model import Logits
from ontolint.ontoclean.phrases import is_participle
from ontolint.ontoclean.reading import likeliest, probabilities
from ontolint.ontoclean.tag import CONTEXT, LABEL, Tag
from ontolint.ontoclean.words import EFFECTS, PLURALITY, SCORE_UNIT, SORTS, shares

_TELLING_SCORE = 128 + 2 / SCORE_UNIT
_MOST_PATTERNS = 2
_TELLING_SHARE = 0.3


class Explainer:
    def __init__(self, guesser: Guesser) -> None:
        self._guesser, self._words = guesser, guesser.words
        self._about_heads: dict[tuple[str, str | None], tuple[str, ...]] = {}
        self._about_modifiers: dict[str, str] = {}
        self._supporting = {
            tag: [
                index for index, each in enumerate(self._words.patterns) if tag in each.supports and " " in each.query
            ]
            for tag in META_OF
        }

    def tag(self, iri: str, meta: str, logits: Logits) -> Tag:
        """`logits` are the label's own, or those in a context."""
        guesser = self._guesser
        chances = probabilities(logits, meta)
        tag, phrase, source = likeliest(chances, meta), guesser.phrases[iri], LABEL
        evidence = self._about_heads.get((phrase.head, tag)) or self._about_head(phrase.head, tag)
        if meta == RIGIDITY and phrase.modifiers:
            evidence += tuple(filter(None, map(self._about_modifier, phrase.modifiers)))
        own_logits = guesser.readings[iri].logits
        if logits is not own_logits and tag != likeliest(probabilities(own_logits, meta), meta):
            source, evidence = CONTEXT, (self._about_context(iri), *evidence)
        for nudge in guesser.nudges.get(iri, ()):
            if meta in nudge.evidence:
                source, evidence = nudge.source, (*nudge.evidence[meta], *evidence)
        return Tag(tag, dict(zip(TAGS[meta], [round(chance, 3) for chance in chances], strict=True)), source, evidence)

    def _about_context(self, iri: str) -> str:
        hierarchy, show = self._guesser.hierarchy, self._guesser.names.show
        parents, children = hierarchy.parents[iri], hierarchy.children.get(iri)
        above = f"under {show(min(parents))}" if parents else "at the top"
        below = f"above {show(min(children))}{' and others' if children[1:] else ''}" if children else "as a leaf"
        return f"its place decides: {above}, {below}"

    def _about_head(self, head: str, tag: str | None) -> tuple[str, ...]:
        word = self._words[head]
        by_sort = shares(word.lexicon or word.wordnet, SORTS)
        senses = [SORTS[sort] for sort, share in by_sort.items() if share >= min(_TELLING_SHARE, max(by_sort.values()))]
        if word.marks & PLURALITY and tag == "~U":
            lines = [f"a '{head}' is no more than its members"]
        elif senses:
            lines = [f"'{head}' names {', or '.join(senses)}{'' if word.lexicon else ' (WordNet)'}"]
        else:
            lines = [self._about_modifier(head) or f"'{head}' is in no list of nouns"]
        if tag and word.scores and (said := self._sayings(head, word.scores, self._supporting[tag])):
            lines.append(f"likely in text: {said}")
        return self._about_heads.setdefault((head, tag), tuple(lines))

    def _sayings(self, head: str, scores: bytes, candidates: Sequence[int]) -> str:
        from ontolint.ontoclean.patterns import fill

        best = sorted(candidates, key=scores.__getitem__, reverse=True)[:_MOST_PATTERNS]
        return ", ".join(
            f'"{fill(self._words.patterns[at].query, head)}"' for at in best if scores[at] >= _TELLING_SCORE
        )

    def _about_modifier(self, term: str) -> str:
        if term not in self._about_modifiers:
            word = self._words[term]
            effect = next(iter(shares(word.effects, EFFECTS)), "state" if is_participle(term, word) else None)
            self._about_modifiers[term] = f"'{term}' {EFFECTS[effect]}" if effect else ""
        return self._about_modifiers[term]
