"""Saying how many classes OntoClean could judge, so that silence does not pass for health."""

from ontolint.api import Summary
from ontolint.ontoclean.tags import Tags
from ontolint.owl.names import namespace_of
from ontolint.settings import Settings


def report_coverage(tags: Tags, settings: Settings, summary: Summary) -> None:
    total, declared = len(tags), len(tags.declarations.tags)
    if not total:
        return
    if unmatched := tags.declarations.unmatched:
        # One tag file may serve several ontologies, so only a name in one of this one's namespaces looks like a slip.
        namespaces = set(map(namespace_of, tags.hierarchy.parents))
        if slips := sorted(iri for iri in unmatched if namespace_of(iri) in namespaces):
            others = f", and {len(slips) - 1:,} more like it" if slips[1:] else ""
            summary.note(f"the tag file names <{slips[0]}>, which is no class here{others}")
    if settings.declared_only:
        summary.count("OntoClean tagged {} of {} classes: only declared tags count", declared, total)
        return
    guesser = tags.guesser
    untagged = [iri for iri in guesser.free if not guesser.can_tag(iri)]
    foreign = sum(guesser.labels.of(iri) is None for iri in untagged)
    parents, wordless = tags.hierarchy.parents, len(untagged) - foreign
    obsolete = sum(iri in parents and iri not in guesser.settled for iri in guesser.obsolete)
    summary.count("OntoClean tagged {} of {} classes", total - len(untagged) - obsolete, total)
    if foreign:
        summary.count("OntoClean left out {}: labels are not English", foreign)
    if obsolete:
        summary.count("OntoClean left out {}: deprecated", obsolete)
    if wordless:
        summary.count("OntoClean left out {}: names have no known word", wordless)
