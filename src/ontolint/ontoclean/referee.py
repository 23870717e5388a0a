"""Judging an edge where at least one tag is guessed. Neither tag ever comes from that edge."""

from collections.abc import Collection, Mapping

from ontolint.ontoclean.constraints import Carrier, Edge
from ontolint.ontoclean.explaining import Explainer
from ontolint.ontoclean.guesser import Guesser, overruled
from ontolint.ontoclean.meta import CONSTRAINTS, RIGIDITY, Constraint
from ontolint.ontoclean.model import ANTI_RIGID, Logits, dot
from ontolint.ontoclean.reading import Reading
from ontolint.ontoclean.suspicion import could_bind, could_clash, is_silent, label_suspicion, may_break_rigidity
from ontolint.ontoclean.tag import DECLARED, Tag


class GuessingReferee:
    """`explained` edges lie on the path of a violation between declared tags, which already accounts for them."""

    def __init__(
        self, guesser: Guesser, explainer: Explainer, explained: Collection[Edge], obsolete: Collection[str]
    ) -> None:
        self._guesser, self._explainer, self._explained, self._obsolete = guesser, explainer, explained, obsolete
        self._context = guesser.context(guesser.hierarchy.parents, guesser.hierarchy.children)
        self._context_weights = [row[0] for row in guesser.model.context.values()]
        self._edge_weights = list(guesser.model.edge.values())

    def _settled_above(self, iri: str) -> Mapping[str, Tag]:
        """As a parent, a class also has the tags of its branch: they come from the edges above it."""
        guesser = self._guesser
        own = guesser.settled.get(iri, {})
        return guesser.branch_tags[guesser.branches[iri]] | own if iri in guesser.branches else own

    def holds(self, iri: str) -> Mapping[Constraint, float]:
        if iri in self._obsolete:
            return {}
        settled = self._settled_above(iri)
        held = {} if iri in self._guesser.branches else could_bind(self._guesser.readings[iri])
        if settled:
            held = {constraint: strength for constraint, strength in held.items() if constraint.meta not in settled}
            for constraint in CONSTRAINTS:
                if (tag := settled.get(constraint.meta)) and tag.tag == constraint.upper:
                    held[constraint] = tag.confidence
        return held

    def passes(self, iri: str, constraint: Constraint) -> bool:
        if tag := self._settled_above(iri).get(constraint.meta):
            return tag.tag == "-R"
        return iri not in self._guesser.branches and is_silent(self._guesser.readings[iri], constraint)

    def clash(self, constraint: Constraint, child: str, carrier: Carrier) -> tuple[Tag, Tag] | None:
        guesser, meta, source = self._guesser, constraint.meta, carrier.source
        lower = guesser.readings[child]
        lower_tag = guesser.settled[child].get(meta) if child in guesser.settled else None
        if not (lower_tag.tag in constraint.lower if lower_tag else could_clash(lower, constraint)):
            return None
        settled = self._settled_above(source)
        upper, upper_tag = overruled(guesser.readings[source], settled), settled.get(meta)
        if child in self._obsolete or (child, carrier.holder) in self._explained:
            return None
        if lower_tag and upper_tag:
            return None if lower_tag.source == upper_tag.source == DECLARED else (lower_tag, upper_tag)
        if lower.wording.head == guesser.readings[carrier.holder].wording.head:
            return None
        upper_logits: Logits | None = guesser.readings[source].logits
        if label_suspicion(constraint, lower, upper, upper_tag is not None) <= guesser.model.thresholds.labels[meta]:
            upper_logits = self._by_context(child, source, upper, upper_tag) if meta == RIGIDITY else None
        if upper_logits is None:
            return None
        lower_tag = lower_tag or self._explainer.tag(child, meta, lower.logits)
        upper_tag = upper_tag or self._explainer.tag(source, meta, upper_logits)
        return (
            (lower_tag, upper_tag) if lower_tag.tag in constraint.lower and upper_tag.tag == constraint.upper else None
        )

    def _by_context(self, child: str, source: str, upper: Reading, settled: Tag | None) -> Logits | None:
        """The source's logits among its other neighbours, if the edge classifier then finds the edge bad."""
        if not may_break_rigidity(self._guesser.readings[child], upper):
            return None
        logits = list(upper.logits)
        if not settled:
            logits[ANTI_RIGID] = dot(self._context_weights, self._context.features(source, child))
        features = self._context.edge_features(child, source, logits[ANTI_RIGID])
        return logits if dot(self._edge_weights, features) > self._guesser.model.thresholds.edge else None
