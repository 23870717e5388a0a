"""Keeping an ontology's text harmless in a terminal and in a CI log."""

from ontolint.text import printable


def inert(text: str) -> str:
    """GitHub's runner obeys `##[command]` anywhere in a line, and Azure's `##vso[command]`."""
    text = printable(text)
    return text.replace("##[", r"##\[").replace("##vso[", r"##vso\[") if "##" in text else text


def inert_start(line: str) -> str:
    """The runner also obeys `::command`, at the start of a line or after blanks."""
    return line.replace("::", r"\::", 1) if line.lstrip().startswith("::") else line


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."
