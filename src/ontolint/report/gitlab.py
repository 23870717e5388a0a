"""GitLab's Code Quality report."""

from collections.abc import Callable
from typing import TextIO

from ontolint.report.hosting import repository_paths
from ontolint.report.json import encoded
from ontolint.results import Report
from ontolint.text import printable

_SEVERITIES = {"error": "major", "warning": "minor", "info": "info"}


def render(report: Report, stream: TextIO, pages: Callable[[str], str]) -> None:
    path_of = repository_paths()
    issues = [
        {
            "description": printable(f"{each.rule}: {each.message}"),  # GitLab does not show `check_name`
            "check_name": each.rule,
            "fingerprint": each.fingerprint,
            "severity": _SEVERITIES[each.severity],
            "location": {"path": path_of(each.file), "lines": {"begin": each.line}},
        }
        for each in report.diagnostics
    ]
    stream.write(encoded(issues) + "\n")
