"""Reading the Manchester syntax, with the OWL API's extensions: rules, and frames for expressions."""

from functools import partial

from ontolint.load.content import Content
from ontolint.load.manchester.frames import Frames
from ontolint.load.manchester.kinds import complete
from ontolint.load.structural.terms import anonymous_namespace
from ontolint.owl import Document


def read(content: Content) -> Document:
    frames = Frames(content.text(), anonymous_namespace(content))
    frames.read()
    frames.document.complete = partial(complete, frames.document, frames.pending, frames.with_values)
    return frames.document
