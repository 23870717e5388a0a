"""A folder of ontologies with `runs.tsv`, which lists what the reasoners did with them. Runs are only ever appended."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from ontolint.infer.runner import Runner
from ontolint.owl import Axiom
from ontolint.reasoners.backend import Answer, Budget, CannotFeed
from ontolint.reasoners.backends.konclude import Konclude
from ontolint.reasoners.feed import Feed
from ontolint.reasoners.installed import choose
from ontolint.reasoners.vote import Vote
from ontolint.storage import save
from ontolint.training.builds import owlapy_backends

COLUMNS = ("file", "source", "family", "reasoner", "version", "outcome", "seconds", "limit", "error")
OUT_OF_MEMORY = "out of memory"

# Where an ontology comes from.
REAL = "real"  # a public file without its imports
CLOSURE = "closure"  # a project's main root with its imports
RELEASE = "release"  # another of a project's files, with its imports
IMPORTED = "imported"  # what a project has cut from another ontology
MUTANT = "mutant"  # changed, cut down or generated so as to fail
INSTANCES = "instances"  # generated instance data
HELD_OUT = "held-out instances"  # the same in other shapes, which are only judged
USER = "user"


class Subject(NamedTuple):
    file: str
    source: str
    family: str
    axioms: Sequence[Axiom]


def read_tsv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


class Listing:
    """Runs one reasoner at a time, under limits in CPU time, so that a busy machine changes no outcome."""

    def __init__(self, folder: Path, jars: Path) -> None:
        self._folder, self._path = folder, folder / "runs.tsv"
        if not self._path.exists():
            save(self._path, "\t".join(COLUMNS).encode() + b"\n")
        self._runs = {(row["file"], row["reasoner"]): row for row in read_tsv(self._path)}
        self._backends = {each.reasoner: each for each in choose([*owlapy_backends(jars), Konclude()])}
        self._runners: dict[str, tuple[float, Runner]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for _, runner in self._runners.values():
            runner.close()

    def ran_out(self, file: str, reasoner: str) -> bool:
        """Whether the reasoner is listed as running out of time or memory on a file."""
        run = self._runs.get((file, reasoner), {})
        return run.get("outcome") == "timeout" or run.get("error") == OUT_OF_MEMORY

    def _is_settled(self, file: str, reasoner: str, limit: float) -> bool:
        run = self._runs.get((file, reasoner))
        return run is not None and (run["outcome"] != "timeout" or float(run["limit"]) >= limit)

    def _classify(self, reasoner: str, limit: float, axioms: Sequence[Axiom]) -> Answer:
        if reasoner in self._runners and self._runners[reasoner][0] != limit:
            self._runners.pop(reasoner)[1].close()
        if reasoner not in self._runners:
            self._runners[reasoner] = limit, self._backends[reasoner].open(Budget(limit, cpu_time=True))
        return self._runners[reasoner][1].classify(axioms)

    def measure(self, subject: Subject, limits: Mapping[str, float]) -> None:
        """Write the ontology, and run each installed reasoner on it unless an earlier run tells what would happen."""
        if not (path := self._folder / subject.file).exists():
            save(path, Feed(subject.axioms).functional().encode(errors="replace"))
        limits = {name: limit for name, limit in limits.items() if name in self._backends}
        if all(self._is_settled(subject.file, *each) for each in limits.items()):
            return
        # The vote needs every answer at once, so those that finished run again. A known time-out has no vote.
        limits = {
            name: limit
            for name, limit in limits.items()
            if not (self.ran_out(subject.file, name) and self._is_settled(subject.file, name, limit))
        }
        try:
            answers = {name: self._classify(name, limit, subject.axioms) for name, limit in limits.items()}
        except CannotFeed as reason:
            print(f"{subject.file}: left out: {reason}", flush=True)
            return
        vote = Vote(answers, [name for name in answers if self._backends[name].complete])
        lines = []
        for name, answer in answers.items():
            result = (vote.outcome(name), f"{answer.seconds:.2f}", f"{limits[name]:g}", answer.error or "")
            row = (*subject[:3], name, str(self._backends[name].version), *result)
            self._runs[subject.file, name] = dict(zip(COLUMNS, row, strict=True))
            lines.append("\t".join(row) + "\n")
        with self._path.open("a", encoding="utf-8") as stream:
            stream.write("".join(lines))
        print(subject.file, *(f"{name} {vote.outcome(name)}" for name in answers), sep=", ", flush=True)
