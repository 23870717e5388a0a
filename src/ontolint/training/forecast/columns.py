"""Which features the trees of today's runs read."""

from collections.abc import Sequence

from ontolint.forecast.features.known_bugs import BUGS
from ontolint.forecast.model import PROBE

_SIZES = ("OLAS", "SC", "SOP", "SDP", "SI", "STBx", "SABx", "SRBx")
# These take a run of the built-in reasoner, which is worth its time for ELK alone.
_LOSSES = ("missed_", "untried_", "unsatisfiable_", "dropped_", "unread_")
_LEFT_TO_LAWS = (
    *("key_", "rule_disjunctions", "rule_links", "rule_matches", "counted_"),
    *("implied_links", "network_links", "different_pairs", "nominal_orders", "nominal_repeats", "nominal_tests"),
)


def signs_for(reasoner: str) -> list[str]:
    """The features that nearly prove a wrong answer."""
    return ["missed_classes"] if reasoner == "elk" else [name for name, bug in BUGS.items() if bug.reasoner == reasoner]


def columns_for(reasoner: str, names: Sequence[str]) -> list[str]:
    """The sizes and our own features, which are those in lower case. The rest come in through the published stage."""
    left_out = (
        "refused_by_",
        "skipped_by_",
        "pellint_",
        PROBE,
        *BUGS,
        *_LEFT_TO_LAWS,
        *(() if reasoner == "elk" else _LOSSES),
        *(() if reasoner == "jfact" else ("inherited_matches",)),
    )
    ours = [name for name in names if name.islower() and not name.startswith(left_out)]
    return [*_SIZES, *ours, f"skipped_by_{reasoner}"]
