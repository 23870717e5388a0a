"""Real projects as subjects: their main roots with imports, their release files, and modules of the hard ones."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from ontolint.engine.session import Session
from ontolint.errors import LoadError
from ontolint.infer.modules import Modules
from ontolint.owl import Axiom, LogicalAxiom
from ontolint.owl.in_memory import as_ontology
from ontolint.reasoners.feed import reasoner_input
from ontolint.settings import Settings
from ontolint.training.listing import CLOSURE, IMPORTED, MUTANT, RELEASE, Subject, read_tsv

_SUFFIXES = (".owl", ".ttl", ".obo", ".ofn", ".omn", ".rdf")
_LEAST_BYTES, _LEAST_AXIOMS = 20_000, 20
_LEAST_IMPORTED_BYTES = 300_000
_SEEDS = (3, 30, 300)


def _logical(axioms: list[Axiom]) -> list[Axiom]:
    return [axiom for axiom in axioms if isinstance(axiom, LogicalAxiom)]


def _subjects(project: Path, root: Path, source: str) -> Iterator[Subject]:
    """The root's closure as a subject, if it can be read."""
    for _, opened in Session(Settings(no_cache=True, project=str(project))).each_file([root]):
        if not isinstance(opened, LoadError):
            file = "__".join(root.relative_to(project.parent).parts) + ".ofn"
            yield Subject(file, source, project.name, reasoner_input(opened.get("ontology")))


def _projects(listing: Path) -> Iterator[tuple[Path, str]]:
    """Each project's folder and main root. The listing's first column names the folder, which stands beside it."""
    for row in read_tsv(listing):
        yield listing.parent / next(iter(row.values())), row["root"]


def roots(listing: Path) -> Iterator[Subject]:
    for project, root in _projects(listing):
        if root:
            yield from _subjects(project, project / root, CLOSURE)


def releases(listing: Path) -> Iterator[Subject]:
    """Of each project, the largest file nearest its top, and the same among its subsets."""
    for project, root in _projects(listing):
        files = [path for path in project.rglob("*") if path.suffix in _SUFFIXES and path.is_file()]
        files = [path for path in files if "imports" not in path.parts and path != project / root]
        files = [path for path in files if path.stat().st_size > _LEAST_BYTES]
        files.sort(key=lambda path: (len(path.parts), -path.stat().st_size, path.name))
        subsets = [path for path in files if "subsets" in path.parts]
        for path in dict.fromkeys(files[:1] + subsets[:1]):
            for subject in _subjects(project, path, RELEASE):
                if len(_logical(list(subject.axioms))) > _LEAST_AXIOMS:
                    yield subject


def imported(listing: Path) -> Iterator[Subject]:
    """Of each project, one of the larger files that it has cut from other ontologies, drawn at random."""
    for project, _ in _projects(listing):
        files = [path for path in sorted(project.rglob("imports/*")) if path.suffix in _SUFFIXES]
        if files := [path for path in files if path.stat().st_size > _LEAST_IMPORTED_BYTES]:
            yield from _subjects(project, Random(project.name).choice(files), IMPORTED)


def modules(whole: Subject) -> Iterator[Subject]:
    """Ever larger modules around classes drawn at random."""
    logical, classes = _logical(list(whole.axioms)), sorted(as_ontology(whole.axioms).classes)
    Random(whole.file).shuffle(classes)
    for count in _SEEDS:
        axioms = reasoner_input(as_ontology(Modules(logical).around(classes[:count])))
        if _LEAST_AXIOMS < len(axioms) < 0.8 * len(logical):
            yield Subject(whole.file.replace(".ofn", f"#{count}.ofn"), MUTANT, whole.family, axioms)
