"""Adding up a run."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from ontolint.engine.runner import RootResult
from ontolint.engine.session import Session
from ontolint.results import Diagnostic, RuleResult, Totals
from ontolint.settings import SEVERITIES
from ontolint.text import counted

_WORST_FIRST = ("crashed", "xfailed", "xpassed", "skipped")


def rule_results(session: Session, results: Sequence[RootResult], shown: Sequence[Diagnostic]) -> list[RuleResult]:
    failed = {diagnostic.rule for diagnostic in shown}
    checked = [result for result in results if result.checked]
    rules = []
    for rule in session.selection.rules:
        stops = [result.outcomes[rule.name] for result in checked if rule.name in result.outcomes]
        outcome, reason = min(stops, key=lambda stop: _WORST_FIRST.index(stop[0]), default=("passed", None))
        if rule.name in failed and outcome != "crashed":
            outcome, reason = "failed", None
        elif not checked:
            outcome, reason = "skipped", None
        level = session.selection.level(rule)
        severity = rule.severity if level == "off" else level
        rules.append(
            RuleResult(name=rule.name, summary=rule.summary, severity=severity, outcome=outcome, reason=reason)
        )
    return rules


def notes_of(results: Sequence[RootResult], rules: Sequence[RuleResult]) -> list[str]:
    counts: dict[str, list[int]] = {}
    for result in results:
        for template, numbers in result.counts.items():
            counts[template] = list(map(sum, zip_longest(counts.get(template, ()), numbers, fillvalue=0)))
    notes = [template.format(*(f"{number:,}" for number in numbers)) for template, numbers in counts.items()]
    uses = Counter(name for result in results for name in result.files)
    if notes and max(uses.values()) > 1:
        notes[0] += " (a shared module counts once for each root)"
    for note, roots in Counter(note for result in results for note in result.notes).items():
        notes.append(note if len(results) == 1 else f"{note} ({counted(roots, 'ontology', 'ontologies')})")
    wording = {"skipped": "skipped", "xfailed": "failed as expected:", "xpassed": "passed, though expected to fail:"}
    by_reason: dict[tuple[str, str], list[str]] = {}
    for rule in rules:
        if rule.outcome in wording and rule.reason is not None:
            by_reason.setdefault((wording[rule.outcome], rule.reason), []).append(rule.name)
    return notes + [f"{verb} {', '.join(names)} ({reason})" for (verb, reason), names in by_reason.items()]


def add_up(totals: Totals, diagnostics: Sequence[Diagnostic], rules: Sequence[RuleResult]) -> None:
    severities = Counter(diagnostic.severity for diagnostic in diagnostics)
    totals.errors, totals.warnings, totals.infos = (severities[severity] for severity in SEVERITIES)
    outcomes = Counter(rule.outcome for rule in rules)
    totals.rules_passed = outcomes["passed"] + outcomes["xpassed"]
    totals.rules_skipped = outcomes["skipped"] + outcomes["xfailed"]
    totals.rules_crashed = outcomes["crashed"]


def exit_status(diagnostics: Sequence[Diagnostic], fail_on: str) -> int:
    if any(diagnostic.rule == "rule-crashed" for diagnostic in diagnostics):
        return 2
    failing = next((SEVERITIES[: rank + 1] for rank, each in enumerate(SEVERITIES) if each == fail_on), ())
    return int(any(diagnostic.severity in failing for diagnostic in diagnostics))
