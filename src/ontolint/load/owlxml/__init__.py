"""Reading OWL/XML."""

import pyexpat

from ontolint.errors import LoadError
from ontolint.load import limits
from ontolint.load.content import Content
from ontolint.load.owlxml.elements import Elements
from ontolint.load.structural.terms import anonymous_namespace
from ontolint.load.xml import XmlFile
from ontolint.owl import Document


def read(content: Content) -> Document:
    xml = XmlFile(content.raw)
    # A DOCTYPE can give elements attributes that the text does not show.
    if len(xml.data) >= limits.SHORTCUT_FROM_BYTES and b"<!ATTLIST" not in xml.data:
        from ontolint.load.owlxml.shortcut import Shortcut

        elements = Elements(xml, anonymous_namespace(content))
        try:
            Shortcut(elements).read()
        except (pyexpat.ExpatError, LoadError):
            xml = XmlFile(content.raw)  # only a parser that sees every byte knows where the fault is
        else:
            return elements.document
    elements = Elements(xml, anonymous_namespace(content))
    xml.parse()
    return elements.document
