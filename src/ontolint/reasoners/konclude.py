"""Konclude. It gets OWL/XML, since its functional-syntax parser stops at a SWRL rule."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from ontolint.owl import DLSafeRule
from ontolint.owl.vocabulary import OWL
from ontolint.reasoners.feed import Feed
from ontolint.reasoners.native import NativeBackend
from ontolint.reasoners.owlxml import to_owlxml
from ontolint.reasoners.taxonomy import INCONSISTENCY, Taxonomy


class Konclude(NativeBackend):
    reasoner = "konclude"
    install = "apt install konclude"
    program = "Konclude"
    version_arguments = ("-h",)
    # With one worker it never ends.
    arguments = ("classification", "-w", "2", "-i", "input.owl.xml", "-o", "answer.owl.xml")

    def files(self, feed: Feed) -> Mapping[str, str]:
        return {"input.owl.xml": to_owlxml(feed)}

    def read(self, feed: Feed, folder: Path, log: Sequence[str]) -> Taxonomy | str:
        if any(line.startswith("{info}") and line.rstrip().endswith(" is inconsistent.") for line in log):
            return Taxonomy([INCONSISTENCY])
        errors = [line.partition(">> ")[2] for line in log if line.startswith("{error}")]
        if any(type(axiom) is DLSafeRule for axiom in feed.logical):
            # It skips the atoms that it does not know, as other reasoners skip rules, and the vote judges the result.
            errors = [error for error in errors if not error.startswith("Couldn't extract minimal required")]
        if errors:  # it goes on after an error, with what it has read so far
            return errors[0]
        try:
            return Taxonomy((feed.original(sub), feed.original(sup)) for sub, sup in _pairs(folder / "answer.owl.xml"))
        except (OSError, ElementTree.ParseError):
            return "Konclude ended without a readable answer"


def _pairs(answer: Path) -> Iterator[tuple[str, str]]:
    for _, element in ElementTree.iterparse(answer):
        kind = element.tag.removeprefix(f"{{{OWL}}}")
        if kind in ("SubClassOf", "EquivalentClasses"):
            first, *others = (member.attrib["IRI"] for member in element)
            for other in others:
                yield first, other
                if kind == "EquivalentClasses":
                    yield other, first
            element.clear()
