"""The project's files as they were at a git revision."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from ontolint.errors import LoadError, UsageError
from ontolint.git import git, names, top_folder
from ontolint.load.discover import may_be_ontology
from ontolint.load.disk import Disk


class Revision(Disk):
    """The files as they were. What git never tracks, such as an ignored mirror or a submodule, is today's."""

    def __init__(self, reference: str, folder: Path) -> None:
        top = top_folder(folder)
        if top is None:
            raise UsageError("--since needs a git repository")
        commit = git(top, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{reference}^{{commit}}")
        if commit is None:
            raise UsageError(f"git knows no revision '{reference}'; in a shallow clone, fetch it first")
        self._top = top
        # On a branch, what the other side has gained since the fork is no part of this change.
        self._commit = (git(top, "merge-base", commit.decode().strip(), "HEAD") or commit).decode().strip()
        changed = names(git(top, "diff", "-z", "--name-only", "--no-renames", "--no-ext-diff", self._commit))
        self._untracked = [top / name for name in names(git(top, "ls-files", "-zo", "--exclude-standard"))]
        self._existed = {top / name for name in names(git(top, "ls-tree", "-rz", "--name-only", self._commit))}
        self._changed = {top / name for name in changed}.union(self._untracked)

    def is_file(self, path: Path) -> bool:
        return path in self._existed if path in self._changed else super().is_file(path)

    def read(self, path: Path) -> bytes:
        if path not in self._changed:
            return super().read(path)
        data = git(self._top, "cat-file", "--filters", f"{self._commit}:{path.relative_to(self._top).as_posix()}")
        if data is None:
            raise LoadError("the file is not in that revision")
        return data

    def files_under(self, folder: Path) -> Iterator[Path]:
        then = (path for path in self._changed if folder in path.parents)
        return iter(sorted({*super().files_under(folder), *then}))

    def former_names(self, named: Sequence[str]) -> list[str]:
        """A named file that is new may be an old one, moved or converted: then the files that are gone count too."""
        if all(os.path.isdir(name) or self.is_file(Path(os.path.abspath(name))) for name in named):
            return list(named)
        gone = sorted(path for path in self._changed if self.is_file(path) and not path.exists())
        return [*named, *(os.path.relpath(path) for path in gone if may_be_ontology(path, self))]

    def changed_lines(self, name: str) -> list[tuple[int, int]]:
        """The first and last line of each stretch that was added or altered."""
        path = Path(os.path.abspath(name))
        if path not in self._changed:
            return []
        if path not in self._existed:
            return [(1, 1 << 30)]
        diff = git(
            self._top,
            "--literal-pathspecs",
            "diff",
            "-U0",
            "--no-ext-diff",
            "--no-color",
            self._commit,
            "--",
            str(path),
        )
        stretches = []
        for line in (diff or b"").split(b"\n"):
            if line.startswith(b"@@ "):
                first, _, length = line.split()[2].partition(b",")
                if length != b"0":
                    stretches.append((int(first), int(first) + int(length or 1) - 1))
        return stretches
