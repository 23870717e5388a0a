"""Writers for the property tests. Each turns (axiom, annotations) pairs into a document."""

from xml.sax.saxutils import escape

from ontolint import owl
from ontolint.owl.functional import to_functional
from ontolint.owl.shapes import SHAPES
from ontolint.owl.vocabulary import OWL, RDFS_LITERAL, THING, XSD, XSD_STRING


def functional(statements):
    def line(axiom, annotations):
        return to_functional(axiom).replace("(", "(" + "".join(f"{to_functional(each)} " for each in annotations), 1)

    return "Ontology(\n" + "".join(f"{line(*statement)}\n" for statement in statements) + ")\n"


_AS_ATTRIBUTE = {"cardinality": "cardinality", "facet": "facet", "built_in": "IRI", "iri": "IRI"}
_WRAPPERS = {"chain": "ObjectPropertyChain", "body": "Body", "head": "Head"}


def _element(node, kind=None, annotations=()):
    match node:
        case str():
            return f'<{kind} IRI="{node}"/>' if kind else f"<IRI>{node}</IRI>"
        case owl.Literal(lexical, datatype, language):
            typed = "" if datatype == XSD_STRING else f' datatypeIRI="{datatype}"'
            return f"""<Literal{f' xml:lang="{language}"' if language else typed}>{escape(lexical)}</Literal>"""
        case owl.Annotation():
            annotations = node.annotations
    name = "SubObjectPropertyOf" if type(node) is owl.SubPropertyChainOf else type(node).__name__
    attributes, children = "", "".join(map(_element, annotations))
    if type(node) is owl.Declaration:
        return f"<{name}>{children}{_element(node.iri, node.kind)}</{name}>"
    for slot in SHAPES[type(node)]:
        value = getattr(node, slot.name)
        if slot.name in _AS_ATTRIBUTE:
            attributes = f' {_AS_ATTRIBUTE[slot.name]}="{value}"'
        elif slot.name != "annotations":
            members = "".join(_element(member, slot.entity_kind) for member in (value if slot.many else [value]))
            children += f"<{wrapper}>{members}</{wrapper}>" if (wrapper := _WRAPPERS.get(slot.name)) else members
    return f"<{name}{attributes}>{children}</{name}>"


def owlxml(statements):
    lines = "".join(f"{_element(axiom, annotations=annotations)}\n" for axiom, annotations in statements)
    return f'<Ontology xmlns="{OWL}">\n{lines}</Ontology>\n'


_INFIXES = {
    "SomeValuesFrom": "some",
    "AllValuesFrom": "only",
    "HasValue": "value",
    "MinCardinality": "min",
    "MaxCardinality": "max",
    "ExactCardinality": "exactly",
}
_FACETS = {XSD + "minInclusive": ">=", XSD + "maxLength": "maxLength"}
_SECTIONS = {
    owl.SubClassOf: ("Class", "SubClassOf"),
    owl.DisjointUnion: ("Class", "DisjointUnionOf"),
    owl.HasKey: ("Class", "HasKey"),
    owl.DatatypeDefinition: ("Datatype", "EquivalentTo"),
    owl.InverseObjectProperties: ("ObjectProperty", "InverseOf"),
    **{
        getattr(owl, pattern.format(kind)): (f"{kind}Property", section)
        for kind in ("Object", "Data", "Annotation")
        for pattern, section in (
            ("Sub{}PropertyOf", "SubPropertyOf"),
            ("{}PropertyDomain", "Domain"),
            ("{}PropertyRange", "Range"),
        )
    },
}


def _fields(node):
    return [getattr(node, slot.name) for slot in SHAPES[type(node)]]


def _list(members, separator=", "):
    return separator.join(map(_phrase, members))


def _phrase(node):
    if isinstance(node, (str, owl.Literal)):
        return to_functional(node)
    if isinstance(node, tuple):
        return _list(node)
    name, fields = type(node).__name__.removeprefix("Object").removeprefix("Data"), _fields(node)
    match node:
        case owl.Annotation(property, value, annotations):
            return f"{_notes(annotations)}{_phrase(property)} {_phrase(value)}"
        case owl.Variable(iri):
            return f"?<{iri}>"
        case owl.ObjectInverseOf(property):
            return f"inverse (<{property}>)"
        case owl.DatatypeRestriction(datatype, restrictions):
            return f"<{datatype}>[{', '.join(f'{_FACETS[each.facet]} {_phrase(each.value)}' for each in restrictions)}]"
        case owl.SameIndividualAtom() | owl.DifferentIndividualsAtom():
            return f"{'SameAs' if name.startswith('Same') else 'DifferentFrom'}({_list(fields)})"
        case owl.Atom():
            return f"{_phrase(fields[0])}({_list(fields[1:])})"
        case owl.ObjectCardinality() | owl.DataCardinality():
            filler = "" if node.filler in (THING, RDFS_LITERAL) else _phrase(node.filler)
            return f"({_phrase(node.property)} {_INFIXES[name]} {node.cardinality} {filler})"
    match name:
        case "IntersectionOf" | "UnionOf":
            return f"({_list(node.operands, ' or ' if name == 'UnionOf' else ' and ')})"
        case "ComplementOf":
            return f"(not {_phrase(node.operand)})"
        case "OneOf":
            return f"{{{_list(fields)}}}"
        case "HasSelf":
            return f"({_list(fields)} Self)"
    return f"({_list(fields, f' {_INFIXES[name]} ')})"


def _notes(annotations):
    return f"Annotations: {_list(annotations)}\n" if annotations else ""


def _frame(axiom, annotations):
    name, fields, notes = type(axiom).__name__, _fields(axiom), _notes(annotations)
    match axiom:
        case owl.Declaration(kind, iri):
            return f"{kind.removeprefix('Named')}: {notes}<{iri}>"
        case owl.DLSafeRule(body, head):
            return f"Rule: {notes}{_list(body)} -> {_list(head)}"
        case owl.SubPropertyChainOf(chain, sup):
            return f"ObjectProperty: {_phrase(sup)} SubPropertyChain: {notes}{_list(chain, ' o ')}"
        case owl.ClassAssertion(expression, individual):
            return f"Individual: <{individual}> Types: {notes}{_phrase(expression)}"
        case owl.AnnotationAssertion(property, subject, value):
            return f"Class: <{subject}> Annotations: {notes}<{property}> {_phrase(value)}"
    if type(axiom) in _SECTIONS:
        frame, section = _SECTIONS[type(axiom)]
        return f"{frame}: {_phrase(fields[0])} {section}: {notes}{_list(fields[1:])}"
    if name.endswith("Assertion"):
        sign = "not " if name.startswith("Negative") else ""
        return f"Individual: <{axiom.subject}> Facts: {notes}{sign}{_list(fields[::2], ' ')}"
    if name.endswith("Property"):
        frame = "DataProperty" if "Data" in name else "ObjectProperty"
        return f"{frame}: {_list(fields)} Characteristics: {notes}{name.removesuffix(frame)}"
    return f"{name.replace('Object', '').replace('Data', '')}: {notes}{_list(fields)}"


def manchester(statements):
    return "Ontology:\n" + "".join(f"{_frame(*statement)}\n" for statement in statements)
