"""From which chance of failure a warning is given."""

import numpy as np

from ontolint.training.arrays import Floats, Mask

# A few dozen warnings say little. Below this floor a threshold that passes on them has mostly been lucky.
_LIKELY, _NEARLY_CERTAIN = 0.6, 0.9
_PRECISION = 0.8


def choose_threshold(chances: Floats, failed: Mask) -> float:
    """The lowest threshold at which one reasoner's warnings are right often enough."""
    for threshold in np.arange(_LIKELY, _NEARLY_CERTAIN, 0.025):
        warned = chances >= threshold
        if warned.any() and failed[warned].mean() >= _PRECISION:
            return round(float(threshold), 3)
    return _NEARLY_CERTAIN
