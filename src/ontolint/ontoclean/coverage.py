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
    unknown = [iri for iri in guesser.free if not guesser.is_known(iri)]
    foreign = {iri for iri in unknown if guesser.labels.of(iri) is None}
    parents = tags.hierarchy.parents
    wordless = sum(iri not in foreign and not any(map(guesser.is_known, parents[iri])) for iri in unknown)
    obsolete = sum(iri in parents and iri not in guesser.settled for iri in guesser.obsolete)
    summary.count("OntoClean tagged {} of {} classes", total - len(foreign) - wordless - obsolete, total)
    if foreign:
        summary.count("OntoClean left out {}: labels are not English", len(foreign))
    if obsolete:
        summary.count("OntoClean left out {}: deprecated", obsolete)
    if wordless:
        summary.count("OntoClean left out {}: names have no known word", wordless)
