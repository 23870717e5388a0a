"""Putting the roots' findings together, so that one cause gives one finding."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from msgspec import structs

from ontolint.engine.audit import audit, rules_that_ran
from ontolint.engine.plan import Plan
from ontolint.engine.runner import RootResult, unreadable
from ontolint.engine.session import Session
from ontolint.results import Diagnostic, RelatedPlace

_MOST_RELATED = 6


class Merged:
    def __init__(self, session: Session, plan: Plan, results: Sequence[RootResult]) -> None:
        self._causes: dict[int, Hashable] = {}
        distinct: dict[tuple[str, str, int], Diagnostic] = {}
        for result in results:
            seen: Counter[Hashable] = Counter()
            for diagnostic, place in result.diagnostics:
                # Counting within each root keeps two of its own findings from being taken for twins.
                seen[twin := (diagnostic.fingerprint, place)] += 1
                distinct.setdefault((*twin, seen[twin]), diagnostic)
                if session.rules[diagnostic.rule].scope == "closure":
                    anywhere = diagnostic.rule == "unresolved-import" and diagnostic.entity
                    seen[cause := (diagnostic.rule, diagnostic.reasoner, diagnostic.entity, anywhere or place)] += 1
                    self._causes[id(diagnostic)] = cause, seen[cause]

        broken = list(dict.fromkeys(each for result in results for each in result.unreadable))
        self.skipped = {each.file for each in broken if plan.is_something_else(each.file, each.something_else)}
        broken = [each for each in broken if each.file not in self.skipped]
        self.unread = {each.file for each in broken}
        self.files = sorted({name for result in results for name in result.files} - self.skipped)
        self.rules_that_ran = rules_that_ran(session, results)
        markers = dict.fromkeys(marker for result in results for marker, _ in result.markers if marker.fault)
        self.diagnostics = [
            *distinct.values(),
            *audit(session, unreadable_files=[*broken, *map(unreadable, plan.workspace.broken_catalogs)]),
            *audit(session, faulty_markers=list(markers)),
        ]

    def for_the_report(self, diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
        """In order, with distinct fingerprints, and with one finding where several closures share a cause.

        The baseline comes first and keeps each root's finding, since a later run may lint any one of the roots.
        """
        by_cause: dict[Hashable, Diagnostic] = {}
        for each in sorted(diagnostics, key=lambda d: (d.file, d.line, d.column, d.rule, d.message, d.fingerprint)):
            cause = self._causes.get(id(each), id(each))
            first = by_cause.setdefault(cause, each)
            if first is not each and len(first.related) < _MOST_RELATED:
                places = {(first.file, first.line), *((place.file, place.line) for place in first.related)}
                if (each.file, each.line) not in places:
                    related = *first.related, RelatedPlace(each.file, each.line, "has the same finding")
                    by_cause[cause] = structs.replace(first, related=related)
        seen: Counter[str] = Counter()
        for each in by_cause.values():
            # Code hosts show findings with one fingerprint as one.
            seen[each.fingerprint] += 1
            number = seen[each.fingerprint]
            yield each if number == 1 else structs.replace(each, fingerprint=f"{each.fingerprint}-{number}")
