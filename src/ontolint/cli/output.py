"""Where a command's result goes."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from ontolint.storage import save

_QUIET_SECONDS = 1


@contextmanager
def destination(path: str | None) -> Iterator[TextIO]:
    """Standard output, or a file that is replaced only once it is whole."""
    if path is None or path == "-":
        yield sys.stdout
    else:
        text = io.StringIO()
        yield text
        save(path, text.getvalue().encode(errors="backslashreplace"))


class ProgressLine:
    """A count on standard error, for a person who has waited a while. rich's would start a thread, and we fork."""

    def __init__(self) -> None:
        self._next = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._shown = False

    def __call__(self, done: int, total: int) -> None:
        if done == total and self._shown:
            sys.stderr.write("\r\x1b[K")
        elif done < total and time.monotonic() > self._next:
            self._next, self._shown = time.monotonic() + 0.1, True
            sys.stderr.write(f"\r\x1b[K{done:,} of {total:,} ontologies")
        sys.stderr.flush()
