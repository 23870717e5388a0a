"""IRIs, anonymous individuals and literals, each built once per spelling."""

import re
import zlib

from ontolint.errors import suggestion
from ontolint.load.content import Content
from ontolint.owl.expressions import Annotation, Literal
from ontolint.owl.vocabulary import LANG_STRING, NO_BASE, OWL, PLAIN_LITERAL, RDF, RDFS, XSD, XSD_STRING

STANDARD_PREFIXES = {"rdf": RDF, "rdfs": RDFS, "owl": OWL, "xsd": XSD, "xml": "http://www.w3.org/XML/1998/namespace"}
_LONGEST_NUMBER = 100
_LONGEST_QUOTE = 40

has_scheme = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:").match


class Malformed(Exception):
    """A fault in one statement. The reader that catches it knows the place."""

    def __init__(self, message: str, help: str | None = None) -> None:
        super().__init__(message)
        self.message, self.help = message, help


class Fatal(Malformed):
    """A fault for which the OWL API refuses even OWL/XML, where it passes over most others."""


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}...'"


def absolute(iri: str) -> str:
    """For the syntaxes that cannot state a base."""
    return iri if has_scheme(iri) else NO_BASE + iri.removeprefix("/")


def bracketed(token: str) -> str:
    """The IRI of `<...>`. One with a space is taken as it is: a rule reports it."""
    if "\n" in token or "<" in token[1:]:
        raise Malformed("this IRI is not closed", "add the missing '>'")
    return absolute(token[1:-1])


def expand(name: str, prefixes: dict[str, str]) -> str:
    """The IRI of `prefix:local`. A name without a colon has the empty prefix."""
    prefix, colon, local = name.partition(":")
    if not colon:
        prefix, local = "", name
    namespace = prefixes.get(prefix) or STANDARD_PREFIXES.get(prefix)
    if namespace is None:
        if local.startswith("//"):
            raise Fatal(f"the IRI {quoted(name)} stands where a prefixed name should", "write it as a full IRI")
        raise Fatal(
            f"the prefix {quoted(prefix + ':')} is not declared{suggestion(prefix, prefixes)}",
            "declare the prefix at the top of the file",
        )
    return namespace + local


def anonymous_namespace(content: Content) -> str:
    """What a document's node IDs get in front, since equal IDs in two documents are different individuals."""
    identity = content.name.encode(errors="surrogatepass") or content.utf8
    return f"_:{zlib.crc32(identity):08x}-"


def unescape(text: str) -> str:
    """A backslash escapes a quote or a backslash. Before anything else it stands for itself."""
    if "\\" not in text:
        return text
    return "\\".join([part.replace('\\"', '"') for part in text.split("\\\\")])


def literal(lexical: str, datatype: str = XSD_STRING, language: str = "") -> Literal:
    if datatype == PLAIN_LITERAL:
        datatype = XSD_STRING
        if "@" in lexical:
            lexical, _, language = lexical.rpartition("@")
    return Literal(lexical, LANG_STRING, language.lower()) if language else Literal(lexical, datatype)


def cardinality(digits: str) -> int:
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER):
        raise Malformed(f"a cardinality must be a whole number that is not negative, not {quoted(digits)}")
    return int(digits)


def _annotation_order(annotation: Annotation) -> tuple[str, ...]:
    value, nested = annotation.value, repr(annotation.annotations) if annotation.annotations else ""
    if isinstance(value, str):
        return annotation.property, value, "", "", nested
    return annotation.property, value.lexical, "^" + value.datatype, value.language, nested


def annotation_set(annotations: list[Annotation]) -> tuple[Annotation, ...]:
    """Distinct and in a fixed order. `operands` would cost several times as much."""
    return tuple(annotations if len(annotations) < 2 else sorted(set(annotations), key=_annotation_order))
