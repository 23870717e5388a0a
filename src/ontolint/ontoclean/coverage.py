"""Saying how many classes OntoClean could judge, so that silence does not pass for health."""

from ontolint.api import Summary
from ontolint.ontoclean.tags import Tags
from ontolint.settings import Settings


def report_coverage(tags: Tags, settings: Settings, summary: Summary) -> None:
    total, declared = len(tags), len(tags.declarations.tags)
    if not total:
        return
    if settings.declared_only:
        summary.count("OntoClean tagged {} of {} classes: only declared tags count", declared, total)
        return
    guesser = tags.guesser
    labels = [guesser.labels.of(iri) for iri in guesser.free if iri not in guesser.settled]
    foreign, nameless = labels.count(None), labels.count("")
    summary.count("OntoClean tagged {} of {} classes", total - foreign - nameless, total)
    if foreign:
        summary.count("OntoClean left out {} of them: labels are not English", foreign)
    if nameless:
        summary.count("OntoClean left out {} of them: no label, and the IRI is a number", nameless)
