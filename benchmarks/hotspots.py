"""Test the hotspots by intervention: does removing the ten blamed axioms help more than removing ten at random?

The files are those for which a listing of runs has a time-out, one for each family and reasoner. Runs are
kept in the cache file by their content, so after a change to the forecast only the blamed sets that changed run again.
"""

import argparse
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from ontolint.engine.session import Session
from ontolint.owl import Axiom, LogicalAxiom, Ontology
from ontolint.project.single_file import read_file
from ontolint.reasoners.backend import Backend, Budget
from ontolint.reasoners.feed import content_hash, reasoner_input
from ontolint.reasoners.installed import choose
from ontolint.settings import Settings
from ontolint.size_limits import room_for_nesting
from ontolint.training.builds import owlapy_backends
from ontolint.training.listing import CLOSURE, IMPORTED, OUT_OF_MEMORY, REAL, RELEASE, read_tsv

REMOVED = 10


def sample(listing: Path, reasoner: str, seed: int) -> Iterator[tuple[str, str]]:
    families = defaultdict(list)
    latest = {row["file"]: row for row in read_tsv(listing) if row["reasoner"] == reasoner}
    for row in latest.values():
        is_real = row.get("source", REAL) in (REAL, CLOSURE, RELEASE, IMPORTED)
        if is_real and (row["outcome"] == "timeout" or (row.get("source") and row["error"] == OUT_OF_MEMORY)):
            families[row["family"]].append(row["file"])
    random = Random(seed)
    for family in random.sample(sorted(families), len(families)):
        yield family, random.choice(sorted(families[family]))


def is_held_out(family: str) -> bool:
    """The hotspots were developed without running anything on this quarter of the families."""
    return zlib.crc32(family.encode()) % 4 == 0


class Runs:
    def __init__(self, cache: Path, limit: float) -> None:
        self._cache, self._budget = cache, Budget(limit, cpu_time=True)
        self._known = dict(map(json.loads, cache.read_text().splitlines())) if cache.exists() else {}

    def finishes(self, backend: Backend, axioms: list[Axiom]) -> bool:
        key = f"{backend.reasoner} {backend.build} {self._budget.seconds:g} {content_hash(axioms)}"
        if key not in self._known:
            self._known[key] = backend.classify(axioms, self._budget).taxonomy is not None
            with self._cache.open("a") as stream:
                stream.write(json.dumps([key, self._known[key]]) + "\n")
        return bool(self._known[key])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listing", type=Path, help="the corpus's RUNS.tsv or a series' runs.tsv, beside its files")
    parser.add_argument("--jars", type=Path, required=True, help="the jars of the wheel owlapy==1.6.7")
    parser.add_argument("--cache", type=Path, required=True, help="a file to keep the runs in")
    parser.add_argument("--reasoner", nargs="+", default=["hermit", "pellet"])
    parser.add_argument("--remove", nargs="+", choices=["blamed", "random"], default=["blamed", "random"])
    parser.add_argument("--time-limit", type=float, default=20, help="CPU seconds for each run: that of the listing")
    parser.add_argument("--files", type=int, help="the most files for each reasoner")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    session, runs = Session(Settings(time_limit=args.time_limit)), Runs(args.cache, args.time_limit)
    for backend in choose(owlapy_backends(args.jars), args.reasoner):
        files = list(sample(args.listing, backend.reasoner, args.seed))[: args.files]
        finished: dict[str, set[str]] = {way: set() for way in args.remove}
        for family, file in files:
            ontology = Ontology([read_file(args.listing.parent / file)])
            axioms = reasoner_input(ontology)
            for way in args.remove:
                if way == "blamed":
                    removed = session.fixtures_for(ontology).get("forecast").of(backend.reasoner).hotspots[:REMOVED]
                else:
                    logical = [axiom for axiom in axioms if isinstance(axiom, LogicalAxiom)]
                    removed = Random(f"{args.seed} {file}").sample(logical, REMOVED)
                success = runs.finishes(backend, [axiom for axiom in axioms if axiom not in removed])
                finished[way] |= {family} if success else set()
                print(
                    backend.reasoner, way, len(removed), "finishes" if success else "fails", file, sep="\t", flush=True
                )
        print(f"{backend.title} {backend.build}, finished within {args.time_limit:g} s:")
        families = {family for family, _ in files}
        for title, part in (("all", families), ("held out", set(filter(is_held_out, families)))):
            print(
                f"  {title}:", ", ".join(f"{way} {len(done & part)} of {len(part)}" for way, done in finished.items())
            )


if __name__ == "__main__":
    with room_for_nesting():
        main()
