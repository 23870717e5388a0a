"""Giving a runner's shallow checkout enough history for `--since`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ontolint.git import commit_of, git

# Ontologies' histories reach gigabytes, so it is fetched in steps. The last depth is git's "everything".
_DEPTHS = (1, 50, 1000, 2147483647)


def _ask(*arguments: str) -> str | None:
    output = git(Path(), *arguments)
    return None if output is None else output.decode(errors="replace").strip()


def _parents() -> list[str]:
    """As the commit itself names them: other commands hide the parents at a shallow clone's edge."""
    header = (_ask("cat-file", "commit", "HEAD") or "").partition("\n\n")[0]
    return [line.removeprefix("parent ") for line in header.split("\n") if line.startswith("parent ")]


def base_of_event(event: Mapping[str, Any]) -> str | None:
    """The commit that a pull request or a merge group is compared with."""
    if request := event.get("pull_request"):
        parents = _parents()
        # The test merge may rest on a newer base than the event names.
        return parents[0] if parents[1:] == [request["head"]["sha"]] else str(request["base"]["sha"])
    return str(group["base_sha"]) if (group := event.get("merge_group")) else None


def _fork_point(commit: str | None) -> str | None:
    return commit if commit is None or commit in _parents() else _ask("merge-base", commit, "HEAD")


def fetch_fork_point(reference: str) -> str | None:
    """Where the checkout left `reference`, or None if the remote will not tell."""
    if found := _fork_point(commit := commit_of(Path(), reference)):
        return found
    shallow = _ask("rev-parse", "--is-shallow-repository") == "true"
    wanted = [commit or reference.removeprefix("origin/"), commit_of(Path(), "HEAD") or "HEAD"]
    for number, options in enumerate([[f"--depth={depth}"] for depth in _DEPTHS] if shallow else [[]]):
        if _ask("fetch", "--quiet", "--no-tags", *options, "--", "origin", *wanted[: number + 1]) is None:
            return None
        if found := _fork_point(commit_of(Path(), "FETCH_HEAD")):
            return found
    return None
