"""What the classifiers see of a class's place in the taxonomy: the labels above it, beside it and below it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import log1p
from typing import NamedTuple

from ontolint.ontoclean.model import ANTI_RIGID, INDEPENDENT, NON_SORTAL, sigmoid
from ontolint.ontoclean.reading import Reading
from ontolint.ontoclean.words import UNKNOWN_SORT

_OWN = ("bias", "own ~R", "own -I", "own -D", "bare", "unknown", "bare listed ~R", "changeable")
_ABOVE = (
    "root", "root ~R", "root -I", "several parents", "parent ~R", "parent -I", "parent -D", "ancestor ~R",
    "ancestor -I", "depth", "person parent", "organization parent", "category parent", "parent's head",
    "parent's head ~R", "parent's sort", "parent's head changed", "parent's head own ~R", "parent as modifier",
    "only child", "siblings", "siblings ~R", "siblings -I", "siblings -D",
)  # fmt: skip
_BELOW = (
    "leaf", "inner ~R", "inner -I", "children", "children ~R", "children -I", "children -D", "children's head",
    "children's sort", "children with several parents", "children with children", "bare children",
)  # fmt: skip
CONTEXT_FEATURES = _OWN + _ABOVE + _BELOW
EDGE_FEATURES = (
    "bias", "parent ~R", "parent's own ~R", "child +R", "weaker", "both", "shared word", "repeats the parent",
    "other parents", "other parents ~R", "other parents -I", "leaf", "only child", "siblings", "siblings +R",
    "parent is a root", "bare child", "listed child", "unknown child", "child -D", "bare parent", "parent -I",
    "within the parent",
)  # fmt: skip

_DEEP = 4
_NO_SIBLINGS = (1.0, 0.0, 0.0, 0.0, 0.0)
_ROOT = (0.0,) * (len(_ABOVE) - 3)
_PARENT_ANTI_RIGID = _ABOVE.index("parent ~R")
_LEAF = (1.0,) + (0.0,) * (len(_BELOW) - 1)


# The features that siblings share, the parents' heads and sorts, and the sums over their children.
_Family = tuple[tuple[float, ...], set[str], list[str], list[float]]


class Lineage(NamedTuple):
    """Of a class and everything above it."""

    anti_rigid: float  # the likeliest
    non_sortal: float  # the least likely
    depth: int


class Context:
    """`inner` holds the classes that have children, each after its ancestors."""

    def __init__(
        self,
        parents: Mapping[str, Collection[str]],
        children: Mapping[str, Collection[str]],
        inner: Iterable[str],
        readings: Mapping[str, Reading],
    ) -> None:
        self._parents, self._children, self._readings = parents, children, readings
        self._inner = iter(inner)
        self._lineages: dict[str, Lineage] = {}
        self._families: dict[tuple[str, ...], _Family] = {}
        self._broods: dict[str, list[float]] = {}

    def features(self, iri: str, without_child: str | None = None) -> Sequence[float]:
        """In the order of CONTEXT_FEATURES."""
        reading = self._readings[iri]
        wording, logits = reading.wording, reading.logits
        anti_rigid, non_sortal = logits[ANTI_RIGID], logits[NON_SORTAL]
        plain = anti_rigid if wording.bare and wording.head.listed else 0
        own = (
            1,
            anti_rigid,
            non_sortal,
            logits[INDEPENDENT],
            wording.bare,
            wording.head.sort == UNKNOWN_SORT,
            plain,
            wording.changeable,
        )
        parents = self._parents.get(iri)
        above = self._above(reading, parents) if parents else (1, anti_rigid, non_sortal, *_ROOT)
        if iri not in self._children:
            return own + above + _LEAF
        count, *sums = self._brood(iri, without_child)
        if not count:
            return own + above + _LEAF
        return own + above + (0, anti_rigid, non_sortal, log1p(count), *[total / count for total in sums])

    def is_isolated(self, iri: str) -> bool:
        return not (self._parents.get(iri) or self._children.get(iri))

    def edge_features(self, child: str, parent: str, parent_logit: float) -> Sequence[float]:
        """In the order of EDGE_FEATURES. `parent_logit` is for ~R, in a context without this child."""
        lower, upper = self._readings[child], self._readings[parent]
        rigid, wording = -lower.logits[ANTI_RIGID], lower.wording
        others = [self._readings[other] for other in self._parents.get(child, ()) if other != parent]
        siblings, anti_rigid_siblings = self._brood(parent, child)[:2]
        same_head = wording.head.word == upper.wording.head.word
        shared = set(wording.terms).intersection(upper.wording.terms)
        return (
            1, parent_logit, upper.logits[ANTI_RIGID], rigid, min(parent_logit, rigid),
            3 * sigmoid(parent_logit) * sigmoid(rigid), bool(shared), shared.issuperset(upper.wording.terms),
            bool(others), max((other.anti_rigid for other in others), default=0),
            min((other.non_sortal for other in others), default=0), not self._children.get(child), not siblings,
            log1p(siblings), 1 - anti_rigid_siblings / siblings if siblings else 0, not self._parents.get(parent),
            wording.bare, wording.head.listed, wording.head.sort == UNKNOWN_SORT, lower.logits[INDEPENDENT],
            upper.wording.bare, upper.logits[NON_SORTAL], same_head and shared.issuperset(wording.terms),
        )  # fmt: skip

    def _above(self, reading: Reading, parents: Collection[str]) -> tuple[float, ...]:
        key = tuple(parents)
        shared, heads, sorts, (count, anti_rigid, non_sortal, independent) = self._families.get(key) or self._family(
            key
        )
        wording, head, links = reading.wording, reading.wording.head, len(key)
        same_head = head.word in heads
        own = (
            same_head, same_head * shared[_PARENT_ANTI_RIGID], head.sort in sorts, same_head and wording.changeable,
            same_head * reading.logits[ANTI_RIGID], not (same_head or heads.isdisjoint(wording.terms)),
        )  # fmt: skip
        if not (siblings := count - links):
            return shared + own + _NO_SIBLINGS
        return (
            *shared, *own, 0, log1p(siblings), (anti_rigid - links * reading.anti_rigid) / siblings,
            (non_sortal - links * reading.non_sortal) / siblings,
            (independent - links * reading.independent) / siblings,
        )  # fmt: skip

    def _family(self, parents: tuple[str, ...]) -> _Family:
        """What is the same for every class with these parents."""
        ordered = sorted(parents)
        readings = [self._readings[iri] for iri in ordered]
        sorts = [each.wording.head.sort for each in readings]
        anti_rigid, non_sortal, depth = zip(*map(self._lineage, ordered), strict=True)
        shared = (
            0, 0, 0, len(parents) > 1, max([each.anti_rigid for each in readings]),
            min([each.non_sortal for each in readings]), min([each.independent for each in readings]), max(anti_rigid),
            min(non_sortal), max(depth) / _DEEP, "person" in sorts, "organization" in sorts, "category" in sorts,
        )  # fmt: skip
        children: list[float] = list(map(sum, zip(*[self._brood(iri)[:4] for iri in ordered], strict=True)))
        return self._families.setdefault(
            parents, (shared, {each.wording.head.word for each in readings}, sorts, children)
        )

    def _lineage(self, wanted: str) -> Lineage:
        """Works down the taxonomy only as far as anyone has asked."""
        lineages = self._lineages
        while wanted not in lineages:
            iri = next(self._inner, wanted)
            reading = self._readings[iri]
            anti_rigid, non_sortal, depth = reading.anti_rigid, reading.non_sortal, 0
            for parent in self._parents.get(iri, ()):
                if above := lineages.get(parent):
                    anti_rigid, non_sortal = max(anti_rigid, above[0]), min(non_sortal, above[1])
                    depth = max(depth, above[2])
            lineages[iri] = Lineage(anti_rigid, non_sortal, min(depth + 1, _DEEP))
        return lineages[wanted]

    def _brood(self, parent: str, without: str | None = None) -> list[float]:
        """The number of children, then sums over them: one child can be taken out at no cost."""
        brood = self._broods.get(parent)
        if brood is None:
            # Sorted, since a sum of floats depends on its order.
            rows = [self._as_child(child, parent) for child in sorted(self._children.get(parent, ()))]
            brood = self._broods[parent] = list(map(sum, zip(*rows, strict=False))) or [0] * 4
        if without is None or parent not in self._parents.get(without, ()):
            return brood
        return [total - own for total, own in zip(brood, self._as_child(without, parent), strict=True)]

    def _as_child(self, child: str, parent: str) -> tuple[float, ...]:
        reading, upper = self._readings[child], self._readings[parent].wording
        wording = reading.wording
        return (
            1, reading.anti_rigid, reading.non_sortal, reading.independent, wording.head.word == upper.head.word,
            wording.head.sort == upper.head.sort, len(self._parents[child]) > 1, child in self._children, wording.bare,
        )  # fmt: skip
