"""Which features each model of today's runs reads."""

from collections.abc import Sequence

from ontolint.settings import DEFAULT_REASONER

_SIZES = ("OLAS", "SC", "SOP", "SDP", "SI", "STBx", "SABx", "SRBx")
# These take a derivation, which is more than every default run should pay for.
_COSTLY = ("missed_", "untried_", "unsatisfiable_", "dropped_")


def columns_for(reasoner: str, names: Sequence[str]) -> list[str]:
    """The sizes and our own features, which are those in lower case. The rest come in through the published stage."""
    left_out = ("refused_by_", "skipped_by_", "pellint_", *(_COSTLY if reasoner == DEFAULT_REASONER else ()))
    ours = [name for name in names if name.islower() and not name.startswith(left_out)]
    return [*_SIZES, *ours, f"skipped_by_{reasoner}"]
