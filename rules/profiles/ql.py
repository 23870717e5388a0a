"""What OWL 2 QL forbids beyond OWL 2 DL."""

from collections.abc import Iterator

from ontolint.api import Finding, rule

from ._report import ProfileFindings


@rule(presets=())
def check_ql_axiom(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """OWL 2 QL does not allow this kind of axiom.

    A query could not be rewritten into SQL with it. QL has no transitivity, chains, functionality, irreflexivity, keys,
    disjoint unions, sameness, negative assertions, rules or anonymous individuals.

    ## Bad
    ```ofn
    TransitiveObjectProperty(:partOf)
    ```

    ## Good
    ```ofn
    InverseObjectProperties(:hasPart :partOf)
    ```

    ## How to fix
    Remove the axiom, or move it to a module that QL tools do not load.
    """
    return profile_findings.of("QL", "ql-axiom")


@rule(presets=())
def check_ql_expression(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """OWL 2 QL does not allow this expression, or not on this side.

    A subclass is a named class or an unqualified existential. A superclass may also be an intersection, a complement,
    or an existential with a named filler.

    ## Bad
    ```ofn
    SubClassOf(ObjectSomeValuesFrom(:hasPart :Wheel) :Wheeled)
    ```

    ## Good
    ```ofn
    SubClassOf(:Wheeled ObjectSomeValuesFrom(:hasPart :Wheel))
    ```

    ## How to fix
    Keep the direction that the profile allows, or name a subproperty in place of the filler.
    """
    return profile_findings.of("QL", "ql-expression")


@rule(presets=())
def check_ql_datatype(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """A logical axiom uses a datatype that OWL 2 QL does not have.

    It has the same datatypes as OWL 2 EL. The commonest that it lacks are xsd:int, xsd:double and xsd:boolean.

    ## Bad
    ```ofn
    DataPropertyRange(:gears xsd:int)
    ```

    ## Good
    ```ofn
    DataPropertyRange(:gears xsd:integer)
    ```

    ## How to fix
    Use a datatype of the profile, such as xsd:integer for xsd:int.
    """
    return profile_findings.of("QL", "ql-datatype")
