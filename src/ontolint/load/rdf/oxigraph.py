"""Turtle, TriG, N3, N-Triples, N-Quads and JSON-LD, parsed by Oxigraph.

Oxigraph tells no positions, so a triple's origin is its number, and a `Source` finds it again if it is reported.
"""

import re
from collections.abc import Iterator
from typing import Any

import pyoxigraph

from ontolint.errors import LoadError
from ontolint.load.content import Content
from ontolint.load.rdf.triples import UNMAPPED, Parsed, Triple
from ontolint.load.rdf.turtle_source import Feed, TurtleSource
from ontolint.load.source import TextSource
from ontolint.load.structural.terms import anonymous_namespace, literal
from ontolint.owl.document import Problem
from ontolint.owl.expressions import Literal
from ontolint.owl.vocabulary import NO_BASE, XSD_STRING

_FORMATS = {
    "turtle": (pyoxigraph.RdfFormat.TURTLE, "Turtle"),
    "trig": (pyoxigraph.RdfFormat.TRIG, "TriG"),
    "n3": (pyoxigraph.RdfFormat.N3, "N3"),
    # A graph name may come long after the lines that were sniffed.
    "ntriples": (pyoxigraph.RdfFormat.N_QUADS, "N-Triples"),
    "nquads": (pyoxigraph.RdfFormat.N_QUADS, "N-Quads"),
    "jsonld": (pyoxigraph.RdfFormat.JSON_LD, "JSON-LD"),
}


def parse(content: Content, syntax: str) -> Parsed:
    if not content.utf8.isascii():
        content.text()  # for its message: Oxigraph's lenient mode lets some bad bytes through
    if syntax == "jsonld":
        from ontolint.load.rdf.jsonld import JsonLdSource, read_contexts

        text = content.text()
        prefixes = read_contexts(text)
        triples, problems, _ = _read(content, syntax, content.utf8, [])
        return Parsed(triples, JsonLdSource(text, triples), prefixes, problems)
    triples = []
    feed = Feed(content.utf8, triples)
    _, problems, prefixes = _read(content, syntax, feed, triples)
    return Parsed(triples, TurtleSource(content.utf8, syntax, feed.offsets, feed.counts), prefixes, problems)


def _read(
    content: Content, syntax: str, stream: Any, triples: list[Triple]
) -> tuple[list[Triple], list[Problem], dict[str, str]]:
    parser = pyoxigraph.parse(stream, _FORMATS[syntax][0], base_iri=NO_BASE, lenient=True)
    quads = _asserted(parser) if syntax == "n3" else parser
    try:
        unmappable = _collect(quads, triples, anonymous_namespace(content))
    except SyntaxError as error:
        raise _explain(error, content, _FORMATS[syntax][1]) from error
    except MemoryError as error:
        raise LoadError(f"a single term is too long for the {_FORMATS[syntax][1]} parser: {error}") from error
    problems = []
    if isinstance(stream, Feed):
        stream.finish()
    if unmappable:
        triples[:] = [triple for triple in triples if triple is not _UNMAPPABLE]
        what = "an N3 formula or variable" if syntax == "n3" else "a triple used as a term (RDF 1.2)"
        help = "write it as a SWRL rule" if syntax == "n3" else "annotate the statement with owl:Axiom"
        starts = [number for number in unmappable if number - 1 not in unmappable]
        problems = [Problem(UNMAPPED, f"{what} has no meaning in OWL", number, help=help) for number in starts]
    return triples, problems, dict(parser.prefixes)


# Holds the place of a statement that is no plain triple, so that the others keep their numbers.
_UNMAPPABLE: Triple = ("", "", "", 0)


def _asserted(parser: Iterator[pyoxigraph.Quad]) -> Iterator[pyoxigraph.Quad | None]:
    """N3's statements, with None for each that is inside a formula, or is not RDF."""
    formulas = set()
    while True:
        try:
            quad = next(parser)
        except StopIteration:
            return
        except SyntaxError as error:
            if error.lineno is not None:
                raise
            yield None
            continue
        if type(quad.graph_name) is not pyoxigraph.DefaultGraph:
            formulas.add(quad.graph_name)
        yield None if formulas & {quad.subject, quad.object, quad.graph_name} else quad


def _collect(quads: Iterator[Any], triples: list[Triple], namespace: str) -> dict[int, None]:
    """Append the triples, and return the numbers of the statements that are none. This loop sets the speed."""
    named_node, blank_node, rdf_literal = pyoxigraph.NamedNode, pyoxigraph.BlankNode, pyoxigraph.Literal
    string = named_node(XSD_STRING)
    iris: dict[str, str] = {}
    blank_nodes: dict[str, str] = {}
    unmappable: dict[int, None] = {}
    append, intern = triples.append, iris.setdefault

    def label(identifier: str) -> str:
        return blank_nodes.get(identifier) or blank_nodes.setdefault(identifier, f"{namespace}{len(blank_nodes)}")

    last_subject, subject = None, ""
    for number, quad in enumerate(quads):
        value = quad and quad.object
        kind = type(value)
        if kind is rdf_literal:
            if (datatype := value.datatype) == string:
                value = Literal(value.value)
            else:
                value = literal(value.value, intern(iri := datatype.value, iri), value.language or "")
        elif kind is named_node:
            value = intern(iri := value.value, iri)
        elif kind is blank_node:
            value = label(value.value)
        else:
            unmappable[number] = None
            append(_UNMAPPABLE)
            continue
        if (node := quad.subject) != last_subject:
            last_subject, iri = node, node.value
            subject = intern(iri, iri) if type(node) is named_node else label(iri)
        append((subject, intern(iri := quad.predicate.value, iri), value, number))
    return unmappable


def _explain(error: SyntaxError, content: Content, syntax: str) -> LoadError:
    reason = re.sub(r"^Parser error (?:at|between) line [^:]*: ", "", error.msg)
    reason = reason[:200].partition("\n")[0]
    if "Unexpected end" in reason:
        return TextSource(content.utf8).error(
            f"the {syntax} ends in the middle of a statement",
            _unfinished(error, content.utf8),
            "the file may be cut short, or lack a closing quote or a final dot",
        )
    return LoadError(f"malformed {syntax}: {reason}", error.lineno or 1, error.offset or 1)


def _unfinished(error: SyntaxError, data: bytes) -> int:
    """Where the unfinished term's line starts, or else the last line."""
    lines = data.rstrip().split(b"\n", (error.lineno or 1) - 1 if error.lineno else -1)
    return len(data.rstrip()) - len(lines[-1].lstrip())
