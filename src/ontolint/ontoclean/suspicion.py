"""When two labels are reason enough to doubt the edge between their classes."""

from ontolint.ontoclean.meta import CONSTRAINTS, TAGS, Constraint
from ontolint.ontoclean.reading import Reading, probabilities
from ontolint.ontoclean.words import UNKNOWN_SORT

_RIGIDITY, _IDENTITY, _WHOLE_UNDER_STUFF, _STUFF_UNDER_WHOLE, _DEPENDENCE = CONSTRAINTS

_MAYBE_ANTI_RIGID = 0.25  # a label below this is never overturned by its context


def _chance(reading: Reading, meta: str, tag: str) -> float:
    return probabilities(reading.logits, meta)[TAGS[meta].index(tag)]


def could_bind(parent: Reading) -> dict[Constraint, float]:
    held = {c: p for c in CONSTRAINTS[1:] if (p := _chance(parent, c.meta, c.upper)) > 0.5}
    if parent.anti_rigid > _MAYBE_ANTI_RIGID:
        held[_RIGIDITY] = parent.anti_rigid
    return held


def could_clash(child: Reading, constraint: Constraint) -> bool:
    return child.wording.sort != UNKNOWN_SORT and _chance(child, constraint.meta, constraint.lower[-1]) > 0.5


def is_silent(reading: Reading, constraint: Constraint) -> bool:
    return reading.wording.sort == UNKNOWN_SORT


def may_break_rigidity(child: Reading, parent: Reading) -> bool:
    return (
        child.anti_rigid < 0.5 and parent.anti_rigid > _MAYBE_ANTI_RIGID and child.wording.head != parent.wording.head
    )


def label_suspicion(constraint: Constraint, child: Reading, parent: Reading, parent_is_settled: bool = False) -> float:
    if child.wording.head == parent.wording.head or not could_clash(child, constraint):
        return 0
    return _chance(parent, constraint.meta, constraint.upper) * _chance(child, constraint.meta, constraint.lower[-1])
