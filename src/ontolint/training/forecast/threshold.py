"""From which chance of failure a warning is given."""

import numpy as np

from ontolint.training.arrays import Floats, Mask

# A few dozen warnings say little, and one family of files that is missing from them can hold half of all false alarms.
# So a threshold has a floor, which is higher where trees alone give the time.
LIKELY, VERY_LIKELY, _NEARLY_CERTAIN = 0.6, 0.8, 0.9
_PRECISION = 0.8


def choose_threshold(chances: Floats, failed: Mask, floor: float) -> float:
    """The lowest threshold at which one reasoner's warnings are right often enough."""
    for threshold in np.arange(floor, _NEARLY_CERTAIN, 0.025):
        warned = chances >= threshold
        if warned.any() and failed[warned].mean() >= _PRECISION:
            return round(float(threshold), 3)
    return _NEARLY_CERTAIN
