"""OWL 2 and SWRL as data. This package imports nothing else of ours."""

from ontolint.owl.axioms import *  # noqa: F403
from ontolint.owl.document import Document as Document
from ontolint.owl.expressions import *  # noqa: F403
from ontolint.owl.hierarchy import Hierarchy as Hierarchy
from ontolint.owl.names import Names as Names
from ontolint.owl.ontology import Ontology as Ontology
from ontolint.owl.ontology import Place as Place
