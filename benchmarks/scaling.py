"""How time and memory grow when an ontology of an awkward shape is ten times as large.

    python benchmarks/scaling.py [--shapes chain dense] [--shrink 10]

Every preset runs. The shape `findings` is also written in every format.
"""

import argparse
import random
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import ONTOLINT, heading, measure, row

NOUNS = ("pump", "valve", "cell", "protein", "process", "report", "vessel", "sensor")
FORMATS = ("text", "concise", "json", "github", "sarif", "junit", "gitlab", "markdown", "tsv", "html")


def _class(number: int, *parents: int) -> Iterator[str]:
    yield f"Declaration(Class(:C{number}))"
    yield f'AnnotationAssertion(rdfs:label :C{number} "type {number} {NOUNS[number % len(NOUNS)]}")'
    yield f'AnnotationAssertion(obo:IAO_0000115 :C{number} "The thing with number {number}.")'
    yield from (f"SubClassOf(:C{number} :C{parent})" for parent in parents if number)


def classes(size: int) -> Iterator[str]:
    for number in range(size):
        yield from _class(number, number // 8)


def chain(size: int) -> Iterator[str]:
    for number in range(size):
        yield from _class(number, number - 1)


def dense(size: int) -> Iterator[str]:
    draw = random.Random(1)
    yield "DisjointClasses(:C1 :Apart) Declaration(Class(:Apart))"
    for number in range(size):
        yield from _class(number, *(draw.randrange(max(number - 200, 0), number or 1) for _ in range(10)))


def assertions(size: int) -> Iterator[str]:
    yield from classes(100)
    yield "Declaration(ObjectProperty(:p)) Declaration(DataProperty(:d)) ObjectPropertyDomain(:p :C0)"
    for number in range(size // 3):
        yield f"Declaration(NamedIndividual(:i{number})) ClassAssertion(:C{number % 100} :i{number})"
        yield f"ObjectPropertyAssertion(:p :i{number} :i{number // 2})"
        yield f'DataPropertyAssertion(:d :i{number} "{number}"^^xsd:integer)'


def properties(size: int) -> Iterator[str]:
    yield from classes(size)
    for number in range(size):
        yield f"Declaration(ObjectProperty(:p{number})) ObjectPropertyDomain(:p{number} :C{number // 2})"
        yield f"SubObjectPropertyOf(:p{number} :p{max(number - 1, 0)})"
        yield f"SubClassOf(:C{number} ObjectSomeValuesFrom(:p{number} :C{number // 3}))"
        if number % 10 == 0:
            yield f"TransitiveObjectProperty(:p{number})"


def findings(size: int) -> Iterator[str]:
    """Each class lacks a label, and is on a cycle with its twin."""
    for number in range(size // 3):
        yield f"Declaration(Class(:C{number})) SubClassOf(:C{number} :C{number ^ 1})"


SHAPES: dict[str, tuple[Callable[[int], Iterator[str]], int]] = {
    "classes": (classes, 1_000_000),
    "assertions": (assertions, 1_000_000),
    "chain": (chain, 100_000),
    "dense": (dense, 50_000),
    "properties": (properties, 10_000),
    "findings": (findings, 100_000),
}


def write(path: Path, axioms: Iterator[str]) -> Path:
    with path.open("w") as stream:
        stream.write("Prefix(:=<http://example.org/#>)\nPrefix(obo:=<http://purl.obolibrary.org/obo/>)\n")
        stream.write("Ontology(<http://example.org/>\n")
        stream.writelines(f"{axiom}\n" for axiom in axioms)
        stream.write(")\n")
    return path


def first_tenth(source: Path, path: Path) -> Path:
    """Of an OBO file, cut between stanzas."""
    with source.open("rb") as stream:
        path.write_bytes(stream.read(source.stat().st_size // 10).rpartition(b"\n[")[0])
    return path


def compare(name: str, tenth: Path, whole: Path, *words: str) -> None:
    command = [*ONTOLINT, *words, "--isolated", "--no-cache", "--preset", "robot,obo,strict"]
    small, big = (measure([*command, path], tenth.parent) for path in (tenth, whole))
    row(name, small, big, f"{big.cpu_seconds / small.cpu_seconds:.1f}", f"{big.mebibytes / small.mebibytes:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shapes", nargs="*", choices=SHAPES, default=SHAPES)
    parser.add_argument("--shrink", type=int, default=1, help="divide every size by this, for a quick look")
    parser.add_argument("--obo", type=Path, help="a large OBO file, to compare with its first tenth")
    args = parser.parse_args()
    heading("Shape", "A tenth", "Whole", "CPU time grows", "Memory grows")
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.shapes:
            make, size = SHAPES[name]
            size //= args.shrink
            paths = [write(Path(scratch, f"{each}.ofn"), make(each)) for each in (size // 10, size)]
            for format in FORMATS if name == "findings" else FORMATS[:1]:
                compare(f"{name}, {size:,}" + (f", {format}" if name == "findings" else ""), *paths, "--format", format)
        if args.obo:
            compare(args.obo.name, first_tenth(args.obo, Path(scratch, "tenth.obo")), args.obo.resolve())


if __name__ == "__main__":
    main()
