from collections.abc import Callable
from typing import TextIO

import msgspec

from ontolint.results import Report


def render(report: Report, stream: TextIO, pages: Callable[[str], str]) -> None:
    stream.write(msgspec.json.encode({"diagnostics": report.diagnostics, "summary": report.summary}).decode() + "\n")
