"""What each reasoner is certain to refuse or to skip. `known` holds the limits; the other modules find them."""

from ontolint.robustness.limits.breach import Breach as Breach
from ontolint.robustness.limits.check import Limits as Limits
