"""Judging an edge where at least one tag is guessed. Neither tag ever comes from that edge."""

from collections.abc import Collection, Mapping

from ontolint.load.structural.terms import Memo
from ontolint.ontoclean.constraints import Carrier, Edge
from ontolint.ontoclean.explaining import Explainer
from ontolint.ontoclean.guesser import Guesser, overruled
from ontolint.ontoclean.meta import CONSTRAINTS, IDENTITY, RIGIDITY, Constraint
from ontolint.ontoclean.model import ANTI_RIGID, Logits, dot
from ontolint.ontoclean.reading import Reading
from ontolint.ontoclean.suspicion import (
    LARGEST_FOR_CONTEXT,
    MAYBE_ANTI_RIGID,
    RIGID_UNDER_ROLE,
    both_right,
    caution,
    chance,
    clearly_binds,
    clearly_clashes,
    is_named_after,
    may_break_rigidity,
)
from ontolint.ontoclean.tag import ANCHOR, DECLARED, Tag
from ontolint.owl import SubClassOf

_MOST_PARENTS = 20  # more than any class that the edge classifier has learnt from
_BY_CONTEXT_ONLY = 0.49  # a strength that yields to any clear case further up


class GuessingReferee:
    """`explained` edges lie on the path of a violation between declared tags, which already accounts for them."""

    def __init__(self, guesser: Guesser, explainer: Explainer, explained: Collection[Edge]) -> None:
        self._guesser, self._explainer, self._explained = guesser, explainer, explained
        self._readings, self._model = guesser.readings, guesser.model
        self._context = guesser.context(guesser.hierarchy.parents, guesser.hierarchy.children)
        self._context_weights = [row[0] for row in self._model.context.values()]
        self._edge_count = sum(map(len, guesser.hierarchy.parents.values()))
        self._asks_context = self._edge_count <= LARGEST_FOR_CONTEXT
        # A branch's +I is only a default: the classes at its top are categories.
        self._in_branch: Memo[str, dict[str, Tag]] = Memo(
            lambda top: {meta: tag for meta, tag in guesser.branch_tags[top].items() if meta != IDENTITY}
        )
        self._edge_weights = list(self._model.edge.values())

    def _settled_above(self, iri: str) -> Mapping[str, Tag]:
        """As a parent, a class also has the tags of its branch: they come from the edges above it."""
        guesser = self._guesser
        own = guesser.settled.get(iri, {})
        return {**self._in_branch[guesser.branches[iri]], **own} if iri in guesser.branches else own

    def holds(self, iri: str) -> Mapping[Constraint, float]:
        held: dict[Constraint, float] = {}
        if iri in self._guesser.obsolete:
            return held
        if iri not in self._guesser.branches:
            reading = self._readings[iri]
            if reading.anti_rigid > MAYBE_ANTI_RIGID and self._asks_context:
                held[RIGID_UNDER_ROLE] = min(reading.anti_rigid, _BY_CONTEXT_ONLY)
            for constraint in clearly_binds(reading.wording):
                held[constraint] = chance(reading, constraint.meta, constraint.upper)
        for meta, tag in self._settled_above(iri).items():
            held = {constraint: strength for constraint, strength in held.items() if constraint.meta != meta}
            held |= {constraint: tag.confidence for constraint in CONSTRAINTS if constraint.upper == tag.tag}
        return held

    def passes(self, iri: str, constraint: Constraint) -> bool:
        """Only a class that says nothing against a tag lets it through: otherwise the fault is in the edge above."""
        if tag := self._settled_above(iri).get(constraint.meta):
            return tag.tag == "-R"
        if iri in self._guesser.branches:
            return False
        reading = self._readings[iri]
        return not reading.wording.head.senses or (constraint is RIGID_UNDER_ROLE and reading.anti_rigid > 0.5)

    def clash(self, constraint: Constraint, child: str, carrier: Carrier) -> tuple[Tag, Tag] | None:
        guesser, meta, source = self._guesser, constraint.meta, carrier.source
        lower, upper = self._readings[child], self._readings[source]
        lower_tag = guesser.settled[child].get(meta) if child in guesser.settled else None
        if lower_tag and lower_tag.source == ANCHOR and meta != RIGIDITY:
            return None  # an anchor is a category in its own ontology, and is often filed under a narrower one
        is_clear = (
            lower_tag.tag in constraint.lower
            if lower_tag
            else clearly_clashes(constraint, lower.wording, upper.wording)
        )
        if not is_clear and (meta != RIGIDITY or lower_tag or not self._asks_context):
            return None
        if (child, carrier.holder) in self._explained:
            return None
        settled = self._settled_above(source)
        upper_tag = settled.get(meta)
        if lower_tag and upper_tag:
            return None if lower_tag.source == upper_tag.source == DECLARED else (lower_tag, upper_tag)
        if not lower_tag and is_named_after(lower.wording, self._readings[carrier.holder].wording):
            return None
        if upper_tag:
            upper = overruled(upper, settled)
        is_clear = is_clear and bool(upper_tag or constraint in clearly_binds(upper.wording))
        if is_clear and both_right(constraint, lower, upper) > self._model.thresholds.labels[meta]:
            upper_logits: Logits | None = upper.logits
        else:
            upper_logits = self._by_context(child, carrier, upper, bool(upper_tag)) if meta == RIGIDITY else None
        if upper_logits is None:
            return None
        lower_tag = lower_tag or self._explainer.tags(child, lower.logits)[meta]
        upper_tag = upper_tag or self._explainer.tags(source, upper_logits)[meta]
        return (
            (lower_tag, upper_tag) if lower_tag.tag in constraint.lower and upper_tag.tag == constraint.upper else None
        )

    def _by_context(self, child: str, carrier: Carrier, upper: Reading, is_settled: bool) -> Logits | None:
        """The source's logits, if the edge classifier finds the edge bad among the classes around it."""
        guesser, source, lower = self._guesser, carrier.source, self._readings[child]
        if not self._asks_context or not may_break_rigidity(lower, upper):
            return None
        if carrier.distance and -carrier.weakness <= _BY_CONTEXT_ONLY:
            return None
        # An equivalence or a union says that the parent is no more than its children, whatever it is called.
        axiom = guesser.hierarchy.parents[child][carrier.holder]
        if type(axiom) is not SubClassOf or axiom.sub != child or len(guesser.hierarchy.parents[child]) > _MOST_PARENTS:
            return None
        logits = list(upper.logits)
        placed = logits[ANTI_RIGID] if is_settled else dot(self._context_weights, self._context.features(source, child))
        logits[ANTI_RIGID] = max(placed, logits[ANTI_RIGID])
        score = dot(self._edge_weights, self._context.edge_features(child, source, placed))
        if score - caution(lower.wording, upper.wording, self._edge_count) <= self._model.thresholds.edge:
            return None
        return logits if is_settled or guesser.definitions.allow_a_role(source) else None
