"""Where ontolint keeps things, and how it writes them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ontolint.errors import UsageError


def cache_folder(kind: str) -> Path:
    """A folder in the user's cache. It may not exist yet."""
    if chosen := os.environ.get("ONTOLINT_CACHE_DIR"):
        return Path(chosen, kind)
    import platformdirs

    return platformdirs.user_cache_path("ontolint", appauthor=False) / kind


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that a reader, a kill or a full disk finds the old content or the new, never a part."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            yield stream
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save(path: str | Path, data: bytes) -> None:
    """Write a file that the user asked for."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a device or a pipe must not be replaced
        else:
            with replacing(target) as stream:
                stream.write(data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
