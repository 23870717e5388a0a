"""The `tags` fixture, and the built-in sources of counted evidence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ontolint.api import Summary, fixture, hookimpl
from ontolint.owl import Hierarchy, Names, Ontology
from ontolint.settings import Settings

if TYPE_CHECKING:
    from pluggy import PluginManager

    from ontolint.ontoclean.evidence import EvidenceSource
    from ontolint.ontoclean.tags import Tags


@fixture
def tags(
    ontology: Ontology, names: Names, hierarchy: Hierarchy, settings: Settings, plugins: PluginManager, summary: Summary
) -> Tags:
    from ontolint.ontoclean.coverage import report_coverage
    from ontolint.ontoclean.tags import Tags

    offered = () if settings.declared_only else plugins.hook.ontolint_evidence_sources(settings=settings)
    sources = [source for each in offered for source in each]
    if settings.patterns and not sources:
        summary.note("your OntoClean patterns were not used: they are counted only with --corpus or --web-evidence")
    tagged = Tags(ontology, names, hierarchy, settings, sources)
    report_coverage(tagged, settings, summary)
    return tagged


@hookimpl
def ontolint_evidence_sources(settings: Settings) -> list[EvidenceSource]:
    sources: list[EvidenceSource] = []
    if settings.corpus:
        from ontolint.ontoclean.evidence.corpus import Corpus

        sources.append(Corpus(settings.corpus))
    if settings.web_evidence:
        from ontolint.ontoclean.evidence.web import Web

        sources.append(Web(settings.web_evidence_url))
    return sources
