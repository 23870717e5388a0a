"""A short run of the built-in reasoner, for the one thing that no count shows: a contradiction ends a run at once.

It only saturates, and does so without chains. That has no time limit to speak of, so its result is the same on every
machine.
"""

from ontolint import owl
from ontolint.forecast.features.census import Census
from ontolint.infer.builtin import BuiltIn
from ontolint.infer.chains import without_compositions
from ontolint.infer.reasoner import INCONSISTENT, NoAnswer

_LARGEST = 30_000  # logical axioms


def proves_inconsistency(census: Census) -> bool:
    if census.logical > _LARGEST:
        return False
    with BuiltIn(0) as reasoner:
        by_saturation = reasoner.provers[0]
        try:
            reasoner.start()
            return by_saturation(without_compositions(list(census.ontology.axioms(owl.LogicalAxiom))), INCONSISTENT)
        except NoAnswer:
            return False
