"""The interpreter settings that a run needs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_RECURSION_LIMIT = 5000  # room for expressions nested to the stated limit


@contextmanager
def tuned_interpreter(collect: bool = False) -> Iterator[None]:
    """Axioms form no cycles, so looking for some among millions of them is wasted time."""
    was_collecting, limit = gc.isenabled(), sys.getrecursionlimit()
    (gc.enable if collect else gc.disable)()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        (gc.enable if was_collecting else gc.disable)()
