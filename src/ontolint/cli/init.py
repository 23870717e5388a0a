"""`ontolint init`"""

import argparse
from pathlib import Path

from ontolint.text import printable

_NEXT = """
Next:
  ontolint                    see today's findings
  ontolint --write-baseline   accept them, so that only new ones are reported
  pre-commit install          lint at each commit
Commit these files with ontolint-baseline.json."""


def add_options(parser: argparse.ArgumentParser) -> None:
    default = "(default: what this ontolint was installed from)"
    parser.add_argument("--repo", metavar="URL", help=f"the git URL or path to install ontolint from {default}")
    parser.add_argument("--rev", metavar="REVISION", help=f"its tag or commit {default}")


def run(args: argparse.Namespace) -> int:
    from ontolint.scaffold.origin import choose_origin
    from ontolint.scaffold.project import set_up

    for line in set_up(Path.cwd(), choose_origin(args.repo, args.rev)):
        print(printable(line))
    print(_NEXT)
    return 0
