"""How many (check, entity) pairs of `--preset robot` agree with those of the real `robot report`.

    python benchmarks/robot_agreement.py DATA --robot robot.jar --seed 2 --unseen 1:250

DATA holds `corpus/` and `projects/`. Agreement is the pairs that both report, divided by the pairs that either does.
"""

import argparse
import csv
import hashlib
import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from robot_peer import Robot, RobotError, project_imports, read_table

import ontolint
from ontolint.owl.vocabulary import NO_BASE
from ontolint.queries.dialect import BLANK_NODE, RULE_OF_CHECK

MOST_BYTES = 5_000_000

Pairs = set[tuple[str, str]]


class Case(NamedTuple):
    path: Path
    has_imports: bool
    is_project: bool = False


def _table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


def shuffled_corpus(data: Path, seed: int) -> list[Case]:
    """The files that the OWL API reads, up to a size."""
    rows = [row for row in _table(data / "corpus/OWLAPI.tsv") if row["status"] == "ok"]
    cases = [Case(data / "corpus" / row["file"], row["imports"] != "0") for row in rows]
    cases = [case for case in cases if case.path.stat().st_size <= MOST_BYTES]
    random.Random(seed).shuffle(cases)
    return cases


def projects(data: Path) -> list[Case]:
    rows = _table(data / "projects/SOURCES.tsv")
    return [Case(data / "projects" / row["project"] / row["root"], True, is_project=True) for row in rows]


def imports_of(case: Case, robot: Robot) -> Mapping[str, Path | None]:
    """A corpus file stands alone. A project's imports lead to the files that ontolint finds for them."""
    if not case.is_project:
        return dict.fromkeys(robot.imports_of(case.path) if case.has_imports else ())
    return project_imports(case.path, case.path.parent)


def robots_pairs(case: Case, robot: Robot, cache: Path) -> Pairs:
    prefixes_file = cache / "prefixes.json"
    if not prefixes_file.exists():
        robot.run("export-prefixes", "--output", prefixes_file)
    prefixes = json.loads(prefixes_file.read_text())["@context"]
    salt = b"project" if case.is_project else b""
    table = cache / f"{hashlib.sha256(salt + case.path.read_bytes()).hexdigest()[:24]}.tsv"
    if (failure := table.with_suffix(".failed")).exists():
        raise RobotError(failure.read_text())
    if not table.exists():
        try:
            robot.report(case.path, table, imports=imports_of(case, robot))
        except RobotError as error:
            failure.write_text(str(error))
            raise

    def expand(name: str) -> str:
        prefix, _, rest = name.partition(":")
        if prefix == "file":  # a relative IRI, which ROBOT resolves against the file's place on the disk
            return name.split(f"{case.path.parent.name}/")[-1].removeprefix(case.path.name)
        return prefixes[prefix] + rest if prefix in prefixes else name

    return {(RULE_OF_CHECK[check], expand(subject)) for _, check, subject, *_ in read_table(table)}


def our_pairs(case: Case) -> Pairs:
    options = {"preset": ["robot"], "select": list(RULE_OF_CHECK.values()), "no_imports": not case.is_project}
    report = ontolint.lint(case.path, isolated=True, no_cache=True, **options)
    return {
        (each.rule, (BLANK_NODE if each.entity is None else each.entity.removeprefix(NO_BASE)))
        for each in report.diagnostics
    }


def compare(cases: Iterator[Case], most: int, robot: Robot, cache: Path, examples: int) -> Counter[tuple[str, str]]:
    """Pairs by check and by who reports them. A file that ROBOT fails on is named, and the next takes its place."""
    counts: Counter[tuple[str, str]] = Counter()
    shares = []
    while len(shares) < most and (case := next(cases, None)):
        try:
            theirs = robots_pairs(case, robot, cache)
        except RobotError as error:
            print(f"ROBOT fails on {case.path}: {str(error)[:150]}")
            continue
        ours = our_pairs(case)
        shares.append(len(ours & theirs) / len(ours | theirs) if ours or theirs else 1)
        sides = {"both": ours & theirs, "ROBOT only": theirs - ours, "ontolint only": ours - theirs}
        counts.update((check, side) for side, pairs in sides.items() for check, _ in pairs)
        for side, pairs in list(sides.items())[1:]:
            if pairs and examples:
                print(f"{case.path}: {len(pairs)} {side}, such as {sorted(pairs)[:examples]}")
    if shares:
        print(f"{len(shares)} files, {shares.count(1)} in full agreement; mean by file {sum(shares) / len(shares):.2%}")
    return counts


def summary(name: str, counts: Counter[tuple[str, str]], check: str | None = None) -> str:
    both, theirs, ours = (
        sum(number for key, number in counts.items() if key[1] == side and check in (None, key[0]))
        for side in ("both", "ROBOT only", "ontolint only")
    )
    return f"{name:40}{both:8,}{theirs:12,}{ours:15,}{both / max(both + theirs + ours, 1):11.2%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--robot", type=Path, required=True, help="robot.jar")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--files", type=int, default=100)
    parser.add_argument("--unseen", default="0:0", metavar="SEED:N", help="leave out the first N files of another seed")
    parser.add_argument("--cache", type=Path, help="keep ROBOT's reports in this folder")
    parser.add_argument("--examples", type=int, default=0, metavar="N", help="show N differences for each file")
    args = parser.parse_args()
    data = args.data.resolve()
    seen_seed, seen_files = map(int, args.unseen.split(":"))
    seen = set(shuffled_corpus(data, seen_seed)[:seen_files])
    drawn = (case for case in shuffled_corpus(data, args.seed) if case not in seen)
    with tempfile.TemporaryDirectory() as scratch, Robot(args.robot, Path(scratch)) as robot:
        cache = args.cache or Path(scratch)
        cache.mkdir(parents=True, exist_ok=True)
        corpus = compare(drawn, args.files, robot, cache, args.examples)
        roots = compare(iter(projects(data)), len(projects(data)), robot, cache, args.examples)
    total = corpus + roots
    print(f"\n{'':40}{'both':>8}{'ROBOT only':>12}{'ontolint only':>15}{'agreement':>11}")
    for check in sorted({check for check, _ in total}):
        print(summary(check, total, check))
    print(summary("corpus", corpus), summary("projects", roots), summary("all", total), sep="\n")


if __name__ == "__main__":
    main()
