"""What Oxigraph does not tell about JSON-LD: its prefixes, remote contexts and undefined keys."""

import json
import re
from typing import Any

from ontolint.errors import LoadError
from ontolint.load import limits
from ontolint.load.rdf.jsonld_source import JsonLdSource
from ontolint.load.rdf.triples import UNMAPPED, Parsed, Triple
from ontolint.load.source import TextSource
from ontolint.load.structural.terms import has_scheme, quoted
from ontolint.owl.document import Problem

_MAX_DEPTH = 2 * limits.MAX_NESTING  # an object and an array for each level


def read_contexts(text: str) -> dict[str, str]:
    """Check the JSON and its contexts, and return the prefixes."""
    contexts: list[Any] = []

    def note(members: dict[str, Any]) -> dict[str, Any]:
        contexts.extend(_listed(members.get("@context", [])) + _listed(members.get("@import", [])))
        return members

    _refuse_deep(text)
    try:
        json.loads(text, object_hook=note, parse_int=str)
    except json.JSONDecodeError as error:
        help = "the file may be cut short" if error.pos >= len(text.rstrip()) or "Unterminated" in error.msg else None
        raise LoadError(f"malformed JSON: {error.msg.removesuffix(' at')}", error.lineno, error.colno, help) from error
    prefixes: dict[str, str] = {}
    for context in contexts:
        if isinstance(context, str):
            raise TextSource(text).error(
                f"the JSON-LD context {quoted(context)} is in another document, which is never loaded",
                max(text.find(json.dumps(context)), 0),
                "put the context itself under @context",
            )
        for term, iri in context.items() if isinstance(context, dict) else ():
            if isinstance(iri, str) and iri.endswith(("#", "/", "_")) and term != "@base":
                prefixes.setdefault("" if term == "@vocab" else term, iri)
    return prefixes


def _refuse_deep(text: str) -> None:
    depth = 0
    for bracket in re.finditer(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+(?:([\[{])|.|$)', text):
        depth += 1 if bracket.lastindex else -1
        if depth > _MAX_DEPTH:
            position = TextSource(text).position(bracket.start(1))
            raise limits.too_deep(position.line, position.column)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def parsed(text: str, triples: list[Triple], prefixes: dict[str, str]) -> Parsed:
    """JSON-LD drops a key that its context does not define. The lenient parser keeps it, so that it can be reported."""
    undefined = {predicate for predicate in {triple[1] for triple in triples} if not has_scheme(predicate)}
    first_uses = {predicate: origin for _, predicate, _, origin in reversed(triples) if predicate in undefined}
    problems = [
        Problem(UNMAPPED, f"the key {quoted(key)} stands for no IRI", origin, help="define it in the @context")
        for key, origin in first_uses.items()
    ]
    kept = [triple for triple in triples if triple[1] not in undefined]
    return Parsed(kept, JsonLdSource(text, triples), prefixes, problems)
