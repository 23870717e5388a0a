"""How our OWL 2 profiles agree with the W3C's tests, and our DL violations and DL names with the OWL API's.

    python benchmarks/profiles_agreement.py DATA [--part w3c|owlapi|names]

DATA holds `conformance/owl2/`, `corpus/` and `feature-oracle/`.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

from measure import table

from ontolint.engine.session import Session
from ontolint.errors import LoadError
from ontolint.load.files import read_file
from ontolint.owl import Ontology
from ontolint.owl.expressivity import dl_name
from ontolint.owl.profiles import PROFILES, profiles_of, violations
from ontolint.settings import Settings

# Our kinds, by a part of the name that the OWL API gives the same violation. Its table leaves out undeclared terms.
KINDS = {
    "IllegalPunning": "illegal-punning",
    "DatatypeIRIAlsoUsedAsClassIRI": "illegal-punning",
    "ReservedVocabulary": "reserved-vocabulary",
    "NonSimpleProperty": "non-simple-property",
    "ChainCausesCycle": "irregular-chain",
    "Insufficient": "too-few-operands",
    "EmptyOneOf": "too-few-operands",
    "DatatypeDefinition": "datatype-definition",
    "DefinedDatatypeInLiteral": "datatype-definition",
    "LexicalNotInLexicalSpace": "ill-typed-literal",
    "UnknownDatatype": "unknown-datatype",
}
MOST_BYTES = 1_000_000


def _profiles(path: Path) -> list[str]:
    [(_, fixtures)] = Session(Settings()).each_file([path])
    return [] if isinstance(fixtures, LoadError) else profiles_of(fixtures.get("ontology"))


def w3c(folder: Path) -> dict[tuple[str, str], bool]:
    """For each test and each profile that it speaks of, whether we agree. It speaks of all its documents together."""
    documents = defaultdict(list)
    for row in table(folder / "INDEX.tsv"):
        if row["role"] != "import":
            documents[row["test"]].append(row)
    agreed = {}
    for test, rows in documents.items():
        ours = set(PROFILES).intersection(*(_profiles(folder / row["file"]) for row in rows))
        inside = f"{rows[0]['species']},{rows[0]['profiles']}".split(",")
        outside = f"{rows[0]['not_species']},{rows[0]['not_profiles']}".split(",")
        agreed |= {(test, each): (each in ours) == (each in inside) for each in PROFILES if each in inside + outside}
    return agreed


def print_w3c(folder: Path) -> None:
    agreed = w3c(folder)
    for profile in PROFILES:
        tests = {test: same for (test, each), same in agreed.items() if each == profile}
        others = " ".join(test for test, same in tests.items() if not same)
        print(f"{profile}: {sum(tests.values())} of {len(tests)} agree; not: {others}")


def print_owlapi(rows: list[dict[str, str]], load: Callable[[str], Ontology]) -> None:
    tally: Counter[tuple[str, bool, bool]] = Counter()
    for row in rows:
        try:
            ours = {violation.kind for violation in violations(load(row["file"]), "DL")}
        except LoadError:
            continue
        theirs = {kind for part, kind in KINDS.items() if part in row["dl_violations"]}
        tally.update((kind, kind in ours, kind in theirs) for kind in set(KINDS.values()))
    print(f"{'files with':22}{'both':>8}{'only we':>8}{'only it':>8}{'neither':>8}")
    for kind in sorted(set(KINDS.values())):
        cells = (tally[kind, we, it] for we, it in ((True, True), (True, False), (False, True), (False, False)))
        print(f"{kind:22}" + "".join(f"{cell:8}" for cell in cells))


def comparable(corpus: Path) -> list[dict[str, str]]:
    """The files up to 1 MB that the OWL API read and checked, and that import nothing."""
    rows = [row for row in table(corpus / "OWLAPI.tsv") if row["status"] == "ok" and row["imports"] == "0"]
    checked = [row for row in rows if row["dl_violations"] != "CheckerFailed"]
    return [row for row in checked if (corpus / row["file"]).stat().st_size <= MOST_BYTES]


def print_names(folder: Path) -> None:
    rows = list(csv.DictReader((folder / "vectors.csv").read_text(encoding="utf-8").splitlines()))
    ours = {row["file"]: dl_name(Ontology([read_file(folder / row["file"])])) for row in rows}
    others = [
        f"{row['file']} {ours[row['file']]} {row['DLFamily']}" for row in rows if ours[row["file"]] != row["DLFamily"]
    ]
    print(f"DL name: {len(rows) - len(others)} of {len(rows)} agree", *others, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=("w3c", "owlapi", "names"))
    args = parser.parse_args()
    corpus = args.data / "corpus"
    if args.part in (None, "w3c"):
        print_w3c(args.data / "conformance/owl2")
    if args.part in (None, "owlapi"):
        print_owlapi(comparable(corpus), lambda name: Ontology([read_file(corpus / name)]))
    if args.part in (None, "names"):
        print_names(args.data / "feature-oracle")


if __name__ == "__main__":
    main()
