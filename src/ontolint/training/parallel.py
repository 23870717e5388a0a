"""A parallel map that shows its progress."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from joblib import Parallel, delayed
from rich.console import Console
from rich.progress import track

Item = TypeVar("Item")
Result = TypeVar("Result")

_LOG_LINES = 10


def parallel_map(
    function: Callable[[Item], Result], items: Sequence[Item], *, description: str, jobs: int | None = None
) -> list[Result]:
    """Apply `function` to each item in `jobs` processes (None: one per core), keeping the order.

    Progress goes to stderr: a bar on a terminal, a few plain lines in a log.
    """
    results = Parallel(n_jobs=jobs or -1, return_as="generator")(delayed(function)(item) for item in items)
    console = Console(stderr=True)
    if console.is_terminal:
        return list(track(results, description=description, total=len(items), console=console, transient=True))
    return list(_logged(results, description, len(items), console))


def _logged(results: Iterable[Result], description: str, total: int, console: Console) -> Iterator[Result]:
    for done, result in enumerate(results, start=1):
        if done * _LOG_LINES // total > (done - 1) * _LOG_LINES // total:
            console.out(f"{description}: {done}/{total}", highlight=False)
        yield result
