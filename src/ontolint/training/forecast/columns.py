"""Which features each model of today's runs reads."""

from collections.abc import Sequence

_SIZES = ("OLAS", "SC", "SOP", "SDP", "SI", "STBx", "SABx", "SRBx")
_ELK_ONLY = ("missed_", "untried_", "unsatisfiable_", "dropped_")


def columns_for(reasoner: str, names: Sequence[str]) -> list[str]:
    """The sizes and our own features, which are those in lower case. The rest come in through the published stage."""
    left_out = ("refused_by_", "skipped_by_", "pellint_", *(() if reasoner == "elk" else _ELK_ONLY))
    ours = [name for name in names if name.islower() and not name.startswith(left_out)]
    return [*_SIZES, *ours, f"skipped_by_{reasoner}"]
