"""OWL 2 EL's own global restriction: a chain may not give its last link's values a range that they lack."""

from collections.abc import Iterator

from ontolint.owl.axioms import ObjectPropertyRange
from ontolint.owl.expressions import ClassExpression, ObjectPropertyExpression
from ontolint.owl.ontology import Ontology
from ontolint.owl.profiles.violation import Fault
from ontolint.owl.properties import PropertyHierarchy, inherited_bits, named
from ontolint.owl.vocabulary import THING


def unimposed_ranges(ontology: Ontology, properties: PropertyHierarchy) -> Iterator[Fault]:
    ranges = [axiom for axiom in ontology.axioms(ObjectPropertyRange) if axiom.range != THING]
    if not ranges or not properties.chains:
        return
    bits: dict[ClassExpression, int] = {}
    imposed: dict[ObjectPropertyExpression, int] = {}
    for axiom in ranges:
        imposed[axiom.property] = imposed.get(axiom.property, 0) | 1 << bits.setdefault(axiom.range, len(bits))
    imposed = inherited_bits(properties.parents, imposed)
    for chain in properties.chains:
        if chain.chain and imposed.get(chain.sup, 0) & ~imposed.get(chain.chain[-1], 0):
            problem = "OWL 2 EL wants the chain's last link to have every range that {} has"
            yield Fault("el-chain-range", chain, problem, named(chain.sup))
