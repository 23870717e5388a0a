"""What OWL 2 EL forbids beyond OWL 2 DL."""

from collections.abc import Iterator

from ontolint.api import Finding, rule

from ._report import ProfileFindings


@rule(presets=())
def check_el_axiom(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """OWL 2 EL does not allow this kind of axiom.

    It has no inverse, symmetric, asymmetric, irreflexive, functional or disjoint object properties, no disjoint unions,
    no rules and no anonymous individuals. `reasoner-ignores` says what ELK skips, which is not the same.

    ## Bad
    ```ofn
    InverseObjectProperties(:hasPart :partOf)
    ```

    ## Good
    ```ofn
    TransitiveObjectProperty(:partOf)
    ```

    ## How to fix
    Remove the axiom, or move it to a module that EL tools do not load.
    """
    return profile_findings.of("EL", "el-axiom")


@rule(presets=())
def check_el_expression(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """OWL 2 EL does not allow this expression.

    It has intersections, existential restrictions, required values, Self and enumerations of one. Unions, complements,
    universals, cardinalities, inverses and facets are outside it.

    ## Bad
    ```ofn
    SubClassOf(:Bicycle ObjectAllValuesFrom(:hasPart :BicyclePart))
    ```

    ## Good
    ```ofn
    SubClassOf(:Bicycle ObjectSomeValuesFrom(:hasPart :BicyclePart))
    ```

    ## How to fix
    Restate it with intersections and existential restrictions, or move the axiom to a module that EL tools do not load.
    """
    return profile_findings.of("EL", "el-expression")


@rule(presets=())
def check_el_datatype(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """A logical axiom uses a datatype that OWL 2 EL does not have.

    The profile leaves out xsd:boolean, xsd:language, the floating-point types and the bounded integer types, since a
    finite set of values would allow reasoning by cases.

    ## Bad
    ```ofn
    DataPropertyRange(:weight xsd:double)
    ```

    ## Good
    ```ofn
    DataPropertyRange(:weight xsd:decimal)
    ```

    ## How to fix
    Use a datatype of the profile, such as xsd:decimal.
    """
    return profile_findings.of("EL", "el-datatype")


@rule(presets=())
def check_el_chain_range(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """A chain implies a property with a range that the chain's last link lacks.

    The chain would give the link's values a new type, which EL reasoners cannot follow.

    ## Bad
    ```ofn
    SubObjectPropertyOf(ObjectPropertyChain(:hasParent :hasBrother) :hasUncle)
    ObjectPropertyRange(:hasUncle :Man)
    ```

    ## Good
    ```ofn
    SubObjectPropertyOf(ObjectPropertyChain(:hasParent :hasBrother) :hasUncle)
    ObjectPropertyRange(:hasUncle :Man)
    ObjectPropertyRange(:hasBrother :Man)
    ```

    ## How to fix
    Give the chain's last link the same range.
    """
    return profile_findings.of("EL", "el-chain-range")
