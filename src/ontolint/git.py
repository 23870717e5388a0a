"""The few questions that we ask git."""

import os
from pathlib import Path


def git(folder: Path, *arguments: str) -> bytes | None:
    """A command's output, or None if it fails or git is not installed."""
    import subprocess

    # Inside a commit hook these are set relative to the top folder, and would mislead git in any other.
    environment = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_INDEX_FILE")}
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, env=environment, check=False)
    except OSError:
        return None
    return done.stdout if done.returncode == 0 else None


def names(output: bytes | None) -> list[str]:
    """The entries of a `-z` listing."""
    return [os.fsdecode(name) for name in (output or b"").split(b"\0") if name]


def commit_of(folder: Path, reference: str) -> str | None:
    output = git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{reference}^{{commit}}")
    return output.decode().strip() if output else None


def top_folder(folder: Path) -> Path | None:
    return next((each for each in (folder, *folder.parents) if os.path.exists(each / ".git")), None)
