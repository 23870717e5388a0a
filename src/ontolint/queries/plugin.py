"""A ROBOT profile, SPARQL files and SHACL shapes as rules, and ROBOT's tables as formats."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from ontolint.api import Rule, fixture, hookimpl
from ontolint.queries.dialect import RULE_OF_CHECK
from ontolint.queries.files import files_named
from ontolint.queries.profile import read_profile
from ontolint.results import Report, Reporter
from ontolint.settings import Level, Settings

if TYPE_CHECKING:
    import rdflib

    from ontolint.load.rdf.provenance import Provenance

_QUERY_SUFFIXES = (".rq", ".sparql")
_SHAPE_SUFFIXES = (".ttl", ".shacl", ".rdf", ".nt", ".jsonld")


def _rules(settings: Settings) -> Iterator[Rule]:
    in_profile = read_profile(settings).queries
    for path in dict.fromkeys([*map(Path.absolute, files_named(settings.queries, _QUERY_SUFFIXES)), *in_profile]):
        from ontolint.queries.sparql import query_rule

        yield query_rule(path, in_profile.get(path, "error"), path in in_profile)
    for path in dict.fromkeys(files_named(settings.shapes, _SHAPE_SUFFIXES)):
        from ontolint.queries.shacl import shapes_rule

        yield shapes_rule(path)


@hookimpl
def ontolint_rules(settings: Settings) -> list[Rule]:
    return list(_rules(settings))


@hookimpl
def ontolint_severities(settings: Settings) -> dict[str, Level]:
    """A profile switches off those of ROBOT's checks that it does not list."""
    listed = read_profile(settings).checks
    return {rule: listed.get(rule, "off") for rule in RULE_OF_CHECK.values()} if settings.profile else {}


@hookimpl
def ontolint_cache_inputs(settings: Settings) -> list[str]:
    return list(map(str, read_profile(settings).queries))


@hookimpl
def ontolint_reporters() -> list[Reporter]:
    def table(name: str) -> Reporter:
        def render(report: Report, stream: TextIO, pages: Callable[[str], str]) -> None:
            getattr(import_module("ontolint.report.table"), f"render_{name}")(report, stream, pages)

        return Reporter(name, render)

    return [table("tsv"), table("csv")]


@fixture
def shacl_data(provenance: Provenance) -> rdflib.Graph:
    """The closure with every literal as it was written, which `sh:datatype` needs and a store does not keep."""
    from ontolint.queries.shapes import graph_of

    return graph_of(provenance.triples)
