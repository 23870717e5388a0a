"""A short run of the built-in reasoner, for the one thing that no count shows: a contradiction ends a run at once.

It only saturates, without chains, and is bounded by size and not by a clock. So its result is the same on every
machine.
"""

from ontolint import owl
from ontolint.forecast.analysis import Analysis
from ontolint.forecast.features.masks import Marks
from ontolint.infer.builtin import BuiltIn
from ontolint.infer.chains import without_compositions
from ontolint.infer.reasoner import INCONSISTENT, NoAnswer
from ontolint.owl.graphs import inherited_bits

# Beyond these a saturation can take many seconds.
_MOST_AXIOMS, _MOST_FACTS = 30_000, 500_000


def _facts(analysis: Analysis) -> float:
    """About how many superclasses and existential restrictions the saturation derives, over all classes."""
    marks = Marks()
    classes = marks.add(analysis.ontology.classes)
    masks = inherited_bits(analysis.search.unfolding.same, marks)
    return analysis["all_nodes"] + sum(classes.count(masks.get(name, 0)) for name in analysis.ontology.classes)


def proves_inconsistency(analysis: Analysis) -> bool:
    if not analysis["SI"] or analysis.census.logical > _MOST_AXIOMS or _facts(analysis) > _MOST_FACTS:
        return False
    axioms = without_compositions(list(analysis.ontology.axioms(owl.LogicalAxiom)))
    with BuiltIn(0) as reasoner:
        try:
            reasoner.start()
            return reasoner.by_saturation(axioms, INCONSISTENT)
        except NoAnswer:
            return False
