"""Run every offline command on every file of a corpus, and list the crashes.

    python benchmarks/sweep.py DATA/corpus [--twice]

With --twice each command runs again with one job and another hash seed, and must print the same.
"""

import argparse
import json
import os
import subprocess
import time
from pathlib import Path

from measure import ONTOLINT, heading, row

COMMANDS = (
    ("--preset", "obo,strict", "--owl-profile", "EL,QL,RL", "--reasoner", "hermit,elk,jfact,pellet,konclude"),
    ("tags",),
    ("forecast",),
    ("stats",),
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--twice", action="store_true")
    parser.add_argument("--largest", type=float, default=50, help="leave out files over this many MB")
    args = parser.parse_args()
    paths = sorted(path for path in args.corpus.glob("*/*") if path.stat().st_size <= args.largest * 1e6)
    names = [str(path.relative_to(args.corpus)) for path in paths]

    def run(words: tuple[str, ...], jobs: int) -> subprocess.CompletedProcess[bytes]:
        command = [*ONTOLINT, *words, "--isolated", "--no-cache", "--no-imports", "--format", "json", f"-j{jobs}"]
        environment = os.environ | {"PYTHONHASHSEED": str(jobs)}
        return subprocess.run([*command, "--", *names], cwd=args.corpus, env=environment, capture_output=True)

    heading("Command", "Files", "Seconds", "Crashes", "Same output again")
    faults = []
    for words in COMMANDS:
        started = time.perf_counter()
        done = run(words, 2)
        seconds = time.perf_counter() - started
        found = json.loads(done.stdout or "{}").get("diagnostics", ())
        crashes = [f"{each['file']}: {each['message']}" for each in found if each["rule"] == "rule-crashed"]
        crashes += [done.stderr.decode()] if done.stderr else []
        same = run(words, 1).stdout == done.stdout if args.twice else None
        row(" ".join(words), len(names), f"{seconds:.0f}", len(crashes), "not tried" if same is None else same)
        faults += crashes + ([f"{words[0]}: the output differs"] if same is False else [])
    print(*faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
