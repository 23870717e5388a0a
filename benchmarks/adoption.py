"""A new user's first day on real projects: init, a baseline, a clean run, then one bad edit.

    python benchmarks/adoption.py DATA [PROJECT ...]

DATA holds `projects/` with its `SOURCES.tsv`. The edit puts Person under Employee in the project's root file. It must
give exactly one finding, at its line, through pre-commit and through `--since`. The hook is installed from the clone's
last commit, as `ontolint init` arranges.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import heading, row, table

PERSON, EMPLOYEE = (f"http://example.org/added#{name}" for name in ("Person", "Employee"))

# By syntax: the closing text that the edit goes before, and the edit, whose last line holds the bad axiom.
EDITS = {
    "turtle": (
        "",
        f"<{EMPLOYEE}> a <http://www.w3.org/2002/07/owl#Class> .\n"
        f"<{PERSON}> a <http://www.w3.org/2002/07/owl#Class> ;\n"
        f"    <http://www.w3.org/2000/01/rdf-schema#subClassOf> <{EMPLOYEE}> .",
    ),
    "rdfxml": (
        "</rdf:RDF>",
        f'<owl:Class rdf:about="{EMPLOYEE}"/>\n<owl:Class rdf:about="{PERSON}">\n'
        f'    <rdfs:subClassOf rdf:resource="{EMPLOYEE}"/></owl:Class>',
    ),
    "functional": (
        ")",
        f"Declaration(Class(<{EMPLOYEE}>))\nDeclaration(Class(<{PERSON}>))\nSubClassOf(<{PERSON}> <{EMPLOYEE}>)",
    ),
    "manchester": ("", f"Class: <{EMPLOYEE}>\nClass: <{PERSON}>\n    SubClassOf: <{EMPLOYEE}>"),
    "obo": ("", "[Term]\nid: ADDED:1\nname: employee\n\n[Term]\nid: ADDED:2\nname: person\nis_a: ADDED:1"),
}


def run(folder: Path, program: str, *words: str) -> subprocess.CompletedProcess[str]:
    identity = ["-c", "user.name=New user", "-c", "user.email=user@example.org"]
    start = ["git", *identity] if program == "git" else [sys.executable, "-m", program]
    return subprocess.run([*start, *words], cwd=folder, capture_output=True, text=True, check=False)


def lint(folder: Path, *words: str) -> dict:
    return json.loads(run(folder, "ontolint", "--format=json", *words).stdout)


def edit(path: Path, syntax: str) -> int:
    """Returns the line of the bad axiom."""
    closing, added = EDITS[syntax]
    text = path.read_text(encoding="utf-8")
    end = text.rindex(closing)
    start = f"{text[:end]}\n{added}"
    path.write_text(f"{start}\n{text[end:]}", encoding="utf-8")
    return start.count("\n") + 1


def first_day(folder: Path, root: str, syntax: str) -> bool:
    run(folder, "git", "init")
    run(folder, "ontolint", "init").check_returncode()
    accepted = lint(folder, "--write-baseline")["summary"]["baselined"]
    left = len(lint(folder)["diagnostics"])
    run(folder, "git", "add", "-A")
    run(folder, "git", "commit", "-m", "Switch ontolint on").check_returncode()
    expected = [("ontoclean-rigidity", f"{root}:{edit(folder / root, syntax)}")]
    run(folder, "git", "add", "-A")
    output = run(folder, "pre_commit", "run", "--color=never").stdout
    hook = re.findall(r"(?ms)^(?:error|warning|info)\[(.+?)\].*?^ +--> (.+?:\d+)", output)
    (folder / "ontolint-baseline.json").unlink()  # --since must manage alone
    since = [(each["rule"], f"{each['file']}:{each['line']}") for each in lint(folder, "--since=HEAD")["diagnostics"]]
    verdicts = ("one finding, at its line" if found == expected else f"WRONG: {found}" for found in (hook, since))
    row(folder.name, accepted, left, *verdicts)
    return left == 0 and hook == since == expected


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("projects", nargs="*")
    args = parser.parse_args()
    sources = {each["project"]: each for each in table(args.data / "projects/SOURCES.tsv")}
    heading("Project", "Baselined", "Left", "Hook", "`--since`")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"PRE_COMMIT_HOME": f"{scratch}/pre-commit", "ONTOLINT_CACHE_DIR": f"{scratch}/cache"}
        passed = []
        for name in args.projects or sources:
            folder = Path(scratch, name)
            shutil.copytree(args.data / "projects" / name, folder, copy_function=shutil.copyfile)
            passed.append(first_day(folder, sources[name]["root"], sources[name]["root_syntax"]))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
