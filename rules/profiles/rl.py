"""What OWL 2 RL forbids beyond OWL 2 DL."""

from collections.abc import Iterator

from ontolint.api import Finding, rule

from ._report import ProfileFindings


@rule(presets=())
def check_rl_axiom(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """OWL 2 RL does not allow this kind of axiom.

    It has no disjoint unions, reflexive properties or SWRL rules.

    ## Bad
    ```ofn
    DisjointUnion(:Cycle :Bicycle :Tricycle)
    ```

    ## Good
    ```ofn
    SubClassOf(ObjectUnionOf(:Bicycle :Tricycle) :Cycle)
    DisjointClasses(:Bicycle :Tricycle)
    ```

    ## How to fix
    State the part that the profile allows, or move the axiom to a module that rule engines do not load.
    """
    return profile_findings.of("RL", "rl-axiom")


@rule(presets=())
def check_rl_expression(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """OWL 2 RL does not allow this expression, or not on this side.

    A rule engine neither invents individuals nor reasons by cases. So existentials and unions stand only on the
    subclass side, and universals, complements and upper bounds of 0 or 1 only on the superclass side.

    ## Bad
    ```ofn
    SubClassOf(:Wheeled ObjectSomeValuesFrom(:hasPart :Wheel))
    ```

    ## Good
    ```ofn
    SubClassOf(ObjectSomeValuesFrom(:hasPart :Wheel) :Wheeled)
    ```

    ## How to fix
    Keep the direction that the profile allows: an equivalence can often become one subclass axiom.
    """
    return profile_findings.of("RL", "rl-expression")


@rule(presets=())
def check_rl_datatype(profile_findings: ProfileFindings) -> Iterator[Finding]:
    """A logical axiom uses a datatype that OWL 2 RL does not have.

    The profile leaves out owl:real and owl:rational.

    ## Bad
    ```ofn
    DataPropertyRange(:weight owl:real)
    ```

    ## Good
    ```ofn
    DataPropertyRange(:weight xsd:decimal)
    ```

    ## How to fix
    Use a datatype of the profile, such as xsd:decimal.
    """
    return profile_findings.of("RL", "rl-datatype")
