"""Turning a guess into a tag, with evidence that a person can judge."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from ontolint.load.structural.terms import Memo
from ontolint.ontoclean.guesser import Guesser
from ontolint.ontoclean.meta import DEPENDENCE, IDENTITY, META_OF, RIGIDITY, TAGS, UNITY
from ontolint.ontoclean.model import ANTI_RIGID, ANTI_UNITY, INDEPENDENT, NON_SORTAL, Logits
from ontolint.ontoclean.patterns import fill
from ontolint.ontoclean.phrases import is_participle
from ontolint.ontoclean.reading import likeliest, softmax
from ontolint.ontoclean.tag import CONTEXT, LABEL, Tag
from ontolint.ontoclean.words import EFFECTS, PLURALITY, SCORE_UNIT, SORTS, shares

_TELLING_SCORE = 128 + 2 / SCORE_UNIT
_STEPS = 32  # to a logit: classes then share their probabilities, which move by less than 0.004
_OUTPUT_IN_CONTEXT = (ANTI_RIGID, NON_SORTAL, ANTI_UNITY, INDEPENDENT)
_MOST_PATTERNS = 2
_TELLING_SHARE = 0.3


@cache
def _verdict(meta: str, *steps: int) -> tuple[str, str | None, dict[str, float]]:
    chances = softmax([step / _STEPS for step in steps])
    return (
        meta,
        likeliest(chances, meta),
        {tag: round(chance, 3) for tag, chance in zip(TAGS[meta], chances, strict=True)},
    )


def _verdicts(logits: Logits) -> tuple[tuple[str, str | None, dict[str, float]], ...]:
    non_rigid, anti_rigid, non_sortal, non_unity, anti_unity, independent = [round(each * _STEPS) for each in logits]
    return (
        _verdict(RIGIDITY, non_rigid, anti_rigid),
        _verdict(IDENTITY, non_sortal),
        _verdict(UNITY, non_unity, anti_unity),
        _verdict(DEPENDENCE, independent),
    )


class Explainer:
    def __init__(self, guesser: Guesser) -> None:
        self._guesser, self._words = guesser, guesser.words
        self._about_heads: dict[tuple[str, str | None], tuple[str, ...]] = {}
        self._about_modifiers = Memo(self._about_modifier)
        self._supporting = {
            tag: [
                index for index, each in enumerate(self._words.patterns) if tag in each.supports and " " in each.query
            ]
            for tag in META_OF
        }

    def tags(self, iri: str, logits: Logits) -> dict[str, Tag]:
        """`logits` are the label's own, or those in a context."""
        guesser, about_heads = self._guesser, self._about_heads
        phrase, by_label = guesser.phrases[iri], guesser.readings[iri].logits
        head, tags = phrase.head, {}
        for (meta, tag, chances), output in zip(_verdicts(logits), _OUTPUT_IN_CONTEXT, strict=True):
            source, evidence = LABEL, about_heads.get((head, tag)) or self._about_head(head, tag)
            if meta == RIGIDITY and phrase.modifiers:
                evidence += tuple(filter(None, map(self._about_modifiers.__getitem__, phrase.modifiers)))
            if logits[output] * by_label[output] < 0:
                source, evidence = CONTEXT, (self._about_context(iri), *evidence)
            tags[meta] = Tag(tag, chances, source, evidence)
        for nudge in guesser.nudges.get(iri, ()):
            for meta, lines in nudge.evidence.items():
                tags[meta] = replace(tags[meta], source=nudge.source, evidence=(*lines, *tags[meta].evidence))
        return tags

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
        best = sorted(candidates, key=scores.__getitem__, reverse=True)[:_MOST_PATTERNS]
        return ", ".join(
            f'"{fill(self._words.patterns[at].query, head)}"' for at in best if scores[at] >= _TELLING_SCORE
        )

    def _about_modifier(self, term: str) -> str:
        word = self._words[term]
        effect = next(iter(shares(word.effects, EFFECTS)), "state" if is_participle(term, word) else None)
        return f"'{term}' {EFFECTS[effect]}" if effect else ""
