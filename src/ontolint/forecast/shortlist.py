"""The ten axioms whose removal is forecast to save the most time.

Blame is shared among the causes, but costs multiply: to remove all of one cause can do more than to trim each.
"""

from collections.abc import Callable

from ontolint.forecast.advice import changed
from ontolint.forecast.analysis import Analysis
from ontolint.forecast.explanation import Explanation
from ontolint.owl import Axiom

_PLACES = 10
_AXIOMS_TO_MEASURE = 80_000  # over all the sets that one round tries, which takes under a second
_LARGEST_FOR_STEPS = 3000  # logical axioms
_WORTH_A_CHANGE = 0.2  # in the log odds of a time-out


def _one_by_one(explanation: Explanation, without: Callable[[list[Axiom]], Explanation]) -> list[Axiom]:
    """The worst axiom, then the worst of what is left, and so on. A cause that is gone gives its places to the next."""
    removed = explanation.hotspots[:1]
    while 0 < len(removed) < _PLACES and (rest := without(removed).hotspots):
        removed.append(rest[0])
    return removed


def shortlist(
    explanation: Explanation, explain: Callable[[Analysis], Explanation], places: int = _PLACES
) -> list[Axiom]:
    """The worst axioms over all causes, or those of one cause if that is clearly better."""
    analysis, overall = explanation.analysis, explanation.hotspots
    # A cause that can be removed whole comes first.
    leads = sorted(
        (each[: places + 1] for each in explanation.hotspots_by_cause()), key=lambda each: len(each) > places
    )
    leads = [[], *leads][: _AXIOMS_TO_MEASURE // max(analysis.census.logical, 1)]
    if len(leads) < 2:
        return overall[:places]

    def filled(lead: list[Axiom]) -> list[Axiom]:
        return list(dict.fromkeys(lead + overall))[:places]

    def without(axioms: list[Axiom]) -> Explanation:
        return explain(changed(analysis, dict.fromkeys(axioms)))

    if places == _PLACES and analysis.census.logical <= _LARGEST_FOR_STEPS:
        leads.append(_one_by_one(explanation, without))
    best = min(leads, key=lambda lead: without(filled(lead)).slowness - (0 if lead else _WORTH_A_CHANGE))
    if places == _PLACES and 0 < len(best) < places:
        return best + shortlist(without(best), explain, places - len(best))
    return filled(best)
