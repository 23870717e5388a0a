"""One cause, one finding: a general rule leaves a term to the rule that names its fault more exactly."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from ontolint.api import DEFAULT, Finding, rules_of
from ontolint.owl import OBJECT_PROPERTY, EquivalentClasses, ObjectPropertyAxiom
from ontolint.owl.walk import entities

Check: TypeAlias = Callable[..., Iterable[Finding]]


def _terms(finding: Finding) -> Iterator[str | None]:
    yield finding.entity
    if isinstance(finding.at, EquivalentClasses):
        yield from (each for each in finding.at.operands if isinstance(each, str))
    for at, _ in finding.related:
        if isinstance(at, ObjectPropertyAxiom):  # the other properties that take part in the cause
            yield from (iri for kind, iri in entities(at) if kind == OBJECT_PROPERTY)


def _reported(others: Iterable[Check], request: Any, errors_only: bool) -> set[str | None]:
    settings = request.get("settings")
    terms: set[str | None] = set()
    for other in () if settings.select or settings.keyword else others:
        (rule,) = rules_of(other)
        if {DEFAULT, *settings.preset}.intersection(rule.presets):
            for finding in request.call(other):
                if not errors_only or (finding.severity or rule.severity) == "error":
                    terms.update(_terms(finding))
    return terms - {None}


def gives_way(*others: Check, errors_only: bool = False) -> Callable[[Check], Check]:
    """Drop a check's findings about the terms that one of the others reports. It goes under `@rule`.

    Another counts if its preset is on, even if it is ignored: to silence a cause once is enough. Under `--select` or
    `-k` no rule gives way, since the other may not run.
    """

    def decorate(check: Check) -> Check:
        def narrowed(request: Any) -> list[Finding]:
            findings = list(request.call(check))
            taken = _reported(others, request, errors_only) if findings else ()
            return [finding for finding in findings if finding.entity not in taken]

        # Not functools.wraps, which would hide that this one asks for `request`.
        narrowed.__name__, narrowed.__doc__, narrowed.__module__ = check.__name__, check.__doc__, check.__module__
        return narrowed

    return decorate
